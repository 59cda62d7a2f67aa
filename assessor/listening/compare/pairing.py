"""Two takes side by side: the part that they share, and each one's measurements over it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from assessor.errors import InputError
from assessor.listening import reconcile
from assessor.listening.catalogue import AGAINST_TAKE
from assessor.listening.compare import shared_part
from assessor.listening.evaluators.evaluator import Context, Evaluation, Pairing, run
from assessor.listening.results import Finding, Measures, Review
from assessor.listening.review import HeardTake
from assessor.listening.trouble import stumbling
from assessor.music.alignment import Alignment, align
from assessor.music.performance import Performance


@dataclass(frozen=True, eq=False)
class Side:
    """One take of a pair. It is worked out in the same way whichever take is the older."""

    whole: Review
    alignment: Alignment  # of the whole take to the whole of the other
    measures: Measures = field(default_factory=dict)  # over the shared part; empty if the takes are too short
    findings: tuple[Finding, ...] = ()  # the review's, reconciled with those that the other take shows up
    shared_seconds: tuple[float, float] | None = None  # where the shared part lies, unless it is the whole


class _Pair(NamedTuple):
    """Two takes, seen from the first."""

    own: HeardTake
    other: HeardTake
    score: Performance | None
    forth: Alignment  # of the own take to the other
    back: Alignment

    @classmethod
    def aligned(cls, own: HeardTake, other: HeardTake, score: Performance | None) -> Self:
        """Only a take's own alignment shows its retries, and using both keeps the verdict antisymmetric."""
        settings = own.grammar.alignment
        return cls(
            own, other, score, align(own.take, other.take, settings), align(other.take, own.take, settings)
        )

    @property
    def swapped(self) -> "_Pair":
        return _Pair(self.other, self.own, self.score, self.back, self.forth)

    @property
    def review(self) -> Review:
        return self.own.review(self.score)

    @property
    def to_score(self) -> tuple[Alignment, Alignment] | None:
        """The own take's alignment to the score and the other's, if there is a score."""
        own, theirs = self.review.alignment, self.swapped.review.alignment
        return (own, theirs) if own and theirs else None

    @property
    def is_phrase(self) -> bool:
        """Whether the music is so short that the takes are compared whole. With no score, the longer stands for it."""
        longer = max(self.own.take, self.other.take, key=lambda take: len(take.notes))
        alike = self.forth.same_piece and self.back.same_piece
        return self.own.grammar.shortest.is_phrase(self.score or (longer if alike else None))


def pair_up(one: HeardTake, other: HeardTake, score: Performance | None) -> tuple[Side, Side]:
    """Raises InputError for takes of different music."""
    whole = _Pair.aligned(one, other, score)
    rows = _rows_to_compare(whole)
    if rows is None:
        return Side(whole.review, whole.forth), Side(whole.swapped.review, whole.back)
    own_rows, other_rows = rows
    own_part, other_part = _cut(one, own_rows), _cut(other, other_rows)
    shared = whole if (own_part, other_part) == (one, other) else _Pair.aligned(own_part, other_part, score)
    return _side(whole, shared, own_rows.start), _side(whole.swapped, shared.swapped, other_rows.start)


def _rows_to_compare(pair: _Pair) -> tuple[range, range] | None:
    """The notes of each take that are compared, or None if there are too few."""
    own, other, shortest = pair.own.take, pair.other.take, pair.own.grammar.shortest
    if pair.review.too_short or pair.swapped.review.too_short:
        return None
    if pair.is_phrase:
        return range(len(own.notes)), range(len(other.notes))
    if _same_music(pair):
        rows = _shared_rows(pair), _shared_rows(pair.swapped)
        return rows if min(map(len, rows)) >= shortest.notes else None
    if min(len(own.notes), len(other.notes)) < shortest.recognised:
        return None
    cause = "is a different piece from" if pair.score is None else "is a different part of the score from"
    raise InputError(other.file, f"{cause} {own.file}, so the two cannot be compared")


def _same_music(pair: _Pair) -> bool:
    """Two poor takes can be too unlike each other to recognise, yet both follow the score."""
    if pair.forth.same_piece or pair.back.same_piece:
        return True
    if pair.to_score is None:
        return False
    own, theirs = pair.to_score
    return bool(
        (own.reference_covered & theirs.reference_covered).sum() >= pair.own.grammar.shortest.recognised
    )


def _shared_rows(pair: _Pair) -> range:
    """The own take's notes that the other also plays, or all of them if that is nearly so."""
    if pair.to_score is None or pair.back.same_piece:
        rows = shared_part.by_ear(pair.own, pair.forth, pair.back)
    else:
        rows = shared_part.by_score(*pair.to_score)
    played = len(pair.own.take.notes)
    return rows if len(rows) < pair.own.grammar.comparison.whole_share * played else range(played)


def _cut(heard: HeardTake, rows: range) -> HeardTake:
    if len(rows) == len(heard.take.notes):
        return heard
    return HeardTake(
        replace(heard.take, notes=heard.take.notes[rows.start : rows.stop]), heard.grammar, heard.tempo
    )


def _side(whole: _Pair, shared: _Pair, first_row: int) -> Side:
    """`first_row` is where the shared part begins in the whole take."""
    measured = _measure(shared)
    compared = [
        replace(found, notes=tuple(first_row + row for row in found.notes)) for found in measured.findings
    ]
    shaped = max(shared.own.hearing.shaped, shared.other.hearing.shaped)
    findings = reconcile.with_other_take(whole.review, compared, whole.forth, shaped, whole.own.grammar)
    first, last = shared.own.take.notes["onset_seconds"][[0, -1]].tolist()
    shared_seconds = None if shared.own is whole.own else (first, last)
    return Side(whole.review, whole.forth, measured.metrics, tuple(findings), shared_seconds)


def _measure(pair: _Pair) -> Evaluation:
    """The own take's measures, and the faults that the other take shows up."""
    pairing = Pairing(pair.other.hearing, pair.forth, pair.back)
    compared = run(AGAINST_TAKE, Context(pair.own.hearing, pair.review.alignment, pairing, pair.own.tempo))
    metrics = pair.review.metrics | compared.metrics
    if pair.score is None and not pair.review.too_short and not pair.swapped.review.too_short:
        # A place that both takes play alike may just sound like a stumble in one of them. Both get the lesser.
        (alone, shared), (_, theirs) = _stumbles(pair), _stumbles(pair.swapped)
        metrics["trouble_rate"] = alone + min(shared, theirs)
    return replace(compared, metrics=metrics)


def _stumbles(pair: _Pair) -> tuple[float, float]:
    """The own take's `trouble_rate` in two parts: where the other take differs, and where it does not."""
    grammar, findings = pair.own.grammar, pair.review.findings
    alike = reconcile.played_alike(findings, pair.forth, grammar.comparison.waits[0], grammar.comparison)
    alone = stumbling((one for one, same in zip(findings, alike, strict=True) if not same), grammar.trouble)
    alone /= len(pair.own.hearing.chords.starts)
    return alone, (pair.review.metrics["trouble_rate"] or 0) - alone
