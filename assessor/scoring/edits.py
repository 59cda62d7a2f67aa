"""What differs between two rubrics."""

from collections.abc import Iterator
from typing import NamedTuple

from assessor.scoring.spec import RubricSpec


class Edit(NamedTuple):
    """An entry that differs. It is None on the side that lacks it."""

    section: str  # descriptors, levels, rules or spread
    name: str
    old: object
    new: object


def edits(old: RubricSpec, new: RubricSpec) -> list[Edit]:
    """The differences that can change a grade."""
    found = list(_differences("descriptors", *(spec.model_dump()["descriptors"] for spec in (old, new))))
    found += _differences("levels", old.levels, new.levels)
    before, after = ([rule.model_dump(exclude_defaults=True) for rule in spec.rules] for spec in (old, new))
    found += _differences(
        "rules", *({str(at): rule for at, rule in enumerate(rules, 1)} for rules in (before, after))
    )
    return found + list(_differences("spread", {"": old.spread}, {"": new.spread}))


def _differences(section: str, old: dict, new: dict) -> Iterator[Edit]:
    for name in old | new:
        before, after = old.get(name), new.get(name)
        if before == after:
            continue
        if section == "descriptors" and before and after:
            keys = [key for key in before if before[key] != after[key]]
            before, after = ({key: row[key] for key in keys} for row in (before, after))
        yield Edit(section, name, before, after)
