"""One take, heard by ear and held against its score."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from assessor.errors import InputError
from assessor.listening import reconcile, wording
from assessor.listening.advice.advise import advised
from assessor.listening.advice.habit import Heard
from assessor.listening.analysis.hearing import Hearing
from assessor.listening.catalogue import AGAINST_SCORE, BY_EAR, KINDS, METRICS
from assessor.listening.evaluators.against_score.expected import swung
from assessor.listening.evaluators.against_score.octaves import follow_octaves
from assessor.listening.evaluators.by_ear.continuity import count_breaks
from assessor.listening.evaluators.evaluator import Context, Evaluation, run
from assessor.listening.evaluators.weighed import weigh
from assessor.listening.facts import Shortfall
from assessor.listening.grammar import Grammar
from assessor.listening.microphone import as_played
from assessor.listening.results import Review
from assessor.listening.trouble import error_groups, find_trouble, stumbling
from assessor.music.alignment import Alignment, align, in_key_of
from assessor.music.assumptions import Assumption
from assessor.music.performance import Performance

_ALWAYS_MEASURED = ("notes", "seconds")  # even in a take that is too short to judge
_LONGEST_ATTEMPT = 4  # times the notes of a single phrase; more is some other music


def review(
    take: Performance,
    *,
    grammar: Grammar,
    score: Performance | None = None,
    tempo: float | None = None,
    hear: Callable[[Performance, Grammar, float | None], "HeardTake"] | None = None,
) -> Review:
    """A take's advice, measurements and findings. Raises InputError if the score is another piece.

    `tempo` is the one that was asked for, at which the score should have been read. `hear` is as in `progress`.
    """
    take = in_key_of(take, score, grammar.alignment) if score else take
    take = as_played(take, score, grammar.microphone, grammar.alignment)
    reviewed = (hear or HeardTake)(take, grammar, tempo).review(score)
    if score or reviewed.too_short:
        return reviewed
    from assessor.listening.scales.in_review import noting_scales

    return noting_scales(reviewed)


class HeardTake:
    """A take that is heard once, and reviewed once for each score, however many pairs it is in."""

    def __init__(self, take: Performance, grammar: Grammar, tempo: float | None = None) -> None:
        self.tempo = tempo
        self.take, self.grammar, self.hearing = take, grammar, Hearing(take, grammar)
        self._reviews: dict[Performance | None, Review] = {}
        self._contexts: dict[Alignment | None, Context] = {}

    def review(self, score: Performance | None) -> Review:
        if score not in self._reviews:
            self._reviews[score] = self._review(score)
        return self._reviews[score]

    @property
    def size(self) -> Shortfall:
        """How little the take holds, if it is too short to judge."""
        if len(self.take.notes) < self.grammar.shortest.recognised:
            return Shortfall(len(self.take.notes), "note")
        return Shortfall(len(self.hearing.chords.starts), "chord")

    def _review(self, score: Performance | None) -> Review:
        take, grammar = self.take, self.grammar
        alignment = self._aligned(score) if score else None
        found = self._against_score(alignment) if alignment else self._without_score()
        findings = reconcile.listed(found.findings, take, alignment, grammar)
        groups = error_groups(findings, grammar.trouble)
        trouble = find_trouble(groups, grammar.trouble)
        stumbles = [one for one in findings if not alignment or KINDS[one.kind].family != "notes"]
        measured = found.metrics | {
            **weigh(self._context(alignment), found.findings, stumbling(stumbles, grammar.trouble)),
            "error_group_rate": len(groups) / len(take.notes),
            "trouble_spots": len(trouble),
        }
        whole = Review(
            take=take,
            grammar=grammar.name,
            metrics={name: measured[name] for name in METRICS if name in measured},
            findings=tuple(findings),
            trouble=trouble,
            assumptions=(*found.assumptions, *take.assumptions),
            score=score,
            alignment=alignment,
            mark=grammar.marker(with_score=score is not None).award(measured),
        )
        if self._too_short(alignment):
            return _unjudged(whole, self.size)
        return advised(whole, self.heard(whole))

    def heard(self, review: Review) -> Heard:
        """What habits are detected in."""
        return Heard(self._context(review.alignment), review.metrics, review.findings)

    def _context(self, alignment: Alignment | None) -> Context:
        """The same one each time, since what is worked out from a context is kept by its identity."""
        return self._contexts.setdefault(alignment, Context(self.hearing, alignment, asked_bpm=self.tempo))

    @cached_property
    def _by_ear(self) -> Evaluation:
        heard = run(BY_EAR, self._context(None))
        return replace(heard, findings=reconcile.by_ear(heard.findings))

    def _without_score(self) -> Evaluation:
        return replace(self._by_ear, assumptions=(*self._by_ear.assumptions, *_guesswork(self.hearing)))

    def _against_score(self, alignment: Alignment) -> Evaluation:
        heard, written = self._by_ear, run(AGAINST_SCORE, self._context(alignment))
        findings = reconcile.with_score(heard.findings, written.findings, alignment, self.grammar)
        metrics = heard.metrics | written.metrics | count_breaks(findings, self.grammar.continuity)
        return Evaluation(metrics, findings, (*heard.assumptions, *written.assumptions))

    def _aligned(self, score: Performance) -> Alignment:
        alignment = align(self.take, swung(score, self.grammar.score), self.grammar.alignment)
        alignment = follow_octaves(
            alignment, self.grammar.alignment, self.grammar.score, self.grammar.chords.widest_seconds
        )
        shortest, played = self.grammar.shortest, len(self.take.notes)
        an_attempt = shortest.is_phrase(score) and played <= _LONGEST_ATTEMPT * len(score.notes)
        if not alignment.same_piece and played >= shortest.recognised and not an_attempt:
            raise InputError(self.take.file, f"is not the piece in the score {score.file}")
        return alignment

    def _too_short(self, to_score: Alignment | None) -> bool:
        shortest = self.grammar.shortest
        few = len(self.take.notes) < shortest.notes or len(self.hearing.chords.starts) < shortest.cases
        if to_score is None:
            return few
        return (few or not to_score.same_piece) and not shortest.is_phrase(to_score.reference)


def _unjudged(whole: Review, shortfall: Shortfall) -> Review:
    return replace(
        whole,
        metrics={name: value if name in _ALWAYS_MEASURED else None for name, value in whole.metrics.items()},
        findings=(),
        trouble=(),
        assumptions=(Assumption("too_short", wording.short_take(shortfall)), *whole.take.assumptions),
        shortfall=shortfall,
        mark=None,
    )


def _guesswork(hearing: Hearing) -> Iterator[Assumption]:
    yield Assumption(
        "no_score", "Without a score, faults are judged by ear: a misreading that sounds right goes unheard."
    )
    if len(hearing.gaps) and np.median(hearing.timing.leeway) > np.log1p(hearing.grammar.rhythm.tolerance):
        yield Assumption(
            "rubato", "The playing is shaped by dynamics, so free timing is taken as expression."
        )
