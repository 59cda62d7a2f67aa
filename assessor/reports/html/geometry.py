"""Where the parts that charts share lie on a canvas. The macros in templates/charts.html draw them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from assessor.reports.views.highlights import Highlight
from assessor.words import clock

WIDTH = 700  # of the page's column, in units of about a pixel
HEADROOM = 22  # above a plot, for the passages' numbers
PIN_WIDTH = 17

_MOST_FRAMES = 20
_TICK_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14400)


class Scale(NamedTuple):
    """A straight map from values to places on the canvas."""

    low: float
    high: float
    first: float
    last: float

    @property
    def slope(self) -> float:
        return (self.last - self.first) / (self.high - self.low or 1)

    def at(self, value: float) -> float:
        """The place of a value, or the nearer end if it lies outside."""
        return self.first + (min(max(value, self.low), self.high) - self.low) * self.slope


class Frame(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    tone: str


class Pin(NamedTuple):
    """A passage's number, with a line down to `foot` if it has one."""

    label: str
    x: float
    y: float
    tone: str
    foot: tuple[float, float] | None = None


class Shading(NamedTuple):
    frames: list[Frame]
    pins: list[Pin]


class Axis(NamedTuple):
    """A baseline with a labelled tick at each place."""

    x: Scale
    y: float
    ticks: list[tuple[float, str]]


def time_axis(x: Scale, y: float) -> Axis:
    step = next((step for step in _TICK_SECONDS if step * x.slope >= 48), _TICK_SECONDS[-1])
    moments = range(math.ceil(max(x.low, 0) / step) * step, math.floor(x.high) + 1, step)
    return Axis(x, y, [(x.at(moment), clock(moment)) for moment in moments])


def spaced(ticks: Iterable[tuple[float, str]], *, gap: float = 10) -> list[tuple[float, str]]:
    """Those labels, from left to right, that do not run into the one before."""
    kept: list[tuple[float, str]] = []
    for at, text in ticks:
        if not kept or at - kept[-1][0] >= 3 * (len(text) + len(kept[-1][1])) + gap:
            kept.append((at, text))
    return kept


def shading(highlights: Iterable[Highlight], x: Scale, top: float, bottom: float) -> Shading:
    """Tinted stretches, each under its number. Numbers that would collide move aside.

    In a crowd, those without a number are only marked at the foot.
    """
    boxes = sorted(
        {(round(x.at(one.start) - 2), round(x.at(one.end) + 2), one.label, one.tone) for one in highlights}
    )
    frames = []
    for left, right, label, tone in boxes:
        roof = top if label or len(boxes) <= _MOST_FRAMES else bottom - 4
        frames.append(Frame(left, roof, right - left, bottom - roof, tone))
    numbered = sorted(((left + right) / 2, label, tone) for left, right, label, tone in boxes if label)
    pins = []
    free = x.first - 10
    for row, (middle, label, tone) in enumerate(numbered):
        free = min(max(middle, free + PIN_WIDTH), x.last - PIN_WIDTH * (len(numbered) - 1 - row))
        pins.append(Pin(label, free, top - 13, tone, (middle, top)))
    return Shading(frames, pins)
