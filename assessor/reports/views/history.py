"""A pupil's term, as the terminal, the page and the UI all show it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from assessor.listening.declarations import Metric
from assessor.listening.facts import Verdict
from assessor.reports.views.highlights import named
from assessor.reports.views.lesson_note import MOST_NAMED
from assessor.reports.views.measures import Measure, followed_measures, measure
from assessor.reports.views.names import distinct_names, file_name, refusal_rows
from assessor.reports.views.places import Place, PlaceList, every_place, numbered, place_of
from assessor.reports.views.roll import RollView, roll_view
from assessor.studio.term import History, PieceHistory, StubbornPassage, Take, Trend
from assessor.words import counted, listed

_MOST_STUBBORN = 5
_MOST_PIECES = 6  # named in one sentence
_TRENDS = {"improving": "Getting better", "steady": "Holding steady", "slipping": "In need of some care"}
_SPEED = Metric("relative_speed", "Speed", "% of the first take", 100)


class TakeRow(NamedTuple):
    date: str
    dated_by: str
    name: str
    step: Verdict | None  # against the take before
    trouble_spots: int | None


@dataclass(frozen=True, eq=False)
class PieceView:
    name: str
    trend: Trend | None
    summary: str
    reasons: tuple[str, ...]
    takes: tuple[TakeRow, ...]  # oldest first
    levels: tuple[float | None, ...]  # for each take; None if it was compared with no other
    measures: tuple[Measure, ...]  # those to chart, take by take
    stubborn: PlaceList  # the most persistent first
    latest_date: str
    latest: RollView  # the take in which the stubborn passages are placed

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
    period = " to ".join(dict.fromkeys(dates[:1] + dates[-1:]))
    return HistoryView(
        title=file_name(history.folder),
        facts=(counted(len(history.pieces), "piece"), counted(len(dates), "take"), period),
        note=_note(history),
        pieces=tuple(map(_piece_view, history.pieces)),
        refused=refusal_rows(history.refused, distinct_names(one.file for one in history.refused)),
        assumed=history.assumed,
    )


def _note(history: History) -> tuple[str, ...]:
    trends = []
    for trend, words in _TRENDS.items():
        if names := [piece.name for piece in history.pieces if piece.trend == trend]:
            if len(names) > _MOST_PIECES:
                names[_MOST_PIECES - 1 :] = [f"{len(names) - _MOST_PIECES + 1} more"]
            trends.append(f"{words}: {listed(names)}.")
    said = " ".join(trends) or "It takes two recordings of the same music to see how a piece is coming along."
    stubborn = [f"{piece.name}, {named(piece.stubborn[0])}" for piece in history.pieces if piece.stubborn]
    if not stubborn:
        return (said,)
    return (
        said,
        f"Trouble keeps coming back in {'; '.join(stubborn[-MOST_NAMED:])}. "
        "A few slow minutes there each day will do more than playing from the top.",
    )


def _piece_view(piece: PieceHistory) -> PieceView:
    takes, latest = piece.takes, piece.latest.review
    places = tuple(map(_stubborn_place, piece.stubborn))
    (stubborn,) = numbered(PlaceList("Stubborn passages", places[:_MOST_STUBBORN], places[_MOST_STUBBORN:]))
    starts = {place.start for place in places}
    passing = [place_of(spot) for spot in latest.trouble if spot.start not in starts]
    compared = {take.since for take in takes} | {take.name for take in takes if take.progress}
    measures = (*followed_measures([take.review for take in takes]), measure(_SPEED, _speeds(takes)))
    return PieceView(
        name=piece.name,
        trend=piece.trend,
        summary=piece.summary,
        reasons=piece.reasons,
        takes=tuple(
            TakeRow(take.date, take.dated.source, take.name, take.verdict, take.trouble_spots)
            for take in takes
        ),
        levels=tuple(take.level if take.name in compared else None for take in takes),
        measures=tuple(one for one in measures if len(one.known) > 1),
        stubborn=stubborn,
        latest_date=piece.latest.date,
        latest=roll_view(latest, latest.findings, (*every_place([stubborn]), *passing)),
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
        if take.progress and take.progress.tempo_ratio:
            speeds = speeds or {take.since: 1.0}
            if take.since in speeds:
                speeds[take.name] = speeds[take.since] * take.progress.tempo_ratio
    return [speeds.get(take.name) for take in takes]
