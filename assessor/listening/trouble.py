"""Errors that come close together are heard as one; the weighty groups are trouble spots."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import cast

from assessor.listening.results import Finding, Trouble
from assessor.listening.settings import FindingKind, TroubleSettings
from assessor.words import listed

# How a teacher names one finding of each kind, and several.
KINDS = {
    "pitch": ("an unlikely note", "unlikely notes"),
    "slip": ("a doubtful note", "doubtful notes"),
    "strict_rhythm": ("a note out of strict time", "notes out of strict time"),
    "rhythm": ("a note out of time", "notes out of time"),
    "drag": ("dragging", "dragging notes"),
    "hesitation": ("a hesitation", "hesitations"),
    "stop": ("a stop", "stops"),
    "restart": ("a restart", "restarts"),
    "skip": ("a skip ahead", "skips ahead"),
    "wrong": ("a wrong note", "wrong notes"),
    "missed": ("a missed note", "missed notes"),
    "extra": ("an extra note", "extra notes"),
}


def error_groups(findings: Iterable[Finding], settings: TroubleSettings) -> list[list[Finding]]:
    """The findings that carry weight, grouped in time. A long run of errors is cut into several groups."""
    groups: list[list[Finding]] = []
    end = 0.0
    for finding in sorted(findings, key=lambda finding: finding.start):
        if not _weight(finding, settings):
            continue
        near = round(finding.start - end, 6) <= settings.gap_seconds
        if groups and near and round(finding.end - groups[-1][0].start, 6) <= settings.longest_seconds:
            groups[-1].append(finding)
            end = max(end, finding.end)
        else:
            groups.append([finding])
            end = finding.end
    return groups


def find_trouble(groups: Iterable[Sequence[Finding]], settings: TroubleSettings) -> tuple[Trouble, ...]:
    spots = []
    for group in groups:
        severity = sum(_weight(finding, settings) for finding in group)
        if round(severity, 6) >= settings.threshold:
            end = max(finding.end for finding in group)
            why = describe(group, settings)
            spots.append(Trouble(group[0].start, end, why, severity, *_bars(group)))
    return tuple(spots)


def _bars(group: Sequence[Finding]) -> tuple[str | None, str | None]:
    """From the lowest bar to the highest, unless the playing jumps between them, as at a repeat."""
    bars = [finding.bar for finding in group]
    numbers = sorted({int(bar) for bar in bars if bar and bar.isdecimal()})
    if all(bar and bar.isdecimal() for bar in bars) and all(b - a <= 2 for a, b in pairwise(numbers)):
        return str(numbers[0]), str(numbers[-1])
    return bars[0], bars[-1]


def describe(findings: Iterable[Finding], settings: TroubleSettings) -> str:
    """The three weightiest kinds among some findings, as a phrase."""
    by_kind = defaultdict(list)
    for finding in findings:
        by_kind[finding.kind].append(finding)
    ranked = sorted(by_kind.values(), key=lambda same: -sum(_weight(one, settings) for one in same))
    phrases = []
    for same in ranked[:3]:
        kind, hands = same[0].kind, {finding.hand for finding in same}
        phrase = KINDS[kind][0] if len(same) == 1 else f"{len(same)} {KINDS[kind][1]}"
        if len(hands) == 1 and same[0].hand:
            phrase += f" in the {same[0].hand} hand"
        if len(same) == 1 and kind in ("wrong", "stop") and same[0].detail:
            phrase += f" ({same[0].detail.removeprefix('stopped for ')})"
        phrases.append(phrase)
    return listed(phrases)


def _weight(finding: Finding, settings: TroubleSettings) -> float:
    return settings.weights.get(cast(FindingKind, finding.kind), 0.0) * finding.strength
