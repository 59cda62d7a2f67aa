"""What listening returns: numbers and codes, worded only when asked. Times are seconds on the take's own clock."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from assessor.listening import wording
from assessor.listening.award import Award
from assessor.listening.facts import Certainty, Facts, Reason, Shortfall, Tally, Topic, Verdict, Words
from assessor.music.alignment import Alignment
from assessor.music.assumptions import Assumption, sentences
from assessor.music.passage import Passage
from assessor.music.performance import Performance

Measures = dict[str, float | None]
"""Values by the metric's name. One that could not be measured is None, never 0."""


@dataclass(frozen=True)
class Finding:
    """One thing heard at one place."""

    kind: str  # a key of `catalogue.KINDS`
    start: float
    end: float
    bar: str | None = None
    hand: str | None = None  # "right" or "left"
    facts: Facts = field(default_factory=Facts)
    notes: tuple[int, ...] = ()  # rows of the take's note array
    strength: float = 1.0  # 1 for a plain case of its kind; less if slight or doubtful, more if gross

    @property
    def detail(self) -> str:
        return wording.detail(self.kind, self.facts)


@dataclass(frozen=True)
class TroublePassage(Passage):
    """A passage that a teacher would stop at."""

    tallies: tuple[Tally, ...]  # its findings by kind, weightiest first
    severity: float  # their summed weight

    @property
    def why(self) -> str:
        return wording.why(self.tallies)


@dataclass(frozen=True)
class ComparedPassage(TroublePassage):
    """Trouble placed in the new take and in the old. Its tallies are the old take's only if it is fixed."""

    old_start: float
    old_end: float


@dataclass(frozen=True)
class Advice(Passage):
    """A habit that a teacher would raise. It lies where the habit is worst, or else over the whole take."""

    topic: Topic
    cause: str | None  # finer than the topic, such as "key_signature"
    hand: str | None  # "right" or "left"
    weight: float  # how much it matters beside other advice
    amount: float  # in the habit's own unit
    places: tuple[Passage, ...]  # wherever it shows, the worst first; none if it runs through the take
    numbers: Mapping[str, Any]
    wording: Callable[["Advice"], Words] = field(repr=False, compare=False)

    @property
    def words(self) -> Words:
        return self.wording(self)

    @property
    def where(self) -> str:
        """Such as "in bars 3, 7 and 9-12", "at 0:42" or "throughout"."""
        return wording.where(self.places)

    @property
    def text(self) -> str:
        return " ".join(self.words)


@dataclass(frozen=True)
class Strength:
    """Something that went well."""

    topic: Topic
    numbers: Mapping[str, Any]
    wording: Callable[["Strength"], str] = field(repr=False, compare=False)

    @property
    def text(self) -> str:
        return self.wording(self)


@dataclass(frozen=True, eq=False)
class Review:
    """One take, heard."""

    take: Performance
    grammar: str  # its name
    metrics: Measures
    findings: tuple[Finding, ...]  # in order of time
    trouble: tuple[TroublePassage, ...]  # in order of time
    assumptions: tuple[Assumption, ...]
    shortfall: Shortfall | None = None
    score: Performance | None = None
    alignment: Alignment | None = None  # of the take to the score
    advice: tuple[Advice, ...] = ()  # most important first; empty for a good take
    strengths: tuple[Strength, ...] = ()
    doubted: frozenset[Topic] = frozenset()  # topics with a habit that is raised, or nearly
    mark: Award | None = None  # None if the take is too short to judge

    @property
    def file(self) -> str:
        return self.take.file

    @property
    def too_short(self) -> bool:
        return self.shortfall is not None

    @property
    def summary(self) -> str:
        """The answer, in one sentence."""
        if self.shortfall:
            return wording.short_take(self.shortfall)
        if scales := [one.fact for one in self.assumptions if one.code == "scales"]:
            return scales[0]
        worst = max(self.trouble, key=lambda spot: spot.severity, default=None)
        return wording.review_summary(
            [one.topic for one in self.advice], len(self.trouble), worst.tallies if worst else ()
        )

    @property
    def assumed(self) -> tuple[str, ...]:
        return sentences(self.assumptions)


@dataclass(frozen=True, eq=False)
class Progress:
    """Two takes of one piece, compared."""

    verdict: Verdict | None  # None if the takes are too short to judge
    change: float  # positive for better; swapping the takes negates it
    confidence: float | None  # chance that the verdict is right; None if the takes are too short to judge
    old: Review
    new: Review
    shortfall: Shortfall | None = None
    certainty: Certainty | None = None
    grounds: tuple[Reason, ...] = ()  # weightiest first
    compared: dict[str, tuple[float | None, float | None]] = field(default_factory=dict)  # (old, new)
    points: dict[str, float] = field(default_factory=dict)  # by metric; they add up to `change`
    tempo_ratio: float | None = None  # new speed over old, from the notes that the takes share
    fixed: tuple[ComparedPassage, ...] = ()
    still: tuple[ComparedPassage, ...] = ()
    newly: tuple[ComparedPassage, ...] = ()
    practise: tuple[ComparedPassage, ...] = ()  # the few most worth practising, most pressing first
    old_findings: tuple[Finding, ...] = ()  # the review's, and those that only the other take shows up
    new_findings: tuple[Finding, ...] = ()
    assumptions: tuple[Assumption, ...] = ()  # about the comparison; each review has its own
    alignment: Alignment | None = None  # of the new take to the old
    marks: tuple[Award, Award] | None = None  # old and new, over the shared part and on the same rows

    @property
    def advice(self) -> tuple[Advice, ...]:
        """For the new take."""
        return self.new.advice

    @property
    def strengths(self) -> tuple[Strength, ...]:
        return self.new.strengths

    @property
    def mended(self) -> list[Topic]:
        """Topics of the old take's advice of which the new one, playing as much of the piece, is now clear."""
        if any(one.code in ("shared_part", "hand_alone") for one in self.assumptions):
            return []
        return [
            topic
            for topic in dict.fromkeys(one.topic for one in self.old.advice)
            if topic not in self.new.doubted
        ]

    @property
    def too_short(self) -> bool:
        return self.shortfall is not None

    @property
    def summary(self) -> str:
        """The verdict and how sure it is, in one sentence."""
        if self.shortfall:
            return wording.short_pair(self.shortfall)
        assert self.verdict and self.certainty
        return wording.verdict_summary(self.verdict, self.certainty)

    @property
    def reasons(self) -> tuple[str, ...]:
        return (self.summary,) if self.shortfall else tuple(map(wording.reason, self.grounds))

    @property
    def assumed(self) -> tuple[str, ...]:
        return sentences(self.assumptions)
