"""Ornaments, which are listed and weighed but are never errors."""

from dataclasses import replace

from assessor.listening.declarations import Kind, Metric, Sign
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs
from assessor.listening.facts import Facts

METRICS = (Metric("ornament_rate", "Ornaments, by complexity", "per 100 notes", 100, 1),)
ORNAMENT = Kind(
    "ornament",
    "an ornament",
    "ornaments",
    "ornament",
    Sign("ornament", "wave"),
    "A trill, turn, mordent or grace note, named in `detail`. It is never an error.",
)


def evaluate(context: Context) -> Evaluation:
    """`ornament_rate` is the ornaments' summed complexity for each note played."""
    figures, notes = context.hearing.ornaments, context.take.notes
    findings = [
        replace(
            context.at_notes(ORNAMENT, figure.notes, Facts(figure.name), figure.complexity),
            start=float(notes["onset_seconds"][figure.main_note]),
        )
        for figure in figures
    ]
    return Evaluation({"ornament_rate": sum(figure.complexity for figure in figures) / len(notes)}, findings)


EVALUATOR = Evaluator(evaluate, Needs.NOTHING, METRICS, (ORNAMENT,))
