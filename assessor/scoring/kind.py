"""How rubric files extend one another, and the checks that span their entries."""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from assessor.scoring.spec import RubricSpec
from assessor.scoring.versions import pin_parent
from assessor.specs.document import Items, Location, Table, overlay
from assessor.specs.fields import as_typed
from assessor.specs.loading import Kind, Model
from assessor.specs.problems import suggestion


class Vocabulary(NamedTuple):
    """What one kind of rubric calls a row and a level. Its sections are the plurals."""

    row: str
    level: str

    @property
    def rows(self) -> str:
        return f"{self.row}s"

    @property
    def levels(self) -> str:
        return f"{self.level}s"


DIFFICULTY = Vocabulary("descriptor", "level")


def rubric_kind(names: Sequence[str]) -> Kind[RubricSpec]:
    """The format of difficulty rubrics whose rows and rules may use these names."""
    kind = additive_kind("rubric", "rubrics", RubricSpec, DIFFICULTY, names)
    return replace(kind, migrations=(pin_parent,))


def additive_kind(
    name: str, folder: str, model: type[Model], words: Vocabulary, names: Sequence[str]
) -> Kind[Model]:
    """Any format of rows, levels and rules."""
    return Kind(
        name,
        folder,
        model,
        check=partial(_check, words, names),
        merge=partial(_merge, words),
        refine_schema=partial(_list_names, words.rows, names),
        has_editions=True,
    )


def _list_names(rows: str, names: Sequence[str], schema: dict[str, Any]) -> None:
    schema["properties"][rows]["propertyNames"] = {"enum": list(names)}
    schema["$defs"]["Rule"]["properties"]["when"]["enum"] = list(names)


def _merge(words: Vocabulary, parent: Table, child: Table) -> Table:
    merged, levels = overlay(parent, child), words.levels
    for section in ("rules", "typical"):
        if merged.get(section) is None:  # cleared, whether or not the parent had any
            merged.pop(section, None)
    if isinstance(parent.get(levels), Table) and isinstance(child.get(levels), Table):
        merged[levels] = _merge_levels(parent[levels], child[levels])
    if list(_table(merged.get(levels))) != list(_table(parent.get(levels))):
        merged.pop("typical", None)
        if child.get("typical") is not None:
            merged["typical"] = child["typical"]
    if words != DIFFICULTY and _table(merged.get(levels)).keys().isdisjoint(_table(parent.get(levels))):
        if not child.get("rules"):  # the parent's rules name bands that are gone
            merged.pop("rules", None)
    elif isinstance(parent.get("rules"), Items) and isinstance(child.get("rules"), Items) and child["rules"]:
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


def _unknown(words: Vocabulary, name: str, names: Iterable[str]) -> str:
    return f"unknown {words.row}{suggestion(name, names)}"


def _check(words: Vocabulary, names: Sequence[str], data: Table) -> Iterator[tuple[Location, str]]:
    for section in (words.rows, "typical"):
        for name in _table(data.get(section)):
            if name not in names:
                yield (section, name), _unknown(words, name, names)
    levels = _table(data.get(words.levels))
    yield from _check_levels(words, data)
    for name, row in _table(data.get(words.rows)).items():
        if row is None and name in names:
            yield (words.rows, name), "is not an inherited row, so it cannot be removed"
    if levels:
        yield from _check_typical(_table(data.get("typical")), len(levels))
    for index, rule in enumerate(data["rules"] if isinstance(data.get("rules"), list) else ()):
        when = _table(rule).get("when")
        if isinstance(when, str) and when not in names:
            yield ("rules", index, "when"), _unknown(words, when, names)
        for key in ("at_least", "at_most"):
            level = as_typed(_table(rule).get(key))
            if levels and isinstance(level, str) and level not in levels:
                yield ("rules", index, key), f"there is no {words.level} {level}{suggestion(level, levels)}"


def _check_typical(typical: dict[str, Any], count: int) -> Iterator[tuple[Location, str]]:
    sizes = {name: len(values) for name, values in typical.items() if isinstance(values, list)}
    expected = f"expected {count} values, one for each level"
    if len(sizes) > 1 and len(set(sizes.values())) == 1 and count not in sizes.values():
        yield ("typical",), f"{expected}, in every row; bring them into line, or delete this section"
    else:
        yield from (
            (("typical", name), f"{expected}, found {size}") for name, size in sizes.items() if size != count
        )


def _check_levels(words: Vocabulary, data: Table) -> Iterator[tuple[Location, str]]:
    levels, rules = _table(data.get(words.levels)), data.get("rules")
    starts = _numbers(levels)
    first = next(iter(levels), "")
    if starts.get(first, 0) != 0:
        yield (words.levels, first), f"expected the first {words.level} of a scale to start at 0"
    spellings: dict[str, str] = {}
    for name in levels:
        if not name.strip():
            yield (words.levels, name), "expected a name"
        elif (twin := spellings.setdefault(" ".join(name.casefold().split()), name)) != name:
            yield (words.levels, name), f"differs from the {words.level} {twin} only in case or spacing"
    for (lower, low), (name, start) in pairwise(starts.items()):
        if start <= low:
            yield (words.levels, name), f"out of order: expected more than {low:g}, where {lower} starts"
    most, what = _most_points(words, data)
    raised = (as_typed(_table(rule).get("at_least")) for rule in (rules if isinstance(rules, list) else ()))
    by_rule = {name for name in raised if isinstance(name, str)}
    for name, start in starts.items():
        if start >= most and name != first and name not in by_rule:
            yield (words.levels, name), f"unreachable: expected less than {most:g}, {what}"


def _most_points(words: Vocabulary, data: Table) -> tuple[float, str]:
    """What no score reaches, or infinity if the file is too faulty to say."""
    if words != DIFFICULTY:
        return _numbers(data).get("out_of", math.inf), "which is full marks"
    weights = [_numbers(row).get("weight", math.inf) for row in _table(data.get(words.rows)).values()]
    return sum(map(abs, weights)) if weights else math.inf, "the sum of the weights"
