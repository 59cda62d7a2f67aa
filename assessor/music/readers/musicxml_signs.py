"""What MusicXML's elements for marks mean, whether on a note or in a direction."""

import re
from functools import lru_cache

from assessor.music.marks.kinds import Meaning, spellings
from assessor.music.readers.xml_loading import Element

SPELLINGS = spellings("musicxml")
MARK_TAGS = frozenset(spelling.partition(":")[0] for spelling in SPELLINGS if "=" not in spelling)
NOTE_VALUES = {
    "maxima": 32, "long": 16, "breve": 8, "whole": 4, "half": 2, "quarter": 1, "eighth": 1 / 2, "16th": 1 / 4,
    "32nd": 1 / 8, "64th": 1 / 16, "128th": 1 / 32, "256th": 1 / 64, "512th": 1 / 128, "1024th": 1 / 256,
}  # fmt: skip

_NUMBER = re.compile(r"\d{1,15}(?:\.\d+)?")


def meanings(element: Element) -> tuple[Meaning, ...]:
    """The signs that an element with one of MARK_TAGS stands for."""
    if plain := SPELLINGS.get(element.tag):
        return plain
    return _numbered(element.tag, element.get("type"), element.get("size"), element.get("number", "1"))


@lru_cache(maxsize=256)
def _numbered(tag: str, kind: str | None, size: str | None, label: str) -> tuple[Meaning, ...]:
    found = SPELLINGS.get(f"{tag}:{kind}:{size}") or SPELLINGS.get(f"{tag}:{kind}", ())
    return tuple(meaning._replace(number=int(number(label)) or 1) for meaning in found)


def metronome(element: Element) -> Meaning:
    """A range, such as 60-66, gives its middle. A mark with no number has the value 0."""
    text = re.sub(r"(?<=\d),(?=\d)", ".", element.findtext("per-minute", ""))
    rates = [float(rate) for rate in _NUMBER.findall(text)[:2]]
    rates = [rate for rate in rates if rate >= rates[0] / 2]  # not the end of "104-8"
    unit = sum(
        NOTE_VALUES.get(note.findtext("beat-unit", "").strip(), 0)
        * (2 - 0.5 ** len(note.findall("beat-unit-dot")))
        for note in (element, *element.iterchildren("beat-unit-tied"))
    )
    kind = "playback_tempo" if element.get("print-object") == "no" else "metronome"
    return Meaning(kind, value=sum(rates) / len(rates) * unit if rates else 0.0)


def number(text: str | None) -> float:
    """The first number in some text, or 0."""
    found = _NUMBER.search(text or "")
    return float(found[0]) if found else 0.0
