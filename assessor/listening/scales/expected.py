"""What was asked for, read from a name as people type it."""

import re
from typing import NamedTuple

from assessor.errors import OptionError
from assessor.listening.scales.spec import Patterns
from assessor.music.names import Spelling
from assessor.music.notes import LETTERS
from assessor.specs.problems import suggestion

_KEYNOTE = re.compile(r"\b([a-g])(?: ?(#|sharp|b(?![a-z])|b(?=m)|flat))?(?=$| |m(?:aj|in|\b))")
_NUMBERS = ("one", "two", "three", "four", "five")
_OCTAVES = re.compile(rf"\b(\d|{'|'.join(_NUMBERS)}) ?octaves?\b")
_SHORT = {"maj": "major", "min": "minor", "m": "minor", "arp": "arpeggio", "7th": "seventh", "5": "five"}
_SHORT |= {"dom": "dominant", "dim": "diminished", "chords": "chord", "arpeggios": "arpeggio"}
_MANNER = {"scale", "scales", "in", "on", "of", "the", "motion", "similar", "contrary", "legato", "staccato"}


class Expected(NamedTuple):
    name: str
    keynote: Spelling | None  # None for any
    patterns: tuple[str, ...]  # any of them will do
    octaves: int | None = None
    contrary: bool = False
    staccato: bool = False

    def allows(self, pattern: str, keynote: int) -> bool:
        return pattern in self.patterns and (not self.keynote or self.keynote.pitch_class == keynote % 12)


def key_name(keynote: Spelling) -> str:
    return keynote.letter + "#" * keynote.alter + "b" * -keynote.alter


def parse_expected(text: str, spec: Patterns) -> list[Expected]:
    """One name, or several with commas. A part such as "two octaves" belongs to the name before it."""
    names: list[str] = []
    for part in filter(str.strip, re.split("[,;]", text)):
        if names and not _words(_OCTAVES.sub("", _plain(part))):
            names[-1] += f" {part}"
        else:
            names.append(part.strip())
    return [_expected(name, spec) for name in names]


def _expected(typed: str, spec: Patterns) -> Expected:
    text = _plain(typed)
    octaves, key = _OCTAVES.search(text), _KEYNOTE.search(text)
    rest = _words(_OCTAVES.sub("", _KEYNOTE.sub(" ", text, count=1)))
    patterns = tuple(
        name
        for name, pattern in spec.patterns.items()
        if any(rest == _words(_plain(one)) for one in (name, *pattern.also))
    )
    if not patterns or not (key or rest):
        hint = suggestion(" ".join(sorted(rest, key=text.find)), list(spec.patterns))
        raise OptionError(
            "expect", f'takes a name such as "Bb major" or "F# minor arpeggio", not "{typed}"{hint}'
        )
    keynote = None
    if key:
        keynote = Spelling(LETTERS.index(key[1].upper()), {None: 0, "#": 1, "sharp": 1}.get(key[2], -1))
    kind = patterns[0] if len(patterns) == 1 else " ".join(sorted(rest, key=text.find))
    return Expected(
        f"{key_name(keynote)} {kind}" if keynote else kind,
        keynote,
        patterns,
        octaves and (int(octaves[1]) if octaves[1].isdigit() else _NUMBERS.index(octaves[1]) + 1),
        contrary="contrary" in text,
        staccato="staccato" in text,
    )


def _plain(text: str) -> str:
    spelt = text.lower().replace("♭", " flat ").replace("♯", "#").replace("#", "# ")
    return " ".join(re.findall(r"(?:[^\W_]|#)+", spelt))


def _words(text: str) -> set[str]:
    return {_SHORT.get(word, word) for word in text.split()} - _MANNER
