"""What was played: the one type that every analysis takes."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from assessor.music.assumptions import Assumption, sentences
from assessor.music.notes import NO_BAR
from assessor.music.played_marks import PlayedMark, played_marks
from assessor.music.score import Score
from assessor.music.touch import written_touch

PEDAL = np.dtype([("time_seconds", "f8"), ("depth", "i2")])  # 0 is up, 127 is down
PEDAL_ON = 64  # the depth from which MIDI counts it as down


class Bar(NamedTuple):
    """One bar as it is played: a repeated bar appears once for each time through."""

    label: str  # as printed
    printed: int  # position among the file's bars, from 0
    start_seconds: float
    start_beats: float
    length_beats: float


class Trust(NamedTuple):
    """How far each field says what was played or asked for: from 0, where it says nothing, to 1."""

    velocity: float = 1.0
    release: float = 1.0  # when each key comes up
    pedal: float = 1.0
    dynamics: float = 1.0  # where velocity is trusted, its rise and fall over time, which a phone levels out


@dataclass(frozen=True, eq=False)
class Performance:
    """A recording, or a score as a machine would play it.

    `notes` is a NOTE array that is never empty, with one row per key strike, in order of onset. At one
    onset grace notes come first, in written order, and the other notes follow from low to high.
    """

    file: str
    notes: np.ndarray
    title: str = ""
    bars: tuple[Bar, ...] = ()  # one for each of `score.order`; empty where the file has no real bars
    pedal: np.ndarray = field(default_factory=lambda: np.zeros(0, PEDAL))  # the sustain pedal
    soft_pedal: np.ndarray = field(default_factory=lambda: np.zeros(0, PEDAL))
    source: Literal["keyboard", "audio", "score"] = "score"
    trust: Trust = field(default_factory=Trust)
    score: Score | None = None  # what this is a rendering of
    tempo_bpm: float | None = None  # opening tempo in quarter notes a minute; None in a recording
    tempo_marked: bool = False  # from a metronome mark or the user, not from a word or the default
    key_fifths: int | None = None  # opening key signature: sharps, or flats if negative
    hands_inferred: bool = False
    assumptions: tuple[Assumption, ...] = ()

    @property
    def recorded(self) -> bool:
        """Played live, so beats and the file's tempo mean nothing."""
        return self.source != "score"

    @property
    def assumed(self) -> tuple[str, ...]:
        """What was assumed or left out, as sentences."""
        return sentences(self.assumptions)

    def bar_label(self, note_index: int) -> str | None:
        """The printed bar of a note."""
        bar = int(self.notes["bar"][note_index])
        return None if bar == NO_BAR else self.bars[bar].label

    @cached_property
    def written(self) -> np.ndarray | None:
        """The score's WRITTEN_NOTE for each strike: the first of a tie, and the longest of a unison."""
        return None if self.score is None else self.score.notes.take(self.notes["written"])

    @cached_property
    def marks(self) -> tuple[PlayedMark, ...]:
        """The score's marks in the order of playing, with the repeats unfolded."""
        if self.score is None or not self.bars:
            return ()
        beats, seconds = np.array([(bar.start_beats, bar.start_seconds) for bar in self.bars]).T
        return played_marks(self.score, self.notes, beats, seconds)

    def under(self, *kinds: str, to_the_end: bool = True) -> np.ndarray:
        """Which strikes a mark of these kinds governs. Ask `score.tells` whether the file could show one."""
        if self.score is None:
            return np.zeros(len(self.notes), bool)
        return self.score.under(*kinds, to_the_end=to_the_end).take(self.notes["written"])

    @cached_property
    def slurred(self) -> np.ndarray:
        """Which strikes a slur, "legato" or "simile" joins to the next note of their voice."""
        return self._touch[0]

    @cached_property
    def staccato(self) -> np.ndarray:
        """Which strikes have a dot or a wedge, on themselves or on their chord, or are under "stacc." or "simile"."""
        return self._touch[1]

    @cached_property
    def _touch(self) -> np.ndarray:
        if self.score is None:
            return np.zeros((2, len(self.notes)), bool)
        return np.take(written_touch(self.score), self.notes["written"], axis=1)
