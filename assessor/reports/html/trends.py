"""One piece's takes as lines over time."""

from collections.abc import Callable, Sequence

from assessor.listening.catalogue import METRICS
from assessor.listening.declarations import Metric
from assessor.reports.html import drawing
from assessor.reports.html.drawing import WIDTH, Scale, canvas, label, path
from assessor.reports.html.markup import Markup, joined, tag
from assessor.studio.term import PieceHistory, Take

_SPEED = Metric("level", "Speed", "% of the first take", 100)
_MOST_DOTS = 60


def trend_charts(piece: PieceHistory) -> Markup | None:
    """The takes stand evenly spaced, since several may share a day."""
    if piece.trend is None:
        return None
    judged = {take.since for take in piece.takes} | {take.name for take in piece.takes if take.progress}
    levels = [take.level if take.name in judged else None for take in piece.takes]
    names = ("trouble_spots", "wrong_rate" if piece.score else "slip_rate")
    series = [(METRICS[name], [take.review.metrics.get(name) for take in piece.takes]) for name in names]
    small = []
    for metric, values in (*series, (_SPEED, _speeds(piece.takes))):
        if len(values) - values.count(None) > 1:
            title = f"{metric.label} ({metric.unit})" if metric.unit else metric.label
            chart = _line(piece.takes, values, title, WIDTH / 3 - 10, metric._replace(unit="").text)
            small.append(tag("figure", tag("figcaption", title), chart))
    title = "Progress from take to take"
    return joined(
        tag("figure", tag("figcaption", title), _line(piece.takes, levels, title, WIDTH, None)),
        tag("div", small, class_="cards three"),
    )


def _speeds(takes: Sequence[Take]) -> list[float | None]:
    """Each take's speed over the first's, from one comparison to the next, so that like notes are compared."""
    speeds: dict[str | None, float] = {}
    for take in takes:
        if take.progress and take.progress.tempo_ratio:
            speeds = speeds or {take.since: 1.0}
            if take.since in speeds:
                speeds[take.name] = speeds[take.since] * take.progress.tempo_ratio
    return [speeds.get(take.name) for take in takes]


def _line(
    takes: Sequence[Take],
    values: Sequence[float | None],
    title: str,
    width: float,
    text: Callable[[float], str | None] | None,
) -> Markup:
    """Without `text` the values are changes, and the axis only says which way is better."""
    known = [(index, value) for index, value in enumerate(values) if value is not None]
    low, high = min(0, *(value for _, value in known)), max(0, *(value for _, value in known))
    bottom = 76 if text else 104
    if text:
        x, y = Scale(0, len(takes) - 1, 30, width - 30), Scale(low, high, bottom - 4, 18)
        ends = (known[0], known[-1])
        notes = [
            label(text(value) or "", x.at(index), y.at(value) - 7, anchor="middle", class_="value")
            for index, value in ends
        ]
    else:
        x, y = Scale(0, len(takes) - 1, 64, width - 34), Scale(min(low, -1), max(high, 1), bottom - 8, 8)
        notes = [label("better", 0, 12), label("start", 0, y.at(0) + 3.5), label("worse", 0, bottom - 2)]
        notes = [one for one, at in zip(notes, (8, -99, bottom - 6), strict=True) if abs(at - y.at(0)) > 11]
    points = [(x.at(index), y.at(value)) for index, value in known]
    dated = enumerate(takes) if text is None else ((0, takes[0]), (len(takes) - 1, takes[-1]))
    return canvas(
        width,
        bottom + 19,
        title,
        None if text else path([f"M{x.first} {y.at(0):.1f}H{x.last}"], "grid"),
        path(
            (f"{'L' if row else 'M'}{at:.1f} {height:.1f}" for row, (at, height) in enumerate(points)), "line"
        ),
        (
            tag("circle", cx=at, cy=height, r=3, class_="dot")
            for at, height in points
            if len(points) <= _MOST_DOTS
        ),
        notes,
        drawing.ticks(drawing.spaced((x.at(index), take.date) for index, take in dated), x, bottom),
    )
