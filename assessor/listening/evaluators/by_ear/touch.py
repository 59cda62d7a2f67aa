"""Hands together, and dynamics and balance where the keyboard recorded how hard keys were struck."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from assessor.listening.results import Evaluation, Metric
from assessor.music.notes import LEFT, RIGHT
from assessor.music.windows import running_mean

if TYPE_CHECKING:
    from assessor.listening.analysis.hearing import Hearing
    from assessor.listening.grammar import Grammar

METRICS = {
    "hands_apart": Metric("Gap between the hands", "ms", 1000),
    "dynamic_range": Metric("Range from soft to loud", "of 127"),
    "balance": Metric("Tune louder than accompaniment by", "of 127"),
}


def evaluate(hearing: Hearing, grammar: Grammar) -> Evaluation:
    """Loudness is MIDI velocity. `hands_apart` and `balance` are means over chords that both hands strike."""
    notes, events, cases = hearing.skeleton_notes, hearing.skeleton, grammar.shortest.cases
    first = [
        np.minimum.reduceat(np.where(notes["hand"] == hand, notes["onset_seconds"], np.inf), events.starts)
        for hand in (RIGHT, LEFT)
    ]
    both = np.isfinite(first[0]) & np.isfinite(first[1])
    metrics: dict[str, float | None] = dict.fromkeys(METRICS)
    if both.sum() >= cases:
        metrics["hands_apart"] = float(abs(first[0][both] - first[1][both]).mean())
    velocity = notes["velocity"]
    if len(np.unique(velocity)) < grammar.shortest.velocities:
        return Evaluation(metrics, assumed=("Every note is about equally loud, so dynamics are not judged.",))
    soft, loud = np.quantile(running_mean(velocity, grammar.rubato.swell_chords), [0.05, 0.95])
    metrics["dynamic_range"] = float(loud - soft)
    if both.sum() >= cases:
        on_top, together = notes["pitch"] == events.top[events.of_note], both[events.of_note]
        if (together & ~on_top).any():
            metrics["balance"] = float(
                velocity[together & on_top].mean() - velocity[together & ~on_top].mean()
            )
    return Evaluation(metrics)
