"""Whether a take is too slow or too fast, and whether it keeps to one tempo. A score refines each."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from assessor.listening.analysis.asked_tempo import asked_tempo
from assessor.listening.declarations import Merit, share
from assessor.listening.evaluators.against_score.expected import expected_gaps
from assessor.listening.evaluators.against_score.room import freedom
from assessor.listening.evaluators.by_ear.continuity import Continuity
from assessor.listening.evaluators.comparison import Comparison
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs
from assessor.listening.results import Measures
from assessor.music.marks.tempo_words import default_bpm
from assessor.music.windows import running_mean, running_sum

PLODDING = share(
    "plodding",
    "Too slow by",
    digits=0,
    merit=Merit("It is nearer to a flowing tempo", "It drags more"),
)
METRICS = (
    PLODDING,
    share("rushing", "Too fast by", digits=0, merit=Merit("It is less hurried", "It is too hurried")),
    share(
        "tempo_drift",
        "Drift of the tempo",
        digits=0,
        merit=Merit("The tempo drifts less", "The tempo drifts more"),
        meaning="How far the last third is from the first.",
    ),
)


_SLOPES = np.linspace(-1, 1, 57) * np.log(2)  # the changes of speed that are tried: up to double, or half
_STEP = 0.02  # of the log of a gap


class Thirds(NamedTuple):
    """The longest stretch of a take that should keep one tempo."""

    start: float
    end: float
    slowness: np.ndarray  # of each third, as a log of its pace against the whole


def evaluate(context: Context) -> Evaluation:
    """The tempo to reach is the teacher's or the metronome mark. Failing those it is a fluent pace.

    The slowest third is held against it, and so is the fastest, so that drifting gains nothing.
    Without a score, slow playing cannot be told from a piece in long notes.
    """
    settings = context.settings(Comparison)
    metrics: Measures = {"plodding": None, "rushing": None, "tempo_drift": _drift(context)}
    if not context.to_score:
        return Evaluation(metrics)
    if (ratio := context.alignment.tempo_ratio) and (slow := short_of_fluent(context)) is not None:
        score, asked = context.score, asked_tempo(context.score, context.asked_bpm)
        of_asked = ratio * (score.tempo_bpm or asked.bpm) / asked.bpm if asked else ratio
        slowest, fastest = (of_asked * share for share in extremes(context))
        if asked and asked.source == "word":  # too vague to keep to, but it may excuse a slow pace
            enough = settings.word_within ** (-1 if asked.plain_bpm < settings.slow_words_bpm else 0.5)
            metrics["plodding"] = min(slow, plodding(slowest, enough))
            metrics["rushing"] = max(fastest / settings.word_within - 1, 0.0)
        elif asked or score.tempo_marked:
            metrics["plodding"] = plodding(slowest, settings.fluent_mark)
            metrics["rushing"] = max(fastest - 1, 0.0)
        elif score.tempo_bpm == default_bpm():
            metrics["plodding"] = slow
        else:  # a title such as Lullaby, or a file's playback tempo, asks for nothing but excuses its own pace
            metrics["plodding"] = min(slow, plodding(slowest, settings.fluent_mark))
    return Evaluation(metrics)


def short_of_fluent(context: Context) -> float | None:
    """By what share the slowest third of a take with a score falls short of a fluent pace."""
    settings, ratio = context.settings(Comparison), context.alignment.tempo_ratio
    if not ratio or not len(written := expected_gaps(context).written):
        return None
    return plodding(extremes(context)[0] * ratio / usual_gap(written, settings), settings.fluent_pace)


def plodding(pace: float, fluent: float) -> float:
    return max(1 - pace / fluent, 0.0)


def usual_gap(gaps: np.ndarray, settings: Comparison) -> float:
    return float(np.median(running_mean(gaps, settings.tempo_gaps)))


@lru_cache(maxsize=1)  # metrics and habits ask in turn
def thirds(context: Context) -> Thirds | None:
    """None if there is too little to tell."""
    hearing, fewest = context.hearing, 3 * context.grammar.shortest.cases
    if not context.to_score:
        if len(hearing.gaps) < fewest:
            return None
        slowing = _slowing_by_ear(hearing.gaps, context.settings(Continuity).alike)
        start, end = (hearing.origin_seconds + hearing.skeleton.seconds[[0, -1]]).tolist()
        return Thirds(start, end, slowing * np.array([-1, 0, 1]) / 3)
    gaps = expected_gaps(context)
    run = max(gaps.sections(), key=lambda run: run.stop - run.start, default=slice(0, 0))
    strict = run.start + np.flatnonzero(~gaps.marked[run])
    if len(strict) < fewest:
        return None
    logs = np.log(gaps.played / gaps.written)[strict]
    slowness = np.array([np.median(third) for third in np.array_split(logs, 3)]) - np.median(logs)
    return Thirds(float(gaps.start[strict[0]]), float(gaps.end[strict[-1]]), slowness)


def _slowing_by_ear(gaps: np.ndarray, alike: float) -> float:
    """The even slowing from start to end, as a log, without which the most gaps would be alike."""
    steps = np.round((np.log(gaps) - _SLOPES[:, None] * np.linspace(0, 1, len(gaps))) / _STEP).astype(int)
    steps -= steps.min()
    counts = np.array([np.bincount(row, minlength=steps.max() + 1) for row in steps]).T
    reach = round(alike / 2 / _STEP)
    near = running_sum(running_sum(np.pad(counts, ((2 * reach, 2 * reach), (0, 0))), reach), reach)
    return float(_SLOPES[(near**2).sum(axis=0).argmax()])


def extremes(context: Context) -> tuple[float, float]:
    """The speeds of the slowest third and of the fastest, as shares of the whole take's."""
    slowness = found.slowness if (found := thirds(context)) else np.zeros(1)
    return float(np.exp(-slowness.max())), float(np.exp(-slowness.min()))


def _drift(context: Context) -> float | None:
    """By what share the faster of the opening and closing thirds exceeds the other; less in shaped playing."""
    if (found := thirds(context)) is None:
        return None
    first, _, last = found.slowness
    return float(np.expm1(abs(last - first)) * (1 - context.grammar.rubato.trust * freedom(context)))


BY_EAR = Evaluator(evaluate, Needs.NOTHING, METRICS)
AGAINST_SCORE = Evaluator(evaluate, Needs.SCORE, METRICS)
