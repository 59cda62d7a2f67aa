"""What was heard in a lesson, in words."""

import textwrap
from collections.abc import Iterable

from textual.content import Content

from assessor.reports.views.lesson import LessonView
from assessor.reports.views.lesson_note import ADVICE_HEADING, NOTE_HEADING, PRAISE_HEADING
from assessor.reports.views.places import STATUSES, Place
from assessor.tui.widgets.rolls import STATUS_SIGNS
from assessor.tui.words import KEY, MUTED, STRONG, directed, hanging, lines, plain, section


def verdict(view: LessonView) -> Content:
    return directed(view.verdict, view.summary)


def opening(view: LessonView, width: int, *, with_reasons: bool) -> Content:
    """The verdict, and as much of the advice, or else of the reasons, as fits whole in a few lines."""
    sentences = [one.heard for one in view.note.advice] or view.reasons or view.note.strengths
    said, rest = "", list(sentences) if with_reasons else []
    while rest and (not said or len(plain(f"{said}{rest[0]} (more: d)").wrap(width)) <= 2):
        said += f"{rest.pop(0)} "
    why = plain(said) + plain("(more: d)" if rest or view.note.advice else "", MUTED)
    return lines(hanging("", verdict(view), width), hanging("", why, width) if said else None)


def place_text(place: Place) -> Content:
    sign, ink = STATUS_SIGNS[place.status]
    advice = plain(" ★ practise", KEY) if place.practise else ""
    return plain(f"{sign} {STATUSES[place.status]}", f"bold {ink}") + advice + plain(f", {place.sentence}")


def lesson_note(paragraphs: Iterable[str], width: int) -> Content:
    return lines(
        plain(NOTE_HEADING, STRONG), *(hanging("", plain(one), width) for one in paragraphs), Content()
    )


def details(view: LessonView, width: int) -> Content:
    places = [hanging(f"{place.number} ", place_text(place), width) for place in view.places]
    return lines(
        section(ADVICE_HEADING, (" ".join(one) for one in view.note.advice), width),
        section(PRAISE_HEADING, view.note.strengths, width),
        lines(hanging("", plain(view.note.mark), width), Content()) if view.note.mark else None,
        *(section(heading, sentences, width) for heading, sentences in view.remarks),
        _measures(view, width) if view.measures else None,
        lines(plain("Every spot", STRONG), *places, Content()) if places else None,
        section("Assumed", view.assumed, width),
    )


def _measures(view: LessonView, width: int) -> Content:
    """A unit goes with the label, to leave room for the numbers."""
    table = [
        ["Measure", *view.columns],
        *([one.title, *(figure or "-" for figure in one.figures)] for one in view.measures),
    ]
    cell = max(len(value) for row in table for value in row[1:]) + 2
    room = min(width - cell * len(view.columns), max(len(row[0]) for row in table))
    drawn = []
    for index, (label, *numbers) in enumerate(table):
        *above, last = textwrap.wrap(label, room, subsequent_indent="  ")
        row = lines(*map(plain, above), plain(last.ljust(room) + "".join(one.rjust(cell) for one in numbers)))
        drawn.append(row if index else row.stylize(STRONG))
    return lines(*drawn, Content())
