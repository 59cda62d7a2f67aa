"""A line of ABC music as tokens. A tune has few different ones, so each is understood once."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from assessor.music.marks.kinds import VELOCITIES, Meaning, spellings
from assessor.music.marks.symbols import CODA, SEGNO
from assessor.music.notes import LETTERS, Ornament
from assessor.music.readers.abc import fields

# The letters that stand for decorations until a U: field says otherwise. A roll is a kind of turn.
SYMBOLS = {
    ".": "staccato", "~": "roll", "H": "fermata", "L": "accent", "M": "lowermordent", "O": "coda",
    "P": "uppermordent", "S": "segno", "T": "trill", "u": "upbow", "v": "downbow",
}  # fmt: skip

_ORNAMENTS = {
    **dict.fromkeys(("trill", "trill("), Ornament.TRILL),
    **dict.fromkeys(("mordent", "lowermordent", "uppermordent", "pralltriller"), Ornament.MORDENT),
    **dict.fromkeys(("roll", "turn", "turnx", "invertedturn", "invertedturnx"), Ornament.TURN),
    **dict.fromkeys(("/", "//", "///", "trem1", "trem2", "trem3", "trem4"), Ornament.TREMOLO),
    "arpeggio": Ornament.ARPEGGIO,
}
_JUMPS = {
    "segno": SEGNO, "coda": CODA, "fine": "Fine", "dacoda": "To Coda", "dacapo": "D.C.", "d.c.": "D.C.",
    "d.s.": "D.S.", "d.c.alfine": "D.C. al Fine", "d.c.alcoda": "D.C. al Coda", "d.s.alfine": "D.S. al Fine",
    "d.s.alcoda": "D.S. al Coda",
}  # fmt: skip
_LENGTH = r"[0-9]*(?:/+[0-9]*)?"
_PITCH = r"(?:[\^_]{1,2}(?:[0-9]{0,3}/[0-9]{0,3})?|=)?[A-Ga-g][,']*"
_PASSES = r"[0-9]{1,2}(?:[,-][0-9]{1,2}){0,20}"
_PATTERNS = {
    "note": _PITCH + _LENGTH,
    "bar": rf"(?:\.?:{{0,9}}\[?\|(?:[|\]:]|\[\|)*|::+)(?: ?{_PASSES})?",
    "rest": "[zx]" + _LENGTH,
    "silent_bars": "[ZX][0-9]*",
    "quoted": r'"(?:\\.|[^"])*+"?',
    "decoration": r"![^!\s|:]{1,30}!|!D\.[CS]\.[a-zA-Z ]{1,12}!|\+[^+\s|:]{1,30}\+",
    "field": r"\[[A-Za-z]:[^\]]*\]?",
    "ending": rf"\[{_PASSES}",
    "tuplet": r"\([1-9][0-9]?(?::[0-9]{0,2}){0,2}",
    "overlay": r"\(&|&\)|&",
    "slur": r"\.?\(|\)",
    "tie": r"\.?-",
    "broken": ">{1,3}|<{1,3}",
    "grace": "[{}]",
    "chord": r"\[",
    "chord_end": r"\]" + _LENGTH,
    "symbol": "[.~H-Wh-w]",
}
TOKEN = re.compile("|".join(_PATTERNS.values()))
_NAMED = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()))
_NOTE = re.compile(r"([\^_=]*)([0-9/]*)([A-Ga-g])([,']*)(.*)")
_OLD_CHORD = re.compile(rf"\+(?:{_PITCH}{_LENGTH}){{2,}}\+")


class Decoration(NamedTuple):
    meanings: tuple[Meaning, ...] = ()
    ornament: int = 0
    finger: int = 0
    jump: str = ""  # a sign or words that may send the player somewhere


@lru_cache(maxsize=1 << 12)
def understood(token: str) -> tuple[str, Any]:
    """The kind of a token, and what a voice needs to know of it."""
    found = _NAMED.match(token)
    kind = str(found and found.lastgroup)
    if kind == "note" and (note := _NOTE.match(token)):
        sign, microtone, letter, marks, length = note.groups()
        octave = 4 + letter.islower() + marks.count("'") - marks.count(",")
        alter = 0 if microtone else fields.ACCIDENTALS.get(sign)
        return kind, (LETTERS.index(letter.upper()), octave, alter, _multiple(length))
    if kind in ("rest", "chord_end", "silent_bars"):
        return kind, _multiple(token[1:])
    if kind == "decoration":
        if token[1:-1] not in spellings("abc") and _OLD_CHORD.fullmatch(token):
            return "old_chord", f"[{token[1:-1]}]"
        return kind, decoration(token[1:-1])
    if kind == "quoted":
        return "decoration", _quoted(token.strip('"'))
    return kind, token


def _multiple(length: str) -> float:
    """`3/2`, `/` or `//`. One that no music has is endless."""
    top, slash, bottom = length.partition("/")
    slashes, bottom = length.count("/"), bottom.lstrip("/")
    if max(len(top), len(bottom), slashes) > 6:
        return float("inf")
    return int(top or 1) / ((int(bottom or 2) or 1) * 2 ** (slashes - 1) if slash else 1)


@lru_cache(maxsize=256)
def decoration(name: str) -> Decoration:
    if jump := _JUMPS.get(name.lower().replace(" ", "")):
        return Decoration(() if jump in (SEGNO, CODA) else (Meaning("words", text=jump),), jump=jump)
    finger = int(name) if name in ("1", "2", "3", "4", "5") else 0
    return Decoration(spellings("abc").get(name, ()), int(_ORNAMENTS.get(name, 0)), finger)


def _quoted(inside: str) -> Decoration:
    """An annotation is printed words. Chord symbols are not played, but words are often typed as one."""
    annotation = inside.startswith(tuple("^_<>@"))
    words = fields.text(re.sub(r"^(@[-0-9.]*,[-0-9.]*|[\^_<>@])", "", inside)).strip()
    if not annotation and not re.match(
        r"(?![A-G][#b]?(maj|min|dim|aug|sus|add)|[A-G]bm|f$)\W*([A-Za-z][a-z]{2}|D\.)|[mpf]+$", words
    ):
        return Decoration()
    return printed(words)


def printed(words: str) -> Decoration:
    """A dynamic or a finger may be typed as text too."""
    if words in (*VELOCITIES, "sf", "sfz", "fz") or words.isdecimal():
        return decoration(words)
    if words.lower() == "segno":
        return Decoration(jump=SEGNO)
    return Decoration((Meaning("words", text=words),), jump=words) if words else Decoration()
