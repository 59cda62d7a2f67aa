"""The speed of a take, on a scale that it shares with the other take."""

import numpy as np

from assessor.listening.declarations import Metric
from assessor.listening.evaluators.comparison import Comparison
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs
from assessor.listening.evaluators.pace import PLODDING, extremes, plodding, usual_gap

METRICS = (Metric("pace", "Speed in notes or chords", "a minute", 60), PLODDING)


def evaluate(context: Context) -> Evaluation:
    """`pace` is in chords a second. The two takes' paces stand in the ratio found from their shared notes."""
    hearing, pairing, settings = context.hearing, context.pairing, context.settings(Comparison)
    other, ratio, inverse = pairing.other, pairing.forth.tempo_ratio, pairing.back.tempo_ratio
    if ratio is None or inverse is None or not len(hearing.gaps) or not len(other.gaps):
        return Evaluation({"pace": None})
    mean_pace = 1 / np.sqrt(usual_gap(hearing.gaps, settings) * usual_gap(other.gaps, settings))
    times_faster = (ratio / inverse) ** 0.5  # the geometric mean of what the two alignments say
    pace = float(mean_pace * times_faster**0.5)  # the other take lies as far on the other side of the mean
    if context.to_score:
        return Evaluation({"pace": pace})
    slowest, _ = extremes(context)
    return Evaluation({"pace": pace, "plodding": plodding(slowest * pace, settings.fluent_pace)})


EVALUATOR = Evaluator(evaluate, Needs.OTHER_TAKE, METRICS)
