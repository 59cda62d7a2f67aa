"""The `rules` of a file before they are a model: how they merge with the parent's, and what is wrong in them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from assessor.scoring.notation import Notation
from assessor.scoring.spec import as_list, bare, one_value
from assessor.specs.document import Items, Location, Table, overlay
from assessor.specs.fields import as_typed
from assessor.specs.problems import suggestion

BOUNDS = ("above", "below")
LISTS = ("is", "other_than")


def as_table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _name(rule: object) -> str:
    return name.strip() if isinstance(name := as_typed(as_table(rule).get("name")), str) else ""


def merge_rules(parent: Items, child: Items) -> Items:
    """A child's rule with an inherited name changes or removes that rule. Its others come after the parent's."""
    inherited = {bare(_name(rule)): at for at, rule in enumerate(parent) if _name(rule)}
    entries = dict(enumerate(zip(parent, parent.places, strict=True)))
    for own, (rule, place) in enumerate(zip(child, child.places, strict=True), len(parent)):
        at = inherited.pop(bare(_name(rule)), None)
        if at is None:
            entries[own] = rule, place
        elif rule.get("remove") is True:
            del entries[at]
        else:
            entries[at] = _changed(parent[at], rule), place
    merged = Items()
    for rule, place in entries.values():
        merged.put(rule, place)
    return merged


def _changed(old: Table, new: Table) -> Table:
    """A test of another sort, or a cap for a floor, takes the place of the old one."""
    rule = overlay(old, new)
    for rivals in ((BOUNDS, *zip(LISTS)), (("at_least",), ("at_most",))):
        unsaid = [keys for keys in rivals if all(new.get(key) is None for key in keys)]
        for key in sum(unsaid, ()) if len(unsaid) < len(rivals) else ():
            rule.pop(key, None)
    if rule.get("remove") is False:
        del rule["remove"]
    return rule


def unknown(what: str, name: str, notations: Mapping[str, Notation]) -> str:
    meanings = {known: notation.about for known, notation in notations.items()}
    return f"unknown {what}{suggestion(name, notations, meanings=meanings)}"


def check_names(rules: list[Any]) -> Iterator[tuple[Location, str]]:
    """An entry that changes no inherited rule is blanked, or the model would complain of all that it lacks."""
    whole = [_name(rule) for rule in rules if _name(rule) and "when" in rule and "remove" not in rule]
    seen = set()
    for index, rule in enumerate(rules):
        if not (name := _name(rule)):
            continue
        if "when" not in rule or "remove" in rule:
            rules[index] = None
            problem = "is changed twice" if name in whole else f"is not inherited{suggestion(name, whole)}"
            yield ("rules", index), f"the rule {name} {problem}"
        elif bare(name) in seen:
            yield ("rules", index, "name"), f"another rule is already named {name}"
        seen.add(bare(name))


def conditions_in(rules: list[Any]) -> Iterator[tuple[Location, dict[str, Any]]]:
    for index, rule in enumerate(map(as_table, rules)):
        yield ("rules", index), rule
        for inner, condition in enumerate(as_list(rule.get("and"))):
            yield ("rules", index, "and", inner), as_table(condition)


def check_conditions(
    what: str, notations: Mapping[str, Notation], rules: list[Any]
) -> Iterator[tuple[Location, str]]:
    for location, condition in conditions_in(rules):
        for name in as_list(condition.get("when")):
            if isinstance(name, str) and name not in notations:
                yield (*location, "when"), unknown(what, name, notations)
            elif isinstance(name, str):
                for key in (*BOUNDS, *LISTS):
                    for problem in _misread(key, as_list(condition.get(key)), name, notations):
                        yield (*location, key), problem


def _misread(
    key: str, values: Iterable[object], name: str, notations: Mapping[str, Notation]
) -> Iterator[str]:
    for typed in values:
        try:
            value = one_value(typed)
        except ValueError:
            continue  # the model says so
        if notations[name].is_set and key in BOUNDS:
            yield f"the values of {name} have no order; use `is` or `other_than` with {notations[name].expected}"
            return
        try:
            notations[name].read(value)
        except ValueError as error:
            sets = (other for other, notation in notations.items() if notation.is_set)
            owner = next((other for other in sets if notations[other].knows(str(value))), None)
            yield f"{value} is a value of {owner}, not of {name}" if owner else str(error)
