"""Which trouble was fixed, which remains and which is new, and what is most worth practising."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assessor.listening.compare.pairing import Side
from assessor.listening.results import ComparedPassage, Finding, TroublePassage
from assessor.listening.trouble import TroubleSettings, error_groups, find_trouble


class Passages(NamedTuple):
    fixed: tuple[ComparedPassage, ...]
    still: tuple[ComparedPassage, ...]
    newly: tuple[ComparedPassage, ...]
    practise: tuple[ComparedPassage, ...]


def compare_passages(old: Side, new: Side, settings: TroubleSettings) -> Passages:
    """Trouble in music that the other take does not play is neither fixed nor new, but may be practised."""
    old_spots, old_traces = _spots(old.findings, settings)
    new_spots, new_traces = _spots(new.findings, settings)
    fixed, still, newly, unshared = (list[ComparedPassage]() for _ in range(4))
    for spot, span in zip(new_spots, _carried(new_spots, new.alignment.to_reference), strict=True):
        passage = _placed(spot, new=(spot.start, spot.end), old=span or (0.0, 0.0))
        if span is None:
            unshared.append(passage)
        else:
            (still if _near(old_traces, span, settings) else newly).append(passage)
    for spot, span in zip(old_spots, _carried(old_spots, old.alignment.to_reference), strict=True):
        if span is None or _near(new_spots, span, settings):
            continue
        passage = _placed(spot, new=span, old=(spot.start, spot.end))
        if traces := _near(new_traces, span, settings):
            still.append(replace(passage, tallies=traces[0].tallies, severity=traces[0].severity))
        else:
            fixed.append(passage)
    pressing = [(settings.stubborn * passage.severity, passage) for passage in still]
    pressing += [(passage.severity, passage) for passage in newly + unshared]
    practise = [passage for _, passage in sorted(pressing, key=lambda pair: -pair[0])[: settings.practise]]
    return Passages(_in_order(fixed), _in_order(still), _in_order(newly), tuple(practise))


def _placed(spot: TroublePassage, *, new: tuple[float, float], old: tuple[float, float]) -> ComparedPassage:
    return ComparedPassage(*new, spot.first_bar, spot.last_bar, spot.tallies, spot.severity, *old)


def _in_order(passages: list[ComparedPassage]) -> tuple[ComparedPassage, ...]:
    """Two tries at one passage in the old take are one place in the new, named after the worse."""
    kept: list[ComparedPassage] = []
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
) -> tuple[Sequence[TroublePassage], Sequence[TroublePassage]]:
    """A take's trouble, now also judged against the other take, and the same at a lower threshold."""
    groups = error_groups(findings, settings)
    lenient = settings.model_copy(update={"threshold": settings.lingering * settings.threshold})
    return find_trouble(groups, settings), find_trouble(groups, lenient)


def _carried(
    spots: Sequence[TroublePassage], to_other: Callable[[np.ndarray], np.ndarray]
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


def _near(
    spots: Sequence[TroublePassage], span: tuple[float, float], settings: TroubleSettings
) -> list[TroublePassage]:
    margin = settings.gap_seconds / 2
    return [spot for spot in spots if spot.start - margin <= span[1] and spot.end + margin >= span[0]]
