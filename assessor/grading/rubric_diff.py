"""What a change of rubric does to a piece."""

from typing import NamedTuple

import numpy as np

from assessor.grading.grade import grade_profile
from assessor.grading.profile import Profile
from assessor.grading.results import Grade
from assessor.grading.rubric import Rubric
from assessor.scoring.edits import Edit, edits

_SMALLEST_SHIFT = 0.005  # points


class Move(NamedTuple):
    """A piece whose level changed."""

    old: Grade
    new: Grade
    direction: int  # 1 up, -1 down, 0 if the two levels have no order on either scale
    rows: tuple[tuple[str, float], ...]  # each descriptor's change in points, the largest first
    levels: tuple[Edit, ...]  # the changed starts that lie between the two levels


def move(profile: Profile, old: Rubric, new: Rubric) -> Move | None:
    """Why a piece's level changed, or None if it did not."""
    names = [rubric.levels[int(rubric.level(profile.values))] for rubric in (old, new)]
    if names[0] == names[1]:
        return None
    before, after = grade_profile(profile, old), grade_profile(profile, new)
    shifts = {line.name: -line.points for line in before.descriptors}
    for line in after.descriptors:
        shifts[line.name] = shifts.get(line.name, 0.0) + line.points
    rows = sorted(
        (row for row in shifts.items() if abs(row[1]) >= _SMALLEST_SHIFT), key=lambda row: -abs(row[1])
    )
    scale = next((rubric.levels for rubric in (new, old) if set(names) <= set(rubric.levels)), None)
    direction, crossed = 0, set(names)
    if scale:
        places = [scale.index(name) for name in names]
        direction, crossed = (
            int(np.sign(places[1] - places[0])),
            set(scale[min(places) + 1 : max(places) + 1]),
        )
    levels = [edit for edit in edits(old.spec, new.spec) if edit.section == "levels" and edit.name in crossed]
    return Move(before, after, direction, tuple(rows), tuple(levels))
