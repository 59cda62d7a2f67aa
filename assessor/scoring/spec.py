"""The rubric file format."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from assessor.specs.constraints import BeforeValidator, Field, PlainValidator, model_validator
from assessor.specs.fields import Strict, Text, as_typed
from assessor.specs.validation import shown

MOST_LISTED = 100
MOST_CONDITIONS = 10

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


def one_value(value: object) -> float | str:
    """A number, or a word that only the descriptor's notation can judge."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    if isinstance(value, int | float) and abs(value) <= 1e9:
        return float(value)
    raise ValueError(f"expected a word or a number of ordinary size, found {shown(value)}")


def _values(value: object) -> float | str | list[float | str]:
    if not isinstance(value, list):
        return one_value(value)
    if not 0 < len(value) <= MOST_LISTED:
        raise ValueError(f"expected from 1 to {MOST_LISTED} values, found {len(value)}")
    return list(map(one_value, value))


def _names(value: object) -> str | list[str]:
    names = as_list(value)
    if not 0 < len(names) <= MOST_CONDITIONS or not all(isinstance(name, str) for name in names):
        raise ValueError(f"expected a name or a list of up to {MOST_CONDITIONS}, found {shown(value)}")
    return value if isinstance(value, str) else list(names)


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


Value = Annotated[float | str, PlainValidator(one_value, json_schema_input_type=float | str)]
Listed = float | str | list[float | str]
Values = Annotated[Listed, PlainValidator(_values, json_schema_input_type=Listed | bool)]


class Condition(Strict):
    """Holds when a descriptor passes a value."""

    when: Annotated[str | list[str], PlainValidator(_names, json_schema_input_type=str | list[str])] = Field(
        description="A descriptor, or a list of them that must all pass. It need not be one of the rows."
    )
    above: Value | None = Field(default=None, description="Applies when the value is greater than this.")
    below: Value | None = Field(default=None, description="Applies when the value is less than this.")
    is_: Values | None = Field(default=None, alias="is", description="Applies when it has any of these.")
    other_than: Values | None = Field(default=None, description="Applies when it has anything but these.")

    @property
    def names(self) -> list[str]:
        return as_list(self.when)

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        bounds = self.above is not None or self.below is not None
        tests = bounds + (self.is_ is not None) + (self.other_than is not None)
        if not tests:
            raise ValueError("expected above, below, is or other_than")
        if tests > 1:
            raise ValueError("is and other_than each stand alone; put a second test under `and`")
        if isinstance(self.above, float) and isinstance(self.below, float) and self.above >= self.below:
            raise ValueError("no value can be both above and below these")
        return self


class Rule(Condition):
    """Raises or caps the level when all of its conditions hold. Rules apply in order."""

    and_: Annotated[
        list[Condition], BeforeValidator(as_list, json_schema_input_type=Condition | list[Condition])
    ] = Field(
        default=[], alias="and", max_length=MOST_CONDITIONS, description="Conditions that must hold too."
    )
    at_least: Text | None = Field(default=None, description="The level to raise the piece to.")
    at_most: Text | None = Field(default=None, description="The level to cap the piece at.")
    because: Text = Field(default="", description="The reason, shown with the grade.")
    name: Text = Field(
        default="", description="By this a rubric that extends this one changes or removes it."
    )

    @property
    def conditions(self) -> list[Condition]:
        return [self, *self.and_]

    @property
    def level(self) -> str:
        return str(self.at_most if self.at_least is None else self.at_least)

    @property
    def label(self) -> str:
        """What to call it."""
        return self.name or self.because or " and ".join(self.names)

    def among(self, levels: Iterable[str]) -> Self:
        """The rule with its level spelt as a scale spells it."""
        level = level_named(self.level, levels) or self.level
        return self.model_copy(update={"at_most" if self.at_least is None else "at_least": level})

    def written(self) -> dict[str, Any]:
        """Its entries as a file has them."""
        entries = self.model_dump(exclude_defaults=True, by_alias=True)
        return ({"name": self.name} if self.name else {}) | entries

    @model_validator(mode="after")
    def _gives_a_level(self) -> Self:
        if (self.at_least is None) == (self.at_most is None):
            raise ValueError("expected one of at_least and at_most")
        return self


def bare(name: str) -> str:
    """A name without its letter case and spacing."""
    return "".join(name.casefold().split())


def level_named(name: str, levels: Iterable[str]) -> str | None:
    """The level that a rule means, which it may spell with other letter case or spacing."""
    return name if name in levels else next((level for level in levels if bare(level) == bare(name)), None)


def _numbered(levels: object) -> object:
    """With no rows every piece scores 0, so levels that are only listed may start anywhere above it."""
    if isinstance(levels, list):
        return {
            as_typed(name) if isinstance(as_typed(name), str) else at: at for at, name in enumerate(levels)
        }
    return levels


class RubricSpec(Strict):
    """A difficulty rubric."""

    description: Text = Field(default="", description="One line on what the rubric is for.")
    descriptors: dict[str, Row] = Field(default={}, description="The rows, by descriptor name.")
    levels: Annotated[dict[str, Number], BeforeValidator(_numbered)] = Field(
        min_length=2,
        max_length=100,
        description="The points at which each level starts, from 0 for the easiest. With no rows, a list of names.",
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

    @model_validator(mode="after")
    def _can_grade(self) -> Self:
        if not self.descriptors and not self.rules:
            raise ValueError("expected descriptors, rules or both")
        return self.model_copy(update={"rules": [rule.among(self.levels) for rule in self.rules]})
