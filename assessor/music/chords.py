"""Notes that are struck together."""

import numpy as np


def chord_starts(onset_seconds: np.ndarray, *, spread_seconds: float) -> np.ndarray:
    """Index of the first note of each chord, for onsets in order.

    A chord holds the notes within `spread_seconds` of its first, so a fast run never chains into one.
    """
    following = np.searchsorted(onset_seconds, onset_seconds + spread_seconds, side="right").tolist()
    starts = []
    index, count = 0, len(following)
    while index < count:
        starts.append(index)
        index = following[index]
    return np.array(starts, dtype=np.intp)
