"""Where a player divides the music: the places at which attempts begin and end."""

import numpy as np


def cut_points(spans: np.ndarray, size: int, *, apart: int, share: float, blur: int = 0) -> np.ndarray:
    """Rising places from 0 to `size`, at least `apart` from one another. `spans` has rows of (first, stop).

    A place is a cut if the spans that begin or end within `blur` of it are `share` of those that run across.
    One alone makes no cut in music that another runs across.
    """
    starts, stops = (np.bincount(ends, minlength=size + 1) for ends in spans.T)
    votes = np.convolve(starts + stops, np.ones(2 * blur + 1))[blur : blur + size + 1]
    across = np.cumsum(starts - stops) - starts
    free, cuts = np.ones(size + 1, bool), [0, size]
    free[:apart] = free[max(size - apart + 1, 0) :] = False
    wanted = np.flatnonzero((starts + stops > 0) & (votes >= np.maximum(share * across, 1 + (across > 0))))
    for place in wanted[np.lexsort((-starts[wanted], -votes[wanted]))].tolist():
        if free[place]:
            cuts.append(place)
            free[max(place - apart + 1, 0) : place + apart] = False
    return np.unique(cuts)
