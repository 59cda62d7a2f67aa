"""What printed words say about tempo. The words and their speeds are in corpora/tempo-words.yaml."""

import re
import unicodedata
from functools import cache
from typing import Any, NamedTuple

from assessor.music.readers.score import Metre
from assessor.specs.builtin import data_folder

_UNITS = {
    "whole": 4, "half": 2, "minim": 2, "𝅗𝅥": 2, "𝅗𝅥": 2, "\ue1d3": 2, "\ueca3": 2, "h": 2,
    "quarter": 1, "crotchet": 1, "♩": 1, "𝅘𝅥": 1, "𝅘𝅥": 1, "\ue1d5": 1, "\ueca5": 1, "q": 1,
    "eighth": 0.5, "quaver": 0.5, "♪": 0.5, "𝅘𝅥𝅮": 0.5, "𝅘𝅥𝅮": 0.5, "\ue1d7": 0.5, "\ueca7": 0.5, "e": 0.5,
    "sixteenth": 0.25, "16th": 0.25, "\ue1d9": 0.25, "\ueca9": 0.25,
}  # fmt: skip
_MARK = re.compile(
    rf"(?<![a-z])(dotted[ -])?({'|'.join(sorted(_UNITS, key=len, reverse=True))})(?:[ -]note)?"
    r"(-dot| ?[.\ue1e7\uecb7])?\]? ?= ?(?:ca?\.? ?|circa |env\.? ?|~)?(\d{2,3}(?:\.\d+)?)(?: ?[-\u2013] ?(\d{2,3}))?"
)


class Change(NamedTuple):
    words: str
    bpm: float
    guessed: bool  # False for a return to an earlier tempo


def metronome_mark(text: str) -> float | None:
    """Quarter notes a minute from a mark written as text, such as "[half] = 60" or "♩. = 66-72"."""
    if "=" not in text or not (mark := _MARK.search(" ".join(text.lower().split()))):
        return None
    dotted, unit, dot, low, high = mark.groups()
    return _UNITS[unit] * (1.5 if dotted or dot else 1) * (float(low) + float(high or low)) / 2


def default_bpm() -> float:
    return float(_table()["default"])


def opening(texts: list[str], metre: Metre) -> tuple[str, float] | None:
    """The words that best tell a piece's tempo, and that tempo in quarter notes a minute.

    A tempo word in any text outranks a dance, and a dance outranks a word of character.
    """
    plain = [(line.strip(), _plain(line)) for text in texts for line in text[:400].splitlines()]
    for kind in ("tempos", "dances", "characters"):
        for line, words in plain:
            if speed := _speed(words, kind):
                return line[:60], _in_metre(speed, metre)
    return None


def change(text: str, metre: Metre, steady_bpm: float, opening_bpm: float) -> Change | None:
    """The new tempo that words in the course of a piece ask for, if they ask for one."""
    for line in text.splitlines():
        words = _plain(line)
        if not words or _pattern("gradual").search(words):
            continue
        if _pattern("first_tempo").search(words):
            return Change(line, opening_bpm, False)
        if step := _pattern("steps").search(words):
            factor = _table()["steps"][step[0]]
            softened = factor**0.5 if _pattern("softeners").search(words) else factor
            return Change(line.strip()[:40], steady_bpm * softened, factor != 1)
        # Lower-case words, such as "vivace" under a passage, describe it without setting a new tempo.
        heading = line.lstrip("( ")[:1].isupper() and len(words.split()) <= 8
        if heading and (speed := _speed(words, "tempos")):
            return Change(line.strip()[:40], _in_metre(speed, metre), True)
    return None


def _speed(words: str, kind: str) -> float | None:
    """Beats a minute in 4/4. A second word, as in "Allegro moderato", pulls the first towards itself."""
    table = _table()
    found = _pattern(kind).findall(words)
    if not found:
        return None
    speed = float(table[kind][found[0]])
    if kind == "tempos" and len(found) > 1:
        speed = speed**0.6 * table[kind][found[1]] ** 0.4
    if kind != "dances":
        if _pattern("softeners").search(words):
            speed = table["default"] * (speed / table["default"]) ** table["softened"]
        elif _pattern("intensifiers").search(words):
            speed = table["default"] * (speed / table["default"]) ** table["intensified"]
    if kind == "tempos" and (colour := _pattern("characters").search(words)):
        speed *= (table["characters"][colour[0]] / table["default"]) ** table["coloured"]
    return speed


def _in_metre(speed: float, metre: Metre) -> float:
    """Quarter notes a minute: the same word moves them faster in 2/2, and slower in 3/8."""
    table = _table()
    slow, fast = table["metres"].get(f"{metre[0]}/{metre[1]}") or table["metres"].get(f"n/{metre[1]}", (1, 1))
    share = min(max((speed - table["slow"]) / (table["fast"] - table["slow"]), 0), 1)
    return float(round(speed * (slow + (fast - slow) * share)))


def _plain(text: str) -> str:
    """Lower-case words without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[a-z0-9]+", letters))


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(_table()[kind], key=len, reverse=True))})\b")


@cache
def _table() -> dict[str, Any]:
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    table: dict[str, Any] = yaml.load((data_folder("corpora") / "tempo-words.yaml").read_bytes(), loader)
    for kind in ("tempos", "dances", "characters", "steps"):
        table[kind] = {word: number for number, words in table[kind].items() for word in words}
    return table
