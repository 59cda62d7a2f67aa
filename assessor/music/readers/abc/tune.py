"""The lines of an ABC tune: fields, directives, prose, and music for one voice or another."""

import re

from assessor.music import limits
from assessor.music.metre import bar_beats
from assessor.music.readers.abc import fields
from assessor.music.readers.abc.rows import Shared
from assessor.music.readers.abc.voice import Voice

_FIELD = re.compile(r"(?![A-Ga-gXZxz]:[:|])([A-Za-z+]):\s*(.*)")
_COMMENT = re.compile(r"(?<!\\)%.*")
_TYPESET = re.compile(r"^%%begin(?:text|ps|svg|ml|js)\b.*?(?:^%%end[^\n]*|\Z)", re.MULTILINE | re.DOTALL)
_NOT_NOTES = re.compile(r'"[^"]*"?|![^!\s|]{1,30}!|\+[^+\s|]{1,30}\+|\[[A-Za-z]:[^\]]*\]?')
_LONGEST_FIELD = 1000


class Tune:
    def __init__(self) -> None:
        self.shared = Shared()
        self.voices: dict[str, Voice] = {}
        self.header: dict[str, list[str]] = {}  # the values of each field
        self.layout: list[list[list[str]]] = []
        self.parts: dict[int, str] = {}  # by the bar where each starts
        self._declared: dict[str, list[str]] = {}  # voices, with their settings
        self._programs: dict[str, int] = {}
        self._name = ""  # of the voice in hand
        self._in_body = False

    def read_file_header(self, text: str) -> None:
        """What stands before the first tune holds for it too, unless it is prose."""
        for line in text.split("\n"):
            if line.startswith(("%%", "I:", "L:", "M:", "U:", "C:", "R:")):
                self._field(*(("I", line[2:]) if line[0] == "%" else (line[0], _COMMENT.sub("", line[2:]))))

    def read(self, text: str) -> None:
        """An empty line ends a tune. Music that plainly goes on after one is still read, as when pasted."""
        gap = False
        for line in _TYPESET.sub("%", text).replace("\n+:", " ").split("\n"):
            line = line.strip()
            if not line:
                gap = self._in_body
            elif line.startswith("%%"):
                self._field("I", _COMMENT.sub("", line[2:]))
            elif not (line := _COMMENT.sub("", line) if "%" in line else line):
                continue
            elif found := _FIELD.match(line):
                if gap and found[1] == "T":
                    break
                self._field(found[1], found[2])
            elif self._in_body:
                if gap and ("|" not in line or self._strange(line) or self._is_over(line)):
                    break
                gap = False
                if "|" in line or self._strange(line) < 2:
                    self._music("[" * line[0].isdecimal() + line)  # an ending's number, cut from its bar line
        for voice in self.voices.values():
            voice.end()

    def _is_over(self, line: str) -> bool:
        return not line.startswith("[V:") and self._name in self.voices and self.voices[self._name].finished

    def _strange(self, line: str) -> int:
        """How many small letters of a line mean nothing in music."""
        letters = re.findall("[h-w]", _NOT_NOTES.sub("", line))
        return sum(letter not in self.shared.symbols for letter in letters)

    def _music(self, line: str) -> None:
        start = 0
        while inline := self._voice().play(line, start):
            field, start = inline
            self._field(field[0], field[2:])

    def _voice(self) -> Voice:
        """The voice in hand, which starts with the header's settings when it is first needed."""
        if (voice := self.voices.get(self._name)) is None:
            voice = self.voices[self._name] = Voice(len(self.voices), self.shared)
            limits.check_parts(len(self.voices))
            last = {letter: values[-1] for letter, values in self.header.items()}
            voice.set_metre(fields.metre(last.get("M", "")))
            short = voice.metre is not None and bar_beats(voice.metre) < 3
            voice.unit_beats = fields.beats(last.get("L", "")) or (0.25 if short else 0.5)
            for value in self.header.get("K", [])[-4:]:
                voice.set_key(value)
            for value in self._declared.get(self._name, [])[-4:]:
                voice.set_clef(value)
            voice.program = self._programs.get(self._name, 0)
            for value in self.header.get("Q", [])[-2:] if len(self.voices) == 1 else ():
                voice.set_tempo(value)
        return voice

    @property
    def names(self) -> list[str]:
        """The voices from the top of the page."""
        return [name for name in {"": [], **self._declared} if name in self.voices]

    def _field(self, letter: str, value: str) -> None:
        value = value[:_LONGEST_FIELD].strip()
        if letter == "V":
            self._switch(value)
        elif letter == "I":
            self._directive(*f"{value.replace('=', ' ', 1)}  ".split(" ", 1))
        elif letter == "U":
            symbol, _, name = value.partition("=")
            self.shared.symbols[symbol.strip()] = name.strip().strip("!+")
        elif letter in "PT" and self._in_body and len(value) > 1 and self.voices:
            self._voice().say(value)
        elif letter == "P" and self._in_body:
            self.parts[max((voice.bar for voice in self.voices.values()), default=0)] = value
        elif not self.voices:  # until the music starts, a field holds for every voice
            self.header.setdefault(letter, []).append(value)
            if letter == "K" and not self._in_body:
                self._in_body, self._name = True, next(iter(self._declared), "")
        elif letter == "K":
            self._voice().set_key(value)
        elif letter == "M":
            self._voice().set_metre(fields.metre(value))
        elif letter == "L":
            self._voice().unit_beats = fields.beats(value) or self._voice().unit_beats
        elif letter == "Q":
            self._voice().set_tempo(value)
        elif letter == "w":
            self._voice().sings = True

    def _switch(self, value: str) -> None:
        name, settings = [*value.split(None, 1), "", ""][:2]
        if "" in self.voices and name == "1" and name not in self.voices:  # music before any V: is voice 1's
            self.voices[name] = self.voices.pop("")
            self._declared = {name: [], **self._declared}
        self._name = name
        self._declared.setdefault(name, [])
        limits.check_parts(len(self._declared))
        if self._in_body:
            self._voice().set_clef(settings)
        else:
            self._declared[name].append(settings)

    def _directive(self, name: str, value: str) -> None:
        value = value.strip()
        if name in ("score", "staves"):
            self.layout = self.layout or fields.layout(value)
        elif name == "propagate-accidentals" and value in ("not", "octave", "pitch"):
            self.shared.accidentals_reach = value
        elif name == "octave" and self._in_body:
            self._voice().set_clef(f"octave={value}")
        elif name == "MIDI" and (found := re.fullmatch(r"program\s+([0-9]{1,3})", value)) and self._name:
            self._programs[self._name] = program = min(int(found[1]), 127)
            if self._name in self.voices:
                self._voice().program = program
