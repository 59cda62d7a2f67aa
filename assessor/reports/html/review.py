"""The page for one take."""

from collections.abc import Sequence
from typing import TypeVar

from assessor.listening.results import ComparedPassage, Review, TroublePassage
from assessor.reports.html import page
from assessor.reports.html.drawing import Band
from assessor.reports.html.lesson_note import review_note
from assessor.reports.html.marked_bars import troubled_bars
from assessor.reports.html.markup import Content, Markup, tag
from assessor.reports.html.music import engraved
from assessor.reports.html.roll import Roll, roll_key
from assessor.reports.review import MOST_PLACES, metric_rows, where
from assessor.reports.views.names import file_name
from assessor.words import sentence_case

Spot = TypeVar("Spot", TroublePassage, ComparedPassage)

HOW_TO_READ = "Time runs to the right, and higher notes lie higher. Each stroke is one key held down."


def review_page(review: Review) -> str:
    shown = worst(review.trouble, MOST_PLACES)
    labels = {spot: str(number) for number, spot in enumerate(shown, 1)}
    bands = {spot: Band(spot.start, spot.end, labels.get(spot, ""), "trouble") for spot in review.trouble}
    roll = Roll(review, review.findings, list(bands.values()))
    whole = roll.whole("The whole recording as a piano roll")
    cards = [
        card(spot, bands[spot], roll.close_up(bands[spot], f"Piano roll of {where(spot)}")) for spot in shown
    ]
    name = file_name(review.file)
    return page.document(
        "Lesson report",
        piece_title(review) or name,
        [name if piece_title(review) else None, *listening_facts(review)],
        page.answer(review.summary, tone="sentence"),
        page.note(review_note(review)),
        page.section("The recording", page.caption(HOW_TO_READ), whole, roll_key(roll), whole=True),
        page.section(
            "Trouble spots",
            tag("div", cards, class_="cards") if cards else None,
            lesser(len(review.trouble) - len(shown)),
        ),
        page.section("The music", engraved(*troubled_bars(review, bands.items()))),
        page.measurements(("This take",), metric_rows(review)),
        page.assumed(sentence for sentence in review.assumed if sentence != review.summary),
    )


def piece_title(review: Review) -> str:
    """The score's title. A recording's own is usually the name of a track or of the instrument."""
    return review.score.title if review.score else ""


def listening_facts(review: Review) -> list[str | None]:
    score = f"score: {file_name(review.score.file)}" if review.score else None
    return [score, f"style: {file_name(review.grammar)}"]


def worst(spots: Sequence[Spot], count: int) -> list[Spot]:
    """The most severe, in order of time."""
    return sorted(sorted(spots, key=lambda spot: -spot.severity)[:count], key=lambda spot: spot.start)


def card(spot: TroublePassage | ComparedPassage, band: Band, *content: Content) -> Markup:
    heading = (page.badge(band.label, band.tone), tag("b", sentence_case(where(spot))), f": {spot.why}")
    return tag("figure", tag("figcaption", heading), content)


def lesser(count: int) -> Markup | None:
    return (
        page.caption(f"And {count:,} lesser, marked without a number on the whole recording.")
        if count
        else None
    )
