"""Difficulty along a piece, with its hardest passages numbered."""

import numpy as np
from textual.content import Content

from assessor.reports.views.grade import CurveView
from assessor.tui.widgets.columns import column_rows, ruler
from assessor.tui.words import KEY, MUTED, STRONG, hanging, lines, plain
from assessor.words import clock


def curve(view: CurveView, width: int, *, rows: int) -> Content:
    passages = view.passages
    starts, heights = np.array([passage.start for passage in passages]), np.array(view.heights)
    edges = np.linspace(starts[0], passages[-1].end, width + 1)[:-1]
    shown = np.searchsorted(starts, edges + 1e-6, side="right") - 1
    peaks = np.maximum.reduceat(heights, shown)  # where passages outnumber columns, the hardest shows
    floor = max(0.0, heights.max() - max(1.2 * np.ptp(heights), 0.15))
    scaled = (peaks - floor) / (heights.max() - floor or 1)
    columns = [
        (
            min(int(np.searchsorted(edges, one.start - 1e-6)), width - 1),
            int(np.searchsorted(edges, one.end - 1e-6)),
        )
        for one in view.hardest
    ]
    numbers = [" "] * width
    chart = [plain(row, "$primary") for row in column_rows(scaled.tolist(), rows)]
    for number, (first, stop) in enumerate(columns, 1):
        stop = max(stop, first + 1)
        numbers[first:stop] = str(number).center(stop - first, "─")
        chart = [row.stylize("$accent", first, stop) for row in chart]
    firsts = np.flatnonzero(np.diff(shown, prepend=-1))
    labels = [
        (int(column), passages[shown[column]].first_bar or clock(starts[shown[column]])) for column in firsts
    ]
    heading = "Difficulty along the piece" + (", by bar" if passages[0].first_bar else "")
    return lines(
        plain(heading, STRONG),
        plain("".join(numbers), KEY) if columns else None,
        *chart,
        plain(ruler([(column, f"{label}  ") for column, label in labels], width), MUTED),
        *(
            hanging(f"{passage.label} ", plain(passage.text), width).stylize(KEY, 0, 1)
            for passage in view.hardest
        ),
    )
