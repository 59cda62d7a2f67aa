"""What differs between two rubrics."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from assessor.specs.fields import Strict


class Edit(NamedTuple):
    """An entry that differs. It is None on the side that lacks it."""

    section: str  # such as descriptors, levels, rules or spread
    name: str
    old: object
    new: object


def edits(old: Strict, new: Strict) -> list[Edit]:
    """The differences that can change a grade or a mark, between two rubrics of one kind."""
    before, after = _sections(old), _sections(new)
    order = sorted(before, key=lambda section: "" in before[section])  # single numbers come last
    return [edit for section in order for edit in _differences(section, before[section], after[section])]


def _sections(spec: Any) -> dict[str, dict]:
    entries = spec.model_dump(exclude={"description", "typical"})
    unnamed = map(str, count(1))
    entries["rules"] = {rule.name or next(unnamed): rule.written() for rule in spec.rules}
    return {name: entry if isinstance(entry, dict) else {"": entry} for name, entry in entries.items()}


def _differences(section: str, old: dict, new: dict) -> Iterator[Edit]:
    for name in old | new:
        before, after = old.get(name), new.get(name)
        if before == after:
            continue
        if isinstance(before, dict) and isinstance(after, dict) and (section != "rules" or "name" in before):
            keys = [key for key in before | after if before.get(key) != after.get(key)]
            before, after = ({key: row[key] for key in keys if key in row} for row in (before, after))
        yield Edit(section, name, before, after)
