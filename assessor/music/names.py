"""What musicians call a key on the page, and a key signature."""

from typing import NamedTuple

from assessor.music.notes import LETTERS, MAJOR_SCALE
from assessor.music.performance import Performance
from assessor.music.score import NO_STEP

_ACCIDENTALS = {-2: " double flat", -1: " flat", 0: "", 1: " sharp", 2: " double sharp"}
_SHARPS = "FCGDAEB"


class Spelling(NamedTuple):
    step: int  # the letter, from 0 for C
    alter: int  # semitones above it

    @property
    def letter(self) -> str:
        return LETTERS[self.step]

    @property
    def pitch_class(self) -> int:
        return (MAJOR_SCALE[self.step] + self.alter) % 12

    def name(self, *, natural: bool = False) -> str:
        """Such as "F sharp". With `natural`, a plain letter says so."""
        return self.letter + (_ACCIDENTALS.get(self.alter, "") or " natural" * natural)


def signature_alter(step: int, fifths: int) -> int:
    """The semitones that a key signature adds to a letter."""
    return (fifths - _SHARPS.index(LETTERS[step]) + 6) // 7


def spelt(pitch: int, fifths: int = 0, *, near: Spelling | None = None) -> Spelling:
    """How a key would be written under a key signature.

    `near` is the note that it was struck for. It keeps the letter of one a semitone away, unless only
    another letter makes it plain or as the key signature has it.
    """

    def alter(step: int) -> int:
        return (pitch - MAJOR_SCALE[step] + 6) % 12 - 6

    def remoteness(step: int) -> tuple[bool, bool, float]:
        """The last is the distance round the circle of fifths, from a little sharp of the key's middle."""
        plain = alter(step) in (0, signature_alter(step, fifths))
        place = _SHARPS.index(LETTERS[step]) + 7 * alter(step)
        kept = near is not None and step == near.step and abs(alter(step) - near.alter) <= 1
        return not plain, not kept, abs(place - fifths - 3.4)

    step = min(range(len(LETTERS)), key=remoteness)
    return Spelling(step, alter(step))


def key_at(piece: Performance, row: int) -> int:
    """The key signature over a note: sharps, or flats if negative."""
    if piece.score is None or piece.written is None:
        return piece.key_fifths or 0
    place = int(piece.written["measure"][row]), float(piece.written["offset_beats"][row])
    return next((key.fifths for key in reversed(piece.score.keys) if key[:2] <= place), 0)


def spelling_of(piece: Performance, row: int) -> Spelling:
    """A note as its score spells it, or else as its key signature suggests."""
    if piece.written is None or piece.written["step"][row] == NO_STEP:
        return spelt(int(piece.notes["pitch"][row]), key_at(piece, row))
    return Spelling(int(piece.written["step"][row]), int(piece.written["alter"][row]))
