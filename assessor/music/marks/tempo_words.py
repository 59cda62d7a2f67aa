"""What printed words say about tempo. The words and their speeds are in corpora/tempo-words.yaml."""

import re
import unicodedata
from functools import cache
from typing import Any, Literal, NamedTuple

from assessor.music.metre import Metre
from assessor.specs.builtin import data_folder
from assessor.specs.compiled import compiled

_WORDS = data_folder("corpora") / "tempo-words.yaml"

# Names, Unicode notes, SMuFL glyphs, and the letters that music fonts draw as notes.
_UNITS = {
    **dict.fromkeys(("whole", "semibreve", "\U0001d15d", "\ue1d2", "\ueca2"), 4),
    **dict.fromkeys(("half", "minim", "\U0001d15e", "\U0001d157\U0001d165", "\ue1d3", "\ueca3", "h"), 2),
    **dict.fromkeys(("quarter", "crotchet", "♩", "\U0001d15f", "\U0001d158\U0001d165"), 1),
    **dict.fromkeys(("\ue1d5", "\ueca5", "q"), 1),
    **dict.fromkeys(("eighth", "quaver", "♪", "\U0001d160", "\U0001d158\U0001d165\U0001d16e"), 0.5),
    **dict.fromkeys(("\ue1d7", "\ueca7", "e"), 0.5),
    **dict.fromkeys(("sixteenth", "16th", "\U0001d161", "\ue1d9", "\ueca9"), 0.25),
}
_MARK = (
    rf"(?<![a-z])(dotted[ -])?({'|'.join(sorted(_UNITS, key=len, reverse=True))})(?:[ -]note)?"
    r"(-dot| ?[.\ue1e7\uecb7])?(?:\] ?=?| ?=) ?(?:ca?\.? ?|circa |env\.? ?|~)?"
    r"(\d{2,3}(?:\.\d+)?)(?: ?[-\u2013] ?(\d{2,3}))?"
)


class Change(NamedTuple):
    """What words in the course of a piece ask for."""

    words: str
    kind: Literal["new", "step", "resume", "first"]
    amount: float = 1.0  # a new tempo's speed in 4/4, or a step's factor


def metronome_mark(text: str) -> float | None:
    """Quarter notes a minute from a mark written as text, such as "[half] = 60" or "♩. = 66-72"."""
    if not re.search(r"\d\d", text) or not (mark := re.search(_MARK, " ".join(text.lower().split()))):
        return None
    dotted, unit, dot, low, high = mark.groups()
    return _UNITS[unit] * (1.5 if dotted or dot else 1) * (float(low) + float(high or low)) / 2


def default_bpm() -> float:
    return float(_table()["default"])


def opening(texts: list[str], metre: Metre, step_beats: float | None) -> tuple[str, float] | None:
    """The words that best tell a piece's tempo, and that tempo in quarter notes a minute.

    A tempo word in any text outranks a dance, and a dance outranks a word of character.
    """
    lines = [(line.strip(), plain(line)) for text in texts for line in text[:400].splitlines()]
    for kind in ("tempos", "dances", "characters"):
        for line, words in lines:
            if speed := _speed(words, kind):
                return line[:60], quarters_a_minute(speed, metre, step_beats)
    return None


def change(text: str) -> Change | None:
    for line in text.splitlines():
        line = line.strip("( ")
        words = plain(line)
        if not words or _found("gradual", words):
            continue
        if _found("first_tempo", words):
            return Change(line, "first")
        if step := _found("steps", words):
            factor = _table()["steps"][step[0]]
            softened = factor**0.5 if _found("softeners", words) else factor
            return Change(line, "resume" if factor == 1 else "step", softened)
        # Lower-case words, such as "vivace" under a passage, describe it without setting a new tempo.
        if line[:1].isupper() and len(words.split()) <= 8 and (speed := _speed(words, "tempos")):
            return Change(line, "new", speed)
    return None


def _speed(words: str, kind: str) -> float | None:
    """Beats a minute in 4/4. A second word, as in "Allegro moderato", pulls the first towards itself."""
    table = _table()
    found = _found(kind, words)
    if not found:
        return None
    speed = float(table[kind][found[0]])
    if kind == "tempos" and len(found) > 1:
        speed = speed**0.6 * table[kind][found[1]] ** 0.4
    elif kind != "dances":
        if _found("softeners", words):
            speed = table["default"] * (speed / table["default"]) ** table["softened"]
        elif _found("intensifiers", words):
            speed = table["default"] * (speed / table["default"]) ** table["intensified"]
    if kind == "tempos" and (colour := _found("characters", words)):
        speed *= (table["characters"][colour[0]] / table["default"]) ** table["coloured"]
    return speed


def quarters_a_minute(speed: float, metre: Metre, step_beats: float | None) -> float:
    """The same word moves quarter notes faster in 2/2 than in 3/8, and slower under many short notes."""
    table = _table()
    slow, fast = table["metres"].get(f"{metre[0]}/{metre[1]}") or table["metres"].get(f"n/{metre[1]}", (1, 1))
    share = min(max((speed - table["slow"]) / (table["fast"] - table["slow"]), 0), 1)
    bpm = speed * (slow + (fast - slow) * share)
    if step_beats:
        usual = table["notes_a_second"] * (speed / table["default"]) ** table["notes_power"]
        bpm *= (usual * 60 * step_beats / bpm) ** table["notes_share"]
    return float(max(round(bpm), 10))


def plain(text: str) -> str:
    """Lower-case words without accents or punctuation."""
    text = re.sub("<[^<>]*>", "", text.casefold()).replace("\u2019", " ")
    text = re.sub(r"\ball(?:°|\.(?= |$))", "allo", text).replace("all.tto", "alltto")
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[a-z0-9]+", letters))


def _found(kind: str, words: str) -> list[str]:
    """The phrases of a kind in some plain words, in order. Of two that start together, it is the longer."""
    held = sorted((phrase for phrase in _table()[kind] if phrase in words), key=len, reverse=True)
    return re.findall(rf"\b(?:{'|'.join(held)})\b", words) if held else []


@cache
def _table() -> dict[str, Any]:
    return compiled(_WORDS, _read_table)


def _read_table() -> dict[str, Any]:
    import yaml

    table: dict[str, Any] = yaml.load(_WORDS.read_bytes(), yaml.CSafeLoader)
    for kind in ("tempos", "dances", "characters", "steps"):
        table[kind] = {word: number for number, words in table[kind].items() for word in words}
    return table
