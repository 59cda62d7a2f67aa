"""A review or a comparison, as the terminal, the page and the UI all show it."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from assessor.listening.catalogue import KINDS, METRICS
from assessor.listening.facts import Verdict
from assessor.listening.results import Progress, Review
from assessor.reports.views.lesson_note import LessonNote, progress_note, review_note
from assessor.reports.views.measures import Measure, progress_measures, review_measures
from assessor.reports.views.names import file_name
from assessor.reports.views.places import Place, PlaceList, every_place, progress_places, review_places
from assessor.reports.views.roll import RollView, roll_view
from assessor.words import counted, listed

# The first two are shown even at zero.
_KEY_METRICS = (
    "trouble_spots",
    "wrong_rate",
    "stops",
    "restarts",
    "hesitations",
    "missed_rate",
    "octave_rate",
    "written_rhythm_error",
    "slip_rate",
    "flex_rhythm_error_rate",
    "written_tempo",
    "tempo_of_mark",
    "coverage",
    "seconds",
)


class Remarks(NamedTuple):
    heading: str
    sentences: tuple[str, ...]  # with none, the heading is left out too


@dataclass(frozen=True, eq=False)
class LessonView:
    title: str
    facts: tuple[str, ...]  # the files and the style
    summary: str
    verdict: Verdict | None  # None for a review, and for takes that are too short to judge
    note: LessonNote
    reasons: tuple[str, ...]
    remarks: tuple[Remarks, ...]  # every interface lists these under the note, whatever they are
    lists: tuple[PlaceList, ...]
    rolls: tuple[RollView, ...]  # of one take, or of the old and the new
    measures: tuple[Measure, ...]
    assumed: tuple[str, ...]

    @property
    def places(self) -> tuple[Place, ...]:
        """In order of number, and on the clock of the latest take."""
        return self.rolls[-1].places

    @property
    def key_measures(self) -> tuple[Measure, ...]:
        """The few that a teacher reads, less those at zero."""
        labels = [METRICS[name].label for name in _KEY_METRICS]
        return tuple(
            one
            for one in self.measures
            if one.label in labels and (any(one.values) or one.label in labels[:2])
        )

    @property
    def columns(self) -> tuple[str, ...]:
        """A heading for each figure of a measure."""
        return tuple(roll.role or "This take" for roll in self.rolls)


def review_view(review: Review) -> LessonView:
    lists = review_places(review)
    places = every_place(lists)
    name, title = file_name(review.file), _score_title(review)
    return LessonView(
        title=title or name,
        facts=(name, *_facts(review)) if title else _facts(review),
        summary=review.summary,
        verdict=None,
        note=review_note(review, places),
        reasons=(),
        remarks=_remarks(review, ()),
        lists=lists,
        rolls=(roll_view(review, review.findings, places),),
        measures=review_measures(review),
        assumed=tuple(_assumed(review)),
    )


def progress_view(progress: Progress) -> LessonView:
    old, new, judged = progress.old, progress.new, not progress.too_short
    lists = progress_places(progress)
    places = every_place(lists)
    reasons = progress.reasons if judged else ()
    return LessonView(
        title=_score_title(new) or file_name(new.file),
        facts=(f"old: {file_name(old.file)}", f"new: {file_name(new.file)}", *_facts(new)),
        summary=progress.summary,
        verdict=progress.verdict if judged else None,
        note=progress_note(progress, [place for place in places if place.practise]),
        reasons=reasons,
        remarks=_remarks(new, reasons),
        lists=lists,
        rolls=(
            roll_view(old, progress.old_findings, filter(None, map(Place.in_old_take, places)), role="Old"),
            roll_view(new, progress.new_findings, places, role="New"),
        ),
        measures=progress_measures(progress),
        assumed=(*progress.assumed, *_assumed_of_either(old, new)),
    )


def _remarks(latest: Review, reasons: tuple[str, ...]) -> tuple[Remarks, ...]:
    ornaments = Counter(one.facts.how for one in latest.findings if KINDS[one.kind].family == "ornament")
    heard = listed([counted(count, name) for name, count in ornaments.items()])
    return Remarks("Why", reasons), Remarks("Ornaments heard", (heard,) if heard else ())


def _score_title(review: Review) -> str:
    """A recording's own title is usually the name of a track or of the instrument."""
    return review.score.title if review.score else ""


def _facts(review: Review) -> tuple[str, ...]:
    style = f"style: {file_name(review.grammar)}"
    return (f"score: {file_name(review.score.file)}", style) if review.score else (style,)


def _assumed(review: Review) -> list[str]:
    """The facts alone, since a lesson has no option that sets a recording's tempo or hands."""
    return list(dict.fromkeys(one.text for one in review.assumptions if one.code != "too_short"))


def _assumed_of_either(old: Review, new: Review) -> list[str]:
    """What holds for both takes is said once."""
    before, after = _assumed(old), _assumed(new)
    return [
        *(fact for fact in after if fact in before),
        *(f"Old: {fact}" for fact in before if fact not in after),
        *(f"New: {fact}" for fact in after if fact not in before),
    ]
