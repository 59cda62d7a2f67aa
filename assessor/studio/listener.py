"""The takes of one piece, each reviewed once and turned into records."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from assessor.errors import InputError
from assessor.listening.compare.progress import progress
from assessor.listening.facts import Hands
from assessor.listening.grammar import Grammar
from assessor.listening.practice.attempts import printed_bars
from assessor.listening.practice.run_through import playing_seconds, run_through
from assessor.listening.results import Review
from assessor.listening.review import HeardTake, review
from assessor.music.alignment import Alignment, align, fingerprint, in_key_of
from assessor.music.assumptions import Assumption
from assessor.music.bars import with_only
from assessor.music.notes import LEFT, RIGHT
from assessor.music.passage import Passage
from assessor.music.performance import Performance
from assessor.studio.desk import Desk, Source
from assessor.studio.records import Hearing, Mark, Reach, Remark, Run, Spot, Step

_REMEMBERED = 8  # takes, with all that was worked out about them
_SLACK_SECONDS = 0.5
_NOTES_A_PLACE = 4  # where there are no bars

Placed = tuple[Reach, tuple[Assumption, ...]]


class Listener:
    """A file is read only when a record is missing."""

    def __init__(self, desk: Desk, grammar: Grammar, score: Source | None) -> None:
        self._desk, self._grammar, self._source = desk, grammar, score
        self._with = score and score.digest
        self._whole = lru_cache(_REMEMBERED)(desk.read)
        self._part = lru_cache(_REMEMBERED)(lambda take: judged_part(self._whole(take), self.run(take)))
        self._heard = lru_cache(_REMEMBERED)(lambda take: HeardTake(take, grammar))
        self._runs: dict[Source, Run] = {}

    @cached_property
    def _score(self) -> Performance | None:
        return self._desk.read(self._source) if self._source else None

    def _hear(self, take: Performance, *_: object) -> HeardTake:
        return self._heard(take)

    def run(self, take: Source) -> Run:
        def find() -> Run:
            whole = self._whole(take)
            part = run_through(whole, self._score, self._grammar)
            onsets = whole.notes["onset_seconds"]
            stop = int(np.searchsorted(onsets, part.notes["onset_seconds"][-1], "right"))
            rows, said = (
                (max(stop - len(part.notes), 0), stop),
                None if part is whole else part.assumptions[0],
            )
            figures = 0 if self._source else len(fingerprint(part))
            return Run(rows, said, figures, playing_seconds(whole, self._grammar))

        if take not in self._runs:
            self._runs[take] = self._desk.kept(Run, ("run", take.digest, self._with), find)
        return self._runs[take]

    def hearing(self, take: Source) -> Hearing | None:
        """None if the take is not the piece in the score."""

        def hear() -> Hearing | None:
            try:
                heard = review(self._part(take), grammar=self._grammar, score=self._score, hear=self._hear)
            except InputError:
                if self._source:
                    return None
                raise
            return self._record(heard)

        return self._desk.kept(Hearing | None, ("hearing", take.digest, self._with), hear)

    def placed(self, take: Source, trouble: Sequence[Spot], fullest: Source) -> Placed:
        """Without a score, where a take lies in the fullest take."""

        def place() -> Placed:
            if take == fullest:
                onsets = self._part(take).notes["onset_seconds"]
                places = np.arange(len(onsets)) // _NOTES_A_PLACE
                troubled = tuple(_under(spot, onsets, places) for spot in trouble)
                return Reach("both", 1.0, frozenset(places.tolist()), troubled), ()
            part, whole = self._part(take), replace(self._part(fullest), file="the fullest take")
            moved = in_key_of(part, whole, self._grammar.alignment)
            said = () if moved is part else moved.assumptions[:1]
            return self._reach(align(moved, whole, self._grammar.alignment), trouble), said

        return self._desk.kept(Placed, ("placed", take.digest, fullest.digest), place)

    def step(self, old: Source, new: Source) -> Step | None:
        """None if the takes are too short to judge, or hold different parts or hands of the piece."""

        def compare() -> Step | None:
            try:
                found = progress(
                    self._part(old),
                    self._part(new),
                    grammar=self._grammar,
                    score=self._score,
                    hear=self._hear,
                )
            except InputError:
                return None
            marks = found.marks and (found.marks[0].total, found.marks[1].total)
            return found.verdict and Step(
                found.verdict, found.change, found.tempo_ratio, found.reasons, marks
            )

        return self._desk.kept(Step | None, ("step", old.digest, new.digest, self._with), compare)

    def _record(self, heard: Review) -> Hearing:
        return Hearing(
            metrics={name: None if value is None else _plain(value) for name, value in heard.metrics.items()},
            mark=Mark.of(heard.mark) if heard.mark else None,
            too_short=heard.too_short,
            advice=tuple(Remark(one.topic, one.cause, one.hand, *one.words) for one in heard.advice),
            strengths=tuple((one.topic, one.text) for one in heard.strengths),
            doubted=heard.doubted,
            trouble=tuple(
                Spot(
                    float(one.start),
                    float(one.end),
                    one.first_bar,
                    one.last_bar,
                    one.why,
                    float(one.severity),
                )
                for one in heard.trouble
            ),
            assumptions=heard.assumptions,
            reach=self._reach(heard.alignment, heard.trouble) if heard.alignment else None,
        )

    def _reach(self, alignment: Alignment, trouble: Sequence[Passage]) -> Reach:
        piece, covered = alignment.reference, alignment.reference_covered.copy()
        by_bar = self._source and piece.bars
        places = printed_bars(piece) if by_bar else np.arange(len(piece.notes)) // _NOTES_A_PLACE
        if self._source and self._grammar.shortest.is_phrase(piece):
            covered[:] = True  # any attempt at a single phrase is an attempt at all of it
        elif not alignment.same_piece or not covered.any():
            return Reach("both", None, frozenset(), (frozenset(),) * len(trouble))
        elif not self._source:  # what it passes over may be the other take's restarts
            covered[covered.argmax() : len(covered) - covered[::-1].argmax()] = True
        played, written = np.concatenate([alignment.pairs, alignment.wrong]).T
        onsets = alignment.take.notes["onset_seconds"][played]
        troubled = tuple(_under(spot, onsets, places[written]) for spot in trouble)
        reached = frozenset(places[covered].tolist())
        share = len(reached) / len(np.unique(places))
        return Reach(self._hands(alignment), share, reached, troubled)

    def _hands(self, alignment: Alignment) -> Hands:
        right, left, both = (
            sum(len(one.take) for one in alignment.passes if one.hand == hand) for hand in (RIGHT, LEFT, None)
        )
        if right + left <= self._grammar.term.one_hand * (right + left + both):
            return "both"
        return "left" if left > right else "right"


def _under(spot: Passage, onsets: np.ndarray, places: np.ndarray) -> frozenset[int]:
    """The places of the notes in a spot. Bars are wide enough to need no slack."""
    away = np.maximum(spot.start - onsets, onsets - spot.end)
    by_bar = spot.first_bar and (away <= 0).any()
    return frozenset(places[away <= (0 if by_bar else _SLACK_SECONDS)].tolist())


def judged_part(whole: Performance, run: Run) -> Performance:
    if run.said is None:
        return whole
    part = with_only(whole, whole.notes[slice(*run.rows)])
    return replace(part, assumptions=(run.said, *whole.assumptions))


def _plain(value: float) -> float:
    return value.item() if isinstance(value, np.generic) else value
