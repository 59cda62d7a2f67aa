"""How rubric files extend one another, and the checks that span their entries."""

import heapq
import math
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from assessor.scoring.doubts import Shortened, doubtful_levels, doubtful_rules
from assessor.scoring.notation import Notation, notations
from assessor.scoring.rule_entries import as_table, check_conditions, check_names, merge_rules, unknown
from assessor.scoring.spec import RubricSpec, level_named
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


def rubric_kind(names: Iterable[str]) -> Kind[RubricSpec]:
    """The format of difficulty rubrics whose rows and rules may use these names."""
    kind = additive_kind("rubric", "rubrics", RubricSpec, DIFFICULTY, names)
    return kind._replace(migrations=(pin_parent,))


def additive_kind(
    name: str, folder: str, model: type[Model], words: Vocabulary, names: Iterable[str]
) -> Kind[Model]:
    """Any format of rows, levels and rules. `names` may be a mapping, to each name's `Notation`."""
    known = notations(names)
    return Kind(
        name,
        folder,
        model,
        check=partial(_check, words, known),
        doubts=partial(_doubts, words, known),
        merge=partial(_merge, words),
        refine_schema=partial(_refine_schema, words, known),
        has_editions=True,
    )


def _refine_schema(words: Vocabulary, known: Mapping[str, Notation], schema: dict[str, Any]) -> None:
    sections, models = schema["properties"], schema["$defs"]
    sections[words.rows]["propertyNames"] = {"enum": [name for name in known if not known[name].is_set]}
    models["Name"], name = {"enum": list(known)}, {"$ref": "#/$defs/Name"}
    for model in ("Rule", "Condition"):
        models[model]["properties"]["when"]["anyOf"] = [name, {"type": "array", "items": name}]
    rule = models["Rule"]
    rule["properties"]["remove"] = {
        "type": "boolean",
        "description": "Drops the inherited rule of this name.",
    }
    rule["anyOf"] = [{"required": rule.pop("required")}, {"required": ["name"]}]
    if words == DIFFICULTY:
        del sections["levels"]["type"]  # a mapping or a list


def _merge(words: Vocabulary, parent: Table, child: Table) -> Table:
    merged, levels = overlay(parent, child), words.levels
    for section in ("rules", "typical"):
        if merged.get(section) is None:  # cleared, whether or not the parent had any
            merged.pop(section, None)
    if isinstance(parent.get(levels), Table) and isinstance(child.get(levels), Table):
        merged[levels] = _merge_levels(parent[levels], child[levels])
    if list(as_table(merged.get(levels))) != list(as_table(parent.get(levels))):
        merged.pop("typical", None)
        if child.get("typical") is not None:
            merged["typical"] = child["typical"]
    if words != DIFFICULTY and as_table(merged.get(levels)).keys().isdisjoint(as_table(parent.get(levels))):
        if not child.get("rules"):  # the parent's rules name bands that are gone
            merged.pop("rules", None)
    elif isinstance(parent.get("rules"), Items) and isinstance(child.get("rules"), Items) and child["rules"]:
        merged["rules"] = merge_rules(parent["rules"], child["rules"])
    return merged


def _merge_levels(parent: Table, child: Table) -> Table:
    """A level at 0, or several names that are all new, make a whole new scale. Otherwise they adjust it."""
    starts = _numbers(child)
    removes = any(value is None and name in parent for name, value in child.items())
    is_new_scale = 0 in starts.values() or (len(child) > 1 and not child.keys() & parent.keys())
    if is_new_scale and not removes:
        cuts = len(child) < len(parent) and 2 * len(child.keys() & parent.keys()) > len(child)
        return Shortened(child, parent) if cuts else child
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


def _numbers(table: object) -> dict[str, float]:
    numbers = {key: value for key, value in as_table(table).items() if isinstance(value, int | float)}
    return {key: value for key, value in numbers.items() if not isinstance(value, bool)}


def _rules(data: Table) -> list[Any]:
    return data["rules"] if isinstance(data.get("rules"), list) else []


def _level_names(words: Vocabulary, data: Table) -> list[str]:
    levels = data.get(words.levels)
    names = map(as_typed, levels) if isinstance(levels, dict | list) else ()
    return [name for name in names if isinstance(name, str)]


def _doubts(
    words: Vocabulary, known: Mapping[str, Notation], data: Table, spec: Any
) -> Iterator[tuple[Location, str]]:
    levels = _level_names(words, data)
    rules = [rule.among(levels) for rule in spec.rules]
    yield from doubtful_levels(words.level, words.levels, data[words.levels])
    yield from doubtful_rules(words.level, levels, rules, known, data)


def _check(words: Vocabulary, known: Mapping[str, Notation], data: Table) -> Iterator[tuple[Location, str]]:
    for section in (words.rows, "typical"):
        for name in as_table(data.get(section)):
            if name not in known:
                yield (section, name), unknown(words.row, name, known)
            elif known[name].is_set:
                yield (section, name), "is not a number, so only a rule can use it"
    levels, rules = _level_names(words, data), _rules(data)
    yield from _check_levels(words, data)
    for name, row in as_table(data.get(words.rows)).items():
        if row is None and name in known:
            yield (words.rows, name), "is not an inherited row, so it cannot be removed"
    if levels:
        yield from _check_typical(as_table(data.get("typical")), len(levels))
    yield from check_names(rules)
    yield from check_conditions(words.row, known, rules)
    for index, rule in enumerate(rules):
        for key in ("at_least", "at_most"):
            level = as_typed(as_table(rule).get(key))
            if levels and isinstance(level, str) and level_named(level, levels) is None:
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
    levels, names = as_table(data.get(words.levels)), _level_names(words, data)
    if isinstance(data.get(words.levels), list) and words == DIFFICULTY and data.get(words.rows):
        yield (
            (words.levels,),
            "a rubric with rows needs the points at which each starts, as in {A: 0, B: 1.5}",
        )
    starts = _numbers(levels)
    first = next(iter(levels), "")
    if starts.get(first, 0) != 0:
        yield (words.levels, first), f"expected the first {words.level} of a scale to start at 0"
    spellings: dict[str, str] = {}
    for name in names:
        spelling = " ".join(name.casefold().split())
        if not spelling:
            yield (words.levels, name), "expected a name"
        elif (twin := spellings.get(spelling)) == name:
            yield (words.levels,), f"{name} appears twice"
        elif twin:
            yield (words.levels, name), f"differs from the {words.level} {twin} only in case or spacing"
        spellings.setdefault(spelling, name)
    for (lower, low), (name, start) in pairwise(starts.items()):
        if start <= low:
            yield (words.levels, name), f"out of order: expected more than {low:g}, where {lower} starts"
    most, what = _most_points(words, data)
    raised = (as_typed(as_table(rule).get("at_least")) for rule in _rules(data))
    by_rule = {level_named(name, names) for name in raised if isinstance(name, str)}
    for name, start in starts.items():
        if start >= most and name != first and name not in by_rule:
            yield (words.levels, name), f"unreachable: expected less than {most:g}, {what}"


def _most_points(words: Vocabulary, data: Table) -> tuple[float, str]:
    """What no score reaches, or infinity if the file is too faulty to say."""
    if words != DIFFICULTY:
        return _numbers(data).get("out_of", math.inf), "which is full marks"
    weights = [_numbers(row).get("weight", math.inf) for row in as_table(data.get(words.rows)).values()]
    return sum(map(abs, weights)) if weights else math.inf, "the sum of the weights"
