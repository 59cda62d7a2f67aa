"""Tempo without a score: the commonest gap between notes, and the pulse from moment to moment."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from assessor.listening.results import Evaluation, Metric
from assessor.listening.settings import Rhythm, Tempo
from assessor.music.windows import running_sum

if TYPE_CHECKING:
    from assessor.listening.analysis.hearing import Hearing
    from assessor.listening.grammar import Grammar

METRICS = {
    "tempo": Metric("Speed of the commonest note", "a minute"),
    "notes": Metric("Notes played"),
    "seconds": Metric("Length", "s"),
}

_STEP = 0.01  # gaps are compared to the nearest 1%, which keeps long takes as quick as short ones


def evaluate(hearing: Hearing, grammar: Grammar) -> Evaluation:
    """`tempo` is a multiple of the written tempo, since the commonest note need not be the beat."""
    tempo = 60 / hearing.beat_seconds if len(hearing.gaps) else None
    seconds = float(hearing.notes["onset_seconds"][-1])
    return Evaluation({"tempo": tempo, "notes": len(hearing.notes), "seconds": seconds})


def commonest_gap(gaps: np.ndarray, settings: Tempo) -> float:
    """The centre of the largest cluster of gaps. The two nearest clusters merge until none are near."""
    if not len(gaps):
        return settings.slowest_seconds
    usable = gaps[(gaps >= settings.fastest_seconds) & (gaps <= settings.slowest_seconds)]
    logs = np.log(usable if len(usable) else gaps)
    _, cluster, sizes = np.unique(np.round(logs / _STEP), return_inverse=True, return_counts=True)
    counts, centres = sizes.tolist(), (np.bincount(cluster, logs) / sizes).tolist()
    apart = np.diff(centres).tolist()
    while apart and (nearest := min(apart)) <= np.log1p(settings.cluster_width):
        low = apart.index(nearest)
        count, centre = counts.pop(low + 1), centres.pop(low + 1)
        counts[low] += count
        centres[low] += (centre - centres[low]) * count / counts[low]
        del apart[low]
        for side in (low - 1, low):
            if 0 <= side < len(apart):
                apart[side] = centres[side + 1] - centres[side]
    return float(np.exp(centres[counts.index(max(counts))]))


def local_pulse(gaps: np.ndarray, beat_seconds: float, tempo: Tempo, rhythm: Rhythm) -> np.ndarray:
    """For each gap, the pulse in seconds that makes the simplest rhythm of the gaps around it."""
    if not rhythm.local_gaps or not len(gaps):
        return np.full(len(gaps), beat_seconds)
    ratios, complexity = np.log(rhythm.values), tempo.simplicity * rhythm.complexities
    logs = np.log(gaps)
    centre = np.median(logs)  # the grid moves with the take, so playing faster changes nothing else
    bounds = np.log([tempo.fastest_seconds, tempo.slowest_seconds])
    low, high = np.round((bounds - centre) / _STEP).astype(int)
    pulses = np.arange(low, high + 1, dtype=np.int32)
    pulses = pulses[pulses % 2 == 0] if len(pulses) > 1 else pulses
    reach = 500
    misfit = (abs(_STEP * np.arange(-reach, reach + 1)[:, None] - ratios) + complexity).min(axis=1)
    misfit = np.round(1000 * np.minimum(misfit, tempo.worst_misfit))  # whole numbers add up exactly
    steps = np.round((logs - centre) / _STEP).astype(np.int32)
    costs = misfit[np.clip(steps[:, None] - pulses + reach, 0, 2 * reach)]
    return np.exp(centre + _STEP * pulses[running_sum(costs, rhythm.local_gaps).argmin(axis=1)])


def off_ratio(gaps: np.ndarray, pulse_seconds: np.ndarray | float, ratios: np.ndarray) -> np.ndarray:
    """The log of each gap over the nearest of the sorted ratios to the pulse: positive if it is too long."""
    logs, allowed = np.log(gaps / pulse_seconds), np.log(ratios)
    return logs - allowed[np.searchsorted((allowed[1:] + allowed[:-1]) / 2, logs)]
