"""What had to be assumed or left out. Programs read the code, and never the words."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from assessor.music.note_values import in_note_names


class Assumption(NamedTuple):
    code: str
    fact: str  # one sentence, which names no option or key
    option: str | None = None  # what the user can set instead, such as "tempo"

    @property
    def text(self) -> str:
        """The fact, with its metronome mark in the user's note names. The rest may quote a file."""
        return re.sub(r"\w+(?= = \d)", lambda beat: in_note_names(beat[0]), self.fact)

    def sentence(self, controls: Mapping[str, str] | None = None) -> str:
        """The fact and its remedy. `controls` names an interface's own way to set each option."""
        if self.option is None:
            return self.text
        control = (controls or {}).get(self.option, f"--{self.option}")
        return f"{self.text} Set another with {control}."


def sentences(
    assumptions: Iterable[Assumption], controls: Mapping[str, str] | None = None
) -> tuple[str, ...]:
    return tuple(dict.fromkeys(assumption.sentence(controls) for assumption in assumptions))
