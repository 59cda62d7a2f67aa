"""The numbers and codes inside results, from which `wording` makes sentences."""

from typing import Literal, NamedTuple, get_args

from assessor.listening.declarations import Kind, Metric

Verdict = Literal["worse", "same", "better"]
VERDICTS: tuple[Verdict, ...] = ("worse", "same", "better")
Trend = Literal["improving", "steady", "slipping"]
Hands = Literal["right", "left", "both"]

Topic = Literal[
    "notes",
    "octave",
    "rhythm",
    "pauses",
    "too_slow",
    "too_fast",
    "balance",
    "articulation",
    "dynamics",
    "pedal",
    "tempo_marks",
]
TOPICS: tuple[Topic, ...] = get_args(Topic)


class Words(NamedTuple):
    """A piece of advice as it is said. Each is whole sentences."""

    heard: str  # the habit, with its hand and bars
    practise: str  # a way to mend it


class Facts(NamedTuple):
    """What is known of one finding. A value that does not apply is None."""

    how: str = ""  # finer than the kind, such as "brushed" for an extra note; an ornament's name
    played_pitch: int | None = None
    written_pitch: int | None = None  # the score's, or else the other take's
    seconds: float | None = None  # the length of a stop, or how late a note came
    chords: int | None = None  # how far a restart went back
    to_bar: str | None = None  # where a restart or a skip landed, or a wrong octave ends
    octaves: int | None = None  # how far a hand lies above the written notes, or below if negative
    written_beats: float | None = None  # a gap's value in quarter notes,
    played_beats: float | None = None  # and what it was given at the tempo around it


class Tally(NamedTuple):
    """The findings of one kind in a passage."""

    kind: Kind
    findings: int
    weight: float
    hand: str | None = None  # if they are all in one
    facts: Facts = Facts()  # of the first


class Shortfall(NamedTuple):
    """How little there is, where it is too little to judge."""

    number: int
    unit: Literal["note", "chord", "shared note"]


class Certainty(NamedTuple):
    """A verdict's confidence on the grammar's scale."""

    level: Literal["close", "fairly_sure", "sure"]
    leaning: Verdict  # the verdict that a band half as wide would give


ReasonCode = Literal[
    "value",  # a metric earned or lost points
    "tempo",
    "tempo_counts_little",
    "unchanged",
    "measured",  # one of the values that the tree decides on
    "rule",
    "averaged",  # the tree answers differently with the takes swapped
]


class Reason(NamedTuple):
    """One ground for a verdict."""

    code: ReasonCode
    metric: Metric | None = None
    old: float | None = None
    new: float | None = None
    points: float = 0.0
    conditions: tuple[str, ...] = ()  # of the tree's rule, as the grammar has them
    against: bool = False  # it told against the verdict
