"""What the values of ABC's fields mean: key, clef, metre, lengths, tempo, order of parts and staves."""

import html
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from assessor.music import limits
from assessor.music.metre import Metre
from assessor.music.names import signature_alter
from assessor.music.notes import LETTERS

ACCIDENTALS = {"^": 1, "^^": 2, "_": -1, "__": -2, "=": 0}

_MODES = {
    "major": 0, "minor": -3, "ionian": 0, "dorian": -2, "phrygian": -4, "lydian": 1, "mixolydian": -1,
    "aeolian": -3, "locrian": -5,
}  # fmt: skip
_MODE_NAMES = {name[:3]: name for name in _MODES} | {"m": "minor", "": "major"}
_KEY = re.compile(
    rf"([A-G]|[a-g](?=[#b]?m?\b(?!=)))([#b♯♭]?)\s*((?i:{'|'.join(name[:3] for name in _MODES)}|m\b))?"
)
_KEY_ACCIDENTAL = re.compile(r"(?<![a-z]{2})(\^\^?|__?|=)([A-Ga-g])(?![a-z])")
_SETTING = re.compile(r'\b([a-z]{1,12})\s?=\s?(?:"([^"]*)"|(\S*))')
_CLEF = re.compile(
    r"(?:(?<!\S)(treble|bass|alto|tenor|baritone|mezzo|soprano|perc)|clef=([GFC]))([1-5]?)([+-]8|[+-]15)?(?!\S)"
)
_CLEFS = {
    "treble": ("G", 2), "bass": ("F", 4), "alto": ("C", 3), "tenor": ("C", 4), "baritone": ("F", 3),
    "mezzo": ("C", 2), "soprano": ("C", 1), "perc": ("percussion", 3), "G": ("G", 2), "F": ("F", 4), "C": ("C", 3),
}  # fmt: skip
_CLEF_OCTAVES = {"+8": 1, "-8": -1, "+15": 2, "-15": -2}
_FRACTION = re.compile(r"([0-9]{1,4})\s*/\s*([1-9][0-9]{0,3})")
_QUOTED = re.compile(r'"([^"]*)"')
_ESCAPE = re.compile(
    r"""\\(?:u([0-9a-fA-F]{4})|([`'^"~cuvH])([A-Za-z])|(ss|ae|AE|oe|OE|aa|AA|/o|/O|[%&\\]))"""
)
_ACCENTS = dict(zip("`'^\"~cuvH", "\u0300\u0301\u0302\u0308\u0303\u0327\u0306\u030c\u030b", strict=True))
_LIGATURES = dict(zip(("ss", "ae", "AE", "oe", "OE", "aa", "AA", "/o", "/O"), "ßæÆœŒåÅøØ", strict=True))
_LONGEST_TEXT = 400


class KeyField(NamedTuple):
    fifths: int
    mode: str | None
    tonic: str | None
    alters: tuple[int, ...]  # of each letter, from C


@lru_cache(maxsize=64)
def signature(fifths: int) -> tuple[int, ...]:
    return tuple(signature_alter(step, fifths) for step in range(len(LETTERS)))


NO_KEY = KeyField(0, None, None, signature(0))


def text(value: str) -> str:
    """Words with their escapes for accents spelt out."""

    def character(found: re.Match[str]) -> str:
        if found[1]:
            return html.unescape(f"&#x{found[1]};")
        return found[3] + _ACCENTS[found[2]] if found[2] else _LIGATURES.get(found[4], found[4])

    return unicodedata.normalize("NFC", html.unescape(_ESCAPE.sub(character, value[:_LONGEST_TEXT])))


@lru_cache(maxsize=64)
def key(value: str, before: KeyField) -> KeyField:
    """A K: field may give only a clef or further accidentals, and then builds on the key before."""
    if found := _KEY.match(value):
        shift = {"": 0, "#": 1, "♯": 1}.get(found[2], -1)
        mode = _MODE_NAMES[(found[3] or "").lower()]
        fifths = "FCGDAEB".index(found[1].upper()) - 1 + 7 * shift + _MODES[mode]
        before = KeyField(fifths, mode, found[1].upper() + ("", "#", "b")[shift], signature(fifths))
        value = value[found.end() :]
    elif value.startswith(("HP", "Hp")):  # the Highland pipes' scale
        before = KeyField(2, "mixolydian", "A", signature(2))
    elif not value or value.startswith("none"):
        before = NO_KEY
    if "exp" in value.split():
        before = before._replace(fifths=0, alters=NO_KEY.alters)
    alters = list(before.alters)
    for sign, letter in _KEY_ACCIDENTAL.findall(re.sub(r'\b(?:m|[a-z]{2,12})=("[^"]*"|\S*)', "", value)):
        alters[LETTERS.index(letter.upper())] = ACCIDENTALS[sign]
    fifths = sum(alters) if signature(sum(alters)) == tuple(alters) else before.fifths
    return before._replace(fifths=fifths, alters=tuple(alters))


def settings(value: str) -> dict[str, str]:
    """Those of a K: or V: field, such as `name="Piano" octave=-1`."""
    return {name: quoted or bare for name, quoted, bare in _SETTING.findall(value)}


def whole_number(value: str | None, otherwise: int) -> int:
    return int(value) if value and re.fullmatch(r"[+-]?[0-9]{1,3}", value) else otherwise


def clef(value: str) -> tuple[str, int, int] | None:
    """The sign, line and octaves of the clef that a K: or V: field names."""
    found = _CLEF.search(re.sub(r"clef\s?=\s?(?=[a-z])", " ", _QUOTED.sub("", value)))
    if not found:
        return None
    sign, line = _CLEFS[found[1] or found[2]]
    return sign, int(found[3] or line), _CLEF_OCTAVES.get(found[4], 0)


def metre(value: str) -> Metre | None:
    """Such as `6/8`, `C|` or `(2+3)/8`. Free metre has none."""
    if value.startswith("C"):
        return (2, 2) if value.startswith("C|") else (4, 4)
    found = re.match(r"\(?([0-9+ ]{1,20})\)?/\s*([1-9][0-9]{0,2})", value)
    count = sum(map(int, re.findall("[0-9]{1,3}", found[1]))) if found else 0
    return (count, int(found[2])) if found and count else None


def beats(value: str) -> float:
    """The quarter notes in a sum of fractions of a whole note, or 0."""
    if value == "1":
        return 4.0
    return sum(4 * int(top) / int(bottom) for top, bottom in _FRACTION.findall(value))


def tempo(value: str, unit_beats: float) -> tuple[str, float]:
    """The words and the quarter notes a minute of `"Allegro" 3/8=60`. `60` and `C2=60` count unit lengths."""
    beat, _, rate = _QUOTED.sub("", value).rpartition("=")
    number = re.search(r"[0-9]{1,4}(\.[0-9]{1,3})?", rate)
    words = " ".join(_QUOTED.findall(value)) or ("" if number else value)
    units = re.fullmatch(r"\s*[CL]([0-9]{1,2})\s*", beat)
    quarters = beats(beat) or unit_beats * (int(units[1]) if units else 1)
    return text(words), quarters * float(number[0]) if number else 0.0


def part_order(value: str) -> str:
    """`A(BC)2` is ABCBC. Anything that is no such list gives nothing."""
    if not re.fullmatch(r"[A-Z0-9(). ]+", value):
        return ""
    groups, last = [""], ""
    for token in re.findall(r"[A-Z()]|[0-9]{1,3}", value):
        if token == "(":
            groups.append("")
            last = ""
        elif token.isdecimal():
            limits.check_bars(len(last) * int(token))
            groups[-1] += last * (int(token) - 1)
        else:
            last = token if token != ")" else groups.pop() if len(groups) > 1 else ""
            groups[-1] += last
        limits.check_bars(len(groups[-1]))
    return "".join(groups)


def layout(value: str) -> list[list[list[str]]]:
    """From `%%score`: each player's staves, and each staff's voices. A brace joins one player's staves."""
    players: list[list[list[str]]] = []
    braced = shared = False
    for token in re.findall(r"[(){}]|[^\s(){}\[\]|*]+", value):
        if token in "{}":
            braced, shared = token == "{", False
            players += [[]] * braced
        elif token == ")":
            shared = False
        else:
            if not shared:
                players += [[]] * (not braced)
                players[-1].append([])
            shared = shared or token == "("
            players[-1][-1] += [token] * (token != "(")
    return players
