"""The rubric file format."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.specs.document import Items, Location, Table, overlay
from assessor.specs.fields import Strict, Text, as_typed
from assessor.specs.loading import Kind
from assessor.specs.problems import suggestion

Number = Annotated[float, Field(ge=-1e9, le=1e9)]


class Row(Strict):
    """A descriptor earns weight * (1 + tanh(z)) / 2 points, where z is -1 at `easy` and +1 at `hard`."""

    weight: Number = Field(ge=0, description="The most points that this row can earn.")
    easy: Number = Field(description="The value that earns 12% of the weight.")
    hard: Number = Field(
        description="The value that earns 88% of the weight. Below `easy` if less is harder."
    )
    log: bool = Field(False, description="Place values between easy and hard by log(1 + value).")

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
    above: Number | None = Field(None, description="Applies when the value is greater than this.")
    below: Number | None = Field(None, description="Applies when the value is less than this.")
    at_least: Text | None = Field(None, description="The level to raise the piece to.")
    at_most: Text | None = Field(None, description="The level to cap the piece at.")
    because: Text = Field("", description="The reason, shown with the grade.")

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

    description: Text = Field("", description="One line on what the rubric is for.")
    descriptors: dict[str, Row] = Field(min_length=1, description="The rows, by descriptor name.")
    levels: dict[str, Number] = Field(
        min_length=2, description="The points at which each level starts, easiest first. The first is 0."
    )
    spread: Number = Field(
        0, ge=0, description="The likely range covers this many points either side of the score."
    )
    rules: list[Rule] = Field([], description="Added to the rules of the rubric that this one extends.")
    typical: dict[str, list[Number]] = Field(
        {}, description="A descriptor's value in the typical piece of each level. It changes no grade."
    )


def _merge(parent: Table, child: Table) -> Table:
    """Levels that start at 0 are a whole new scale; otherwise they adjust the parent's."""
    merged = overlay(parent, child)
    levels = _numbers(child.get("levels"))
    if 0 in levels.values():
        merged["levels"] = child["levels"]
    elif levels.keys() - _table(parent.get("levels")).keys() and len(levels) == len(child["levels"]):
        merged["levels"] = _with_new_levels(merged["levels"])
    if list(_table(merged.get("levels"))) != list(_table(parent.get("levels"))):
        merged.pop("typical", None)
        if child.get("typical") is not None:
            merged["typical"] = child["typical"]
    if isinstance(parent.get("rules"), Items) and isinstance(child.get("rules"), Items) and child["rules"]:
        rules = merged["rules"] = Items()
        for source in (parent["rules"], child["rules"]):
            rules += source
            rules.places += source.places
    return merged


def _with_new_levels(levels: Table) -> Table:
    """Added levels take their places by their points."""
    ordered, numbers = Table(), _numbers(levels)
    for name in sorted(levels, key=lambda name: numbers.get(name, 0)):
        ordered.put(name, levels[name], levels.places[name])
    return ordered


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _numbers(table: object) -> dict[str, float]:
    return {key: value for key, value in _table(table).items() if isinstance(value, int | float)}


def _unknown_descriptor(name: str) -> str:
    return f"unknown descriptor{suggestion(name, CATALOGUE)}"


def _check(data: Table) -> Iterator[tuple[Location, str]]:
    for section in ("descriptors", "typical"):
        for name in _table(data.get(section)):
            if name not in CATALOGUE:
                yield (section, name), _unknown_descriptor(name)
    levels = _table(data.get("levels"))
    yield from _check_levels(levels, _table(data.get("descriptors")), data.get("rules"))
    for name, values in _table(data.get("typical")).items():
        if levels and isinstance(values, list) and len(values) != len(levels):
            yield ("typical", name), f"expected {len(levels)} values, one for each level, found {len(values)}"
    for index, rule in enumerate(data["rules"] if isinstance(data.get("rules"), list) else ()):
        when = _table(rule).get("when")
        if isinstance(when, str) and when not in CATALOGUE:
            yield ("rules", index, "when"), _unknown_descriptor(when)
        for key in ("at_least", "at_most"):
            level = as_typed(_table(rule).get(key))
            if levels and isinstance(level, str) and level not in levels:
                yield ("rules", index, key), f"there is no level {level}{suggestion(level, levels)}"


def _check_levels(
    levels: dict[str, Any], rows: dict[str, Any], rules: object
) -> Iterator[tuple[Location, str]]:
    starts = _numbers(levels)
    first = next(iter(levels), "")
    if starts.get(first, 0) != 0:
        yield ("levels", first), "expected the first level to start at 0"
    for (lower, low), (name, start) in pairwise(starts.items()):
        if start <= low:
            yield ("levels", name), f"out of order: expected more than {low:g}, where {lower} starts"
    weights = [_numbers(row).get("weight") for row in rows.values()]
    if weights and None not in weights:
        most = sum(abs(weight or 0) for weight in weights)
        by_rule = (
            [as_typed(_table(rule).get("at_least")) for rule in rules] if isinstance(rules, list) else []
        )
        for name, start in starts.items():
            if start >= most and name != first and name not in by_rule:
                yield ("levels", name), f"unreachable: expected less than {most:g}, the sum of the weights"


RUBRIC = Kind("rubric", "rubrics", RubricSpec, check=_check, merge=_merge)
