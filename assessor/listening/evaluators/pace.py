"""Whether a take is too slow or too fast, and whether it keeps to one tempo. A score refines each."""

from collections.abc import Iterator

import numpy as np

from assessor.listening.analysis.asked_tempo import asked_tempo
from assessor.listening.declarations import Merit, share
from assessor.listening.evaluators.against_score.expected import expected_gaps
from assessor.listening.evaluators.comparison import Comparison
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs
from assessor.listening.results import Measures
from assessor.music.windows import running_mean, running_median

PLODDING = share(
    "plodding",
    "Speed short of the tempo",
    digits=0,
    merit=Merit("It is nearer to a flowing tempo", "It drags more"),
)
METRICS = (
    PLODDING,
    share(
        "rushing", "Speed over the tempo", digits=0, merit=Merit("It is less hurried", "It is too hurried")
    ),
    share(
        "tempo_drift",
        "Drift of the tempo",
        digits=0,
        merit=Merit("The tempo drifts less", "The tempo drifts more"),
        meaning="How far the last third is from the first.",
    ),
)


def evaluate(context: Context) -> Evaluation:
    """The tempo to reach is the teacher's or the metronome mark. Failing those it is a fluent pace."""
    settings, hearing = context.settings(Comparison), context.hearing
    metrics: Measures = {"plodding": None, "rushing": None, "tempo_drift": _drift(context)}
    if context.to_score is None:
        if len(hearing.gaps):
            metrics["plodding"] = plodding(1 / usual_gap(hearing.gaps, settings), settings.fluent_pace)
    elif (ratio := context.alignment.tempo_ratio) and len(written := expected_gaps(context).written):
        score, asked = context.score, asked_tempo(context.score, context.asked_bpm)
        of_asked = ratio * (score.tempo_bpm or asked.bpm) / asked.bpm if asked else ratio
        fluency = plodding(ratio / usual_gap(written, settings), settings.fluent_pace)
        if asked and asked.source == "word":  # too vague to keep to, but a slow one excuses a slow pace
            metrics["plodding"] = min(fluency, plodding(of_asked, settings.word_within**0.5))
            metrics["rushing"] = max(of_asked / settings.word_within - 1, 0.0)
        elif asked or score.tempo_marked:
            metrics |= {
                "plodding": plodding(of_asked, settings.fluent_mark),
                "rushing": max(of_asked - 1, 0.0),
            }
        else:
            metrics["plodding"] = fluency
    return Evaluation(metrics)


def plodding(pace: float, fluent: float) -> float:
    return max(1 - pace / fluent, 0.0)


def usual_gap(gaps: np.ndarray, settings: Comparison) -> float:
    return float(np.median(running_mean(gaps, settings.tempo_gaps)))


def paces(context: Context) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """The start, end and log slowness of each gap, in the longest stretch that has one tempo."""
    if context.to_score:
        gaps = expected_gaps(context)
        for run in sorted(gaps.sections(), key=lambda run: run.start - run.stop)[:1]:
            strict = run.start + np.flatnonzero(~gaps.marked[run])
            yield gaps.start[strict], gaps.end[strict], np.log(gaps.played / gaps.written)[strict]
    elif len(context.hearing.gaps) > 1:
        hearing = context.hearing
        # Where the pulse leaps, the music has moved to other note values and the tempo has not changed.
        steps = np.diff(running_median(np.log(hearing.pulse_seconds), context.grammar.shortest.cases))
        steps[abs(steps) > np.log1p(context.grammar.tempo.cluster_width)] = 0
        seconds = hearing.origin_seconds + hearing.skeleton.seconds
        yield seconds[:-1], seconds[1:], np.append(0, steps.cumsum())


def _drift(context: Context) -> float | None:
    """By what share the faster of the opening and closing thirds exceeds the other; less in shaped playing."""
    for _, _, slowness in paces(context):
        if len(slowness) >= 3 * context.grammar.shortest.cases:
            first, _, last = map(np.median, np.array_split(slowness, 3))
            forgiven = context.grammar.rubato.trust * context.hearing.shaped
            return float(np.expm1(abs(last - first)) * (1 - forgiven))
    return None


BY_EAR = Evaluator(evaluate, Needs.NOTHING, METRICS)
AGAINST_SCORE = Evaluator(evaluate, Needs.SCORE, METRICS)
