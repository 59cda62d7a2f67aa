"""Rhythm without a score: gaps against simple ratios of the pulse, with and without room for expression."""

import numpy as np

from assessor.listening.analysis.events import shifted
from assessor.listening.analysis.hearing import Hearing, HearingSettings
from assessor.listening.analysis.pulse import off_ratio
from assessor.listening.declarations import Kind, Merit, Sign, share
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs, unmeasured
from assessor.listening.facts import Facts

METRICS = (
    share("rhythm_error_rate", "Notes out of strict time", shown="never"),
    share("flex_rhythm_error_rate", "Notes out of time", shown="without_score", followed=True),
    share(
        "unsteadiness",
        "Wavering of the pulse",
        merit=Merit("The pulse wavers less", "The pulse wavers more"),
        meaning="The mean distance of a gap from the local pulse.",
    ),
    share(
        "unevenness",
        "Unevenness of runs",
        merit=Merit("Runs are less uneven", "Runs are more uneven"),
        meaning="How far each of a run of like notes strays from its neighbours.",
    ),
)
_SIGN = Sign("out of time", "diamond", "~")
STRICT_RHYTHM = Kind(
    "strict_rhythm",
    "a note out of strict time",
    "notes out of strict time",
    "time",
    _SIGN,
    "A gap off every ratio, with no allowance for phrasing. Only `objective-ear` lists it.",
)
RHYTHM = Kind(
    "rhythm",
    "a note out of time",
    "notes out of time",
    "time",
    _SIGN,
    "A note far from its written length, or by ear from any simple ratio of the pulse.",
)


def evaluate(context: Context) -> Evaluation:
    """The two error rates are per note. Gaps in which an ornament sounds are never errors."""
    hearing, grammar = context.hearing, context.grammar
    timing, plain = hearing.timing, ~hearing.ornamented
    if not plain.any():
        return Evaluation(unmeasured(METRICS))
    tolerance = np.log1p(grammar.rhythm.tolerance)
    strict = np.flatnonzero(plain & (abs(timing.off) > tolerance)).tolist()
    # Toward an end, a gap that is slowed by more than half a step lies nearer to the next ratio up.
    slowed = np.log(hearing.gaps / hearing.pulse_seconds)[:, None] - np.log(grammar.rhythm.values)
    beyond = np.maximum(slowed - timing.slack[:, None], -slowed).min(axis=1) - timing.leeway
    beyond[hearing.counted_out] = 0
    if grammar.rhythm.splits:
        beyond = np.minimum(beyond, abs(timing.off))
    following = shifted(hearing.gaps, 1, np.inf)
    if grammar.rhythm.dotted:
        whole = off_ratio(hearing.gaps + following, hearing.pulse_seconds, grammar.rhythm.values)
        beyond[(abs(whole) <= tolerance) & (abs(np.log(3 * following / hearing.gaps)) <= 2 * tolerance)] = 0
    least, plainly = grammar.rhythm.error_seconds
    out_seconds = hearing.gaps * abs(np.expm1(-timing.off))
    flexible = np.flatnonzero(plain & (out_seconds >= least) & (beyond > tolerance)).tolist()
    findings = [context.at_gap(STRICT_RHYTHM, gap, Facts()) for gap in strict]
    for gap in flexible:
        strength = min(beyond[gap] / np.log1p(grammar.rhythm.plain_error), out_seconds[gap] / plainly, 1.0)
        strength *= 1 - grammar.rubato.trust * timing.shaped[gap]
        findings.append(context.at_gap(RHYTHM, gap, Facts(), strength))
    metrics = {
        "rhythm_error_rate": len(strict) / len(hearing.notes),
        "flex_rhythm_error_rate": len(flexible) / len(hearing.notes),
        "unsteadiness": float(np.minimum(abs(timing.off), grammar.tempo.worst_misfit)[plain].mean()),
        "unevenness": _unevenness(hearing, grammar),
    }
    return Evaluation(metrics, findings)


def _unevenness(hearing: Hearing, grammar: HearingSettings) -> float | None:
    """In runs of like notes, how far each strays from the two beside it. A smooth change of speed is even."""
    logs = np.where(hearing.ornamented, np.nan, np.log(hearing.gaps))
    before, after = logs - shifted(logs, -1, np.nan), logs - shifted(logs, 1, np.nan)
    run = np.maximum(abs(before), abs(after)) < np.log(grammar.rhythm.run_ratio)
    return float(abs(before + after)[run].mean() / 2) if run.sum() >= grammar.shortest.cases else None


EVALUATOR = Evaluator(evaluate, Needs.NOTHING, METRICS, (STRICT_RHYTHM, RHYTHM))
