"""The mark that a take is awarded. A `Mark` is something printed in a score, so the type has another name."""

from dataclasses import dataclass
from typing import NamedTuple

from assessor.listening.declarations import Metric


class Line(NamedTuple):
    """What one row of the marking rubric earned."""

    metric: Metric
    criterion: str
    value: float  # as in `Review.metrics`
    points: float
    out_of: float


class Criterion(NamedTuple):
    name: str
    points: float
    out_of: float


@dataclass(frozen=True)
class Award:
    """The lines add up to the criteria, and the criteria to the total."""

    marking: str  # the rubric's name
    total: float
    out_of: float
    band: str
    criteria: tuple[Criterion, ...]
    lines: tuple[Line, ...]
    left_out: tuple[str, ...] = ()  # criteria of which nothing could be measured; the rest share their marks
    unmeasured: tuple[Metric, ...] = ()  # every row that was left out in that way
    rules: tuple[str, ...] = ()  # the reason of each rule that changed the band
    next_band: float | None = None  # the mark at which the band above starts

    def text(self, points: float) -> str:
        """A number of marks, to a precision that suits the scale."""
        return f"{points:z.{int(self.out_of < 50)}f}"

    @property
    def summary(self) -> str:
        return f"{self.text(self.total)} out of {self.out_of:g}: {self.band}"

    @property
    def rule_notes(self) -> list[str]:
        return [f"The band was changed by a rule: {reason}." for reason in self.rules]
