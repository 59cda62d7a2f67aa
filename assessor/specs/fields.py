"""Building blocks for the models that describe a YAML format."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict


class Strict(BaseModel):
    """Unknown keys are errors, text is never a number, and numbers are finite."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False, defer_build=True)


def as_typed(value: object) -> object:
    """A number from a YAML file as it was spelt. Anything else is unchanged."""
    return getattr(value, "text", value)


Text = Annotated[str, BeforeValidator(as_typed, json_schema_input_type=str | float)]
"""A name that may be typed like a number, such as the level `3`."""
