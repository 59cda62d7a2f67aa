"""How awkward a hand's outer line is under its best fingering.

The spans are the comfortable ones of Parncutt et al. (1997). The costs are our own simplification of their
rules, kept to pairs of notes so that every figure can be fingered at once.
"""

from functools import cache

import numpy as np

from assessor.grading.descriptors.sequences import earlier, steps
from assessor.grading.descriptors.strikes import Strikes
from assessor.music.notes import IS_BLACK

_WIDEST = 24
_FIGURE = 6  # moves fingered together
_SHIFT = 3.0  # the cost of lifting the hand to a new place, before the distance
# For a lower and a higher finger (0 is the thumb): the least and most semitones, relaxed then comfortable.
SPANS = {
    (0, 1): (1, 5, -3, 8),
    (0, 2): (3, 7, -2, 10),
    (0, 3): (5, 9, -1, 12),
    (0, 4): (7, 10, 1, 13),
    (1, 2): (1, 2, 1, 3),
    (1, 3): (3, 4, 1, 5),
    (1, 4): (5, 6, 2, 8),
    (2, 3): (1, 2, 1, 2),
    (2, 4): (3, 4, 1, 5),
    (3, 4): (1, 2, 1, 3),
}


@cache
def _move_costs() -> np.ndarray:
    """Cost by finger left, finger taken, and (outward interval, whether the key taken is black)."""
    interval = np.arange(-_WIDEST, _WIDEST + 1)
    costs = np.empty((5, 5, len(interval), 2), np.float32)
    costs[:] = (_SHIFT + np.abs(interval) / 6)[:, None]
    for (low, high), (least, most, least_reach, most_reach) in SPANS.items():
        strain = 0.4 * (np.maximum(least - interval, 0) + np.maximum(interval - most, 0))
        reachable = (interval >= least_reach) & (interval <= most_reach) & (interval != 0)
        costs[low, high, reachable] = strain[reachable, None]
        costs[high, low] = costs[low, high, ::-1]
    costs[range(5), range(5), _WIDEST] = 0
    costs[:, 0, :, 1] += 1.0
    costs[:, 4, :, 1] += 0.5
    return costs.reshape(5, 5, -1)


def fingering_cost(hand: Strikes) -> np.ndarray:
    """At each strike, the least mean cost of the moves that lead to it. A five-finger tune costs 0."""
    outward = np.clip(steps(hand.outer) * (-1 if hand.thumb_on_top else 1), -_WIDEST, _WIDEST)
    moves = 2 * (outward + _WIDEST) + IS_BLACK[hand.outer]
    moves = np.concatenate(
        [np.full(_FIGURE - 1, 2 * _WIDEST), np.where(hand.keys == earlier(hand.keys, 1), 2 * _WIDEST, moves)]
    )
    costs = _move_costs().take(moves, axis=2)
    best = np.zeros((5, len(hand)), np.float32)
    for move in range(_FIGURE):
        best = (best[:, None] + costs[:, :, move : move + len(hand)]).min(axis=0)
    return best.min(axis=0).astype(float) / _FIGURE
