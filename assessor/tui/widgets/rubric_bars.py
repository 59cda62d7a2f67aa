"""The rubric as a bar for each hand, against the typical piece of the level."""

from typing import NamedTuple

import numpy as np
from textual.content import Content

from assessor.grading.descriptors.catalogue import CATALOGUE, COLUMN
from assessor.grading.results import Grade, Line
from assessor.grading.rubric import Rubric
from assessor.reports.grade import thresholds_text
from assessor.tui.words import HAND_INKS, MUTED, STRONG, fitted, hanging, lines, plain

_HANDS = {"right": ("R", HAND_INKS[0]), "left": ("L", HAND_INKS[1]), "both": ("B", "$text-success")}


class Bar(NamedTuple):
    hand: str
    value: str
    share: float  # of the row's weight
    typical: float


class Demand(NamedTuple):
    """The rows of a rubric that measure one thing, in one hand or the other."""

    label: str
    bars: list[Bar]
    points: float
    divergence: float


def demands(grade: Grade) -> list[Demand]:
    """Those that are furthest above the typical piece come first."""
    rubric = grade.rubric
    typical = _shares(rubric, rubric.typical[rubric.levels.index(grade.level)])
    groups: dict[str, dict[str, Line]] = {}
    for line in grade.descriptors:
        scope, measure = CATALOGUE[line.name]
        groups.setdefault(measure.key, {})[scope] = line
    found = []
    for key, rows in groups.items():
        bars = []
        for hand in _HANDS:
            if row := rows.get(hand) or (hand != "both" and rows.get("either")):
                own, values = f"{hand}.{key}", grade.profile.values.copy()
                values[COLUMN[row.name]] = values[COLUMN[own]]  # a row for either hand measures each in turn
                text = CATALOGUE[own].text(grade.profile.value(own))
                bars.append(Bar(hand, text, _shares(rubric, values)[row.name], typical[row.name]))
        label = CATALOGUE[f"{bars[0].hand}.{key}"].measure.label
        points, divergence = np.sum([(row.points, row.divergence) for row in rows.values()], axis=0)
        found.append(Demand(label, bars, points, divergence))
    return sorted(found, key=lambda demand: -demand.divergence)


def _shares(rubric: Rubric, values: np.ndarray) -> dict[str, float]:
    shares = rubric.points(values) / np.where(rubric.weights > 0, rubric.weights, 1)
    return dict(zip(rubric.rows, shares.tolist(), strict=True))


def rubric_bars(grade: Grade, width: int) -> Content:
    found = demands(grade)
    label_width = min(max(len(demand.label) for demand in found), width // 3)
    value_width = min(max(len(bar.value) for demand in found for bar in demand.bars), width // 4)
    bar_width = max(width - label_width - value_width - 19, 5)
    key = fitted("easy … hard" if bar_width < 24 else "easy … ◆ typical … hard", bar_width)
    rows = [
        plain(f"{'Why':<{label_width + 3}}", STRONG)
        + plain(f"{key:<{bar_width + value_width + 2}}Points vs typ.", MUTED)
    ]
    for demand in found:
        for index, bar in enumerate(demand.bars):
            letter, ink = _HANDS[bar.hand]
            label = "" if index else fitted(demand.label, label_width)
            sums = "" if index else f"{demand.points:6.2f} {demand.divergence:+z7.2f}"
            value = f" {fitted(bar.value, value_width):<{value_width}} "
            start = plain(f"{label:<{label_width}} ") + plain(f"{letter} ", ink)
            rows.append(start + _bar(bar, bar_width, ink) + plain(value + sums))
    legend = f"R: right hand. L: left. B: both. ◆: the typical piece of this level. {thresholds_text(grade)}"
    return lines(*rows, hanging("", plain(legend, MUTED), width), Content())


def _bar(bar: Bar, width: int, ink: str) -> Content:
    filled, mark = round(bar.share * width), min(int(bar.typical * width), width - 1)
    whole = plain("━" * filled, ink) + plain("·" * (width - filled), "$foreground 30%")
    return whole[:mark] + plain("◆", "bold") + (whole[mark + 1 :] if mark + 1 < width else "")
