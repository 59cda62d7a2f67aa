"""Two takes side by side: the part that they share, and each one's measurements over it."""

from dataclasses import dataclass, replace

import numpy as np

from assessor.errors import InputError
from assessor.listening.analysis.hearing import Hearing
from assessor.listening.compare import shared_part
from assessor.listening.evaluators.against_score.faults import note_faults, phrase_errors
from assessor.listening.evaluators.against_take.notes import evaluate_notes
from assessor.listening.evaluators.against_take.timing import evaluate_timing
from assessor.listening.results import Evaluation, Finding, Review
from assessor.listening.review import is_phrase, review_hearing
from assessor.music.alignment import Alignment, align
from assessor.music.performance import Performance
from assessor.music.windows import running_mean


@dataclass(frozen=True, eq=False)
class Side:
    """One take of a pair. It is worked out in the same way whichever take is the older."""

    whole: Review
    alignment: Alignment  # of the whole take to the whole of the other
    measures: dict[str, float | None]  # over the shared part; empty if the takes are too short
    findings: tuple[Finding, ...] = ()  # the faults that the other take lacks
    shared_seconds: tuple[float, float] | None = None  # where the shared part lies, unless it is the whole


def pair_up(one: Hearing, other: Hearing, score: Performance | None) -> tuple[Side, Side]:
    """Raises InputError for takes of different music."""
    grammar = one.grammar
    hearings = [one, other]
    reviews = [review_hearing(hearing, score) for hearing in hearings]
    alignments = _both_ways(hearings)
    sides = [Side(review, alignment, {}) for review, alignment in zip(reviews, alignments, strict=True)]
    if any(review.too_short for review in reviews):
        return sides[0], sides[1]
    first_rows = [0, 0]
    if not is_phrase(score, grammar):
        if not any(alignment.same_piece for alignment in alignments) and not _overlap_in_score(reviews, one):
            if min(len(hearing.notes) for hearing in hearings) < grammar.shortest.recognised:
                return sides[0], sides[1]
            cause = "is a different piece from" if score is None else "is a different part of the score from"
            raise InputError(other.take.file, f"{cause} {one.take.file}, so the two cannot be compared")
        shared = _shared_rows(one, reviews, alignments), _shared_rows(other, reviews[::-1], alignments[::-1])
        for index, rows in enumerate(shared):
            take = hearings[index].take
            if len(rows) < grammar.comparison.whole_share * len(take.notes):
                if len(rows) < grammar.shortest.notes:
                    return sides[0], sides[1]
                part = replace(take, notes=take.notes[rows.start : rows.stop])
                hearings[index], first_rows[index] = Hearing(part, grammar), rows.start
                reviews[index] = review_hearing(hearings[index], score)
                first, last = part.notes["onset_seconds"][[0, -1]].tolist()
                sides[index] = replace(sides[index], shared_seconds=(first, last))
        if any(side.shared_seconds for side in sides):
            alignments = _both_ways(hearings)
    for index, way in enumerate((1, -1)):
        measured = _measure(hearings[::way], reviews[::way], alignments[::way])
        findings = tuple(
            replace(found, notes=tuple(first_rows[index] + row for row in found.notes))
            for found in measured.findings
        )
        sides[index] = replace(sides[index], measures=measured.metrics, findings=findings)
    return sides[0], sides[1]


def _measure(hearings: list[Hearing], reviews: list[Review], alignments: list[Alignment]) -> Evaluation:
    """The first take's measures and, without a score, the faults that the second take shows up."""
    (own, other), review = hearings, reviews[0]
    written, theirs = review.alignment, reviews[1].alignment
    by_ear = review_hearing(own, None)
    measures = review.metrics | _speed(own, other, alignments[0], alignments[1], review)
    measures["trouble_rate"] = sum(spot.severity for spot in by_ear.trouble) / len(own.chords.starts)
    if written is None or theirs is None:
        notes, timing = evaluate_notes(own, other, alignments[0]), evaluate_timing(own, other, alignments[0])
        return Evaluation(measures | notes.metrics | timing.metrics, notes.findings + timing.findings)
    measures |= evaluate_timing(own, other, alignments[0], scored=(written, theirs)).metrics
    if not is_phrase(review.score, own.grammar):
        return Evaluation(measures | note_faults(own, review, written))
    if max(phrase_errors(written), phrase_errors(theirs)) > own.grammar.comparison.notes_first:
        measures = {"notes": len(own.notes), "pace": None}
    return Evaluation(measures | {"phrase_errors": phrase_errors(written)})


def _both_ways(hearings: list[Hearing]) -> list[Alignment]:
    """Only a take's own alignment shows its retries, and using both keeps the verdict antisymmetric."""
    return [align(one.take, other.take, one.grammar.alignment) for one, other in (hearings, hearings[::-1])]


def _overlap_in_score(reviews: list[Review], hearing: Hearing) -> bool:
    """Two poor takes can be too unlike each other to recognise, yet both follow the score."""
    one, other = (review.alignment for review in reviews)
    if one is None or other is None:
        return False
    return bool(
        (one.reference_covered & other.reference_covered).sum() >= hearing.grammar.shortest.recognised
    )


def _shared_rows(hearing: Hearing, reviews: list[Review], alignments: list[Alignment]) -> range:
    own, theirs = (review.alignment for review in reviews)
    if own is None or theirs is None or alignments[1].same_piece:
        return shared_part.by_ear(hearing, review_hearing(hearing, None), alignments[0], alignments[1])
    return shared_part.by_score(own, theirs)


def _speed(
    hearing: Hearing, other: Hearing, forth: Alignment, back: Alignment, review: Review
) -> dict[str, float | None]:
    """`pace` is in chords a second. The two takes' paces stand in the ratio found from their shared notes."""
    ratio, inverse = forth.tempo_ratio, back.tempo_ratio
    if ratio is None or inverse is None or not len(hearing.gaps) or not len(other.gaps):
        return {"pace": None, "plodding": None, "shaped": 0.0}
    settings, of_mark = hearing.grammar.comparison, review.metrics.get("tempo_of_mark")
    common = 1 / np.sqrt(_usual_gap(hearing) * _usual_gap(other))
    pace = float(common * (ratio / inverse) ** 0.25)
    shaped = max(hearing.shaped, other.shaped)
    short = np.log(settings.fluent_pace / pace if of_mark is None else settings.fluent_mark / of_mark)
    return {"pace": pace, "plodding": (1 - shaped) * max(float(short), 0.0), "shaped": shaped}


def _usual_gap(hearing: Hearing) -> float:
    return float(np.median(running_mean(hearing.gaps, hearing.grammar.rhythm.local_gaps)))
