"""The speed of a take, on a scale that it shares with the other take."""

import numpy as np

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.declarations import Metric
from assessor.listening.evaluators.against_take.settings import Comparison
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs
from assessor.music.windows import running_mean

METRICS = (Metric("pace", "Speed in notes or chords", "a minute", 60),)


def evaluate(context: Context) -> Evaluation:
    """`pace` is in chords a second. The two takes' paces stand in the ratio found from their shared notes.

    Only the verdict reads the other two values. `plodding` is the log of how far plain playing falls short
    of a fluent pace, and `shaped` is the greater of the two takes'.
    """
    hearing, pairing, settings = context.hearing, context.pairing, context.settings(Comparison)
    other, ratio, inverse = pairing.other, pairing.forth.tempo_ratio, pairing.back.tempo_ratio
    if ratio is None or inverse is None or not len(hearing.gaps) or not len(other.gaps):
        return Evaluation({"pace": None, "plodding": None, "shaped": 0.0})
    mean_pace = 1 / np.sqrt(_usual_gap(hearing) * _usual_gap(other))
    times_faster = (ratio / inverse) ** 0.5  # the geometric mean of what the two alignments say
    pace = float(mean_pace * times_faster**0.5)  # the other take lies as far on the other side of the mean
    shaped, of_mark = max(hearing.shaped, other.shaped), pairing.review.metrics.get("tempo_of_mark")
    short = np.log(settings.fluent_pace / pace if of_mark is None else settings.fluent_mark / of_mark)
    return Evaluation({"pace": pace, "plodding": (1 - shaped) * max(float(short), 0.0), "shaped": shaped})


def _usual_gap(hearing: Hearing) -> float:
    return float(np.median(running_mean(hearing.gaps, hearing.grammar.rhythm.local_gaps)))


EVALUATOR = Evaluator(evaluate, Needs.OTHER_TAKE, METRICS)
