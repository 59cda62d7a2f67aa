"""A clock that counts in the local pace of the notes, so that it reads the same at any tempo.

The hand separator was fitted on this clock: changing it means refitting `corpora/hands.npz`.
"""

import numpy as np

from assessor.music.windows import running_mean

PACE_NOTES = 24  # notes on each side that set the local pace


def paced_onsets(
    onset_seconds: np.ndarray, *, fallback_seconds: float = 1.0
) -> tuple[np.ndarray, np.ndarray]:
    """Onsets, given in order, in steps of the local pace, and that pace in seconds at each note.

    `fallback_seconds` is the pace where all the notes around are struck at once.
    """
    gaps = np.diff(onset_seconds, append=onset_seconds[-1])
    gaps[gaps < 1e-6] = 0
    # A geometric mean weighted by root length ignores both the spread of a chord and a long pause.
    weights = np.sqrt(gaps)
    total = running_mean(weights, PACE_NOTES)
    logs = running_mean(weights * np.log(gaps + (gaps == 0)), PACE_NOTES)
    pace = np.where(total > 1e-6, np.exp(logs / np.maximum(total, 1e-6)), fallback_seconds)
    steps = gaps / pace
    return np.cumsum(steps) - steps, pace
