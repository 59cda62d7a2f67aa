"""One piece through a term: its trend, each measure take by take, and the passages that stay hard."""

import numpy as np
from textual.content import Content

from assessor.reports.views.history import PieceView
from assessor.reports.views.places import every_place
from assessor.tui.widgets.columns import column_rows
from assessor.tui.words import STRONG, directed, fitted, hanging, lines, plain, section

_LABEL = 26


def story(piece: PieceView, width: int) -> Content:
    return lines(
        hanging("", directed(piece.trend, piece.summary), width),
        *(_charts(piece, width) if len(piece.marks.known) > 1 else ()),
        Content(),
        section(piece.stubborn.heading, (place.sentence for place in every_place([piece.stubborn])), width),
        section("Why", piece.reasons, width),
    )


def _charts(piece: PieceView, width: int) -> list[Content]:
    room = max(width - _LABEL - 18, 8)
    each = min(room // len(piece.takes[-room:]), 5)

    def chart(heights: np.ndarray, rows: int, ink: str) -> list[Content]:
        spread = [
            "".join(cell * max(each - 1, 1) + " " * (each > 1) for cell in row)
            for row in column_rows(heights[-room:].tolist(), rows)
        ]
        return [plain(row, ink) for row in spread]

    marks, figures = np.array(piece.marks.values, float), piece.marks.known
    floor = 0.9 * min(np.nanmin(marks), 0.8 * np.nanmax(marks))
    top, foot = chart((marks - floor) / ((np.nanmax(marks) - floor) or 1), 2, "$accent")
    drawn = [
        plain(" " * _LABEL) + top,
        plain("Mark, take by take".ljust(_LABEL), STRONG) + foot + plain(f" {figures[0]} → {figures[-1]}"),
    ]
    for measure in piece.measures:
        values = np.array(measure.values, float)
        label = plain(fitted(measure.label, _LABEL - 1).ljust(_LABEL))
        change = plain(f" {measure.known[0]} → {measure.known[-1]}")
        drawn.append(label + chart(0.875 * values / (np.nanmax(values) or 1), 1, "$primary")[0] + change)
    return drawn
