"""Difficulty along a piece, with its hardest passages numbered."""

import numpy as np
from textual.content import Content

from assessor.grading.results import Grade
from assessor.reports.grade import passage_text
from assessor.reports.text import clock
from assessor.tui.widgets.columns import column_rows, ruler
from assessor.tui.words import KEY, MUTED, STRONG, hanging, lines, plain


def curve(grade: Grade, width: int, *, rows: int) -> Content:
    spans = grade.profile.passages
    starts, heights = np.array([span.start for span in spans]), np.array(grade.curve)
    edges = np.linspace(starts[0], spans[-1].end, width + 1)[:-1]
    shown = np.searchsorted(starts, edges + 1e-6, side="right") - 1
    peaks = np.maximum.reduceat(heights, shown)  # where spans outnumber columns, the hardest shows
    floor = max(0.0, heights.max() - max(1.2 * np.ptp(heights), 0.15))
    scaled = (peaks - floor) / (heights.max() - floor or 1)
    columns = [
        (
            min(int(np.searchsorted(edges, one.start - 1e-6)), width - 1),
            int(np.searchsorted(edges, one.end - 1e-6)),
        )
        for one in grade.hardest
    ]
    numbers = [" "] * width
    chart = [plain(row, "$primary") for row in column_rows(scaled.tolist(), rows)]
    for number, (first, stop) in enumerate(columns, 1):
        stop = max(stop, first + 1)
        numbers[first:stop] = str(number).center(stop - first, "─")
        chart = [row.stylize("$accent", first, stop) for row in chart]
    firsts = np.flatnonzero(np.diff(shown, prepend=-1))
    labels = [
        (int(column), spans[shown[column]].first_bar or clock(starts[shown[column]])) for column in firsts
    ]
    heading = "Difficulty along the piece" + (", by bar" if spans[0].first_bar else "")
    return lines(
        plain(heading, STRONG),
        plain("".join(numbers), KEY) if columns else None,
        *chart,
        plain(ruler([(column, f"{label}  ") for column, label in labels], width), MUTED),
        *(
            hanging(f"{number} ", plain(passage_text(passage)), width).stylize(KEY, 0, 1)
            for number, passage in enumerate(grade.hardest, 1)
        ),
        Content(),
    )
