"""The hands against each other."""

import numpy as np

from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.sequences import steps
from assessor.grading.descriptors.strikes import Reading, Texture


def _slower_hand(texture: Texture, right: np.ndarray, left: np.ndarray) -> np.ndarray:
    return np.minimum(texture.rate(right, 16), texture.rate(left, 16))


def both_busy(texture: Texture) -> Reading:
    return texture.peak(_slower_hand(texture, *texture.struck), 0.25)


def independence(texture: Texture) -> Reading:
    right, left = texture.struck
    return texture.peak(60 * _slower_hand(texture, right & ~left, left & ~right), 0.25)


def crossing(texture: Texture) -> Reading:
    if len(texture.hands) < 2:
        return texture.percent(np.zeros(len(texture)))
    right, left = texture.hands["right"], texture.hands["left"]
    return texture.percent(left.high[texture.latest["left"]] > right.low[texture.latest["right"]])


def width(texture: Texture) -> Reading:
    hands = texture.hands.items()
    high = np.max([hand.high[texture.latest[name]] for name, hand in hands], axis=0)
    low = np.min([hand.low[texture.latest[name]] for name, hand in hands], axis=0)
    return texture.peak(high - low, 0.25)


def joint_travel(texture: Texture) -> Reading:
    total = np.zeros(len(texture))
    for name, hand in texture.hands.items():
        total += steps(np.cumsum(hand.moves)[texture.latest[name]])
    return texture.peak(texture.rate(total, 16), 0.25)


BOTH_HANDS = (
    Measure("usual_speed", "usual speed", "notes/s", "Speed of the hands together at the average note.",
            lambda texture: texture.usual(texture.speed), demand="quicker notes", window=8),
    Measure("steady_speed", "steady speed", "notes/s", "Speed of the hands together in three quarters of the notes.",
            lambda texture: texture.steady(texture.rate(~texture.in_trill, 16))),
    Measure("density", "key density", "keys/s", "Keys struck by both hands in the busiest quarter.",
            lambda texture: texture.peak(texture.rate(texture.size * ~texture.in_trill, 16), 0.25)),
    Measure("travel", "hand travel", "semitones/s", "Distance that both hands cover in the most mobile quarter.",
            joint_travel),
    Measure("both_busy", "both hands busy", "notes/s", "Speed of the slower hand, in the top quarter.",
            both_busy, demand="putting the hands together", window=16),
    Measure("independence", "hand independence", "per min", "Rate at which both hands have notes of their own.",
            independence),
    Measure("crossing", "overlapping hands", "%", "Notes at which the hands overlap or cross.",
            crossing, portable=False),
    Measure("width", "keyboard covered", "semitones", "From bass to top note, in the widest quarter.",
            width, log=False),
)  # fmt: skip
