"""What is kept of files and takes between runs. A record is made from content alone, so it holds no name or date."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from assessor.listening.award import Award
from assessor.listening.facts import Hands, Topic, Trend, Verdict
from assessor.listening.practice.run_through import BEST_RUN
from assessor.music.assumptions import Assumption
from assessor.music.passage import Passage

Milestone = Literal["hands_together", "more_of_the_piece"]

FIGURE = "<i8"  # how the numbers of a fingerprint are stored


class Survey(NamedTuple):
    """Enough of a file to tell a score from a take, and to look for its piece."""

    notation: bool  # rather than MIDI
    recorded: bool
    title: str
    notes: int
    figures: bytes  # its fingerprint, as FIGURE numbers


class Run(NamedTuple):
    """The part of a recording that is judged."""

    rows: tuple[int, int]  # the first note, and the one after the last
    said: Assumption | None  # why, unless it is the whole
    figures: int  # different ones
    playing_seconds: float  # of the whole recording

    @property
    def is_picked(self) -> bool:
        """Whether it is the best run-through of some practice."""
        return self.said is not None and self.said.code == BEST_RUN


class Mark(NamedTuple):
    total: float
    out_of: float
    band: str
    next_band: float | None  # the mark at which the band above starts

    @classmethod
    def of(cls, award: Award) -> "Mark":
        return cls(award.total, award.out_of, award.band, award.next_band)

    def reaches(self, share: float) -> bool:
        """Whether it has this share of full marks, and no rule holds it in a band below that."""
        wanted = share * self.out_of
        return self.total >= wanted and (self.next_band is None or self.next_band > wanted)


class Remark(NamedTuple):
    """A piece of advice."""

    topic: Topic
    cause: str | None
    hand: str | None
    heard: str
    practise: str


@dataclass(frozen=True, slots=True)
class Spot(Passage):
    why: str
    severity: float


class Reach(NamedTuple):
    """Where a take lies in its score or, without one, in the fullest take. A place is a bar or a few notes."""

    hands: Hands
    share: float | None  # of the piece; None if it could not be placed
    places: frozenset[int]
    troubled: tuple[frozenset[int], ...]  # the places of each trouble spot


class Hearing(NamedTuple):
    """A take's review."""

    metrics: dict[str, int | float | None]
    mark: Mark | None
    too_short: bool
    advice: tuple[Remark, ...]
    strengths: tuple[tuple[Topic, str], ...]
    doubted: frozenset[Topic]
    trouble: tuple[Spot, ...]
    assumptions: tuple[Assumption, ...]
    reach: Reach | None  # in the score


class Step(NamedTuple):
    """One take against an earlier one."""

    verdict: Verdict
    change: float
    tempo_ratio: float | None
    reasons: tuple[str, ...]
    marks: tuple[float, float] | None  # old and new, over the part that they share


class Entry(NamedTuple):
    """A take in its piece's course."""

    run: Run
    hearing: Hearing
    hands: Hands
    share: float | None
    milestone: Milestone | None
    since: int | None  # the take that `step` is from
    step: Step | None
    assumptions: tuple[Assumption, ...]  # the review's, and those made in placing it


class Stubborn(NamedTuple):
    spot: Spot  # in the latest take
    troubled_takes: int
    played_takes: int
    since: int


class Course(NamedTuple):
    """One piece over time. Takes are known by their places in order of time."""

    score: int | None  # among those that were offered
    entries: tuple[Entry, ...]
    latest: int
    comparable: tuple[int, ...]
    overall: Step | None  # the later of the comparable takes against the earlier
    trend: Trend | None
    stubborn: tuple[Stubborn, ...]
