"""Where a hand has to leave its place. A broken chord that lies under the fingers is one position."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

import numpy as np

from assessor.grading.descriptors.fingering import SPANS
from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.sequences import patterns
from assessor.grading.descriptors.strikes import FIGURE, Reading, Strikes, Texture
from assessor.grading.descriptors.technique import OCTAVE

_KEY_BITS = 1 << np.arange(128).astype(object)


@cache
def _shapes(*, left: bool) -> frozenset[int]:
    """Every set of keys within an octave that can have a finger each, as bits from its lowest key."""
    grips: list[tuple[tuple[int, int], ...]] = [((finger, 0),) for finger in range(5)]
    for grip in grips:  # the list grows, a finger at a time, outward from the thumb's side
        for finger in range(grip[-1][0] + 1, 5):
            nearest = max(max(key + SPANS[other, finger][0] - 1, key + 1) for other, key in grip)
            furthest = min(OCTAVE, *(key + SPANS[other, finger][3] for other, key in grip))
            grips += [(*grip, (finger, key)) for key in range(nearest, furthest + 1)]
    return frozenset(sum(1 << (grip[-1][1] - key if left else key) for _, key in grip) for grip in grips)


@lru_cache(maxsize=1 << 14)
def lies_under_hand(keys: int, left: bool) -> bool:
    """Whether some keys, given as a bit for each MIDI number, can have a finger each."""
    return keys // (keys & -keys) in _shapes(left=left)


@lru_cache(maxsize=2)
def shifts(hand: Strikes) -> np.ndarray:
    """Whether the hand must move for each strike, if it stays in each place for as long as it can."""
    struck = np.bitwise_or.reduceat(_KEY_BITS[hand.pitches], hand.starts).tolist()
    moved, held, left = bytearray(len(struck)), struck[0], hand.thumb_on_top
    for index, keys in enumerate(struck):
        if (wanted := held | keys) == held or lies_under_hand(wanted, left):
            held = wanted
        else:
            moved[index], held = True, keys
    return np.frombuffer(moved, bool)


def shift_rate(hand: Strikes) -> Reading:
    return hand.usual(60 * hand.rate(shifts(hand)))


def in_lesser_hand(measure: Callable[[Strikes], float], texture: Texture) -> float:
    """The lower of the two hands' values, whichever hand has it. A silent hand's is 0."""
    return min(map(measure, texture.hands.values())) if len(texture.hands) > 1 else 0.0


def _steady_speed(hand: Strikes) -> float:
    return hand.steady(hand.rate(~hand.in_trill, 2 * FIGURE)).value


def register(hand: Strikes) -> float:
    tail = len(hand) // 20
    return float(np.sort(hand.high)[-1 - tail] - np.sort(hand.low)[tail])


EACH_HAND = (
    Measure("shifts", "hand shifts", "%", "Notes for which the hand must leave its place.",
            lambda hand: hand.percent(shifts(hand)), log=False),
    Measure("shift_rate", "pace of hand shifts", "per min", "Rate of moves to a new place, at the average note.",
            shift_rate, demand="changes of hand position", window=8),
    Measure("shift_speed", "quick hand shifts", "per min", "Rate of moves to a new place, in the top quarter.",
            lambda hand: hand.peak(shift_rate(hand).along, 0.25)),
    Measure("shifts_to_learn", "hand shifts to learn", "shifts", "Different shifts in the richest 1,000 notes.",
            lambda hand: hand.richest(shifts(hand) & hand.distinct(patterns(hand.keys, 3)))),
    Measure("register", "usual range", "semitones", "The range without the highest and the lowest twentieth of the notes.",
            register, log=False),
)  # fmt: skip

BOTH_HANDS = (
    Measure("both_shifting", "both hands shifting", "per min", "Rate of moves to a new place, in the hand that has fewer.",
            partial(in_lesser_hand, lambda hand: shift_rate(hand).value)),
    Measure("slower_hand", "speed of the slower hand", "notes/s", "Steady speed, in the hand that has less.",
            partial(in_lesser_hand, _steady_speed)),
)  # fmt: skip
