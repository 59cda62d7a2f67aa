"""Why a piece has its level: the rubric, filled in and held against the level's typical piece."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors.catalogue import CATALOGUE, COLUMN
from assessor.grading.results import Grade, Line
from assessor.music.note_values import in_note_names
from assessor.reports.views.levels import called
from assessor.words import listed

_HANDS = ("right", "left", "both")


class RowView(NamedTuple):
    name: str
    label: str  # such as "peak speed, left"
    hand: str  # right, left, harder or both
    value: str  # with its unit, and the letter of the harder hand
    figure: str  # without them
    typical_figure: str
    points: str
    divergence: str
    total: str
    weight: float
    earned: float
    typically_earned: float


class HandView(NamedTuple):
    hand: str  # right, left or both
    value: str
    share: float  # of the row's weight
    typical_share: float


class MeasureView(NamedTuple):
    """The rows that measure one thing, in one hand or the other."""

    label: str
    unit: str
    meaning: str
    rows: tuple[RowView, ...]
    hands: tuple[HandView, ...]  # a row for the harder hand measures each in turn
    points: float
    divergence: float


class RubricView(NamedTuple):
    rows: tuple[RowView, ...]
    measures: tuple[MeasureView, ...]
    score: str
    thresholds: str


def rubric_view(grade: Grade) -> RubricView:
    rubric = grade.rubric
    typical = rubric.typical[rubric.levels.index(grade.level)]
    rows = tuple(_row(line, grade, float(typical[COLUMN[line.name]])) for line in grade.descriptors)
    by_measure = defaultdict(list)
    for row in rows:
        by_measure[CATALOGUE[row.name].measure.key].append(row)
    earned = {hand: _earned_by(hand, grade) for hand in _HANDS}
    measures = tuple(_measure(alike, grade, earned) for alike in by_measure.values())
    return RubricView(rows, measures, f"{grade.score:.2f}", _thresholds(grade))


def _row(line: Line, grade: Grade, typical: float) -> RowView:
    descriptor = CATALOGUE[line.name]
    whose = descriptor.hand(grade.profile.values)
    either = descriptor.scope == "either"
    return RowView(
        name=line.name,
        label=descriptor.label,
        hand="harder" if either else descriptor.scope,
        value=descriptor.text(line.value) + (f" ({whose[0].upper()})" if either and whose != "both" else ""),
        figure=descriptor.figure(line.value),
        typical_figure=descriptor.figure(typical),
        points=f"{line.points:.2f}",
        divergence=f"{line.divergence:+z.2f}",
        total=f"{line.total:.2f}",
        weight=line.weight,
        earned=line.points,
        typically_earned=line.points - line.divergence,
    )


def _earned_by(hand: str, grade: Grade) -> dict[str, float]:
    """Each row's points, with those for the harder hand measuring this one."""
    values = np.array(grade.profile.values)
    for name in grade.rubric.rows:
        if hand != "both" and CATALOGUE[name].scope == "either":
            values[COLUMN[name]] = values[COLUMN[f"{hand}.{CATALOGUE[name].measure.key}"]]
    return dict(zip(grade.rubric.rows, grade.rubric.points(values).tolist(), strict=True))


def _measure(rows: list[RowView], grade: Grade, earned: dict[str, dict[str, float]]) -> MeasureView:
    descriptor = CATALOGUE[rows[0].name]
    measure = descriptor.measure
    by_hand = {row.hand: row for row in rows}
    hands = []
    for hand in _HANDS:
        if row := by_hand.get(hand) or (hand != "both" and by_hand.get("harder")):
            own, weight = f"{hand}.{measure.key}", row.weight or 1
            value = CATALOGUE[own].text(grade.profile.value(own))
            hands.append(
                HandView(hand, value, earned[hand][row.name] / weight, row.typically_earned / weight)
            )
    points = sum(row.earned for row in rows)
    divergence = points - sum(row.typically_earned for row in rows)
    label, unit, meaning = map(in_note_names, (measure.label, descriptor.unit, measure.meaning))
    return MeasureView(label, unit, meaning, tuple(rows), tuple(hands), points, divergence)


def _thresholds(grade: Grade) -> str:
    """The score between the starts of the levels around it."""
    rubric = grade.rubric
    reached = int(rubric.level_at(grade.score))
    (level, start), *above = list(rubric.spec.levels.items())[reached : reached + 2]
    starts = [f"{called(level)} starts at {round(start, 2):g}"]
    starts += [f"{called(level)} at {round(start, 2):g}" for level, start in above]
    return f"{grade.score:.2f} points of {rubric.weights.sum():.4g}. {listed(starts)}."
