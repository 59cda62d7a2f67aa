"""What a rubric's author cannot have meant. `check` reports it, but such a file still opens and grades."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from assessor.scoring.conditions import Test, tests_of
from assessor.scoring.notation import Notation
from assessor.scoring.rule_entries import BOUNDS, conditions_in
from assessor.scoring.spec import Rule, as_list, bare
from assessor.specs.document import Location, Table
from assessor.words import counted, listed

_MOST_NAMED = 3


class Shortened(Table):
    """A child's levels that took the place of its parent's, though most are the same ones."""

    def __init__(self, levels: Table, parent: Table) -> None:
        self.update(levels)
        self.places = levels.places
        self.lost = [name for name in parent if name not in levels]


def doubtful_levels(level: str, section: str, levels: object) -> Iterator[tuple[Location, str]]:
    if isinstance(levels, Shortened):
        first, lost = next(iter(levels)), levels.lost
        named = listed(lost) if len(lost) <= _MOST_NAMED else f"{lost[0]} to {lost[-1]}"
        yield (
            (section,),
            f"drops {counted(len(lost), f'inherited {level}')} ({named}), as a {level} at 0 starts a new "
            f"scale; leave out {first} to keep them, or set each to null to drop them",
        )
    spellings: dict[str, str] = {}
    for name in levels if isinstance(levels, dict) else ():
        if (twin := spellings.setdefault(bare(name), name)) != name:
            yield (section, name), f"differs from the {level} {twin} only in spacing"


def doubtful_rules(
    level: str, levels: Sequence[str], rules: Sequence[Rule], notations: Mapping[str, Notation], data: Table
) -> Iterator[tuple[Location, str]]:
    tests = [frozenset(tests_of(rule.conditions, notations)) for rule in rules]
    last_word = {(tests[index], rule.at_least is None): index for index, rule in enumerate(rules)}
    for index, rule in enumerate(rules):
        by_name = groupby(sorted(tests[index], key=lambda test: test.name), lambda test: test.name)
        for why in filter(None, (_impossible(list(alike)) for _, alike in by_name)):
            yield ("rules", index), f"can never apply: {why}"
        caps = rule.at_least is None
        if rule.level == levels[-caps]:
            yield (
                ("rules", index),
                f"changes nothing: {rule.level} is the {'last' if caps else 'first'} {level}",
            )
        elif (rival := last_word.get((tests[index], not caps), -1)) > index:
            higher = levels.index(rules[rival].level) - levels.index(rule.level)
            if higher >= 0 if caps else higher <= 0:
                yield (
                    ("rules", index),
                    f"changes nothing: rule {rival + 1} has the same condition and undoes it",
                )
    for location, condition in conditions_in(data.get("rules", [])):
        if any(notations[name].unit == "%" for name in as_list(condition["when"])):
            for key in BOUNDS:
                if isinstance(share := condition.get(key), float) and 0 < share < 1:
                    yield (
                        (*location, key),
                        f"this is a percentage: write {100 * share:g}, or {share:g}% if that is meant",
                    )


def _impossible(tests: list[Test]) -> str:
    """Why no value of one descriptor passes all of these, if none does."""
    name, notation = tests[0].name, tests[0].notation
    if notation.is_set:
        empty = any(not notation.members(test.mask) for test in tests)
        return f"{name} has no other values" * empty
    above, below = max(test.above for test in tests), min(test.below for test in tests)
    if above >= notation.most:
        return f"{name} is never above {notation.most:g}"
    if below <= notation.least:
        return f"{name} is never below {notation.least:g}"
    if above >= below or (notation.whole and math.isfinite(above) and math.floor(above) + 1 >= below):
        return f"{name} is never between {above:g} and {below:g}"
    choices = [set(test.listed) for test in tests if test.listed and not test.negated]
    barred = {value for test in tests if test.negated for value in test.listed}
    if choices and not any(
        above < value < below
        and notation.least <= value <= notation.most
        and not (notation.whole and value % 1)
        for value in set.intersection(*choices) - barred
    ):
        return f"{name} never has such a value"
    return ""
