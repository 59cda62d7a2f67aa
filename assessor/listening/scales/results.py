"""What hearing scales returns."""

from dataclasses import dataclass
from typing import NamedTuple

from assessor.listening.results import Advice
from assessor.music.assumptions import Assumption, sentences
from assessor.music.passage import Passage


class Guide(NamedTuple):
    """Where a tempo stands among one board's guide speeds, which are unofficial."""

    table: str  # such as "arpeggios"
    board: str  # with the syllabus year
    reached: tuple[str, float] | None  # the highest grade whose speed is met, and that speed
    next: tuple[str, float] | None


@dataclass(frozen=True)
class Scale(Passage):
    """One playing of a scale, an arpeggio or another pattern. What could not be measured is None."""

    name: str  # such as "G harmonic minor"
    hands: str  # "right", "left" or "both"
    motion: str | None  # "similar" or "contrary", with both hands
    octaves: int  # 0 for a figure that spans less
    whole: bool  # there and back
    tempo: float | None  # quarter notes a minute, at two notes to each
    unevenness: float | None  # the gaps' standard deviation as a share of their length, in the less even hand
    tone_unevenness: float | None  # that of velocity about its course
    legato: float | None  # the share of notes that are joined to the next
    apart_seconds: float | None  # the median time between the hands
    wrong_notes: int  # wrong, left out or added
    guides: tuple[Guide, ...]
    advice: tuple[Advice, ...]  # most important first; empty for a good scale


@dataclass(frozen=True)
class ScalePractice:
    file: str
    scales: tuple[Scale, ...]
    not_heard: tuple[str, ...]  # what was asked for and is not among them
    assumptions: tuple[Assumption, ...]

    @property
    def assumed(self) -> tuple[str, ...]:
        return sentences(self.assumptions)
