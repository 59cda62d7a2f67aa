"""The rubric file format."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from assessor.specs.fields import Strict, Text

Number = Annotated[float, Field(ge=-1e9, le=1e9)]


class Row(Strict):
    """A descriptor earns weight * (1 + tanh(z)) / 2 points, where z is -1 at `easy` and +1 at `hard`."""

    weight: float = Field(ge=0, le=1e9, description="The most points that this row can earn.")
    easy: Number = Field(description="The value that earns 12% of the weight.")
    hard: Number = Field(
        description="The value that earns 88% of the weight. Below `easy` if less is harder."
    )
    log: bool = Field(default=False, description="Place values between easy and hard by log(1 + value).")

    @model_validator(mode="after")
    def _has_a_slope(self) -> Self:
        if abs(self.easy - self.hard) < 1e-9:
            raise ValueError("easy and hard must differ")
        if self.log and min(self.easy, self.hard) <= -1:
            raise ValueError("on a log scale, easy and hard must be above -1")
        return self


class Rule(Strict):
    """Raises or caps the level when a descriptor passes a value. Rules apply in order."""

    when: str = Field(description="A descriptor. It need not be one of the rubric's rows.")
    above: Number | None = Field(default=None, description="Applies when the value is greater than this.")
    below: Number | None = Field(default=None, description="Applies when the value is less than this.")
    at_least: Text | None = Field(default=None, description="The level to raise the piece to.")
    at_most: Text | None = Field(default=None, description="The level to cap the piece at.")
    because: Text = Field(default="", description="The reason, shown with the grade.")

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.above is None and self.below is None:
            raise ValueError("expected above or below")
        if self.above is not None and self.below is not None and self.above >= self.below:
            raise ValueError("no value can be both above and below these")
        if (self.at_least is None) == (self.at_most is None):
            raise ValueError("expected one of at_least and at_most")
        return self


class RubricSpec(Strict):
    """A difficulty rubric."""

    description: Text = Field(default="", description="One line on what the rubric is for.")
    descriptors: dict[str, Row] = Field(min_length=1, description="The rows, by descriptor name.")
    levels: dict[str, Number] = Field(
        min_length=2,
        max_length=100,
        description="The points at which each level starts, easiest first. The first is 0.",
    )
    spread: float = Field(
        0, ge=0, le=1e9, description="The likely range covers this many points either side of the score."
    )
    rules: list[Rule] = Field(
        default=[], max_length=1000, description="Added to the rules of the rubric that this one extends."
    )
    typical: dict[str, list[Number]] = Field(
        default={},
        description="A descriptor's value in the typical piece of each level. It changes no grade.",
    )
