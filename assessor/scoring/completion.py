"""What an editor can offer at the cursor: the names of measures, their values, and levels."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from assessor.scoring.notation import Notation

_NAME = re.compile(r"\bwhen:\s+(?:\[(?:[^\]]*,)?\s*)?([\w.]*)$")
_ROW = re.compile(r"\s+([\w.]*)")
_VALUE = re.compile(r"\b(above|below|is|other_than|at_least|at_most):\s+(?:\[(?:[^\]]*,)?\s*)?([^,\[\]{}]*)$")
_TESTED = re.compile(r"\bwhen:\s+\[?\s*([\w.]+)")
_HEADING = re.compile(r"(\w+):")
_ROW_SECTIONS = ("descriptors", "measures", "typical")
_LONGEST_LINE = 500


class Offer(NamedTuple):
    text: str
    replaces: int  # characters before the cursor
    meaning: str = ""


def offers(lines: Sequence[str], known: Mapping[str, Notation], levels: Sequence[str] = ()) -> list[Offer]:
    """The likeliest first. `lines` is the text up to the cursor."""
    line = lines[-1][-_LONGEST_LINE:]
    if re.search(r"(^|\s)#", line):
        return []
    if found := _NAME.search(line):
        return named(found[1], known)
    if found := _VALUE.search(line):
        if found[1].startswith("at_"):
            return _starting(found[2], levels, Notation())
        tested = next((names[-1] for text in reversed(lines) if (names := _TESTED.findall(text))), "")
        return _starting(found[2], list(known[tested].words), known[tested]) if tested in known else []
    section = next((heading[1] for text in reversed(lines) if (heading := _HEADING.match(text))), "")
    if section in _ROW_SECTIONS and (found := _ROW.fullmatch(line)):
        return [offer for offer in named(found[1], known) if not known[offer.text].is_set]
    return []


def named(typed: str, known: Mapping[str, Notation]) -> list[Offer]:
    """Names that begin with the text, then those that hold it, then those whose meaning has its words."""
    scope, _, key = typed.casefold().rpartition(".")
    words = [re.compile(rf"\b{re.escape(word)}") for word in re.split(r"[_\s]+", key)]

    def rank(name: str) -> int | None:
        own_key, notation = name.rpartition(".")[2], known[name]
        places = (own_key.replace("_", " "), notation.about.casefold(), notation.meaning.casefold())
        fits = [own_key.startswith(key) or name.startswith(typed.casefold())]
        fits += [all(word.search(place) for word in words) for place in places]
        return fits.index(True) if any(fits) else None

    def is_wanted(name: str) -> bool:
        """Until a hand is asked for, `either` stands for the two."""
        if scope or not name.startswith(("right.", "left.")):
            return name.startswith(scope)
        return bool(key) and name.startswith(key)

    ranks = {name: at for name in filter(is_wanted, known) if (at := rank(name)) is not None}
    return [Offer(name, len(typed), known[name].meaning) for name in sorted(ranks, key=ranks.__getitem__)]


def _starting(typed: str, words: Sequence[str], notation: Notation) -> list[Offer]:
    begun, fold = typed.casefold(), notation.fold
    return [
        Offer(word, len(typed))
        for word in words
        if word.casefold().startswith(begun) or (fold(typed) and fold(word).startswith(fold(typed)))
    ]


def name_at(line: str, column: int, known: Mapping[str, Notation]) -> str | None:
    """The measure whose name the cursor is on."""
    words = re.finditer(r"[\w.]+", line[:_LONGEST_LINE])
    return next(
        (word[0] for word in words if word.start() <= column <= word.end() and word[0] in known), None
    )
