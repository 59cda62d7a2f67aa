"""Where two takes' timing differs, which of them is more likely at fault."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assessor.listening.analysis.events import shifted
from assessor.listening.analysis.hearing import Hearing
from assessor.listening.declarations import Merit, share
from assessor.listening.evaluators.against_take.shared_gaps import SharedGaps, share_blame, shared_gaps
from assessor.listening.evaluators.by_ear.continuity import HESITATION, RESTART, STOP, Continuity
from assessor.listening.evaluators.by_ear.rhythm import RHYTHM
from assessor.listening.evaluators.comparison import Comparison
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs, unmeasured
from assessor.listening.facts import Facts
from assessor.listening.results import Finding, Measures
from assessor.music.alignment import Alignment, Jump
from assessor.music.windows import neighbours, ramp

METRICS = (
    share(
        "rhythm_faults",
        "Notes too long or too short",
        shown="without_score",
        merit=Merit("Fewer notes are out of time", "More notes are out of time"),
    ),
    share(
        "breaks",
        "Breaks in the flow",
        shown="without_score",
        merit=Merit(
            "Fewer hesitations, stops and restarts",
            "More hesitations, stops and restarts",
        ),
    ),
)


class _Differences(NamedTuple):
    """For each shared gap, from 0 to 1, how plainly the takes differ in each way."""

    rhythm: np.ndarray
    plain_rhythm: np.ndarray  # the same, but less if it lasts only an instant or the playing is shaped
    waits: np.ndarray  # this take is much later than the other
    stopped: np.ndarray  # by long enough to be a stop


def evaluate(context: Context) -> Evaluation:
    """`rhythm_faults` and `breaks` are per gap. A break is a hesitation, a stop or a restart.

    With a score, `against_score.in_time` measures them instead.
    """
    if context.to_score:
        return Evaluation()
    pairing, settings, cases = context.pairing, context.settings(Comparison), context.grammar.shortest.cases
    restarts = [
        Finding(RESTART.name, jump.left_seconds, max(jump.landed_seconds, jump.left_seconds))
        for jump in retries(pairing.forth, cases)
    ]
    gaps = shared_gaps(pairing.forth, settings)
    if len(gaps.start) < cases or not len(context.hearing.gaps) or not len(pairing.other.gaps):
        return Evaluation(unmeasured(METRICS), restarts)
    differences = _differences(context, gaps)
    blame = share_blame(_evidence(context, gaps), differences.rhythm, settings)
    owned = np.maximum(2 * blame - 1, 0)
    waits = differences.waits * (1 + (settings.stop_counts - 1) * differences.stopped)
    metrics: Measures = {
        "rhythm_faults": float(differences.rhythm @ owned) / len(owned),
        "breaks": float(waits @ owned + settings.stop_counts * len(restarts)) / len(owned),
    }
    return Evaluation(metrics, (*restarts, *_findings(context, gaps, differences, blame)))


def _differences(context: Context, gaps: SharedGaps) -> _Differences:
    hearing, other, grammar = context.hearing, context.pairing.other, context.grammar
    settings, apart_seconds = context.settings(Comparison), gaps.apart_seconds
    here, there = gap_at(hearing, gaps.start, gaps.end), gap_at(other, gaps.other_start, gaps.other_end)
    closing = np.minimum(len(hearing.gaps) - here, len(other.gaps) - there) <= settings.closing_gaps
    beyond = abs(gaps.longer) - closing * np.log1p(grammar.phrases.final_slack)
    beyond -= _leeway(hearing, other, here, there)
    least_seconds, plain_seconds = settings.differ_seconds
    heard = ~hearing.ornamented[here] & ~other.ornamented[there] & (apart_seconds >= least_seconds)
    rhythm = ramp(beyond, *np.log(settings.differs)) * heard
    unforgiven = 1 - grammar.rubato.trust * hearing.timing.shaped[here]
    waits = ramp(beyond, *np.log(settings.waits)) * ramp(apart_seconds, *settings.wait_seconds)
    return _Differences(
        rhythm=rhythm,
        plain_rhythm=np.minimum(rhythm, apart_seconds / plain_seconds) * unforgiven,
        waits=waits * (gaps.longer > 0),
        stopped=ramp(apart_seconds, *context.settings(Continuity).silent_seconds),
    )


def _evidence(context: Context, gaps: SharedGaps) -> np.ndarray:
    """The log odds that a difference in each gap is this take's fault."""
    settings = context.settings(Comparison)
    logs, other_logs = np.log(gaps.seconds), np.log(gaps.other_seconds)
    return (
        settings.blame_longer * gaps.longer
        + settings.blame_rarer * (_rarity(logs, context) - _rarity(other_logs, context))
        + settings.blame_uneven * (_unlike_neighbours(logs) - _unlike_neighbours(other_logs))
    )


def _findings(
    context: Context, gaps: SharedGaps, differences: _Differences, blame: np.ndarray
) -> Iterator[Finding]:
    blamed = blame >= context.settings(Comparison).least_blame
    counted_from = context.settings(Continuity).counted_from
    for gap in np.flatnonzero(blamed & (differences.rhythm + differences.waits > 0)).tolist():
        kind, facts, size = RHYTHM, Facts(), differences.plain_rhythm[gap]
        if differences.waits[gap] >= counted_from:
            kind, size = HESITATION, differences.waits[gap]
            if differences.stopped[gap] >= counted_from:
                kind, facts = STOP, Facts(seconds=float(gaps.seconds[gap]))
        span = float(gaps.start[gap]), float(gaps.end[gap])
        yield Finding(kind.name, *span, facts=facts, strength=float(blame[gap] * size))


def retries(alignment: Alignment, margin: int) -> list[Jump]:
    """Going back from where the reference ends is no retry: the take may only be going on to music like it."""
    last = len(alignment.reference.notes) - margin
    return [jump for jump in alignment.jumps if jump.kind == "retry" and jump.origin < last]


def _leeway(hearing: Hearing, other: Hearing, here: np.ndarray, there: np.ndarray) -> np.ndarray:
    """Room for rubato: the lesser of the two takes', so that wavering cannot excuse itself.

    Against plain playing or a machine's there would be none, so then the shaped take keeps its own.
    """
    own, theirs = hearing.timing.leeway[here], other.timing.leeway[there]
    unlike = abs(hearing.timing.shaped[here] - other.timing.shaped[there])
    wavering = np.minimum(hearing.timing.wavering[here], other.timing.wavering[there])
    unlike = np.maximum(unlike, 1 - ramp(wavering, 0, hearing.grammar.rubato.steady))
    return np.maximum(np.minimum(own, theirs), unlike * np.maximum(own, theirs))


def gap_at(hearing: Hearing, start: np.ndarray, end: np.ndarray) -> np.ndarray:
    middle = (start + end) / 2 - hearing.origin_seconds + 1e-7
    return np.clip(np.searchsorted(hearing.skeleton.seconds, middle) - 1, 0, len(hearing.gaps) - 1)


def _rarity(logs: np.ndarray, context: Context) -> np.ndarray:
    """Minus the log of how many gaps around each one have about its length."""
    around = neighbours(logs, context.settings(Continuity).context_gaps)
    apart = (around - logs[:, None].astype(np.float32)) / context.settings(Comparison).like_lengths
    return -np.log1p(np.nansum(np.exp(-0.5 * apart**2), axis=1))


def _unlike_neighbours(logs: np.ndarray) -> np.ndarray:
    sides = [np.minimum(abs(logs - shifted(logs, by, np.inf)), np.log(2)) for by in (-2, -1, 1, 2)]
    return np.mean(sides, axis=0)


EVALUATOR = Evaluator(evaluate, Needs.OTHER_TAKE, METRICS, (RHYTHM, HESITATION, STOP, RESTART))
