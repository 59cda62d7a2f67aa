"""The page for a stretch of practice, and where its charts of bars against time lie."""

from typing import NamedTuple

from assessor.listening.practice.results import Practice
from assessor.reports.html.geometry import WIDTH, Axis, Frame, Scale, time_axis
from assessor.reports.html.rendering import render
from assessor.reports.views.practice import HAND_WORDS, Chart, practice_view

_MARGIN, _TOP = 44, 8
_LOWEST, _TALLEST = 90, 280
_BAR_HEIGHT = 12
_LABEL_HEIGHT = 22


class Plot(NamedTuple):
    lines: list[tuple[str, list[tuple[float, float]]]]  # each with its hands
    bars: list[tuple[float, str]]  # the labelled heights
    axis: Axis
    best: list[Frame]
    seams: list[float]


def plot(chart: Chart) -> Plot:
    """The piece runs upward, so a run-through climbs and a drill is a row of short strokes."""
    bottom = _TOP + min(max(_BAR_HEIGHT * chart.rows, _LOWEST), _TALLEST)
    x, y = Scale(*chart.seconds, _MARGIN, WIDTH - 14), Scale(0, chart.rows, bottom, _TOP)
    lines = [
        (str(one.hands), [(x.at(seconds), y.at(row)) for seconds, row in one.points.tolist()])
        for one in chart.strokes
    ]
    bars = [(y.at(row), label) for row, label in chart.ticks(_LABEL_HEIGHT / -y.slope)]
    best = [
        Frame(x.at(start), _TOP, x.at(end) - x.at(start), bottom - _TOP, "fixed")
        for start, end in filter(None, [chart.best])
    ]
    return Plot(lines, bars, time_axis(x, bottom), best, [x.at(at) for at in chart.seams])


def practice_page(practice: Practice) -> str:
    return render("practice.html", view=practice_view(practice), plot=plot, hand_words=HAND_WORDS)
