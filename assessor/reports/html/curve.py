"""Where difficulty along a piece lies on its canvas."""

from typing import NamedTuple

from assessor.reports.html.geometry import HEADROOM, WIDTH, Axis, Scale, Shading, shading, spaced, time_axis
from assessor.reports.views.grade import CurveView

_BOTTOM = 132
_LEAST_RANGE = 0.25  # of the heights, so that an even piece looks even


class CurveChart(NamedTuple):
    width: float
    top: float
    steps: list[tuple[float, float]]  # each passage's y, and the x at which it ends
    shading: Shading
    axis: Axis
    by_bar: bool


def curve_chart(curve: CurveView) -> CurveChart:
    passages, heights = curve.passages, curve.heights
    x = Scale(passages[0].start, passages[-1].end, 46, WIDTH - 16)
    floor = max(min(min(heights) - 0.05, max(heights) - _LEAST_RANGE), 0)
    y = Scale(floor, max(max(heights) + 0.03, _LEAST_RANGE), _BOTTOM, HEADROOM)
    steps = [(y.at(height), x.at(passage.end)) for passage, height in zip(passages, heights, strict=True)]
    bars = [(x.at(passage.start), passage.first_bar) for passage in passages if passage.first_bar is not None]
    axis = Axis(x, _BOTTOM, spaced(bars, gap=22)) if bars else time_axis(x, _BOTTOM)
    return CurveChart(WIDTH, HEADROOM, steps, shading(curve.hardest, x, HEADROOM, _BOTTOM), axis, bool(bars))
