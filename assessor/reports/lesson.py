"""What the plain reports of a review and of a comparison share."""

from collections.abc import Iterable
from typing import Any

from assessor.listening.results import Advice, TroublePassage
from assessor.reports.text import page, paragraph, section, table
from assessor.reports.views.highlights import named
from assessor.reports.views.lesson import LessonView
from assessor.reports.views.lesson_note import ADVICE_HEADING, NOTE_HEADING, PRAISE_HEADING
from assessor.reports.views.places import MOST_PLACES, PRACTISE, STATUSES, Place, worst
from assessor.words import listed


def lesson_text(view: LessonView, *opening: str) -> str:
    """A lesson under the blocks that give its answer and name its files."""
    pressing = list(dict.fromkeys(named(place) for place in view.places if place.practise))
    return page(
        *opening,
        _numbered(ADVICE_HEADING, view.note.brief),
        section(PRAISE_HEADING, view.note.strengths),
        paragraph(view.note.mark),
        *(section(*remarks) for remarks in view.remarks),
        *(
            _places(heading, (place for place in view.places if place.status == status))
            for status, heading in STATUSES.items()
        ),
        paragraph(f"{PRACTISE}: {listed(pressing)}.") if pressing else "",
        table(
            ["Measure", *view.columns],
            (one.row for one in view.key_measures),
            align="l" + "r" * len(view.columns),
        )
        if view.key_measures
        else "",
        section("Assumed", view.assumed),
    )


def _numbered(heading: str, sentences: Iterable[str]) -> str:
    lines = [paragraph(one, indent="  ", bullet=f"{at}. ") for at, one in enumerate(sentences, 1)]
    return "\n".join([heading, *lines]) if lines else ""


def note_text(paragraphs: Iterable[str]) -> str:
    return "\n".join([NOTE_HEADING, *(paragraph(one, indent="  ") for one in paragraphs)])


def _places(heading: str, places: Iterable[Place]) -> str:
    shown = worst(heading, places, MOST_PLACES)
    lines = [place.sentence for place in shown.featured]
    if shown.lesser:
        lines.append(f"and {len(shown.lesser)} lesser; --format json lists them all")
    return section(heading, lines)


def advice_data(advice: Advice) -> dict[str, Any]:
    return {
        "topic": advice.topic,
        "cause": advice.cause,
        "text": advice.text,
        "hand": advice.hand,
        "first_bar": advice.first_bar,
        "last_bar": advice.last_bar,
        "start": rounded(advice.start),
        "end": rounded(advice.end),
    }


def trouble_data(trouble: TroublePassage) -> dict[str, Any]:
    return {
        "start": rounded(trouble.start),
        "end": rounded(trouble.end),
        "why": trouble.why,
        "severity": rounded(trouble.severity),
        "first_bar": trouble.first_bar,
        "last_bar": trouble.last_bar,
    }


def rounded(value: float | None) -> float | None:
    """A number without the noise of floating point, and never minus zero."""
    return round(value, 6) + 0.0 if isinstance(value, float) else value
