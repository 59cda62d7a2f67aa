"""How much trouble the ear alone finds in the part that two takes share."""

from assessor.listening.declarations import Merit, Metric
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs

_MERIT = Merit("Less trouble stands out to the ear", "More trouble stands out to the ear")
METRICS = (
    Metric("trouble_rate", "Weight of trouble by ear", "per 100 chords", 100, 1, shown="never", merit=_MERIT),
)


def evaluate(context: Context) -> Evaluation:
    weight = sum(spot.severity for spot in context.pairing.review_by_ear.trouble)
    return Evaluation({"trouble_rate": weight / len(context.hearing.chords.starts)})


EVALUATOR = Evaluator(evaluate, Needs.OTHER_TAKE, METRICS)
