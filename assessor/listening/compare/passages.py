"""Which trouble was fixed, which remains and which is new, and what is most worth practising."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assessor.listening.compare.pairing import Side
from assessor.listening.compare.verdict_settings import Comparison
from assessor.listening.evaluators.against_take.timing import shared_gaps
from assessor.listening.grammar import Grammar
from assessor.listening.results import Finding, Passage, Trouble
from assessor.listening.review import with_bars
from assessor.listening.settings import TroubleSettings
from assessor.listening.trouble import error_groups, find_trouble

_SAME_MOMENT = 0.1  # seconds within which two evaluators have found one and the same fault
_NOTE_KINDS = ("pitch", "slip", "wrong", "missed", "extra")


class Lesson(NamedTuple):
    fixed: tuple[Passage, ...]
    still: tuple[Passage, ...]
    newly: tuple[Passage, ...]
    practise: tuple[Passage, ...]
    old_findings: tuple[Finding, ...]
    new_findings: tuple[Finding, ...]


def compare_passages(old: Side, new: Side, grammar: Grammar) -> Lesson:
    """Trouble in music that the other take does not play is neither fixed nor new, but may be practised."""
    settings, findings = grammar.trouble, [_merged(side, grammar) for side in (old, new)]
    (old_spots, old_traces), (new_spots, new_traces) = (_spots(found, settings) for found in findings)
    fixed, still, newly, unshared = (list[Passage]() for _ in range(4))
    for spot, span in zip(new_spots, _carried(new_spots, new.alignment.to_reference), strict=True):
        passage = Passage(
            spot.start,
            spot.end,
            *(span or (0.0, 0.0)),
            spot.why,
            spot.severity,
            spot.first_bar,
            spot.last_bar,
        )
        if span is None:
            unshared.append(passage)
        else:
            (still if _near(old_traces, span, settings) else newly).append(passage)
    for spot, span in zip(old_spots, _carried(old_spots, old.alignment.to_reference), strict=True):
        if span is None or _near(new_spots, span, settings):
            continue
        passage = Passage(*span, spot.start, spot.end, spot.why, spot.severity, spot.first_bar, spot.last_bar)
        if traces := _near(new_traces, span, settings):
            still.append(replace(passage, why=traces[0].why, severity=traces[0].severity))
        else:
            fixed.append(passage)
    pressing = [(settings.stubborn * passage.severity, passage) for passage in still]
    pressing += [(passage.severity, passage) for passage in newly + unshared]
    practise = [passage for _, passage in sorted(pressing, key=lambda pair: -pair[0])[: settings.practise]]
    return Lesson(_in_order(fixed), _in_order(still), _in_order(newly), tuple(practise), *findings)


def _in_order(passages: list[Passage]) -> tuple[Passage, ...]:
    """Two tries at one passage in the old take are one place in the new, named after the worse."""
    kept: list[Passage] = []
    for passage in sorted(passages, key=lambda passage: passage.start):
        if kept and passage.start < kept[-1].end:
            both = kept.pop(), passage
            passage = replace(
                max(both, key=lambda one: one.severity),
                start=both[0].start,
                end=max(one.end for one in both),
                old_start=min(one.old_start for one in both),
                old_end=max(one.old_end for one in both),
            )
        kept.append(passage)
    return tuple(kept)


def _spots(
    findings: Sequence[Finding], settings: TroubleSettings
) -> tuple[Sequence[Trouble], Sequence[Trouble]]:
    """A take's trouble, now also judged against the other take, and the same at a lower threshold."""
    groups = error_groups(findings, settings)
    lenient = settings.model_copy(update={"threshold": settings.lingering * settings.threshold})
    return find_trouble(groups, settings), find_trouble(groups, lenient)


def _merged(side: Side, grammar: Grammar) -> tuple[Finding, ...]:
    """Where both found a fault of pitch, or both one of timing, the comparison knows better."""
    alone = side.whole.findings if side.whole.score else _unless_confirmed(side, grammar.comparison)
    compared = [one for one in side.findings if one.kind in grammar.trouble.weights]
    kept = list(compared)
    for of_pitch in (True, False):
        starts = np.sort([one.start for one in compared if (one.kind in _NOTE_KINDS) == of_pitch] + [np.inf])
        kept += [
            one
            for one in alone
            if (one.kind in _NOTE_KINDS) == of_pitch
            and starts[np.searchsorted(starts, one.start - _SAME_MOMENT)] > one.start + _SAME_MOMENT
        ]
    return tuple(with_bars(kept, side.whole.take, side.whole.alignment))


def _unless_confirmed(side: Side, settings: Comparison) -> list[Finding]:
    """What sounds odd in one take is more likely written if the other take plays it just the same.

    In plain playing that does not excuse a pause, since a pupil pauses at the same hard place each time.
    """
    gaps, matched = shared_gaps(side.alignment, settings), set(side.alignment.pairs[:, 0].tolist())
    alike = np.append(abs(gaps.longer) < np.log(settings.differs[0]), False)
    starts = np.append(gaps.start, np.inf)
    shaped = side.measures.get("shaped") or 0.0
    trusted = {"restart": 0.0, "ornament": 0.0, "stop": shaped, "hesitation": shaped}
    findings = []
    for one in side.whole.findings:
        middle = (one.start + one.end) / 2
        gap = np.searchsorted(gaps.end, middle)
        confirmed = matched.issuperset(one.notes) if one.notes else alike[gap] and starts[gap] < middle
        doubt = (1 - settings.confirmed) * trusted.get(one.kind, 1.0) * confirmed
        findings.append(replace(one, strength=float(one.strength * (1 - doubt))))
    return findings


def _carried(
    spots: Sequence[Trouble], to_other: Callable[[np.ndarray], np.ndarray]
) -> list[tuple[float, float] | None]:
    """Where each spot lies in the other take, if it is there."""
    moments = to_other(np.linspace([spot.start for spot in spots], [spot.end for spot in spots], 5, axis=1))
    spans: list[tuple[float, float] | None] = []
    for spot, row in zip(spots, moments, strict=True):
        known = row[~np.isnan(row)]
        # A spot that spans a long jump lies in two places there, and the first is where it went wrong.
        known = known[abs(known - known[:1]) <= 4 * (spot.end - spot.start) + 10]
        spans.append((float(known.min()), float(known.max())) if len(known) else None)
    return spans


def _near(spots: Sequence[Trouble], span: tuple[float, float], settings: TroubleSettings) -> list[Trouble]:
    margin = settings.gap_seconds / 2
    return [spot for spot in spots if spot.start - margin <= span[1] and spot.end + margin >= span[0]]
