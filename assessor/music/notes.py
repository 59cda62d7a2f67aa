"""The one type that every reader returns and every analysis takes."""

from dataclasses import dataclass, field
from enum import IntFlag
from typing import NamedTuple

import numpy as np

RIGHT = 0
LEFT = 1
HAND_NAMES = ("right", "left")
NO_BAR = -1


class Ornament(IntFlag):
    """Signs printed on a note. The notes that they stand for are not spelt out."""

    TRILL = 1
    MORDENT = 2
    TURN = 4
    TREMOLO = 8
    ARPEGGIO = 16


NOTE = np.dtype(
    [
        ("onset_seconds", "f8"),  # on the file's own clock
        ("duration_seconds", "f8"),  # key down to key up, whatever the pedal does
        ("onset_beats", "f8"),  # quarter notes, with repeats played out; nominal in a recording
        ("duration_beats", "f8"),
        ("pitch", "i2"),  # MIDI number, as it sounds
        ("velocity", "i2"),  # 1 to 127, or 0 where the file has none
        ("hand", "i1"),  # RIGHT or LEFT
        ("bar", "i4"),  # index into Piece.bars, or NO_BAR
        ("grace", "?"),  # a grace note has no length and the onset of the note that it leads to
        ("ornament", "u1"),  # Ornament flags
        ("both_hands", "?"),  # the file writes this strike in the other hand too
    ]
)

PEDAL = np.dtype([("time_seconds", "f8"), ("depth", "i2")])  # sustain pedal: 0 is up, 127 is down


class Bar(NamedTuple):
    """One bar as it is played: a repeated bar appears once for each time through."""

    label: str  # as printed
    printed: int  # position among the file's bars, from 0
    start_seconds: float
    start_beats: float
    length_beats: float


@dataclass(frozen=True, eq=False)
class Piece:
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
    assumed: tuple[str, ...] = ()  # sentences on what was assumed or left out

    def bar_label(self, note_index: int) -> str | None:
        """The printed bar of a note."""
        bar = int(self.notes["bar"][note_index])
        return None if bar == NO_BAR else self.bars[bar].label


def pitch_name(pitch: int) -> str:
    """A key's name, with middle C as C4."""
    names = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
    return f"{names[pitch % 12]}{pitch // 12 - 1}"
