"""Where one piece's takes lie in charts over time. They stand evenly spaced, since several may share a day."""

from collections.abc import Sequence
from typing import NamedTuple

from assessor.reports.html.geometry import WIDTH, Axis, Scale, spaced
from assessor.reports.views.history import PieceView
from assessor.reports.views.measures import Measure

_MOST_DOTS = 60
_SMALL_WIDTH = WIDTH / 3 - 10


class TrendChart(NamedTuple):
    title: str
    width: float
    axis: Axis
    points: list[tuple[float, float]]
    figures: Sequence[tuple[str, tuple[float, float]]] = ()  # each with the point that it stands over
    words: Sequence[tuple[str, float]] = ()  # each with its height in the margin
    zero: float | None = None  # the height of the first take's level

    @property
    def dots(self) -> list[tuple[float, float]]:
        return self.points if len(self.points) <= _MOST_DOTS else []


def level_chart(piece: PieceView) -> TrendChart:
    """Levels are sums of changes, so the axis only says which way is better."""
    bottom, known = 104, [level for level in piece.levels if level is not None]
    x = Scale(0, len(piece.takes) - 1, 64, WIDTH - 34)
    y = Scale(min(-1, *known), max(1, *known), bottom - 8, 8)
    zero = y.at(0)
    ways = [
        (word, at + 4) for word, at in (("better", y.last), ("worse", y.first + 2)) if abs(at - zero) > 11
    ]
    dates = spaced((x.at(index), take.date) for index, take in enumerate(piece.takes))
    return TrendChart(
        "Progress from take to take",
        WIDTH,
        Axis(x, bottom, dates),
        _points(piece.levels, x, y),
        words=[("start", zero + 3.5), *ways],
        zero=zero,
    )


def measure_chart(piece: PieceView, measure: Measure) -> TrendChart:
    bottom, known = 76, [value for value in measure.values if value is not None]
    x = Scale(0, len(piece.takes) - 1, 30, _SMALL_WIDTH - 30)
    points = _points(measure.values, x, Scale(min(0, *known), max(0, *known), bottom - 4, 18))
    dates = [(x.first, piece.takes[0].date), (x.last, piece.takes[-1].date)]
    figures = [(measure.known[end], points[end]) for end in (0, -1)]
    return TrendChart(measure.title, _SMALL_WIDTH, Axis(x, bottom, dates), points, figures)


def _points(values: Sequence[float | None], x: Scale, y: Scale) -> list[tuple[float, float]]:
    return [(x.at(index), y.at(value)) for index, value in enumerate(values) if value is not None]
