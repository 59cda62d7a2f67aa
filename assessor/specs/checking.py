"""Settings classes as schemas for pydantic's core, which checks the data. Only unchecked data pays for this import."""

from collections.abc import Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic_core import CoreSchema, SchemaValidator
from pydantic_core import core_schema as core

from assessor.specs.constraints import REQUIRED, Choice, Entry, Validator

_CONFIG = core.CoreConfig(strict=True, allow_inf_nan=False, extra_fields_behavior="forbid")
_PLAIN: dict[Any, Any] = {
    bool: core.bool_schema,
    int: core.int_schema,
    float: core.float_schema,
    str: core.str_schema,
    list: core.list_schema,
    dict: core.dict_schema,
}


def checked(model: Any, data: object) -> Any:
    """Raises pydantic's ValidationError."""
    return _validator(model).validate_python(data)


@cache
def _validator(model: type) -> SchemaValidator:
    return SchemaValidator(model_schema(model), _CONFIG)


@cache
def model_schema(model: Any) -> CoreSchema:
    fields = {name: _field(entry) for name, entry in model.model_fields.items()}
    entries: CoreSchema = core.model_fields_schema(fields, model_name=model.__name__)
    for method in _validators(model, "before"):
        entries = core.no_info_before_validator_function(method, entries)
    schema: CoreSchema = core.model_schema(model, entries, config=_CONFIG)
    for method in _validators(model, "after"):
        schema = core.no_info_after_validator_function(method, schema)
    return schema | {"ref": f"{model.__module__}.{model.__name__}"}  # type: ignore[operator]


def _validators(model: type, mode: str) -> Iterator[Any]:
    names = dict.fromkeys(name for base in reversed(model.__mro__[:-1]) for name in vars(base))
    methods = (getattr(model, name) for name in names)
    return (method for method in methods if getattr(method, "validates", None) == mode)


def _field(entry: Entry) -> core.ModelField:
    schema = _schema(entry.annotation, dict(entry.limits))
    if entry.default_factory:
        schema = core.with_default_schema(schema, default_factory=entry.default_factory)
    elif entry.default is not REQUIRED:
        schema = core.with_default_schema(schema, default=entry.default)
    return core.model_field(schema, validation_alias=entry.alias)


def _schema(annotation: Any, limits: dict[str, float]) -> CoreSchema:
    """The limits go to the value itself, inside any validator or `| None`."""
    origin, arguments = get_origin(annotation) or annotation, get_args(annotation)
    if origin is Annotated:
        return _annotated(arguments, limits)
    if origin is Literal:
        return core.literal_schema(list(arguments))
    if origin in (Union, UnionType):
        options = [_schema(option, limits) for option in arguments if option is not NoneType]
        either = core.union_schema([*options]) if len(options) > 1 else options[0]
        return core.nullable_schema(either) if NoneType in arguments else either
    if origin in _PLAIN:
        return _PLAIN[origin](*(_schema(argument, {}) for argument in arguments), **limits)
    return model_schema(annotation)


def _annotated(arguments: tuple[Any, ...], limits: dict[str, float]) -> CoreSchema:
    annotation, *notes = arguments
    own = {name: limit for note in notes if isinstance(note, Entry) for name, limit in note.limits}
    schema = _schema(annotation, own | limits)
    for note in notes:
        if isinstance(note, Choice):
            schema = core.literal_schema(list(note.names))
        elif isinstance(note, Validator):
            shown = note.accepts and _schema(note.accepts, {})
            if note.mode == "before":
                schema = core.no_info_before_validator_function(
                    note.function, schema, json_schema_input_schema=shown
                )
            elif note.mode == "plain":
                schema = core.no_info_plain_validator_function(note.function, json_schema_input_schema=shown)
            else:
                schema = core.no_info_after_validator_function(note.function, schema)
    return schema
