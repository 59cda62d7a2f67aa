"""JSON Schema for editors."""

from inspect import cleandoc
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from assessor.specs.builtin import builtin_names
from assessor.specs.checking import model_schema
from assessor.specs.loading import Kind


class _Generator(GenerateJsonSchema):
    def model_schema(self, schema: Any) -> dict[str, Any]:
        model, described = schema["cls"], self.generate_inner(schema["schema"])
        for name, entry in model.model_fields.items():
            if entry.description:
                described["properties"][entry.alias or name]["description"] = entry.description
        about = {"description": cleandoc(model.__doc__)} if model.__doc__ else {}
        return described | about | {"title": model.__name__, "additionalProperties": False}


def json_schema(kind: Kind[Any]) -> dict[str, Any]:
    """The schema of a file. One that extends another may leave out any entry, or remove it with null."""
    model: Any = kind.model
    schema = _Generator().generate(model_schema(model))
    kind.refine_schema(schema)
    definitions = schema.pop("$defs", {})
    own = {
        "version": {
            "enum": list(range(1, kind.version + 1)),
            "description": "The version of the file format.",
        },
        "extends": {
            "type": "string",
            "description": f"A built-in {kind.name}, or a path relative to this file.",
            "examples": builtin_names(kind.folder),
        },
    }
    schema["properties"] = own | schema["properties"]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **_as_differences(schema, definitions),
        "title": f"assess {kind.name}",
        "if": {"not": {"required": ["extends"]}},
        "then": {
            "required": schema.get("required", []),
            "properties": {key: schema["properties"][key] for key in schema.get("required", [])},
        },
        "$defs": definitions,
    }


def _as_differences(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """Mappings merge with the parent's, so they need not be whole. A list's items do."""
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]] | node
    loose = {key: value for key, value in node.items() if key not in ("$ref", "required", "minProperties")}
    if "properties" in node:
        loose["properties"] = {key: _or_null(inner, definitions) for key, inner in node["properties"].items()}
    if isinstance(node.get("additionalProperties"), dict):
        loose["additionalProperties"] = _or_null(node["additionalProperties"], definitions)
    return loose


def _or_null(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    loose = _as_differences(node, definitions)
    return {**loose, "type": [loose["type"], "null"]} if "type" in loose else loose
