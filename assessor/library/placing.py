"""From profiles to levels: briefly for a listing, or with the whole explanation."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from assessor.errors import InputError
from assessor.grading.grade import grade_work
from assessor.grading.profile import Profile
from assessor.grading.results import Grade
from assessor.grading.rubric import Rubric

if TYPE_CHECKING:
    from assessor.grading.second_opinion import SecondOpinion

MOST_MOVEMENTS = 500


class Placing(NamedTuple):
    """A grade without its explanation, small enough to hold for a whole library."""

    file: str
    title: str
    rubric: Rubric
    level: str
    score: float
    likely: tuple[str, str]
    assumed: tuple[str, ...]
    second_opinion: str | None


class Graded(NamedTuple):
    grade: Grade
    second_opinion: str | None = None  # a level on the second model's own scale


def place_profile(profile: Profile, rubric: Rubric, second: "SecondOpinion | None" = None) -> Placing:
    offsets = rubric.spec.spread * np.array([0, -1, 1])
    level, low, high = (rubric.levels[index] for index in rubric.level(profile.values, offset_points=offsets))
    score = float(rubric.score(profile.values))
    opinion = second.level([profile]) if second else None
    return Placing(profile.file, profile.title, rubric, level, score, (low, high), profile.assumed, opinion)


def grade_each(
    profiles: Iterable[Profile | InputError], rubric: Rubric, second: "SecondOpinion | None" = None
) -> Iterator[Graded | InputError]:
    for profile in profiles:
        yield profile if isinstance(profile, InputError) else _graded([profile], rubric, second)


def grade_together(
    profiles: Iterable[Profile | InputError], rubric: Rubric, second: "SecondOpinion | None" = None
) -> Iterator[Graded | InputError]:
    """One work from the movements that could be read, then the refusals."""
    results = list(profiles)
    refused = [result for result in results if isinstance(result, InputError)]
    if movements := [result for result in results if isinstance(result, Profile)]:
        grade, opinion = _graded(movements, rubric, second)
        gaps = (f"{refusal.file} was left out, so the whole work may be harder." for refusal in refused)
        yield Graded(replace(grade, assumed=(*gaps, *grade.assumed)), opinion)
    yield from refused


def _graded(movements: list[Profile], rubric: Rubric, second: "SecondOpinion | None") -> Graded:
    return Graded(grade_work(movements, rubric), second.level(movements) if second else None)
