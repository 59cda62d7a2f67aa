"""One take, heard by every evaluator."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from assessor.errors import InputError
from assessor.listening.analysis import ornaments
from assessor.listening.analysis.hearing import Hearing
from assessor.listening.evaluators.against_score import extent as against_score
from assessor.listening.evaluators.by_ear import continuity, pitch, rhythm, tempo, touch
from assessor.listening.grammar import Grammar
from assessor.listening.metrics import METRICS
from assessor.listening.results import Evaluation, Finding, Review, Trouble
from assessor.listening.trouble import error_groups, find_trouble
from assessor.music.alignment import Alignment, align
from assessor.music.performance import Performance

Evaluator = Callable[[Hearing, Grammar], Evaluation]

EVALUATORS: tuple[Evaluator, ...] = (
    tempo.evaluate,
    ornaments.evaluate,
    pitch.evaluate,
    rhythm.evaluate,
    continuity.evaluate,
    touch.evaluate,
)


def review(take: Performance, *, grammar: Grammar, score: Performance | None = None) -> Review:
    """A take's measurements, findings and trouble spots. Raises InputError if the score is another piece."""
    return review_hearing(Hearing(take, grammar), score)


def review_hearing(hearing: Hearing, score: Performance | None) -> Review:
    """The same, worked out once for a take that is in many pairs."""
    if score not in hearing.reviews:
        hearing.reviews[score] = _review(hearing, score)
    return hearing.reviews[score]


def _review(hearing: Hearing, score: Performance | None) -> Review:
    take, grammar = hearing.take, hearing.grammar
    few = len(take.notes) < grammar.shortest.notes or len(hearing.chords.starts) < grammar.shortest.cases
    too_short = few and not is_phrase(score, grammar)
    heard = [evaluate(hearing, grammar) for evaluate in EVALUATORS]
    metrics = {name: value for one in heard for name, value in one.metrics.items()}
    findings = [finding for one in heard for finding in one.findings]
    assumed = [sentence for one in heard for sentence in one.assumed]
    alignment = None
    if score is None:
        assumed += _without_score(hearing)
    else:
        alignment = align(take, score, grammar.alignment)
        if not alignment.same_piece and len(take.notes) >= grammar.shortest.recognised:
            if not is_phrase(score, grammar) or len(take.notes) > 4 * len(score.notes):
                raise InputError(take.file, f"is not the piece in the score {score.file}")
        elif not alignment.same_piece:
            too_short = not is_phrase(score, grammar)
        written = against_score.evaluate(take, score, alignment, grammar.score)
        findings = _with_score(findings, written.findings, alignment)
        metrics |= written.metrics | continuity.count_breaks(findings, grammar)
        assumed += written.assumed
    findings = with_bars((one for one in findings if one.kind in grammar.trouble.weights), take, alignment)
    groups = error_groups(findings, grammar.trouble)
    trouble = find_trouble(groups, grammar.trouble)
    metrics |= {"error_group_rate": len(groups) / len(take.notes), "trouble_spots": len(trouble)}
    if too_short:
        metrics = {name: value if name in ("notes", "seconds") else None for name, value in metrics.items()}
        findings, trouble, assumed = [], (), []
    summary = f"Too short to judge: only {extent(hearing)}." if too_short else _summary(trouble)
    return Review(
        take=take,
        grammar=grammar.name,
        summary=summary,
        metrics={name: metrics[name] for name in METRICS if name in metrics},
        findings=tuple(findings),
        trouble=trouble,
        assumed=(*([summary] if too_short else []), *assumed, *take.assumed),
        too_short=too_short,
        score=score,
        alignment=alignment,
    )


def is_phrase(score: Performance | None, grammar: Grammar) -> bool:
    """Whether a score is so short that any attempt at it is judged, and against the whole of it."""
    return score is not None and len(score.notes) < grammar.shortest.recognised


def with_bars(findings: Iterable[Finding], take: Performance, alignment: Alignment | None) -> list[Finding]:
    """Findings in order of time, each with its bar in the score, or in the take if that has real bars."""
    ordered = sorted(findings, key=lambda finding: finding.start)
    onsets = take.notes["onset_seconds"]
    source, rows = take, np.arange(len(onsets))
    if alignment is not None and len(alignment.pairs):
        source, onsets, rows = alignment.reference, onsets[alignment.pairs[:, 0]], alignment.pairs[:, 1]
    if not source.bars:
        return ordered
    starts = [finding.start for finding in ordered]
    nearest = rows[np.searchsorted((onsets[1:] + onsets[:-1]) / 2, starts)].tolist()
    return [
        finding if finding.bar else replace(finding, bar=source.bar_label(row))
        for finding, row in zip(ordered, nearest, strict=True)
    ]


def _with_score(heard: list[Finding], written: Iterable[Finding], alignment: Alignment) -> list[Finding]:
    """The score overrules every guess but the ornaments, whose added notes are no errors."""
    written = list(written)
    wrong = set(alignment.wrong[:, 0].tolist())
    kept = [finding for finding in heard if finding.kind == "ornament" and wrong.isdisjoint(finding.notes)]
    # One added note may as well be a slip as a grace note, and there the score has the last word.
    added = {note for finding in written if finding.kind == "extra" for note in finding.notes}
    kept = [finding for finding in kept if len(finding.notes) > 2 or added.isdisjoint(finding.notes)]
    decorating = {note for finding in kept for note in finding.notes}
    breaks = [finding for finding in heard if finding.kind in ("stop", "restart")]
    return kept + [_named(finding, breaks) for finding in written if decorating.isdisjoint(finding.notes)]


def _named(finding: Finding, breaks: list[Finding]) -> Finding:
    """A delay against the score is called a stop or a restart if that is how it sounds."""
    if finding.kind == "hesitation":
        for heard in breaks:
            if finding.start < (heard.start + heard.end) / 2 < finding.end:
                return replace(finding, kind=heard.kind, detail=heard.detail)
    return finding


def _without_score(hearing: Hearing) -> list[str]:
    said = ["Without a score, faults are judged by ear: a misreading that sounds right goes unheard."]
    if len(hearing.gaps) and np.median(hearing.timing.leeway) > np.log1p(hearing.grammar.rhythm.tolerance):
        said.append("The playing is shaped by pedal or dynamics, so free timing is taken as expression.")
    return said


def extent(hearing: Hearing) -> str:
    """How little a short take holds, in words."""
    notes, chords = len(hearing.notes), len(hearing.chords.starts)
    count, unit = (notes, "note") if notes < hearing.grammar.shortest.recognised else (chords, "chord")
    return f"{count} {unit}{'s' * (count != 1)}"


def _summary(trouble: tuple[Trouble, ...]) -> str:
    if not trouble:
        return "No trouble spots."
    worst = max(trouble, key=lambda spot: spot.severity)
    if len(trouble) == 1:
        return f"One trouble spot, with {worst.why}."
    return f"{len(trouble)} trouble spots; the worst has {worst.why}."
