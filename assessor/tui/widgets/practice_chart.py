"""Bars against time, in braille dots."""

import numpy as np
from textual.content import Content

from assessor.reports.views.practice import Chart
from assessor.tui.widgets.braille import BITS, character, inked
from assessor.tui.words import GOOD, HAND_INKS, MUTED, lines, plain
from assessor.words import clock

_ALONE = {"right": ("R", HAND_INKS[0]), "left": ("L", HAND_INKS[1])}
_TICK_CELLS = 12


def practice_chart(chart: Chart, width: int, height: int) -> Content:
    """The piece runs upward. One hand alone is drawn in its letter, and the best run-through is underlined."""
    height = min(height, max(chart.rows, 2))
    ticks = {
        int(row * height / chart.rows): label
        for row, label in reversed(chart.ticks(2 * chart.rows / height * (chart.rows > height)))
    }
    margin = max(map(len, ticks.values()), default=0)
    across, (first, last) = width - margin - 1, chart.seconds

    def column(seconds: np.ndarray | float, per_cell: int = 1) -> np.ndarray:
        return (
            (np.subtract(seconds, first) / (last - first or 1) * across * per_cell)
            .astype(int)
            .clip(0, across * per_cell - 1)
        )

    dots, alone = np.zeros((height, across), int), dict[tuple[int, int], tuple[str, str]]()
    for stroke in chart.strokes:
        seconds, rows = stroke.points.T
        along = np.linspace(
            0, len(rows) - 1, 2 + int(np.ptp(column(seconds, 4)) + 8 * height * np.ptp(rows) / chart.rows)
        )
        x = column(np.interp(along, np.arange(len(rows)), seconds), 2)
        y = (
            (np.interp(along, np.arange(len(rows)), rows) * 4 * height / chart.rows - 1e-6)
            .astype(int)
            .clip(0, 4 * height - 1)
        )
        np.bitwise_or.at(dots, (y // 4, x // 2), BITS[3 - y % 4, x % 2])
        if stroke.hands in _ALONE:
            alone |= dict.fromkeys(
                zip((y // 4).tolist(), (x // 2).tolist(), strict=True), _ALONE[stroke.hands]
            )
    drawn = []
    for row in reversed(range(height)):
        cells = (alone.get((row, at), (character(dot), "")) for at, dot in enumerate(dots[row]))
        drawn.append(
            plain(f"{ticks.get(row, ''):>{margin}}{'┤' if row in ticks else '│'}", MUTED) + inked(cells)
        )
    start, stop = (column(np.array(chart.best)) + np.array([0, 1])).tolist() if chart.best else (0, 0)
    axis = (
        plain(f"{'':>{margin}}└{'─' * start}", MUTED)
        + plain("━" * (stop - start), GOOD)
        + plain("─" * (across - stop), MUTED)
    )
    times = (
        clock(first + at / across * (last - first)).ljust(_TICK_CELLS)
        for at in range(0, across - 6, _TICK_CELLS)
    )
    return lines(*drawn, axis, plain(f"{'':>{margin}} {''.join(times).rstrip()}", MUTED))
