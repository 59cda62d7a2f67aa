"""How the values of one measure are written in a rule, and which values it can take."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from assessor.specs.problems import suggestion

_WITH_UNIT = re.compile(r"([-+]?\d+(?:\.\d+)?)\s*(\D+)")
_QUOTED = re.compile(r"[-+]?\d+(\.\d+)?")


@dataclass(frozen=True, eq=False)
class Notation:
    """Plain numbers, unless it has `words`. Of the words for one number, the first is the one that is shown."""

    words: Mapping[str, float] = field(default_factory=dict)
    expected: str = "a number"
    is_set: bool = False  # a value holds several words at once, each a bit of a whole number
    is_spoken: bool = False  # a value is shown as its word, where it has one
    fold: Callable[[str], str] = str.casefold  # what all spellings of a word have in common
    respell: Callable[[str], str] = str  # from the usual word to the one that this user reads
    unit: str = ""
    least: float = -math.inf
    most: float = math.inf
    whole: bool = False
    absent: float = math.nan  # what a rule takes a value to be that was not measured
    about: str = ""  # other words for the measure itself
    meaning: str = ""  # what an editor says of it

    @cached_property
    def shown(self) -> dict[float, str]:
        """The usual word for each number."""
        first: dict[float, str] = {}
        for word, number in self.words.items():
            first.setdefault(number, word)
        return first

    @cached_property
    def _folded(self) -> dict[str, float]:
        return {self.fold(word): number for word, number in self.words.items()}

    def knows(self, word: str) -> bool:
        return self.fold(word) in self._folded

    def read(self, value: float | str) -> float:
        """The number that a rule means. Raises ValueError with what was expected."""
        if not isinstance(value, str):
            if self.is_set:
                raise ValueError(f"expected {self.expected}, found {value:g}")
            return value
        if self.knows(value):
            return self._folded[self.fold(value)]
        if (found := _WITH_UNIT.fullmatch(value.strip())) and self.fold(found[2]) == self.fold(self.unit):
            return float(found[1])
        hint = "; remove the quotation marks" if _QUOTED.fullmatch(value) and not self.is_set else ""
        if not hint and not any(map(str.isdigit, value)):
            hint = suggestion(value, self.words)
        raise ValueError(f'expected {self.expected}, found "{value[:40]}"{hint}')

    def word(self, value: float) -> str | None:
        """What to show for a value, if not its number."""
        if self.is_set:
            return ", ".join(map(self.respell, self.members(value))) or "none"
        return self.respell(self.shown[value]) if self.is_spoken and value in self.shown else None

    def members(self, value: float) -> list[str]:
        """The words that a set holds."""
        return [
            word for bit, word in self.shown.items() if int(bit).bit_count() == 1 and int(bit) & int(value)
        ]


def notations(names: Iterable[str]) -> Mapping[str, Notation]:
    """Each name's notation. Names that come without one take plain numbers."""
    return names if isinstance(names, Mapping) else dict.fromkeys(names, Notation())
