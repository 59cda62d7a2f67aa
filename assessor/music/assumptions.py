"""What had to be assumed or left out. Programs read the code, and never the words."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple


class Assumption(NamedTuple):
    code: str
    fact: str  # one sentence, which names no option or key
    option: str | None = None  # what the user can set instead, such as "tempo"

    def sentence(self, controls: Mapping[str, str] | None = None) -> str:
        """The fact and its remedy. `controls` names an interface's own way to set each option."""
        if self.option is None:
            return self.fact
        control = (controls or {}).get(self.option, f"--{self.option}")
        return f"{self.fact} Set another with {control}."


def sentences(
    assumptions: Iterable[Assumption], controls: Mapping[str, str] | None = None
) -> tuple[str, ...]:
    return tuple(dict.fromkeys(assumption.sentence(controls) for assumption in assumptions))
