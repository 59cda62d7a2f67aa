"""What the pupil or a parent reads first: the mark, what to work on and how, and what went well."""

from collections.abc import Sequence
from typing import NamedTuple

from assessor.listening.award import Award
from assessor.listening.facts import Words
from assessor.listening.results import Progress, Review
from assessor.listening.wording import TOPIC_NAMES
from assessor.reports.views.highlights import named
from assessor.reports.views.places import Place
from assessor.words import counted, listed

NOTE_HEADING = "Lesson note"
ADVICE_HEADING = "What to work on"
PRAISE_HEADING = "What went well"
MOST_NAMED = 3  # passages in one sentence

_PRACTISED = 3  # pieces of advice whose way to practise is on a first screen
_OF_PASSAGES = ("notes", "rhythm", "pauses")  # the topics of which trouble spots are made


class LessonNote(NamedTuple):
    mark: str  # one line, or none
    advice: tuple[Words, ...]  # most important first. Without a habit to name, it is the next thing to do
    strengths: tuple[str, ...]

    @property
    def brief(self) -> list[str]:
        """The advice, with a way to practise only the first few."""
        return [" ".join(one) if at < _PRACTISED else one.heard for at, one in enumerate(self.advice)]


def review_note(review: Review, places: Sequence[Place]) -> LessonNote:
    if review.too_short:
        return LessonNote("", (Words("There is too little to go on.", "Record a longer stretch."),), ())
    advice = [one.words for one in review.advice] or _spots(sorted(places, key=lambda place: -place.severity))
    return LessonNote(_mark(review.mark), tuple(advice), tuple(one.text for one in review.strengths))


def progress_note(progress: Progress, pressing: Sequence[Place]) -> LessonNote:
    if progress.too_short:
        return LessonNote("", (Words("There is too little to compare.", "Record a longer stretch."),), ())
    advice = [one.words for one in progress.advice] or _spots(pressing)
    if not advice and progress.verdict == "worse":
        advice = [
            Words(
                "No one passage or habit is to blame: the playing as a whole is less polished than before.",
                "Listen to both recordings, and play it again like the earlier one.",
            )
        ]
    # The other take can show up a fault that the new one's own review would have praised it for lacking.
    strengths = [one.text for one in progress.strengths if not pressing or one.topic not in _OF_PASSAGES]
    if gone := _gone(progress):
        strengths.insert(0, f"The earlier trouble in {listed(gone)} has gone.")
    if progress.mended:
        strengths.insert(
            0, f"No longer a worry: {listed([TOPIC_NAMES[topic] for topic in progress.mended])}."
        )
    return LessonNote(_marks(progress), tuple(advice), tuple(strengths))


def _gone(progress: Progress) -> list[str]:
    """The passages that are fixed, but for any that the advice still names."""
    advised = [place for one in progress.advice if one.topic in _OF_PASSAGES for place in one.places or [one]]
    clear = (
        one
        for one in progress.fixed
        if not any(one.start <= at.end and at.start <= one.end for at in advised)
    )
    names = list(dict.fromkeys(map(named, clear)))
    return [*names[:2], counted(len(names) - 2, "other place")] if len(names) > MOST_NAMED else names


def _spots(pressing: Sequence[Place]) -> list[Words]:
    """Passages to look at, where they make no habit."""
    if not pressing:
        return []
    first, *others = list(dict.fromkeys(map(named, pressing)))[:MOST_NAMED]
    then = f" Then look at {listed(others)}." if others else ""
    return [
        Words(
            f"Nothing has become a habit, but {first} had {pressing[0].why}.",
            f"Play it slowly by itself a few times.{then}",
        )
    ]


def _mark(mark: Award | None) -> str:
    if mark is None:
        return ""
    criteria = ", ".join(
        f"{one.name} {mark.text(one.points)}/{mark.text(one.out_of)}" for one in mark.criteria
    )
    return " ".join([f"Mark: {mark.summary} ({criteria}).", *mark.rule_notes])


def _marks(progress: Progress) -> str:
    if progress.marks is None:
        return ""
    old, new = progress.marks
    return " ".join([f"Mark: {new.summary}. The earlier take gets {old.text(old.total)}.", *new.rule_notes])
