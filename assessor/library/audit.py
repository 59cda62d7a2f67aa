"""A syllabus held against a rubric: where each piece falls, how the levels climb, and what they teach."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from assessor.errors import InputError
from assessor.grading.grade import brief_grade
from assessor.grading.limits import Limit, broken_limits, unanswered_rules
from assessor.grading.profile import Profile
from assessor.grading.results import BriefGrade
from assessor.grading.rubric import Rubric
from assessor.grading.skills import family_of, skill_table
from assessor.sheets.label_sheets import Labels, Order, Work, read_labels
from assessor.sheets.measuring import Measured, Movement, has_guessed_tempo, measured, movements
from assessor.specs.problems import Problem, SpecError
from assessor.studio.levels import height

Measure = Callable[[Sequence[Work]], Iterable[tuple[Movement, Measured]]]

_SKILLS = WeakKeyDictionary[Profile, frozenset[str]]()


class Difference(NamedTuple):
    """A family of rows in which one thing earns more points than another, or fewer."""

    family: str
    points: float
    descriptor: str  # the row that adds most to it
    value: float | None
    usual: float | None  # the other's value


class Broken(NamedTuple):
    file: str  # the movement
    limit: Limit


@dataclass(frozen=True, eq=False)
class ListedPiece:
    line: int  # in the sheet
    title: str
    files: tuple[str, ...]
    listed: str
    grade: BriefGrade  # of the hardest movement
    off: int  # levels above the listed one
    height: float  # the index of its level, and the share of that level's points that it has climbed
    doubtful: bool  # the listed level is outside the likely range
    differences: tuple[Difference, ...]  # from the listed level's typical piece, the greatest first
    broken: tuple[Broken, ...]  # the rules that keep it out of the listed level
    unanswered: int  # rules that its files cannot answer
    skills: frozenset[str]
    guessed_tempo: bool
    values: np.ndarray  # of the hardest movement

    @property
    def file(self) -> str:
        return " + ".join(self.files)

    @property
    def level(self) -> str:
        return self.grade.level

    @property
    def misplaced(self) -> bool:
        return bool(self.off) and (self.doubtful or bool(self.broken))


@dataclass(frozen=True, eq=False)
class ListedLevel:
    name: str
    pieces: tuple[ListedPiece, ...]  # never none

    @property
    def height(self) -> float:
        """Of the middle piece."""
        return median(piece.height for piece in self.pieces)

    @property
    def taught(self) -> Counter[str]:
        """How many pieces need each skill."""
        return Counter(skill for piece in self.pieces for skill in piece.skills)


class Step(NamedTuple):
    """From one of the sheet's levels to its next, in levels of the rubric."""

    lower: ListedLevel
    upper: ListedLevel
    rise: float  # between their middle pieces: 1 in a syllabus that follows the rubric
    skipped: tuple[str, ...]  # that lie between the hardest piece of one and the easiest of the other
    differences: tuple[Difference, ...]  # of the upper's middle values from the lower's

    @property
    def steep(self) -> bool:
        """A whole level of the rubric is jumped, by the middle pieces or by all of them."""
        return self.rise >= 2 or bool(self.skipped)


class Untaught(NamedTuple):
    """A skill that no piece of a level needs, though most of the next level do, or some on both sides."""

    level: str
    skill: str
    before: int  # pieces of the level below that need it
    after: int  # and of the level above


@dataclass(frozen=True, eq=False)
class Audit:
    labels: Labels
    rubric: Rubric
    pieces: tuple[ListedPiece, ...]  # in the sheet's order
    levels: tuple[ListedLevel, ...]  # those that have pieces, easiest first
    steps: tuple[Step, ...]
    untaught: tuple[Untaught, ...]
    refused: tuple[Problem, ...]  # the rows that could not be used


def audit_sheet(
    path: Path,
    rubric: Rubric,
    *,
    column: str | None = None,
    scale: str | None = None,
    measure: Measure = measured,
) -> Audit:
    """Rows that cannot be used are listed as refused, unless there are no others."""
    order = Order(rubric.levels, f"the levels of {Path(rubric.name).name}")
    labels = read_labels(path, order, column=column, scale=scale)[0]
    profiles, pieces, refused = dict(measure(labels.works)), [], list(labels.problems)
    for work in labels.works:
        found = [profiles[movement] for movement in movements(work)]
        if errors := [one for one in found if isinstance(one, InputError)]:
            refused += [Problem(str(labels.sheet), work.line, str(error)) for error in errors]
        else:
            pieces.append(_piece(work, [one for one in found if isinstance(one, Profile)], rubric))
    if not pieces:
        raise SpecError(refused or labels.pending)
    by_level = ((name, tuple(piece for piece in pieces if piece.listed == name)) for name in rubric.levels)
    levels = tuple(ListedLevel(name, own) for name, own in by_level if own)
    steps = tuple(_step(lower, upper, rubric) for lower, upper in pairwise(levels))
    problems = tuple(SpecError(refused).problems)
    return Audit(labels, rubric, tuple(pieces), levels, steps, tuple(_untaught(levels)), problems)


def _piece(work: Work, profiles: list[Profile], rubric: Rubric) -> ListedPiece:
    listed = rubric.levels[work.level]
    grade, hardest = max(
        ((brief_grade(profile, rubric), profile) for profile in profiles),
        key=lambda pair: (rubric.levels.index(pair[0].level), pair[0].score),
    )
    level, (low, high) = rubric.levels.index(grade.level), map(rubric.levels.index, grade.likely)
    off, by_points = level - work.level, int(rubric.level_at(grade.score)) - work.level
    differences = (
        _differences(hardest.values, rubric.typical[work.level], rubric) if off * by_points > 0 else ()
    )
    broken = (
        Broken(profile.file, limit)
        for profile in profiles
        for limit in broken_limits(profile, rubric, listed)
        if limit.rule.at_least is not None or (profile is hardest and off < 0)
    )
    return ListedPiece(
        line=work.line,
        title=work.title,
        files=tuple(map(str, work.files)),
        listed=listed,
        grade=grade,
        off=off,
        height=_height(grade, level),
        doubtful=not low <= work.level <= high,
        differences=tuple(one for one in differences if one.points * off > 0),
        broken=tuple(broken),
        unanswered=len({id(rule) for profile in profiles for rule in unanswered_rules(profile, rubric)}),
        skills=frozenset().union(*map(_skills, profiles)),
        guessed_tempo=any(map(has_guessed_tempo, profiles)),
        values=hardest.values,
    )


def _skills(profile: Profile) -> frozenset[str]:
    """No rubric changes these, and the editor audits again at each keystroke."""
    if profile not in _SKILLS:
        _SKILLS[profile] = frozenset(
            name for name, skill in skill_table().items() if skill.is_needed(profile)
        )
    return _SKILLS[profile]


def _height(grade: BriefGrade, level: int) -> float:
    """Kept within its level, midway if rules placed it there."""
    if not grade.rubric.rows or grade.rubric.level_at(grade.score) != level:
        return level + 0.5
    return min(max(height(grade), level), level + 0.99)


def _differences(values: np.ndarray, usual: np.ndarray, rubric: Rubric) -> tuple[Difference, ...]:
    points = rubric.points(values) - rubric.points(usual)
    families = np.array([family_of(row) for row in rubric.rows])
    found = []
    for family in dict.fromkeys(families.tolist()):
        own = np.where(families == family, points, 0)
        row = int(np.argmax(own * np.sign(own.sum())))
        pair = (
            None if np.isnan(one) else float(one)
            for one in (values[rubric.columns[row]], usual[rubric.columns[row]])
        )
        found.append(Difference(family, float(own.sum()), rubric.rows[row], *pair))
    return tuple(sorted(found, key=lambda one: -abs(one.points)))


def _step(lower: ListedLevel, upper: ListedLevel, rubric: Rubric) -> Step:
    top, foot = max(piece.height for piece in lower.pieces), min(piece.height for piece in upper.pieces)
    low, high = (
        np.ma.median(np.ma.masked_invalid([piece.values for piece in level.pieces]), axis=0).filled(np.nan)
        for level in (lower, upper)
    )
    differences = tuple(one for one in _differences(high, low, rubric) if one.points > 0)
    return Step(
        lower, upper, upper.height - lower.height, rubric.levels[int(top) + 1 : int(foot)], differences
    )


def _untaught(levels: Sequence[ListedLevel]) -> Iterator[Untaught]:
    taught = [Counter[str](), *(level.taught for level in levels)]
    for (level, upper), below, own, above in zip(
        pairwise(levels), taught, taught[1:], taught[2:], strict=False
    ):
        for skill in skill_table():
            if not own[skill] and (2 * above[skill] > len(upper.pieces) or (below[skill] and above[skill])):
                yield Untaught(level.name, skill, below[skill], above[skill])
