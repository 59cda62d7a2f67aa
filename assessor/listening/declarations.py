"""What an evaluator declares: each metric that it measures and each kind of finding that it makes."""

from functools import partial
from typing import Literal, NamedTuple

from assessor.music.note_values import in_note_names


class Merit(NamedTuple):
    """What is said when a metric gains or loses marks from one take to the next."""

    better: str
    worse: str


class Metric(NamedTuple):
    name: str  # the key in results, JSON, CSV and grammars
    label: str
    unit: str = ""
    scale: float = 1.0  # from the stored value to `unit`: 100 shows a share as a percentage
    digits: int = 0
    # In a teacher's table; JSON and CSV have every metric. "alone" is in one take's, without a score.
    shown: Literal["always", "without_score", "alone", "never"] = "always"
    shown_at_zero: bool = False  # even when neither take has any
    followed: bool = False  # charted over a term
    of_two_takes: bool = False  # a take's own review lacks it
    merit: Merit | None = None
    meaning: str = ""  # for the reference, where the label does not say enough

    def text(self, value: float | None) -> str | None:
        """The value with its unit, or None if it was not measured."""
        if value is None:
            return None
        gap = "" if self.unit in ("", "%") else " "
        return f"{value * self.scale:z.{self.digits}f}{gap}{in_note_names(self.unit)}"


share = partial(Metric, unit="%", scale=100, digits=1)
"""A metric that is stored from 0 to 1 and shown as a percentage."""


class Sign(NamedTuple):
    """How a finding is marked on a piano roll."""

    legend: str
    shape: str  # on a page
    letters: str = ""  # in the terminal, which leaves out a finding that has none


class Kind(NamedTuple):
    """A kind of finding. The grammar's `trouble.weights` says how much it matters."""

    name: str
    one: str  # how a teacher names one finding of this kind
    several: str
    family: Literal["notes", "time", "flow", "ornament"]
    sign: Sign
    meaning: str = ""  # for the reference, where its name does not say enough
