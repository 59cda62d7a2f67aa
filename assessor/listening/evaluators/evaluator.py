"""The one shape of an evaluator: what it is given, what it declares and what it returns."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import NamedTuple, TypeVar

from assessor.listening.analysis.hearing import Hearing, HearingSettings
from assessor.listening.declarations import Kind, Metric
from assessor.listening.facts import Facts
from assessor.listening.results import Finding, Measures
from assessor.music.alignment import Alignment
from assessor.music.assumptions import Assumption
from assessor.music.notes import HAND_NAMES
from assessor.music.performance import Performance

Section = TypeVar("Section")


class Needs(Flag):
    """What an evaluator needs besides the take. It is run only when that is there."""

    NOTHING = 0
    SCORE = auto()
    OTHER_TAKE = auto()


class Pairing(NamedTuple):
    """What is known once a take stands beside another. Both are cut to the part that they share."""

    other: Hearing
    forth: Alignment  # of this take to the other
    back: Alignment  # of the other to this one


@dataclass(frozen=True, eq=False)
class Context:
    """A take, and its score and another take where there are any."""

    hearing: Hearing
    to_score: Alignment | None = None
    to_other_take: Pairing | None = None
    asked_bpm: float | None = None  # the teacher's tempo in quarter notes a minute; a score is rendered at it

    @property
    def offers(self) -> Needs:
        score = Needs.SCORE if self.to_score else Needs.NOTHING
        return score | (Needs.OTHER_TAKE if self.to_other_take else Needs.NOTHING)

    @property
    def take(self) -> Performance:
        return self.hearing.take

    @property
    def alignment(self) -> Alignment:
        assert self.to_score, "an evaluator that reads the score must declare Needs.SCORE"
        return self.to_score

    @property
    def score(self) -> Performance:
        return self.alignment.reference

    @property
    def pairing(self) -> Pairing:
        assert self.to_other_take, "an evaluator that reads another take must declare Needs.OTHER_TAKE"
        return self.to_other_take

    @property
    def grammar(self) -> HearingSettings:
        """The sections that all evaluators share."""
        return self.hearing.grammar

    def settings(self, model: type[Section]) -> Section:
        """An evaluator's own section of the grammar, found by its model."""
        return next(section for _, section in self.grammar if isinstance(section, model))

    def at_notes(self, kind: Kind, rows: Sequence[int], facts: Facts, strength: float = 1.0) -> Finding:
        """A finding from the first of some notes to the last."""
        start, end = self.take.notes["onset_seconds"][[rows[0], rows[-1]]].tolist()
        hand = HAND_NAMES[self.take.notes["hand"][rows[0]]]
        return Finding(kind.name, start, end, None, hand, facts, tuple(rows), float(strength))

    def at_gap(self, kind: Kind, gap: int, facts: Facts, strength: float = 1.0) -> Finding:
        """A finding from one chord of the hearing's skeleton to the next."""
        start, end = (self.hearing.origin_seconds + self.hearing.skeleton.seconds[gap : gap + 2]).tolist()
        return Finding(kind.name, start, end, facts=facts, strength=float(strength))


@dataclass(frozen=True)
class Evaluation:
    metrics: Measures = field(default_factory=dict)
    findings: Sequence[Finding] = ()
    assumptions: Sequence[Assumption] = ()


class Evaluator(NamedTuple):
    evaluate: Callable[[Context], Evaluation]
    needs: Needs
    metrics: tuple[Metric, ...]
    kinds: tuple[Kind, ...] = ()


def run(evaluators: Iterable[Evaluator], context: Context) -> Evaluation:
    """What some evaluators find, side by side. Rival findings are left for `reconcile`."""
    parts = [evaluator.evaluate(context) for evaluator in evaluators if evaluator.needs in context.offers]
    return Evaluation(
        {name: value for part in parts for name, value in part.metrics.items()},
        tuple(finding for part in parts for finding in part.findings),
        tuple(assumption for part in parts for assumption in part.assumptions),
    )


def unmeasured(metrics: Iterable[Metric]) -> Measures:
    return {metric.name: None for metric in metrics}
