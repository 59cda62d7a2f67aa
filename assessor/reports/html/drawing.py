"""What the charts share: a canvas, a time axis and numbered bands."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from assessor.reports.html.markup import Content, Markup, tag
from assessor.reports.text import clock

WIDTH = 700  # of the page's column, in units of about a pixel
BAND_TOP = 22  # room above a plot for the bands' numbers

_MOST_BANDS = 20
_TICK_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14400)


class Band(NamedTuple):
    """A marked stretch of time. The tone is hard, trouble or fixed."""

    start: float
    end: float
    label: str
    tone: str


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


def canvas(width: float, height: float, description: str, *content: Content, class_: str = "chart") -> Markup:
    box = f"0 0 {width:.0f} {height:.0f}"
    return tag("svg", content, viewBox=box, role="img", aria_label=description, class_=class_)


def label(text: str, x: float, y: float, *, anchor: str | None = None, class_: str | None = None) -> Markup:
    return tag("text", text, x=x, y=y, text_anchor=anchor, class_=class_)


def path(steps: Iterable[str], class_: str, **attributes: float) -> Markup | None:
    outline = "".join(steps)
    return tag("path", d=outline, class_=class_, **attributes) if outline else None


def time_axis(x: Scale, y: float) -> list[Markup | None]:
    step = next((step for step in _TICK_SECONDS if step * x.slope >= 48), _TICK_SECONDS[-1])
    moments = range(math.ceil(max(x.low, 0) / step) * step, math.floor(x.high) + 1, step)
    return ticks([(x.at(moment), clock(moment)) for moment in moments], x, y)


def ticks(marks: Sequence[tuple[float, str]], x: Scale, y: float) -> list[Markup | None]:
    """A baseline with a labelled tick at each place."""
    line = path(
        [f"M{x.first:.0f} {y:.0f}H{x.last:.0f}", *(f"M{at:.1f} {y:.0f}v4" for at, _ in marks)], "axis"
    )
    return [line, *(label(text, at, y + 15, anchor="middle") for at, text in marks)]


def spaced(marks: Iterable[tuple[float, str]], *, gap: float = 10) -> list[tuple[float, str]]:
    """Those labels, from left to right, that do not run into the one before."""
    kept: list[tuple[float, str]] = []
    for at, text in marks:
        if not kept or at - kept[-1][0] >= 3 * (len(text) + len(kept[-1][1])) + gap:
            kept.append((at, text))
    return kept


def bands(marked: Iterable[Band], x: Scale, top: float, bottom: float) -> list[Markup]:
    """Tinted stretches, each under its number. Numbers that would collide move aside.

    In a crowd, those without a number are only marked at the foot.
    """
    boxes = dict.fromkeys(
        (round(x.at(band.start) - 2), round(x.at(band.end) + 2), band.label, band.tone)
        for band in sorted(marked)
    )
    drawn = []
    for left, right, text, tone in boxes:
        roof = top if text or len(boxes) <= _MOST_BANDS else bottom - 4
        drawn.append(
            tag("rect", x=left, y=roof, width=right - left, height=bottom - roof, class_=f"band {tone}")
        )
    numbered = sorted(((left + right) / 2, text, tone) for left, right, text, tone in boxes if text)
    free = x.first - 10
    for row, (middle, text, tone) in enumerate(numbered):
        free = min(max(middle, free + 17), x.last - 17 * (len(numbered) - 1 - row))
        drawn.append(tag("path", d=f"M{free:.1f} {top - 6}L{middle:.1f} {top}", class_=f"band {tone}"))
        drawn.append(pin(text, free, top - 13, tone))
    return drawn


def pin(text: str, x: float, y: float, tone: str) -> Markup:
    """A badge on a canvas."""
    return tag(
        "g", tag("circle", cx=x, cy=y, r=8), label(text, x, y + 3.6, anchor="middle"), class_=f"pin {tone}"
    )


def key(entries: Iterable[tuple[Content, str]]) -> Markup:
    """A legend from pairs of a drawing, centred on (0, 0), and its meaning."""
    items = (
        tag("li", tag("svg", drawing, viewBox="-9 -7 18 14", aria_hidden="true"), meaning)
        for drawing, meaning in entries
    )
    return tag("ul", items, class_="key")
