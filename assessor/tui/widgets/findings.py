"""What was heard in a lesson, in words."""

import textwrap
from collections.abc import Sequence

from textual.content import Content

from assessor.listening.results import Progress
from assessor.reports.progress import assumptions, side_by_side
from assessor.reports.review import metric_rows, where
from assessor.tui.takes import Heard, Spot
from assessor.tui.widgets.rolls import SIGNS
from assessor.tui.words import (
    KEY,
    MUTED,
    STRONG,
    directed,
    hanging,
    lines,
    plain,
    section,
)


def verdict(heard: Heard) -> Content:
    result = heard.result
    judged = isinstance(result, Progress) and result.confidence is not None
    return directed(result.verdict if isinstance(result, Progress) and judged else None, result.summary)


def reasons(heard: Heard) -> list[str]:
    result = heard.result
    return [one for one in result.reasons if one != result.summary] if isinstance(result, Progress) else []


def opening(heard: Heard, width: int, *, with_reasons: bool) -> Content:
    """The verdict, and as many whole reasons as fit in a few lines."""
    said, rest = "", reasons(heard) if with_reasons else []
    while rest and (not said or len(plain(f"{said}{rest[0]} (more: d)").wrap(width)) <= 2):
        said += f"{rest.pop(0)} "
    why = plain(said) + plain("(more: d)" if rest else "", MUTED)
    return lines(hanging("", verdict(heard), width), hanging("", why, width) if said else None)


def spot_text(spot: Spot) -> Content:
    sign, ink = SIGNS[spot.status]
    advice = plain(" ★ practise", KEY) if spot.practise else ""
    return plain(f"{sign} {spot.status}", f"bold {ink}") + advice + plain(f", {spot.where}: {spot.why}")


def details(heard: Heard, width: int) -> Content:
    result = heard.result
    advice, assumed = [], list(result.assumed)
    if isinstance(result, Progress):
        measures = _table(("Measure", "Old", "New"), side_by_side(result), width)
        advice, assumed = [f"{where(one)}: {one.why}" for one in result.practise], assumptions(result)
    else:
        measures = _table(("Measure", "This take"), metric_rows(result), width)
    spots = [hanging("", spot_text(spot), width) for spot in heard.spots]
    return lines(
        section("Why", reasons(heard), width),
        section("Practise next", advice, width),
        measures,
        lines(plain("Every spot", STRONG), *spots, Content()) if spots else None,
        section("Assumed", assumed, width),
    )


def _table(headings: Sequence[str], rows: Sequence[Sequence[str | None]], width: int) -> Content | None:
    """A unit of several words goes with the label, to leave room for the numbers."""
    if not rows:
        return None
    table = [list(headings)]
    for label, *values in rows:
        parts = [(value or "-").partition(" ") for value in values]
        unit = max(unit for *_, unit in parts)
        table.append([f"{label} ({unit})" if unit else str(label), *(number for number, *_ in parts)])
    cell = max(len(value) for row in table for value in row[1:]) + 2
    room = min(width - cell * (len(headings) - 1), max(len(row[0]) for row in table))
    drawn = []
    for index, (label, *numbers) in enumerate(table):
        *above, last = textwrap.wrap(label, room, subsequent_indent="  ")
        row = lines(*map(plain, above), plain(last.ljust(room) + "".join(one.rjust(cell) for one in numbers)))
        drawn.append(row if index else row.stylize(STRONG))
    return lines(*drawn, Content())
