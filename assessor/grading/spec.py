"""The rubric file format."""

import heapq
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

_NAMES: dict[str, Any] = {"enum": list(CATALOGUE)}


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

    when: str = Field(
        description="A descriptor. It need not be one of the rubric's rows.", json_schema_extra=_NAMES
    )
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
    descriptors: dict[str, Row] = Field(
        min_length=1, description="The rows, by descriptor name.", json_schema_extra={"propertyNames": _NAMES}
    )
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


def _merge(parent: Table, child: Table) -> Table:
    merged = overlay(parent, child)
    for section in ("rules", "typical"):
        if merged.get(section) is None:  # cleared, whether or not the parent had any
            merged.pop(section, None)
    if isinstance(parent.get("levels"), Table) and isinstance(child.get("levels"), Table):
        merged["levels"] = _merge_levels(parent["levels"], child["levels"])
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


def _merge_levels(parent: Table, child: Table) -> Table:
    """A level at 0, or several names that are all new, make a whole new scale. Otherwise they adjust it."""
    starts = _numbers(child)
    removes = any(value is None and name in parent for name, value in child.items())
    is_new_scale = 0 in starts.values() or (len(child) > 1 and not child.keys() & parent.keys())
    if is_new_scale and not removes:
        return child
    levels = overlay(parent, child)
    starts = _numbers(levels)
    added = [name for name in levels if name not in parent]
    # Neither list is sorted, so that a level that is out of order in its own file is still found.
    names = heapq.merge(
        [name for name in levels if name in parent], added, key=lambda name: starts.get(name, 0)
    )
    ordered = Table()
    for name in names:
        ordered.put(name, levels[name], levels.places[name])
    return ordered


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _numbers(table: object) -> dict[str, float]:
    numbers = {key: value for key, value in _table(table).items() if isinstance(value, int | float)}
    return {key: value for key, value in numbers.items() if not isinstance(value, bool)}


def _unknown_descriptor(name: str) -> str:
    return f"unknown descriptor{suggestion(name, CATALOGUE)}"


def _check(data: Table) -> Iterator[tuple[Location, str]]:
    for section in ("descriptors", "typical"):
        for name in _table(data.get(section)):
            if name not in CATALOGUE:
                yield (section, name), _unknown_descriptor(name)
    levels = _table(data.get("levels"))
    yield from _check_levels(levels, _table(data.get("descriptors")), data.get("rules"))
    for name, row in _table(data.get("descriptors")).items():
        if row is None and name in CATALOGUE:
            yield ("descriptors", name), "is not an inherited row, so it cannot be removed"
    if levels:
        yield from _check_typical(_table(data.get("typical")), len(levels))
    for index, rule in enumerate(data["rules"] if isinstance(data.get("rules"), list) else ()):
        when = _table(rule).get("when")
        if isinstance(when, str) and when not in CATALOGUE:
            yield ("rules", index, "when"), _unknown_descriptor(when)
        for key in ("at_least", "at_most"):
            level = as_typed(_table(rule).get(key))
            if levels and isinstance(level, str) and level not in levels:
                yield ("rules", index, key), f"there is no level {level}{suggestion(level, levels)}"


def _check_typical(typical: dict[str, Any], count: int) -> Iterator[tuple[Location, str]]:
    sizes = {name: len(values) for name, values in typical.items() if isinstance(values, list)}
    expected = f"expected {count} values, one for each level"
    if len(sizes) > 1 and len(set(sizes.values())) == 1 and count not in sizes.values():
        yield ("typical",), f"{expected}, in every row; bring them into line, or delete this section"
    else:
        yield from (
            (("typical", name), f"{expected}, found {size}") for name, size in sizes.items() if size != count
        )


def _check_levels(
    levels: dict[str, Any], rows: dict[str, Any], rules: object
) -> Iterator[tuple[Location, str]]:
    starts = _numbers(levels)
    first = next(iter(levels), "")
    if starts.get(first, 0) != 0:
        yield ("levels", first), "expected the first level of a scale to start at 0"
    spellings: dict[str, str] = {}
    for name in levels:
        if not name.strip():
            yield ("levels", name), "expected a name"
        elif (twin := spellings.setdefault(" ".join(name.casefold().split()), name)) != name:
            yield ("levels", name), f"differs from the level {twin} only in case or spacing"
    for (lower, low), (name, start) in pairwise(starts.items()):
        if start <= low:
            yield ("levels", name), f"out of order: expected more than {low:g}, where {lower} starts"
    weights = [_numbers(row).get("weight") for row in rows.values()]
    if weights and None not in weights:
        most = sum(abs(weight or 0) for weight in weights)
        raised = (
            as_typed(_table(rule).get("at_least")) for rule in (rules if isinstance(rules, list) else ())
        )
        by_rule = {name for name in raised if isinstance(name, str)}
        for name, start in starts.items():
            if start >= most and name != first and name not in by_rule:
                yield ("levels", name), f"unreachable: expected less than {most:g}, the sum of the weights"


RUBRIC = Kind("rubric", "rubrics", RubricSpec, check=_check, merge=_merge)
