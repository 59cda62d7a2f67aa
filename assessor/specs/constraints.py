"""What a setting may be. These are spelt as pydantic spells them, but only take note: `checking.py` applies them."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, TypeVar

REQUIRED: Any = object()

Method = TypeVar("Method")


class Entry(NamedTuple):
    default: Any = REQUIRED
    default_factory: Callable[[], Any] | None = None
    alias: str | None = None
    description: str | None = None
    limits: tuple[tuple[str, float], ...] = ()
    annotation: Any = None


class Validator(NamedTuple):
    mode: Literal["before", "plain", "after"]
    function: Callable[..., Any]
    accepts: Any = None  # the type that an editor's schema shows


class Choice(NamedTuple):
    names: tuple[str, ...]


def Field(
    default: Any = REQUIRED,
    *,
    default_factory: Callable[[], Any] | None = None,
    alias: str | None = None,
    description: str | None = None,
    **limits: float,
) -> Any:
    """The limits are gt, ge, lt, le, min_length and max_length."""
    return Entry(default, default_factory, alias, description, tuple(limits.items()))


def BeforeValidator(function: Callable[[Any], Any], json_schema_input_type: Any = None) -> Validator:
    return Validator("before", function, json_schema_input_type)


def PlainValidator(function: Callable[[Any], Any], json_schema_input_type: Any) -> Validator:
    return Validator("plain", function, json_schema_input_type)


def AfterValidator(function: Callable[[Any], Any]) -> Validator:
    return Validator("after", function)


def model_validator(*, mode: Literal["before", "after"]) -> Callable[[Method], Method]:
    """Marks a class method that prepares the entries, or a method that checks the finished settings."""

    def marked(method: Any) -> Any:
        getattr(method, "__func__", method).validates = mode
        return method

    return marked


def one_of(names: Iterable[str]) -> Choice:
    """Annotates a `str` that must be a name from a table, and is checked as a `Literal` of them would be."""
    return Choice(tuple(names))
