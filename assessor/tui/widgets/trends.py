"""One piece through a term: its trend, each measure take by take, and the passages that stay hard."""

import numpy as np
from textual.content import Content

from assessor.listening.catalogue import METRICS
from assessor.reports.history import stubborn_text
from assessor.studio.term import PieceHistory
from assessor.tui.widgets.columns import column_rows
from assessor.tui.words import MUTED, STRONG, directed, fitted, hanging, lines, plain, section

# From each group, the first that was measured: a score's figures are better than those guessed without one.
_MEASURES = (
    ("trouble_spots",),
    ("wrong_rate", "slip_rate"),
    ("written_rhythm_error", "flex_rhythm_error_rate"),
    ("stops",),
    ("written_tempo", "tempo"),
)
_LABEL = 26


def story(piece: PieceHistory, width: int) -> Content:
    return lines(
        hanging("", directed(piece.trend, piece.summary), width),
        *(_charts(piece, width) if len(piece.takes) > 1 else ()),
        Content(),
        section("Stubborn passages", map(stubborn_text, piece.stubborn), width),
        section("Why", piece.overall.reasons if piece.overall else (), width),
    )


def _charts(piece: PieceHistory, width: int) -> list[Content]:
    room = max(width - _LABEL - 18, 8)
    takes = piece.takes[-room:]
    each = min(room // len(takes), 5)

    def chart(heights: np.ndarray, rows: int, ink: str) -> list[Content]:
        spread = [
            "".join(cell * max(each - 1, 1) + " " * (each > 1) for cell in row)
            for row in column_rows(heights.tolist(), rows)
        ]
        return [plain(row, ink) for row in spread]

    levels = np.array([take.level for take in takes])
    top, foot = chart((levels - levels.min() + 0.5) / (max(np.ptp(levels), 2) + 0.5), 2, "$accent")
    drawn = [
        plain(" " * _LABEL) + top,
        plain("Overall, take by take".ljust(_LABEL), STRONG) + foot + plain(" higher is better", MUTED),
    ]
    for names in _MEASURES:
        for name in names:
            values = np.array([take.review.metrics.get(name) for take in takes], float)
            if len(known := values[~np.isnan(values)]):
                metric = METRICS[name]
                metric = metric._replace(unit="") if " " in metric.unit else metric
                label = plain(fitted(metric.label, _LABEL - 1).ljust(_LABEL))
                change = plain(f" {metric.text(known[0])} → {metric.text(known[-1])}")
                drawn.append(label + chart(0.875 * values / (known.max() or 1), 1, "$primary")[0] + change)
                break
    return drawn
