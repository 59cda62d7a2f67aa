"""Rhythm without a score: gaps against simple ratios of the pulse, with and without room for expression."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from assessor.listening.analysis import phrases
from assessor.listening.analysis.events import shifted
from assessor.listening.evaluators.by_ear.tempo import off_ratio
from assessor.listening.results import Evaluation, Metric
from assessor.music.windows import ramp, running_mean

if TYPE_CHECKING:
    from assessor.listening.analysis.hearing import Hearing
    from assessor.listening.grammar import Grammar

METRICS = {
    "rhythm_error_rate": Metric("Notes out of strict time", "%", 100, 1),
    "flex_rhythm_error_rate": Metric("Notes out of time, phrasing allowed", "%", 100, 1),
    "unsteadiness": Metric("Wavering of the pulse", "%", 100, 1),
    "unevenness": Metric("Unevenness of runs", "%", 100, 1),
}


class Timing(NamedTuple):
    """A value for each gap. Distances are logs of ratios, so 0.1 is about 10%."""

    off: np.ndarray  # from the nearest allowed ratio to the pulse; positive if too long
    wavering: np.ndarray  # the mean size of that in the music around
    shaped: np.ndarray  # 0 where the playing is plain, up to 1 where pedal and dynamics shape it
    leeway: np.ndarray  # further distance allowed as rubato
    slack: np.ndarray  # further lengthening allowed toward the end of a phrase


def measure_timing(hearing: Hearing, grammar: Grammar) -> Timing:
    """Loose timing counts as rubato only where the playing is also shaped in other ways."""
    gaps, events, rubato = hearing.gaps, hearing.skeleton, grammar.rubato
    off = off_ratio(gaps, hearing.pulse_seconds, grammar.rhythm.values)
    wavering = running_mean(np.minimum(abs(off), grammar.tempo.worst_misfit), rubato.context_gaps)
    moments = events.seconds[:-1, None] + gaps[:, None] * np.linspace(0.3, 0.9, 4)
    pedalled = running_mean(hearing.pedal_down(moments).mean(axis=1), rubato.context_gaps)
    loudest = np.maximum.reduceat(hearing.skeleton_notes["velocity"], events.starts)[:-1]
    line = running_mean(loudest, rubato.swell_chords)
    swell = running_mean(line**2, rubato.context_gaps) - running_mean(line, rubato.context_gaps) ** 2
    shaped = np.minimum(ramp(pedalled, *rubato.pedalled) + ramp(np.sqrt(abs(swell)), *rubato.swell), 1)
    leeway = rubato.allowance * shaped * np.maximum(wavering - rubato.steady, 0)
    return Timing(off, wavering, shaped, leeway, phrases.slack(hearing.phrase_ends, grammar.phrases))


def evaluate(hearing: Hearing, grammar: Grammar) -> Evaluation:
    """The two error rates are per note. Gaps in which an ornament sounds are never errors."""
    timing, plain = hearing.timing, ~hearing.ornamented
    if not plain.any():
        return Evaluation(dict.fromkeys(METRICS))
    tolerance = np.log1p(grammar.rhythm.tolerance)
    strict = np.flatnonzero(plain & (abs(timing.off) > tolerance)).tolist()
    # Toward an end, a gap that is slowed by more than half a step lies nearer to the next ratio up.
    slowed = np.log(hearing.gaps / hearing.pulse_seconds)[:, None] - np.log(grammar.rhythm.values)
    beyond = np.maximum(slowed - timing.slack[:, None], -slowed).min(axis=1) - timing.leeway
    following = shifted(hearing.gaps, 1, np.inf)
    if grammar.rhythm.dotted:
        whole = off_ratio(hearing.gaps + following, hearing.pulse_seconds, grammar.rhythm.values)
        beyond[(abs(whole) <= tolerance) & (abs(np.log(3 * following / hearing.gaps)) <= 2 * tolerance)] = 0
    least, plainly = grammar.rhythm.error_seconds
    out_seconds = hearing.gaps * abs(np.expm1(-timing.off))
    flexible = np.flatnonzero(plain & (out_seconds >= least) & (beyond > tolerance)).tolist()
    findings = [hearing.at_gap("strict_rhythm", gap, detail="out of strict time") for gap in strict]
    for gap in flexible:
        strength = min(beyond[gap] / np.log1p(grammar.rhythm.plain_error), out_seconds[gap] / plainly, 1.0)
        strength *= 1 - grammar.rubato.trust * timing.shaped[gap]
        findings.append(hearing.at_gap("rhythm", gap, detail="out of time", strength=strength))
    metrics = {
        "rhythm_error_rate": len(strict) / len(hearing.notes),
        "flex_rhythm_error_rate": len(flexible) / len(hearing.notes),
        "unsteadiness": float(np.minimum(abs(timing.off), grammar.tempo.worst_misfit)[plain].mean()),
        "unevenness": _unevenness(hearing, grammar),
    }
    return Evaluation(metrics, tuple(findings))


def _unevenness(hearing: Hearing, grammar: Grammar) -> float | None:
    """In runs of like notes, how far each strays from the two beside it. A smooth change of speed is even."""
    logs = np.where(hearing.ornamented, np.nan, np.log(hearing.gaps))
    before, after = logs - shifted(logs, -1, np.nan), logs - shifted(logs, 1, np.nan)
    run = np.maximum(abs(before), abs(after)) < np.log(grammar.rhythm.run_ratio)
    return float(abs(before + after)[run].mean() / 2) if run.sum() >= grammar.shortest.cases else None
