"""The base of the classes that describe a YAML format. Defining one costs next to nothing, and imports no library."""

import json
from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Self, dataclass_transform, get_origin

from assessor.specs.constraints import REQUIRED, BeforeValidator, Entry, Field

CLASSES: dict[str, type["Strict"]] = {}  # all that are defined, by full name


@dataclass_transform(kw_only_default=True, field_specifiers=(Field,))
class Strict:
    """Frozen settings. Unknown keys are errors, text is never a number, and numbers are finite."""

    __slots__ = ("__dict__", "__pydantic_extra__", "__pydantic_fields_set__", "__pydantic_private__")
    model_fields: ClassVar[dict[str, Entry]] = {}
    _private: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        CLASSES[f"{cls.__module__}.{cls.__qualname__}"] = cls
        cls.model_fields = dict(cls.model_fields)
        for name, annotation in cls.__annotations__.items():
            if name.startswith("_"):
                cls._private += (name,)
            elif get_origin(annotation) is not ClassVar:
                given = vars(cls).get(name, REQUIRED)
                entry = given if isinstance(given, Entry) else Entry(given)
                cls.model_fields[name] = entry._replace(annotation=annotation)
                setattr(cls, name, entry.default)

    def __init__(self, **entries: Any) -> None:
        vars(self).update(vars(self.model_validate(entries)))

    @classmethod
    def model_validate(cls, data: object) -> Self:
        from assessor.specs.checking import checked

        return checked(cls, data)

    @classmethod
    def model_construct(cls, **fields: Any) -> Self:
        """From values that are already checked."""
        settings = cls.__new__(cls)
        vars(settings).update(fields)
        return settings

    def model_copy(self, *, update: Mapping[str, Any] = {}) -> Self:
        """The changes are not checked."""
        return self.model_construct(**{**vars(self), **update})

    def model_dump(
        self, *, exclude: Collection[str] = (), exclude_defaults: bool = False, by_alias: bool = False
    ) -> dict[str, Any]:
        """As plain data."""

        def plain(value: Any) -> Any:
            if isinstance(value, Strict):
                return value.model_dump(exclude_defaults=exclude_defaults, by_alias=by_alias)
            if isinstance(value, dict):
                return {key: plain(inner) for key, inner in value.items()}
            return list(map(plain, value)) if isinstance(value, list) else value

        return {
            (by_alias and entry.alias) or name: plain(getattr(self, name))
            for name, entry in self.model_fields.items()
            if name not in exclude and not (exclude_defaults and getattr(self, name) == entry.default)
        }

    def model_dump_json(self) -> str:
        return json.dumps(self.model_dump())

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return ((name, getattr(self, name)) for name in self.model_fields)

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_"):
            raise AttributeError(f"{type(self).__name__} is frozen; use model_copy to change {name}")
        super().__setattr__(name, value)

    def _state(self) -> list[Any]:
        return [getattr(self, name) for name in (*self.model_fields, *self._private)]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._state() == other._state()

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        entries = (f"{name}={value!r}" for name, value in self)
        return f"{type(self).__name__}({', '.join(entries)})"


def as_typed(value: object) -> object:
    """A number from a YAML file as it was spelt. Anything else is unchanged."""
    return getattr(value, "text", value)


Text = Annotated[str, BeforeValidator(as_typed, json_schema_input_type=str | float)]
"""A name that may be typed like a number, such as the level `3`."""
