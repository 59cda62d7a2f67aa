"""From profiles and a rubric to grades: brief for a listing, or with the whole explanation."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from assessor.errors import InputError
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.figures import figures_within
from assessor.grading.limits import broken_limits, first_found, unanswered_caution, unanswered_rules
from assessor.grading.passages import difficulty_along
from assessor.grading.profile import Profile
from assessor.grading.results import BriefGrade, FiredRule, Grade, HardPassage, Line
from assessor.grading.rubric import Rubric, load_rubric
from assessor.grading.skills import NeededSkill, skills_needed, telling_table
from assessor.specs.builtin import Builtin

if TYPE_CHECKING:
    from assessor.grading.second_opinion import SecondOpinion

MOST_MOVEMENTS = 500
_MOST_FIGURES = 2  # named in a hard passage
_BESIDE_EXAMS = ("henle", "syllabus")


def brief_grade(profile: Profile, rubric: Rubric, second: "SecondOpinion | None" = None) -> BriefGrade:
    score = float(rubric.score(profile.values))
    low, level, high = rubric.likely_levels(score, profile.values)
    return BriefGrade(
        file=profile.file,
        title=profile.title,
        composer=profile.composer,
        rubric=rubric,
        level=level,
        score=score,
        likely=(low, high),
        assumptions=(*profile.assumptions, *unanswered_caution(profile, rubric)),
        second_opinion=second.level([profile]) if second else None,
    )


def grade_profile(profile: Profile, rubric: Rubric) -> Grade:
    brief = brief_grade(profile, rubric)
    points = rubric.points(profile.values)
    divergence = points - rubric.points(rubric.typical[rubric.levels.index(brief.level)])
    columns = np.array([points, rubric.weights, divergence, points.cumsum()]).T.tolist()
    curve, hardest = difficulty_along(profile)
    needs = skills_needed(profile)
    return Grade(
        **vars(brief),
        profile=profile,
        descriptors=tuple(
            Line(row, profile.value(row), *rest) for row, rest in zip(rubric.rows, columns, strict=True)
        ),
        fired=tuple(
            FiredRule(rule, first_found(rule, profile, rubric).value, before, after)
            for rule, before, after in rubric.changes(brief.score, profile.values)
        ),
        hardest=tuple(_with_figures(passage, profile, needs) for passage in hardest),
        limits=broken_limits(profile, rubric),
        unanswered=unanswered_rules(profile, rubric),
        curve=curve,
        needs=needs,
        exam_level=int(_exam_rubric().level(profile.values))
        if rubric.name.lower() in _BESIDE_EXAMS
        else None,
    )


@cache
def _exam_rubric() -> Rubric:
    return load_rubric(Builtin("syllabus"))


def _with_figures(passage: HardPassage, profile: Profile, needs: tuple[NeededSkill, ...]) -> HardPassage:
    table, needed = figure_table().figures, {skill.found.figure for skill in needs if skill.found}
    reasons = {
        code
        for code, figure in table.items()
        if figure.as_reason == "always" or (figure.as_reason == "if_needed" and code in needed)
    }
    slowest = telling_table().too_slow * passage.speed
    found = [
        one for one in figures_within(profile, passage, passage.hand, reasons) if not 0 < one.speed < slowest
    ]
    named = [
        one
        for one in found
        if not any(
            other.figure in table[one.figure].gives_way_to and {one.hand, other.hand} != {"right", "left"}
            for other in found
        )
    ]
    return replace(passage, figures=tuple(named[:_MOST_FIGURES]))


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
        exam_level=max(
            (grade.exam_level for grade in movements if grade.exam_level is not None), default=None
        ),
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
