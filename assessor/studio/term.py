"""What `history` returns: a pupil's takes, by piece and by date."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial

from assessor.errors import InputError
from assessor.listening.facts import Trend, Verdict
from assessor.listening.grammar import Grammar
from assessor.listening.results import Review
from assessor.listening.review import review
from assessor.music.assumptions import Assumption, sentences
from assessor.music.performance import Performance
from assessor.music.reading import read_bytes
from assessor.studio.dates import Dated
from assessor.studio.desk import Source
from assessor.studio.listener import judged_part
from assessor.studio.records import Entry, Mark, Spot, Step, Survey
from assessor.words import listed

_MOST_MARKS = 4  # that a sentence gives one by one


@dataclass(frozen=True, eq=False)
class File:
    path: str
    source: Source
    survey: Survey

    @cached_property
    def piece(self) -> Performance:
        return read_bytes(self.source.data, self.path)


@dataclass(frozen=True, eq=False)
class Take:
    name: str  # its path within the folder
    dated: Dated
    entry: Entry
    since: str | None  # the name of the latest earlier take that shares its music
    level: float  # the changes so far, added up; 0 for a first take
    comparable: bool  # whether the trend rests on its mark
    file: File
    score: File | None
    grammar: Grammar

    @property
    def date(self) -> str:
        return self.dated.when.date().isoformat()

    @property
    def verdict(self) -> Verdict | None:
        return self.entry.step.verdict if self.entry.step else None

    @property
    def mark(self) -> Mark | None:
        return self.entry.hearing.mark

    @property
    def trouble_spots(self) -> int | None:
        return None if self.entry.hearing.too_short else len(self.entry.hearing.trouble)

    @property
    def milestone(self) -> str | None:
        """In words."""
        if self.entry.milestone == "more_of_the_piece":
            return "the whole piece" if self.score and self.entry.share == 1 else "more of the piece"
        return self.entry.milestone and "hands together"

    @cached_property
    def review(self) -> Review:
        """In full, for which the take is heard again."""
        part = judged_part(self.file.piece, self.entry.run)
        return review(part, grammar=self.grammar, score=self.score.piece if self.score else None)


@dataclass(frozen=True, slots=True)
class StubbornPassage(Spot):
    """A trouble spot of a piece's latest take that earlier takes had too."""

    troubled_takes: int  # counting the latest
    played_takes: int  # the takes that reach the passage
    since: str  # the date of the first take in which it was trouble


@dataclass(frozen=True, eq=False)
class PieceHistory:
    name: str
    takes: tuple[Take, ...]  # oldest first
    latest: Take  # the last that stands for the piece, unlike a false start or one hand alone
    trend: Trend | None
    overall: Step | None  # the later of the comparable takes against the earlier
    stubborn: tuple[StubbornPassage, ...]  # the most persistent first

    @property
    def score(self) -> Performance | None:
        return self.latest.score.piece if self.latest.score else None

    @property
    def last_played(self) -> datetime:
        return self.takes[-1].dated.when

    @property
    def comparable(self) -> list[Take]:
        return [take for take in self.takes if take.comparable]

    @property
    def milestones(self) -> list[Take]:
        """The last take to reach each kind."""
        reached = {take.entry.milestone: take for take in self.takes if take.entry.milestone}
        return [take for take in self.takes if take in reached.values()]

    @property
    def practice_seconds(self) -> float:
        return sum(take.entry.run.playing_seconds for take in self.takes)

    @property
    def reasons(self) -> tuple[str, ...]:
        return self.overall.reasons if self.overall else ()

    @property
    def summary(self) -> str:
        """The answer, in one sentence."""
        if self.trend is None:
            alone = len(self.takes) == 1
            cause = "Only one take so far" if alone else "The takes share too little music to compare"
            return f"{cause}, so there is no trend."
        reached = listed([f"{take.milestone} from {take.date}" for take in self.milestones])
        marks = self.change
        grounds = [marks] if self.trend == "slipping" else filter(None, [reached, marks])
        said = f"{self.trend.capitalize()}: {'; '.join(grounds)}"
        last = self.comparable[-1].verdict if len(self.comparable) > 2 else None
        if (self.trend, last) in (("improving", "worse"), ("slipping", "better")):
            said += f", though the last was {last} than the one before it"
        return f"{said}."

    @property
    def change(self) -> str:
        """What became of the mark, as a phrase."""
        if self.overall is None:
            return ""
        first, *between, last = self.comparable
        verdict, marks = self.overall.verdict, self.overall.marks
        if between and marks and last.mark:
            text = partial(mark_text, out_of=last.mark.out_of)
            totals = [take.mark.total for take in self.comparable if take.mark]
            if len(totals) <= _MOST_MARKS:
                return f"the marks were {listed(list(map(text, totals)))}"
            if way := {"better": "rose", "worse": "fell"}.get(verdict):
                return f"marks {way} from about {text(marks[0])} in the earlier takes to about {text(marks[1])} in the later"
            low, high = text(min(totals)), text(max(totals))
            return f"marks stay at {low}" if low == high else f"marks go up and down between {low} and {high}"
        later, earlier = last.name, first.name
        if last.date != first.date:
            later, earlier = f"the take of {last.date}", f"that of {first.date}"
        return f"{later} is {'much the same as' if verdict == 'same' else f'{verdict} than'} {earlier}"


def latest_first(pieces: Iterable[PieceHistory]) -> list[PieceHistory]:
    return sorted(pieces, key=lambda piece: piece.last_played, reverse=True)


def mark_text(total: float, out_of: float) -> str:
    return f"{total:z.{int(out_of < 50)}f}"


@dataclass(frozen=True, eq=False)
class History:
    folder: str
    pieces: tuple[PieceHistory, ...]  # in the order in which they were begun
    refused: tuple[InputError, ...]
    assumptions: tuple[Assumption, ...]

    @property
    def practice_seconds(self) -> float:
        return sum(piece.practice_seconds for piece in self.pieces)

    @property
    def assumed(self) -> tuple[str, ...]:
        return sentences(self.assumptions)
