"""From a profile and a rubric to an explained grade."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.passages import difficulty_along
from assessor.grading.profile import Profile
from assessor.grading.results import Grade, Line
from assessor.grading.rubric import Rubric
from assessor.grading.skills import skills_needed


def grade_profile(profile: Profile, rubric: Rubric) -> Grade:
    points = rubric.points(profile.values)
    score = float(points.sum())
    level, rules = _level(profile, rubric, score)
    low, high = (
        int(rubric.level(profile.values, offset_points=side * rubric.spec.spread)) for side in (-1, 1)
    )
    divergence = points - rubric.points(rubric.typical[level])
    columns = np.array([points, rubric.weights, divergence, points.cumsum()]).T.tolist()
    curve, hardest = difficulty_along(profile)
    return Grade(
        file=profile.file,
        rubric=rubric,
        profile=profile,
        level=rubric.levels[level],
        score=score,
        likely=(rubric.levels[low], rubric.levels[high]),
        descriptors=tuple(
            Line(row, profile.value(row), *rest) for row, rest in zip(rubric.rows, columns, strict=True)
        ),
        rules=rules,
        hardest=hardest,
        curve=curve,
        skills=skills_needed(profile),
        assumed=profile.assumed,
    )


def grade_work(profiles: Sequence[Profile], rubric: Rubric) -> Grade:
    """A work is as hard as its hardest movement, so length alone never raises it."""
    movements = tuple(grade_profile(profile, rubric) for profile in profiles)
    hardest = max(movements, key=lambda grade: (rubric.levels.index(grade.level), grade.score))
    if len(movements) == 1:
        return hardest
    assumed = [f"{grade.file}: {sentence}" for grade in movements for sentence in grade.assumed]
    return replace(
        hardest,
        file=" + ".join(grade.file for grade in movements),
        assumed=(f"The work takes the level of its hardest movement, {hardest.file}.", *assumed),
        movements=movements,
    )


def _level(profile: Profile, rubric: Rubric, score: float) -> tuple[int, tuple[str, ...]]:
    """The level's index after the rules, and what each rule that changed it did."""
    level, sentences = rubric.level_at(score), []
    for rule in rubric.spec.rules:
        before, level = level, rubric.apply(rule, level, profile.values)
        if level != before:
            descriptor = CATALOGUE[rule.when]
            found = f"{descriptor.label}: {descriptor.text(profile.value(rule.when))}"
            sentences.append(
                f"A rule {'raised' if level > before else 'capped'} the level from {rubric.levels[before]} "
                f"to {rubric.levels[level]}{f': {rule.because}' if rule.because else ''} ({found})."
            )
    return int(level), tuple(sentences)
