"""What a stretch of practice is taken apart into. Times are seconds on each recording's own clock."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from assessor.music.passage import Passage

Hands = Literal["right", "left", "both"]

TALLY = np.dtype(
    [
        ("seconds", "f8"),
        ("beats", "f8"),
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
    speed: float | None  # that tempo over the score's
    notes: range  # rows of the recording's notes
    bars: range  # positions among the score's printed bars; without a score, the group's number
    left_off: int  # the one of `bars` in which it ends, which after a repeat is not the last
    tallies: np.ndarray = field(repr=False, compare=False)  # a TALLY for each of `bars`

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
    notes: range  # rows of the recording's notes
    extent: float  # how much different music it holds, in notes
