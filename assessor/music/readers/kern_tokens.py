"""The meaning of one **kern data token: a note, a chord or a rest."""

import re
from functools import lru_cache

from assessor.music.limits import Unreadable
from assessor.music.notes import Ornament
from assessor.music.readers.score import GRACE, HIDDEN, TIE_START, TIE_STOP

_LONGEST_TOKEN = 400
_LETTERS = re.compile(r"([a-gA-G])\1*")
_RHYTHM = re.compile(r"([0-9]{1,6})(?:%([0-9]{1,6}))?")
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_FLAGS = {
    "[": TIE_START,
    "]": TIE_STOP,
    "_": TIE_START | TIE_STOP,
    **dict.fromkeys("qQ", GRACE),
    **dict.fromkeys("tT", int(Ornament.TRILL)),
    **dict.fromkeys("mMwW", int(Ornament.MORDENT)),
    **dict.fromkeys("S$", int(Ornament.TURN)),
    ":": int(Ornament.ARPEGGIO),
}

Note = tuple[float, int, int]  # quarter notes, pitch, flags


@lru_cache(maxsize=1 << 15)
def parse(token: str) -> tuple[float, tuple[Note, ...]]:
    """How long the token lasts, and its notes. A chord lasts as long as its first note."""
    if len(token) > _LONGEST_TOKEN:
        raise Unreadable(f"is damaged: it has a note or chord of more than {_LONGEST_TOKEN} characters")
    notes = []
    first, beats = None, 0.0
    arpeggio = int(Ornament.ARPEGGIO) if ":" in token else 0
    for part in token.split():
        flags = arpeggio | (HIDDEN if "yy" in part else 0)
        for sign in _FLAGS.keys() & part:
            flags |= _FLAGS[sign]
        if flags & GRACE:
            beats = 0.0
        elif rhythm := _RHYTHM.search(part):
            beats = _beats(rhythm[1], rhythm[2]) * (2 - 0.5 ** part.count("."))
        first = beats if first is None else first
        if "r" not in part and (letters := _LETTERS.search(part)):
            octave = 4 + len(letters[0]) if letters[1].islower() else 5 - len(letters[0])
            pitch = 12 * octave + _SEMITONES[letters[1].lower()] + part.count("#") - part.count("-")
            notes.append((beats, pitch, flags if beats else flags | GRACE))
    return first or 0.0, tuple(notes)


def _beats(divisor: str, multiple: str | None) -> float:
    """4 is a quarter, 0 a breve, 00 a long, and 3%2 two thirds of a whole note."""
    if not int(divisor):
        return 4.0 * 2 ** len(divisor)
    return 4 * int(multiple or 1) / int(divisor)
