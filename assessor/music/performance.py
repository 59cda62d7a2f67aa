"""What was played: the one type that every analysis takes."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from assessor.music.assumptions import Assumption, sentences
from assessor.music.notes import NO_BAR

PEDAL = np.dtype([("time_seconds", "f8"), ("depth", "i2")])  # sustain pedal: 0 is up, 127 is down


class Bar(NamedTuple):
    """One bar as it is played: a repeated bar appears once for each time through."""

    label: str  # as printed
    printed: int  # position among the file's bars, from 0
    start_seconds: float
    start_beats: float
    length_beats: float


@dataclass(frozen=True, eq=False)
class Performance:
    """A score or a recording.

    `notes` is a NOTE array that is never empty, with one row per key strike, in order of onset. At one
    onset grace notes come first, in written order, and the other notes follow from low to high.
    """

    file: str
    notes: np.ndarray
    title: str = ""
    bars: tuple[Bar, ...] = ()  # empty where the file has no real bars
    pedal: np.ndarray = field(default_factory=lambda: np.zeros(0, PEDAL))
    recorded: bool = False  # played live, so beats and the file's tempo mean nothing
    tempo_bpm: float | None = None  # opening tempo in quarter notes a minute; None in a recording
    tempo_marked: bool = False  # from a metronome mark or the user, not from a word or the default
    key_fifths: int | None = None  # opening key signature: sharps, or flats if negative
    hands_inferred: bool = False
    assumptions: tuple[Assumption, ...] = ()

    @property
    def assumed(self) -> tuple[str, ...]:
        """What was assumed or left out, as sentences."""
        return sentences(self.assumptions)

    def bar_label(self, note_index: int) -> str | None:
        """The printed bar of a note."""
        bar = int(self.notes["bar"][note_index])
        return None if bar == NO_BAR else self.bars[bar].label
