"""The meaning of one Humdrum data token: a note, a chord or a rest in **kern, or a sign in **dynam."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import Meaning, spellings
from assessor.music.notes import LETTERS, MAJOR_SCALE, Ornament
from assessor.music.readers.builder import ACCIDENTAL, GRACE, HIDDEN, TIE_START, TIE_STOP

SPELLINGS = spellings("kern")

_LONGEST_TOKEN = 400
_MOST_IN_TUPLET = 999
_LETTERS = re.compile(r"([a-gA-G])\1*")
_RHYTHM = re.compile(r"([0-9]{1,6})(?:%([0-9]{1,6}))?")
_SHOWN_ACCIDENTAL = re.compile(r"[-#n]X|n(?!y)")
_SIGNIFIERS = sorted(
    (text for text in SPELLINGS if not text.startswith(("*", "dynam:"))), key=len, reverse=True
)
# Each & marks a slur that overlaps another, and a y hides the sign before it.
_SIGN = re.compile(rf"(&*)({'|'.join(map(re.escape, _SIGNIFIERS))})(y(?!y))?")
_BEAMS_AND_STEMS = "LJKk/\\"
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

# A note is these fields of WRITTEN_NOTE, and its flags.
NOTE_FIELDS = ("duration_beats", "pitch", "step", "alter", "value", "dots", "tuplet", "tuplet_of")


# How long it lasts, which for a chord is as long as its first note; the numbers of its notes, end to end; the
# signs on each note; and the signs on a rest. A plain tuple, since there are thousands.
Token = tuple[float, tuple[float, ...], tuple[tuple[Meaning, ...], ...], tuple[Meaning, ...]]


class _Form(NamedTuple):
    """All that is written of a note but its letters. Scores use the same few again and again."""

    beats: float | None
    shape: tuple[float, int, int, int]  # value, dots, tuplet, tuplet_of
    alter: int
    flags: int
    signs: tuple[Meaning, ...]


@lru_cache(maxsize=1 << 15)
def parse(token: str) -> Token:
    if len(token) > _LONGEST_TOKEN:
        raise Unreadable(f"is damaged: it has a note or chord of more than {_LONGEST_TOKEN} characters")
    values: list[float] = []
    signs = []
    rest_signs: tuple[Meaning, ...] = ()
    first, beats, shape = None, 0.0, (0.0, 0, 0, 0)
    arpeggio = int(Ornament.ARPEGGIO) if ":" in token else 0
    for part in token.split():
        form, pitch, step = _part(part.rstrip(_BEAMS_AND_STEMS))
        if form.beats is not None:  # a chord's later notes may leave out their length
            beats, shape = form.beats, form.shape
        first = beats if first is None else first
        if pitch is None:
            rest_signs += form.signs
        else:
            values += (
                beats,
                pitch,
                step,
                form.alter,
                *shape,
                form.flags | arpeggio | (0 if beats else GRACE),
            )
            signs.append(form.signs)
    return first or 0.0, tuple(values), tuple(signs), rest_signs


@lru_cache(maxsize=1 << 15)
def _part(part: str) -> tuple[_Form, int | None, int]:
    """The form, pitch and step of one note of a chord. A rest has no pitch."""
    if "r" in part or not (letters := _LETTERS.search(part)):
        return _form(part), None, 0
    form = _form(part.replace(letters[0], "c", 1))
    octave = 4 + len(letters[0]) if letters[1].islower() else 5 - len(letters[0])
    step = LETTERS.index(letters[1].upper())
    return form, 12 * octave + MAJOR_SCALE[step] + form.alter, step


@lru_cache(maxsize=1 << 12)
def _form(part: str) -> _Form:
    flags = HIDDEN if "yy" in part else 0
    for sign in _FLAGS.keys() & part:
        flags |= _FLAGS[sign]
    if _SHOWN_ACCIDENTAL.search(part):
        flags |= ACCIDENTAL
    beats, shape = None, (0.0, 0, 0, 0)
    if rhythm := _RHYTHM.search(part):
        dots = part.count(".")
        top, bottom = _fraction(rhythm[1], rhythm[2])
        beats = top / bottom * (2 - 0.5**dots)
        value, tuplet, tuplet_of = _written_value(top, bottom)
        shape = (value, min(dots, 9), tuplet, tuplet_of)
    signs = tuple(
        meaning._replace(number=len(overlaps))
        for overlaps, signifier, hidden in _SIGN.findall(part)
        for meaning in SPELLINGS[signifier]
        if not hidden
    )
    return _Form(0.0 if flags & GRACE else beats, shape, part.count("#") - part.count("-"), flags, signs)


def _fraction(divisor: str, multiple: str | None) -> tuple[int, int]:
    """Quarter notes. 4 is a quarter, 0 a breve, 00 a long, and 3%2 two thirds of a whole note."""
    if not int(divisor):
        return 4 * 2 ** len(divisor), 1
    return 4 * int(multiple or 1), int(divisor)


@lru_cache(maxsize=256)
def _written_value(top: int, bottom: int) -> tuple[float, int, int]:
    """The shortest plain value that is long enough, and the tuplet that cuts it down to the fraction."""
    if not top:
        return 0.0, 0, 0
    value = 2.0 ** math.ceil(math.log2(top / bottom))
    tuplet, tuplet_of = round(value * bottom * 2**20), top * 2**20
    common = math.gcd(tuplet, tuplet_of)
    if not 1 < tuplet // common <= _MOST_IN_TUPLET:
        return value, 0, 0
    return value, tuplet // common, tuplet_of // common


@lru_cache(maxsize=256)
def dynamics(token: str) -> tuple[Meaning, ...]:
    """A **dynam token may hold a dynamic and the ends of hairpins, as in `[ f >`."""
    parts = [token.strip("<>[]() Xy"), *re.findall(r"[<>\[\]]", token[:20])]
    return tuple(meaning for part in parts for meaning in SPELLINGS.get(f"dynam:{part}", ()))
