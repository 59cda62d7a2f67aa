"""What `studio` returns: each pupil's level, trend and habits, and who needs attention."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal, NamedTuple

from assessor.errors import InputError
from assessor.grading.profile import Profile
from assessor.grading.results import BriefGrade
from assessor.listening.facts import Trend
from assessor.listening.term_settings import TermSettings
from assessor.music.assumptions import Assumption, sentences
from assessor.studio.habits import LastingHabit, lasting_habits, recent
from assessor.studio.term import History, PieceHistory, Take, latest_first


class WorkingLevel(NamedTuple):
    """That of the hardest piece that is played well or, failing one, of the easiest in hand."""

    grade: BriefGrade
    profile: Profile
    piece: PieceHistory
    secure: bool  # whether the piece is played well


class Concern(NamedTuple):
    code: Literal["slipping", "stuck", "quiet", "no_takes", "unusable"]
    piece: PieceHistory | None = None
    days: int | None = None  # for which the piece has been stuck, or the pupil quiet


@dataclass(frozen=True, eq=False)
class Pupil:
    name: str
    history: History
    level: WorkingLevel | None
    note: tuple[str, ...]  # the teacher's own, in paragraphs
    settings: TermSettings
    today: date | None  # by which half of the studio had last played, so that holidays do not count

    @property
    def pieces(self) -> tuple[PieceHistory, ...]:
        return self.history.pieces

    @cached_property
    def last_played(self) -> date | None:
        return last_day(self.pieces)

    @cached_property
    def current(self) -> list[PieceHistory]:
        return current_pieces(self.pieces, self.settings)

    @property
    def trend(self) -> Trend | None:
        """That of most of the current pieces that are moving."""
        trends = [piece.trend for piece in self.current if piece.trend]
        lead = trends.count("improving") - trends.count("slipping")
        return None if not trends else "improving" if lead > 0 else "slipping" if lead < 0 else "steady"

    @cached_property
    def habits(self) -> tuple[LastingHabit, ...]:
        """Those that show in a current piece, the most widespread first."""
        current = {piece.name for piece in self.current}
        return tuple(one for one in lasting_habits(self.pieces, self.settings) if one.pieces[0] in current)

    @cached_property
    def attention(self) -> tuple[Concern, ...]:
        """Empty if all is well."""
        return tuple(self._concerns())

    def _concerns(self) -> Iterator[Concern]:
        settings = self.settings
        if self.last_played is None:
            yield Concern("unusable" if self.history.refused else "no_takes")
        elif self.today and (days := (self.today - self.last_played).days) >= settings.quiet_days:
            yield Concern("quiet", days=days)
        for piece in self.current:
            takes = piece.comparable
            if piece.trend == "slipping":
                yield Concern("slipping", piece)
            elif piece.overall and piece.overall.verdict == "same" and len(takes) >= settings.stuck_takes:
                days = (takes[-1].dated.when - takes[0].dated.when).days
                if days >= settings.stuck_days and not any(
                    _is_good(take, settings) for take in recent(piece, settings)
                ):
                    yield Concern("stuck", piece, days)


@dataclass(frozen=True, eq=False)
class Studio:
    folder: str
    pupils: tuple[Pupil, ...]  # by name
    unread: tuple[InputError, ...]  # shared scores and notes
    assumptions: tuple[Assumption, ...]

    @property
    def refused(self) -> tuple[InputError, ...]:
        return (*self.unread, *(one for pupil in self.pupils for one in pupil.history.refused))

    @property
    def assumed(self) -> tuple[str, ...]:
        return sentences(self.assumptions)


def last_day(pieces: Sequence[PieceHistory]) -> date | None:
    return max((piece.last_played.date() for piece in pieces), default=None)


def current_pieces(pieces: Sequence[PieceHistory], settings: TermSettings) -> list[PieceHistory]:
    """The last played first."""
    ordered = latest_first(pieces)
    return [
        piece
        for piece in ordered
        if (ordered[0].last_played - piece.last_played).days <= settings.current_days
    ]


def played_well(piece: PieceHistory, settings: TermSettings) -> Take | None:
    """The best recent take with a good mark for most of the piece, hands together, unless the piece is slipping."""
    good = [
        take
        for take in recent(piece, settings)
        if _is_good(take, settings)
        and take.entry.hands == "both"
        and (take.entry.share or 1) >= settings.most_of_piece
    ]
    best = max(good, key=lambda take: take.mark.total if take.mark else 0, default=None)
    return None if piece.trend == "slipping" and piece.latest not in good else best


def _is_good(take: Take, settings: TermSettings) -> bool:
    return take.mark is not None and take.mark.reaches(settings.well)
