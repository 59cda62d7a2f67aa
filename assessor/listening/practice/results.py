"""What a stretch of practice is taken apart into. Times are seconds on each recording's own clock."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from assessor.errors import InputError
from assessor.listening.facts import Hands, Trend
from assessor.listening.results import Advice, Strength
from assessor.music.assumptions import Assumption, sentences
from assessor.music.passage import Passage
from assessor.music.performance import Performance

TALLY = np.dtype(
    [
        ("seconds", "f8"),
        ("beats", "f8"),  # without a score, chords
        ("due", "f8"),  # the seconds that the score allows for those beats
        ("written", "f8"),  # the notes of the bar that were tried, however often a repeat brought it round
        ("right", "f8"),
        ("faults", "f8"),  # wrong, extra and missed notes
        ("stops", "f8"),
    ]
)


def accuracy(tallies: np.ndarray) -> float:
    """The share of notes that are right, where a missed or an extra note counts as a wrong one."""
    return float(tallies["right"].sum() / max((tallies["right"] + tallies["faults"]).sum(), 1))


@dataclass(frozen=True)
class Attempt(Passage):
    """Playing that goes forward through one piece, with no break and no change of hands."""

    file: str
    score: str | None  # the path of the score that it follows
    group: str | None  # without a score: "A", "B" and so on, alike for attempts that share their music
    hands: Hands
    tempo: float | None  # quarter notes a minute; None without a score
    notes: range  # rows of the recording's notes
    bars: range  # positions among the score's printed bars; without a score, the group's number
    after_stop: bool  # whether the player stopped or jumped to get here
    tallies: np.ndarray = field(repr=False, compare=False)  # a TALLY for each of `bars`
    trace: np.ndarray = field(
        repr=False, compare=False
    )  # (seconds, position) at each bar line, and at its end

    @property
    def left_off(self) -> int:
        """The one of `bars` in which it ends, which after a repeat is not the last."""
        return int(self.trace[-2, 1])

    def within(self, bars: range) -> np.ndarray:
        """Its tallies for some bars."""
        return self.tallies[max(bars.start - self.bars.start, 0) : max(bars.stop - self.bars.start, 0)]

    def lies_in(self, bars: range) -> bool:
        """Whether most of it is spent on some bars."""
        return bool(2 * self.within(bars)["seconds"].sum() >= self.tallies["seconds"].sum())

    def pace(self, bars: range) -> float:
        """Its tempo in some bars. Without a score, that is in chords a minute."""
        if self.tempo and self.lies_in(bars):
            return self.tempo
        tallies = self.within(bars)
        return float(60 * tallies["beats"].sum() / (tallies["seconds"].sum() or 1))

    def speed(self, bars: range) -> float:
        """That tempo as a share of the score's."""
        tallies = self.within(bars)
        return float(self.pace(bars) / 60 * tallies["due"].sum() / (tallies["beats"].sum() or 1))

    @property
    def seconds(self) -> float:
        return self.end - self.start

    @property
    def accuracy(self) -> float | None:
        return accuracy(self.tallies) if self.score else None

    @property
    def stops(self) -> int:
        return int(self.tallies["stops"].sum())


@dataclass(frozen=True)
class RunThrough(Passage):
    """Attempts in a row that carry on through the piece, as one would in a lesson."""

    file: str
    score: str | None
    hands: Hands
    tempo: float | None
    accuracy: float | None
    stops: int  # waits, and steps back
    restarts: int  # the steps back alone
    notes: range  # rows of the recording's notes
    extent: float  # how much different music it holds, in notes


class Change(NamedTuple):
    """The last tries at a passage against the first, with the same hands."""

    trend: Trend
    cleaner: int  # 1, 0 or -1, by faults and stops
    by_stops: bool  # whether that is more a matter of stops than of notes
    quicker: int
    accuracies: tuple[float, float]
    tempo_ratio: float


@dataclass(frozen=True)
class PractisedPassage(Passage):
    """Bars that were practised as a unit, or a group without a score. `start` and `end` are its first try's."""

    score: str | None
    group: str | None
    seconds: float
    bars: range
    tries: tuple[Attempt, ...] = field(repr=False)
    change: Change | None  # None if there were too few tries to tell

    @property
    def attempts(self) -> int:
        return len(self.tries)

    @property
    def repeats(self) -> tuple[Attempt, ...]:
        """The tries that were made for its sake, and not on the way through."""
        return tuple(
            one for one in self.tries if one.lies_in(self.bars) or len(one.bars) <= 2 * len(self.bars)
        )

    @property
    def accuracy(self) -> float:
        return accuracy(np.concatenate([one.within(self.bars) for one in self.tries]))

    @property
    def trend(self) -> str | None:
        return self.change.trend if self.change else None


@dataclass(frozen=True, eq=False)
class PractisedPiece:
    """The work on one score, or on whatever follows none."""

    score: Performance | None
    name: str
    bars: range  # from the first bar with a note to the last
    labels: dict[int, str]  # as printed, by position
    attempts: tuple[Attempt, ...]
    passages: tuple[PractisedPassage, ...]  # in the order of the page
    best: RunThrough | None
    untouched: tuple[range, ...]

    @property
    def seconds(self) -> float:
        return sum(one.seconds for one in self.passages)


class Recording(NamedTuple):
    file: str
    start: float  # its first note
    end: float  # and its last
    playing_seconds: float


@dataclass(frozen=True, eq=False)
class Practice:
    recordings: tuple[Recording, ...]
    attempts: tuple[Attempt, ...]  # in the order of playing
    pieces: tuple[PractisedPiece, ...]  # the one that got most time first, and what follows no score last
    advice: tuple[Advice, ...]  # about practising, most important first
    strengths: tuple[Strength, ...]
    assumptions: tuple[Assumption, ...]
    refused: tuple[InputError, ...] = ()

    @property
    def passages(self) -> tuple[PractisedPassage, ...]:
        return tuple(one for piece in self.pieces for one in piece.passages)

    @property
    def best(self) -> RunThrough | None:
        """The best run-through of the first piece."""
        return self.pieces[0].best if self.pieces else None

    @property
    def seconds(self) -> float:
        """The time at the keys."""
        return sum(one.playing_seconds for one in self.recordings)

    @property
    def assumed(self) -> tuple[str, ...]:
        return sentences(self.assumptions)
