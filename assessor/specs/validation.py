"""Pydantic's errors as located sentences."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, get_args, get_origin

from assessor.specs.document import Location, Table, locate
from assessor.specs.fields import Strict, as_typed
from assessor.specs.problems import MAX_PROBLEMS, Problem, suggestion

_LONGEST_TEXT = 400
_EXPECTED = {
    "float_type": "a number",
    "int_type": "a whole number",
    "finite_number": "a number of ordinary size",
    "bool_type": "true or false",
    "string_type": "text",
    "list_type": "a list",
    "dict_type": "entries of the form `name: value`",
    "model_type": "entries of the form `name: value`",
}


def located(data: Table, location: Location, message: str, file: str) -> Problem:
    """A problem with the entry at a location, named in the file that it came from."""
    place, name = locate(data, location, file)
    return Problem(*place, f"{_clipped(name)}: {_clipped(message)}" if name else _clipped(message))


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}..."


def explain(
    errors: Sequence[Mapping[str, Any]], model: type[Strict], data: Table, file: str
) -> list[Problem]:
    """One problem for each of pydantic's errors."""
    return [located(data, detail["loc"], _message(detail, model), file) for detail in errors[:MAX_PROBLEMS]]


def _message(detail: Mapping[str, Any], model: type[Strict]) -> str:
    kind, location, found = detail["type"], detail["loc"], detail["input"]
    if (
        location
        and (found is None or kind == "extra_forbidden")
        and (slip := _slip(str(location[-1]), found))
    ):
        return slip
    if kind == "too_short":
        least = detail["ctx"]["min_length"]
        return f"expected at least {least} {'entry' if least == 1 else 'entries'}, found {len(found)}"
    if kind == "too_long":
        return f"expected at most {detail['ctx']['max_length']:,} entries, found {len(found):,}"
    if kind == "extra_forbidden":
        return "unknown setting" + suggestion(str(location[-1]), _keys(model, location[:-1]))
    if kind == "missing":
        return f"{location[-1]} is missing"
    if kind in ("value_error", "assertion_error"):
        return str(detail["ctx"]["error"])
    if kind in _EXPECTED:
        hint = _number_hint(found) if kind in ("float_type", "int_type") and isinstance(found, str) else ""
        return f"expected {_EXPECTED[kind]}, found {shown(found)}{hint}"
    message = str(detail["msg"]).replace("Input should be", "expected").replace("Input should", "should")
    return f"{message}, found {shown(found)}" if message.startswith("expected") else message


def _number_hint(text: str) -> str:
    if re.fullmatch(r"-?\d+,\d+", text):
        return "; use a decimal point"
    return "; remove the quotation marks" if re.fullmatch(r"-?\d+(\.\d+)?", text) else ""


def _slip(key: str, value: object) -> str:
    """The typing slips that turn part of a value into a key."""
    if value is None and re.search(r":\S", key):
        return "put a space after the colon"
    if value is None and key.isdigit():
        return "has no value; if it is the end of a number, use a decimal point, not a comma"
    return ""


def shown(value: object) -> str:
    """A value as a message quotes it."""
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    if isinstance(value, str):
        return f'"{value[:40]}"'
    return "nothing" if value is None else str(as_typed(value))[:40].lower()


def _keys(annotation: Any, location: Location) -> list[str]:
    """The keys that a type allows at a location inside it."""
    if fields := get_origin(annotation) is None and getattr(annotation, "model_fields", None):
        inner = {entry.alias or name: entry.annotation for name, entry in fields.items()}
        return _keys(inner.get(location[0]), location[1:]) if location else list(inner)
    if get_origin(annotation) in (list, dict):
        return _keys(get_args(annotation)[-1], location[1:])
    return [key for option in get_args(annotation) for key in _keys(option, location)]
