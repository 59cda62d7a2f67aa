"""Where one piece's takes lie in charts over time. They stand evenly spaced, since several may share a day."""

from collections.abc import Sequence
from typing import NamedTuple

from assessor.reports.html.geometry import WIDTH, Axis, Scale, spaced
from assessor.reports.views.history import PieceView
from assessor.reports.views.measures import Measure

_MOST_DOTS = 60
_MOST_FIGURES = 24
_SMALL_WIDTH = WIDTH / 3 - 10


class TrendChart(NamedTuple):
    title: str
    width: float
    axis: Axis
    points: list[tuple[float, float]]
    figures: Sequence[tuple[str, tuple[float, float]]] = ()  # each with the point that it stands over

    @property
    def dots(self) -> list[tuple[float, float]]:
        return self.points if len(self.points) <= _MOST_DOTS else []


def marks_chart(piece: PieceView) -> TrendChart:
    """The marks on which the trend rests, over at least a fifth of the best, so that noise looks flat."""
    marks = piece.marks
    bottom, known = 104, [mark for mark in marks.values if mark is not None]
    x = Scale(0, len(piece.takes) - 1, 34, WIDTH - 34)
    points = _points(marks.values, x, Scale(min(0.8 * max(known), *known), max(known), bottom - 10, 20))
    dates = spaced((x.at(index), take.date) for index, take in enumerate(piece.takes))
    figures = list(zip(marks.known, points, strict=True))
    shown = figures if len(piece.takes) <= _MOST_FIGURES else [figures[0], figures[-1]]
    return TrendChart(marks.title, WIDTH, Axis(x, bottom, dates), points, shown)


def measure_chart(piece: PieceView, measure: Measure) -> TrendChart:
    bottom, known = 76, [value for value in measure.values if value is not None]
    x = Scale(0, len(piece.takes) - 1, 30, _SMALL_WIDTH - 30)
    points = _points(measure.values, x, Scale(min(0, *known), max(0, *known), bottom - 4, 18))
    dates = [(x.first, piece.takes[0].date), (x.last, piece.takes[-1].date)]
    figures = [(measure.known[end], points[end]) for end in (0, -1)]
    return TrendChart(measure.title, _SMALL_WIDTH, Axis(x, bottom, dates), points, figures)


def _points(values: Sequence[float | None], x: Scale, y: Scale) -> list[tuple[float, float]]:
    return [(x.at(index), y.at(value)) for index, value in enumerate(values) if value is not None]
