"""A pupil's term, as the terminal, the page and the UI all show it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from assessor.listening.declarations import Metric
from assessor.listening.facts import Trend, Verdict
from assessor.reports.views.highlights import named
from assessor.reports.views.lesson_note import MOST_NAMED
from assessor.reports.views.measures import Measure, followed_measures, measure
from assessor.reports.views.names import distinct_names, file_name, refusal_rows
from assessor.reports.views.places import Place, PlaceList, every_place, numbered, place_of
from assessor.reports.views.roll import RollView, roll_view
from assessor.studio.term import History, PieceHistory, StubbornPassage, Take, mark_text
from assessor.words import counted, some_of

_MOST_STUBBORN = 5
_MOST_PIECES = 6  # named in one sentence
_TRENDS = {"improving": "Getting better", "steady": "Holding steady", "slipping": "In need of some care"}
_SPEED = Metric("relative_speed", "Speed", "% of the first take", 100)


class TakeRow(NamedTuple):
    date: str
    dated_by: str
    name: str
    mark: str | None
    step: Verdict | None  # against the take before
    trouble_spots: int | None
    remark: str  # a milestone, or why its mark is not compared

    @property
    def title(self) -> str:
        return f"{self.name} ({self.remark})" if self.remark else self.name

    @property
    def cells(self) -> tuple[object, ...]:
        """A date that was not typed in the take's own name says where it is from."""
        date = self.date if self.dated_by == "name" else f"{self.date} ({self.dated_by})"
        return date, self.title, self.mark, self.step, self.trouble_spots


@dataclass(frozen=True, eq=False)
class PieceView:
    name: str
    trend: Trend | None
    summary: str
    reasons: tuple[str, ...]
    takes: tuple[TakeRow, ...]  # oldest first
    marks: Measure  # of the takes on which the trend rests
    measures: tuple[Measure, ...]  # those to chart, take by take
    stubborn: PlaceList  # the most persistent first
    latest_date: str  # of the take in which the stubborn passages are placed

    @property
    def row(self) -> tuple[str, int, str, str, Trend | None]:
        """In a table of pieces: the name, the number of takes, their first and last dates, and the trend."""
        return self.name, len(self.takes), self.takes[0].date, self.takes[-1].date, self.trend


@dataclass(frozen=True, eq=False)
class HistoryView:
    title: str
    facts: tuple[str, ...]
    note: tuple[str, ...]  # paragraphs for the pupil
    pieces: tuple[PieceView, ...]
    refused: tuple[tuple[str, str], ...]  # a file's name and the cause
    assumed: tuple[str, ...]


def history_view(history: History) -> HistoryView:
    dates = sorted(take.date for piece in history.pieces for take in piece.takes)
    return HistoryView(
        title=file_name(history.folder),
        facts=(
            counted(len(history.pieces), "piece"),
            counted(len(dates), "take"),
            duration(history.practice_seconds),
            period(dates),
        ),
        note=_note(history),
        pieces=tuple(map(piece_view, history.pieces)),
        refused=refusal_rows(history.refused, distinct_names(one.file for one in history.refused)),
        assumed=history.assumed,
    )


def _note(history: History) -> tuple[str, ...]:
    trends = []
    for trend, words in _TRENDS.items():
        if names := [piece.name for piece in history.pieces if piece.trend == trend]:
            trends.append(f"{words}: {some_of(names, _MOST_PIECES)}.")
    said = " ".join(trends) or "It takes two recordings of the same music to see how a piece is coming along."
    stubborn = [f"{piece.name}, {named(piece.stubborn[0])}" for piece in history.pieces if piece.stubborn]
    if not stubborn:
        return (said,)
    return (
        said,
        f"Trouble keeps coming back in {'; '.join(stubborn[-MOST_NAMED:])}. "
        "A few slow minutes there each day will do more than playing from the top.",
    )


def period(dates: Sequence[str]) -> str:
    """From the first of some dates in order to the last."""
    return " to ".join(dict.fromkeys([*dates[:1], *dates[-1:]]))


def duration(seconds: float) -> str:
    """Time at the keys, such as "40 s", "12 min" or "2 h 05 min"."""
    hours, minutes = divmod(round(seconds / 60), 60)
    return (
        f"{hours} h {minutes:02d} min" if hours else f"{minutes} min" if seconds >= 60 else f"{seconds:.0f} s"
    )


def shown_mark(take: Take) -> str | None:
    return take.mark and mark_text(take.mark.total, take.mark.out_of)


def piece_view(piece: PieceHistory) -> PieceView:
    takes = piece.takes
    places = tuple(map(_stubborn_place, piece.stubborn))
    (stubborn,) = numbered(PlaceList("Stubborn passages", places[:_MOST_STUBBORN], places[_MOST_STUBBORN:]))
    # A count of stops in half of a piece, or in one hand, would look like progress.
    metrics = [take.entry.hearing.metrics if take.comparable else {} for take in takes]
    followed = followed_measures(metrics, with_score=piece.latest.score is not None)
    if piece.latest.score is None:  # with one, the tempo is among them
        followed.append(measure(_SPEED, _speeds(takes)))
    marks = Measure(
        "Mark",
        f"out of {piece.latest.mark.out_of:g}" if piece.latest.mark else "",
        tuple(take.mark.total if take.mark and take.comparable else None for take in takes),
        tuple(shown_mark(take) if take.comparable else None for take in takes),
    )
    return PieceView(
        name=piece.name,
        trend=piece.trend,
        summary=piece.summary,
        reasons=piece.reasons,
        takes=tuple(map(_take_row, takes)),
        marks=marks,
        measures=tuple(one for one in followed if len(one.known) > 1),
        stubborn=stubborn,
        latest_date=piece.latest.date,
    )


def latest_roll(piece: PieceHistory, view: PieceView) -> RollView:
    """The take in which the stubborn passages are placed."""
    latest, starts = piece.latest.review, {one.start for one in piece.stubborn}
    passing = [place_of(spot) for spot in latest.trouble if spot.start not in starts]
    return roll_view(latest, latest.findings, (*every_place([view.stubborn]), *passing))


def _take_row(take: Take) -> TakeRow:
    entry = take.entry
    part = entry.share is not None and entry.share <= 1 - take.grammar.term.more_of_piece
    remarks = (
        entry.hands != "both" and f"{entry.hands} hand",
        take.milestone or (part and not entry.run.is_picked and "part"),
        entry.run.is_picked and "best run",
    )
    said = ", ".join(one for one in remarks if one)
    return TakeRow(
        take.date, take.dated.source, take.name, shown_mark(take), take.verdict, take.trouble_spots, said
    )


def _stubborn_place(trouble: StubbornPassage) -> Place:
    place = place_of(trouble, "still")
    return replace(
        place,
        where=named(trouble) if trouble.first_bar else f"{place.where} in the latest take",
        why=f"{trouble.why} ({trouble.troubled_takes} of {trouble.played_takes} takes, since {trouble.since})",
    )


def _speeds(takes: Sequence[Take]) -> list[float | None]:
    """Each take's speed over the first's, from one comparison to the next, so that like notes are compared."""
    speeds: dict[str | None, float] = {}
    for take in takes:
        if take.entry.step and take.entry.step.tempo_ratio:
            speeds = speeds or {take.since: 1.0}
            if take.since in speeds:
                speeds[take.name] = speeds[take.since] * take.entry.step.tempo_ratio
    return [speeds.get(take.name) for take in takes]
