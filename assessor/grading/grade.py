"""From profiles and a rubric to grades: brief for a listing, or with the whole explanation."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from assessor.errors import InputError
from assessor.grading.passages import difficulty_along
from assessor.grading.profile import Profile
from assessor.grading.results import BriefGrade, FiredRule, Grade, Line
from assessor.grading.rubric import Rubric
from assessor.grading.skills import skills_needed

if TYPE_CHECKING:
    from assessor.grading.second_opinion import SecondOpinion

MOST_MOVEMENTS = 500


def brief_grade(profile: Profile, rubric: Rubric, second: "SecondOpinion | None" = None) -> BriefGrade:
    score = float(rubric.score(profile.values))
    low, level, high = rubric.likely_levels(score, profile.values)
    return BriefGrade(
        file=profile.file,
        title=profile.title,
        rubric=rubric,
        level=level,
        score=score,
        likely=(low, high),
        assumptions=profile.assumptions,
        second_opinion=second.level([profile]) if second else None,
    )


def grade_profile(profile: Profile, rubric: Rubric) -> Grade:
    brief = brief_grade(profile, rubric)
    points = rubric.points(profile.values)
    divergence = points - rubric.points(rubric.typical[rubric.levels.index(brief.level)])
    columns = np.array([points, rubric.weights, divergence, points.cumsum()]).T.tolist()
    curve, hardest = difficulty_along(profile)
    return Grade(
        **vars(brief),
        profile=profile,
        descriptors=tuple(
            Line(row, profile.value(row), *rest) for row, rest in zip(rubric.rows, columns, strict=True)
        ),
        fired=tuple(
            FiredRule(rule, profile.value(rule.when), before, after)
            for rule, before, after in rubric.changes(brief.score, profile.values)
        ),
        hardest=hardest,
        curve=curve,
        needs=skills_needed(profile),
    )


def grade_work(
    profiles: Sequence[Profile],
    rubric: Rubric,
    second: "SecondOpinion | None" = None,
    *,
    left_out: tuple[str, ...] = (),
) -> Grade:
    """A work is as hard as its hardest movement, so length alone never raises it."""
    movements = tuple(grade_profile(profile, rubric) for profile in profiles)
    work = replace(
        max(movements, key=lambda grade: (rubric.levels.index(grade.level), grade.score)),
        file=" + ".join(grade.file for grade in movements),
        second_opinion=second.level(profiles) if second else None,
        movements=movements if len(movements) > 1 else (),
        left_out=left_out,
    )
    return replace(work, assumptions=work.assumptions_by({}))


def grade_each(
    profiles: Iterable[Profile | InputError], rubric: Rubric, second: "SecondOpinion | None" = None
) -> Iterator[Grade | InputError]:
    for profile in profiles:
        yield profile if isinstance(profile, InputError) else grade_work([profile], rubric, second)


def grade_together(
    profiles: Iterable[Profile | InputError], rubric: Rubric, second: "SecondOpinion | None" = None
) -> Iterator[Grade | InputError]:
    """One work from the movements that could be read, then the refusals."""
    results = list(profiles)
    refused = [result for result in results if isinstance(result, InputError)]
    if movements := [result for result in results if isinstance(result, Profile)]:
        yield grade_work(movements, rubric, second, left_out=tuple(refusal.file for refusal in refused))
    yield from refused
