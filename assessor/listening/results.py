"""What listening returns. Times are seconds on the take's own clock."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from assessor.music.performance import Performance

if TYPE_CHECKING:
    from assessor.music.alignment import Alignment

Verdict = Literal["worse", "same", "better"]
VERDICTS: tuple[Verdict, ...] = ("worse", "same", "better")


class Metric(NamedTuple):
    """How to show a measurement to a teacher."""

    label: str
    unit: str = ""
    scale: float = 1.0  # from the stored value to `unit`: 100 shows a share as a percentage
    digits: int = 0

    def text(self, value: float | None) -> str | None:
        """The value with its unit, or None if it was not measured."""
        if value is None:
            return None
        gap = "" if self.unit in ("", "%") else " "
        return f"{value * self.scale:z.{self.digits}f}{gap}{self.unit}"


@dataclass(frozen=True)
class Finding:
    """One thing heard at one place. The grammar's `trouble.weights` says how much each kind matters."""

    kind: str
    start: float
    end: float
    bar: str | None = None
    hand: str | None = None  # "right" or "left"
    detail: str = ""  # a phrase for a teacher, such as "F4 for F#4"
    notes: tuple[int, ...] = ()  # rows of the take's note array
    strength: float = 1.0  # 1 for a plain case of its kind; less if slight or doubtful, more if gross


@dataclass(frozen=True)
class Evaluation:
    """What every evaluator returns. A metric that could not be measured is None, never 0."""

    metrics: dict[str, float | None]
    findings: tuple[Finding, ...] = ()
    assumed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Trouble:
    """A passage that a teacher would stop at."""

    start: float
    end: float
    why: str
    severity: float  # the summed weight of its findings
    first_bar: str | None = None
    last_bar: str | None = None


@dataclass(frozen=True, eq=False)
class Review:
    """One take, heard."""

    take: Performance
    grammar: str  # its name
    summary: str  # the answer, in one sentence
    metrics: dict[str, float | None]
    findings: tuple[Finding, ...]  # in order of time
    trouble: tuple[Trouble, ...]  # in order of time
    assumed: tuple[str, ...]
    too_short: bool = False
    score: Performance | None = None
    alignment: Alignment | None = None  # of the take to the score

    @property
    def file(self) -> str:
        return self.take.file


@dataclass(frozen=True)
class Passage:
    """One stretch of the music, placed in both takes. `start`, `end` and the bars are the new take's."""

    start: float
    end: float
    old_start: float
    old_end: float
    why: str  # what went wrong: in the old take if it is fixed, else in the new
    severity: float
    first_bar: str | None = None
    last_bar: str | None = None


@dataclass(frozen=True, eq=False)
class Progress:
    """Two takes of one piece, compared."""

    verdict: Verdict
    change: float  # positive for better; swapping the takes negates it
    confidence: float | None  # chance that the verdict is right; None if the takes are too short to judge
    summary: str  # the verdict and how sure it is, in one sentence
    reasons: tuple[str, ...]  # weightiest first
    old: Review
    new: Review
    compared: dict[str, tuple[float | None, float | None]] = field(default_factory=dict)  # (old, new)
    points: dict[str, float] = field(default_factory=dict)  # by metric; they add up to `change`
    tempo_ratio: float | None = None  # new speed over old, from the notes that the takes share
    fixed: tuple[Passage, ...] = ()
    still: tuple[Passage, ...] = ()
    newly: tuple[Passage, ...] = ()
    practise: tuple[Passage, ...] = ()  # the few most worth practising, most pressing first
    old_findings: tuple[Finding, ...] = ()  # the review's, and those that only the other take shows up
    new_findings: tuple[Finding, ...] = ()
    assumed: tuple[str, ...] = ()  # about the comparison; each review has its own
    alignment: Alignment | None = None  # of the new take to the old
