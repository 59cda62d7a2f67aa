"""What grading returns."""

from dataclasses import dataclass
from typing import NamedTuple

from assessor.grading.profile import Profile
from assessor.grading.rubric import Rubric


class Line(NamedTuple):
    """One row of the rubric, filled in."""

    name: str  # a key of the catalogue
    value: float | None
    points: float
    weight: float  # the most that it could earn
    divergence: float  # points above those of the level's typical piece
    total: float  # the running sum of the points


class HardPassage(NamedTuple):
    start: float  # seconds
    end: float
    first_bar: str | None
    last_bar: str | None
    hand: str  # right, left or both
    why: str


@dataclass(frozen=True, eq=False)
class Grade:
    file: str
    rubric: Rubric
    profile: Profile  # of the hardest movement, if the work has several
    level: str
    score: float
    likely: tuple[str, str]
    descriptors: tuple[Line, ...]
    rules: tuple[str, ...]  # a sentence for each rule that changed the level
    hardest: tuple[HardPassage, ...]  # hardest first
    curve: tuple[float, ...]  # difficulty along the piece from 0 to 1, one for each of profile.spans
    skills: tuple[str, ...]
    assumed: tuple[str, ...]
    movements: tuple["Grade", ...] = ()
