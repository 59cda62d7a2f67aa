"""A key strike, as every analysis takes it."""

from enum import IntFlag

import numpy as np

RIGHT = 0
LEFT = 1
HAND_NAMES = ("right", "left")
NO_BAR = -1
LETTERS = "CDEFGAB"
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)  # semitones above the tonic, and so of each letter above C
IS_BLACK = np.isin(np.arange(128) % 12, (1, 3, 6, 8, 10))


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
        ("bar", "i4"),  # index into Performance.bars, or NO_BAR
        ("grace", "?"),  # a grace note has no length and the onset of the note that it leads to
        ("ornament", "u1"),  # Ornament flags
        ("both_hands", "?"),  # the file writes this strike in the other hand too
        ("written", "i4"),  # index into Performance.score.notes, where there is a score
    ]
)


def silences(notes: np.ndarray) -> np.ndarray:
    """For each note, how long every key had been up when it was struck."""
    released = np.maximum.accumulate(notes["onset_seconds"] + notes["duration_seconds"])
    return np.append(0.0, notes["onset_seconds"][1:] - released[:-1]).clip(min=0)


def pitch_name(pitch: int) -> str:
    """A key's name, with middle C as C4."""
    names = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
    return f"{names[pitch % 12]}{pitch // 12 - 1}"
