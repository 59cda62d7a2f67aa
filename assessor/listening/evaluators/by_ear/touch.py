"""Hands together, and dynamics and balance where the keyboard recorded how hard keys were struck."""

import numpy as np

from assessor.listening.declarations import Merit, Metric
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs, unmeasured
from assessor.music.assumptions import Assumption
from assessor.music.notes import LEFT, RIGHT
from assessor.music.windows import running_mean

METRICS = (
    Metric(
        "hands_apart",
        "Gap between the hands",
        "ms",
        1000,
        merit=Merit("The hands are better together", "The hands are less well together"),
    ),
    Metric(
        "dynamic_range",
        "Range from soft to loud",
        "of 127",
        merit=Merit("More contrast of soft and loud", "Less contrast of soft and loud", more_is_better=True),
    ),
    Metric(
        "balance",
        "Tune louder than accompaniment by",
        "of 127",
        merit=Merit("The tune sings out more", "The accompaniment covers the tune more", more_is_better=True),
    ),
)
_FLAT = Assumption("flat_velocity", "Every note is about equally loud, so dynamics are not judged.")


def evaluate(context: Context) -> Evaluation:
    """Loudness is MIDI velocity. `hands_apart` and `balance` are means over chords that both hands strike."""
    hearing, grammar = context.hearing, context.grammar
    notes, events, cases = hearing.skeleton_notes, hearing.skeleton, grammar.shortest.cases
    right, left = (
        np.minimum.reduceat(np.where(notes["hand"] == hand, notes["onset_seconds"], np.inf), events.starts)
        for hand in (RIGHT, LEFT)
    )
    both = np.isfinite(right) & np.isfinite(left)
    metrics = unmeasured(METRICS)
    if both.sum() >= cases:
        metrics["hands_apart"] = float(abs(right[both] - left[both]).mean())
    velocity = notes["velocity"]
    if len(np.unique(velocity)) < grammar.shortest.velocities:
        return Evaluation(metrics, assumptions=(_FLAT,))
    soft, loud = np.quantile(running_mean(velocity, grammar.rubato.swell_chords), [0.05, 0.95])
    metrics["dynamic_range"] = float(loud - soft)
    if both.sum() >= cases:
        on_top, together = notes["pitch"] == events.top[events.of_note], both[events.of_note]
        if (together & ~on_top).any():
            metrics["balance"] = float(
                velocity[together & on_top].mean() - velocity[together & ~on_top].mean()
            )
    return Evaluation(metrics)


EVALUATOR = Evaluator(evaluate, Needs.NOTHING, METRICS)
