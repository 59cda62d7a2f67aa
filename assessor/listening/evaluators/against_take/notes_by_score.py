"""The wrong and missed notes of one of two takes when there is a score, which settles who is at fault."""

import numpy as np

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.declarations import Merit, Metric
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.against_take.notes import MISSED_NOTES, WRONG_NOTES, audible, jarring
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs
from assessor.listening.results import Measures
from assessor.music.alignment import Alignment

METRICS = (
    WRONG_NOTES,
    MISSED_NOTES,
    Metric(
        "phrase_errors",
        "Notes of the phrase not right",
        "%",
        100,
        merit=Merit("Fewer notes of the phrase are wrong", "More notes of the phrase are wrong"),
    ),
    Metric(
        "wrong_octave",
        "Hands in the wrong octave",
        merit=Merit("Fewer hands are in the wrong octave", "More hands are in the wrong octave"),
    ),
)


def evaluate(context: Context) -> Evaluation:
    """The rates are for each written note that was attempted. A single phrase has only `phrase_errors`."""
    hearing, alignment, settings = context.hearing, context.alignment, context.settings(ScoreSettings)
    if context.grammar.shortest.is_phrase(context.score):
        return Evaluation({"phrase_errors": phrase_errors(alignment)})
    attempted = max(len(alignment.pairs) + len(alignment.wrong) + len(alignment.missed), 1)
    added = [one.notes[0] for one in context.pairing.review.findings if one.kind == "extra" and one.strength]
    # An added note that blends in matters less than a missing one, and is often a stray of the recording.
    wrong = jarring(alignment, alignment.wrong, settings).sum()
    wrong += np.sum(audible(hearing, np.array(added, np.intp), settings) ** 2)
    missed = audible(Hearing(context.score, context.grammar), alignment.missed, settings).sum()
    metrics: Measures = {
        "wrong_notes": float(wrong / attempted),
        "missed_notes": float(missed / attempted),
        "wrong_octave": float(np.count_nonzero(alignment.octaves)),
    }
    return Evaluation(metrics)


def phrase_errors(alignment: Alignment) -> float:
    """For each note of a single phrase, the notes that are not right. A first attempt may be nearly random."""
    written, played = len(alignment.reference.notes), len(alignment.take.notes)
    right = max((len(np.intersect1d(alignment.pairs[:, 0], one.take)) for one in alignment.passes), default=0)
    return (max(written, played) - right) / written


EVALUATOR = Evaluator(evaluate, Needs.SCORE | Needs.OTHER_TAKE, METRICS)
