"""Tempo without a score, and the size of the take."""

from assessor.listening.declarations import Metric
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs

METRICS = (
    Metric(
        "tempo",
        "Speed of the commonest note",
        "a minute",
        shown="alone",
        meaning="The commonest gap, which is a multiple of the written tempo.",
    ),
    Metric("notes", "Notes played"),
    Metric("seconds", "Length", "s"),
)


def evaluate(context: Context) -> Evaluation:
    """`tempo` is a multiple of the written tempo, since the commonest note need not be the beat."""
    hearing = context.hearing
    tempo = 60 / hearing.beat_seconds if len(hearing.gaps) else None
    seconds = float(hearing.notes["onset_seconds"][-1])
    return Evaluation({"tempo": tempo, "notes": len(hearing.notes), "seconds": seconds})


EVALUATOR = Evaluator(evaluate, Needs.NOTHING, METRICS)
