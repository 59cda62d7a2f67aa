"""Which finding stands where the ear, the score and another take each have their own.

All three judge a hesitation. The score overrules the other two, though the ear may call its hesitation a
stop or a restart. Without a score the other take overrules the ear where both find one, and weakens the
ear's where both takes play alike. Wrong notes and rhythms follow the same order.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from assessor.listening.catalogue import KINDS
from assessor.listening.evaluators.against_take.shared_gaps import shared_gaps
from assessor.listening.evaluators.by_ear import continuity
from assessor.listening.evaluators.comparison import Comparison
from assessor.listening.facts import Facts
from assessor.listening.grammar import Grammar
from assessor.listening.results import Finding, Review
from assessor.music.alignment import Alignment
from assessor.music.performance import Performance

_SAME_MOMENT_SECONDS = 0.1  # within which two evaluators have found one and the same fault


def by_ear(heard: Iterable[Finding]) -> list[Finding]:
    """All stand. At one moment an ornament is listed first, and a break in the flow last."""
    breaks = {kind.name for kind in continuity.EVALUATOR.kinds}
    return sorted(heard, key=lambda finding: (finding.kind != "ornament", finding.kind in breaks))


def with_score(
    heard: Sequence[Finding], written: Sequence[Finding], alignment: Alignment, grammar: Grammar
) -> list[Finding]:
    """The score overrules every guess but the ornaments, whose added notes are no errors."""
    wrong = set(alignment.wrong[:, 0].tolist())
    kept = [finding for finding in heard if finding.kind == "ornament" and wrong.isdisjoint(finding.notes)]
    # One added note may as well be a slip as a grace note, and there the score has the last word.
    added = {note for finding in written if finding.kind == "extra" for note in finding.notes}
    kept = [finding for finding in kept if len(finding.notes) > 2 or added.isdisjoint(finding.notes)]
    decorating = {note for finding in kept for note in finding.notes}
    breaks = [finding for finding in heard if finding.kind in ("stop", "restart")]
    return kept + [
        _as_it_sounds(one, breaks, alignment.take, grammar)
        for one in written
        if one.kind == "octave" or decorating.isdisjoint(one.notes)
    ]


def _as_it_sounds(
    finding: Finding, breaks: Sequence[Finding], take: Performance, grammar: Grammar
) -> Finding:
    """A delay against the score is called a stop or a restart if the ear hears one, and a stop if it is long."""
    if finding.kind == "hesitation":
        for heard in breaks:
            if finding.start < (heard.start + heard.end) / 2 < finding.end:
                return replace(finding, kind=heard.kind, facts=heard.facts)
        if (finding.facts.seconds or 0) >= grammar.continuity.silent_seconds[1]:
            onsets = take.notes["onset_seconds"]
            first, last = np.searchsorted(onsets, [finding.start, finding.end])
            wait = float(np.diff(onsets[max(first - 1, 0) : last + 1]).max(initial=0))
            if wait >= grammar.continuity.silent_seconds[1]:
                return replace(finding, kind="stop", facts=Facts(seconds=wait))
    return finding


def with_other_take(
    review: Review, compared: Sequence[Finding], to_other: Alignment, shaped: float, grammar: Grammar
) -> list[Finding]:
    """A take's findings once another take has been heard. `shaped` is as in `Hearing.shaped`."""
    if review.score:
        own, compared = review.findings, ()
    else:
        own = _unless_confirmed(review.findings, to_other, shaped, grammar.comparison)
        compared = [finding for finding in compared if finding.kind in grammar.trouble.weights]
    (own_notes, own_timing), (notes, timing) = _notes_and_timing(own), _notes_and_timing(compared)
    kept = [*compared, *_apart_from(own_notes, notes), *_apart_from(own_timing, timing)]
    return listed(kept, review.take, review.alignment, grammar)


def _notes_and_timing(findings: Sequence[Finding]) -> tuple[list[Finding], list[Finding]]:
    return (
        [finding for finding in findings if KINDS[finding.kind].family == "notes"],
        [finding for finding in findings if KINDS[finding.kind].family != "notes"],
    )


def _apart_from(findings: Sequence[Finding], rivals: Sequence[Finding]) -> list[Finding]:
    """The findings that start at another moment than any rival."""
    starts = np.sort([rival.start for rival in rivals] + [np.inf])
    return [
        one
        for one in findings
        if starts[np.searchsorted(starts, one.start - _SAME_MOMENT_SECONDS)]
        > one.start + _SAME_MOMENT_SECONDS
    ]


def _unless_confirmed(
    findings: Sequence[Finding], to_other: Alignment, shaped: float, settings: Comparison
) -> tuple[Finding, ...]:
    """What sounds odd in one take is more likely written if the other take plays it just the same.

    In plain playing that does not excuse a pause, since a pupil pauses at the same hard place each time.
    """
    trusted = {"restart": 0.0, "ornament": 0.0, "stop": shaped, "hesitation": shaped}
    alike = played_alike(findings, to_other, settings.differs[0], settings)
    return tuple(
        replace(
            one, strength=one.strength * (1 - (1 - settings.confirmed) * trusted.get(one.kind, 1.0) * same)
        )
        for one, same in zip(findings, alike, strict=True)
    )


def played_alike(
    findings: Sequence[Finding], to_other: Alignment, ratio: float, settings: Comparison
) -> list[bool]:
    """Whether the other take has each finding's notes too, or its gap to within a ratio."""
    gaps, matched = shared_gaps(to_other, settings), set(to_other.pairs[:, 0].tolist())
    middles = np.array([(one.start + one.end) / 2 for one in findings])
    at = np.searchsorted(gaps.end, middles)
    as_long = np.append(abs(gaps.longer) < np.log(ratio), False)[at] & (
        np.append(gaps.start, np.inf)[at] < middles
    )
    return [
        matched.issuperset(one.notes) if one.notes else same
        for one, same in zip(findings, as_long.tolist(), strict=True)
    ]


def listed(
    findings: Iterable[Finding], take: Performance, to_score: Alignment | None, grammar: Grammar
) -> list[Finding]:
    """The kinds that the grammar lists, in order of time, each with its bar in the score or else the take."""
    known = (finding for finding in findings if finding.kind in grammar.trouble.weights)
    ordered = sorted(known, key=lambda finding: finding.start)
    onsets = take.notes["onset_seconds"]
    source, rows = take, np.arange(len(onsets))
    if to_score is not None and len(to_score.pairs):
        source, onsets, rows = to_score.reference, onsets[to_score.pairs[:, 0]], to_score.pairs[:, 1]
    if not source.bars:
        return ordered
    starts = [finding.start for finding in ordered]
    nearest = rows[np.searchsorted((onsets[1:] + onsets[:-1]) / 2, starts)].tolist()
    return [
        finding if finding.bar else replace(finding, bar=source.bar_label(row))
        for finding, row in zip(ordered, nearest, strict=True)
    ]
