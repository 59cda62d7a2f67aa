"""What there is to read and learn: distinct figures, keys, harmony and rhythm."""

import numpy as np

from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.sequences import earlier, entropy_bits, patterns, running, steps
from assessor.grading.descriptors.strikes import IS_BLACK, Reading, Strikes
from assessor.grading.descriptors.technique import speed


def new_figures(hand: Strikes) -> np.ndarray:
    """Whether each strike ends a three-note figure of the outer line that has not come before."""
    return hand.distinct(patterns(hand.outer, 3))


def rhythm_variety(part: Strikes) -> float:
    ratios = np.log2(part.gap_seconds / earlier(part.gap_seconds, 1)) if len(part) > 1 else np.zeros(1)
    return entropy_bits(np.rint(np.clip(ratios, -3, 3) + 3).astype(np.int64)[part.fresh])


def black_keys(part: Strikes) -> Reading:
    return part.percent(np.add.reduceat(IS_BLACK[part.pitches] * 1.0, part.starts) / part.size)


def chromaticism(part: Strikes) -> Reading:
    return part.usual(np.bitwise_count(running(np.bitwise_or, part.pitch_classes, 16)).astype(float))


EACH_HAND = (
    Measure("material", "material to learn", "figures", "Different three-note figures; repeats add nothing.",
            lambda hand: float(new_figures(hand).sum())),
    Measure("fast_material", "fast material", "figures", "Different figures, each weighted by its speed over 8 notes/s.",
            lambda hand: float((new_figures(hand) * (speed(hand) / 8) ** 2).sum())),
    Measure("shapes", "melodic shapes", "shapes", "Different pairs of intervals, in whatever key.",
            lambda hand: float(hand.distinct(patterns(steps(hand.outer), 2)).sum())),
    Measure("chords", "different chords", "chords", "Different sets of two or more keys.",
            lambda hand: float((hand.distinct(hand.keys) & (hand.size > 1)).sum())),
    Measure("interval_variety", "interval variety", "bits", "Entropy of the outer line's intervals.",
            lambda hand: entropy_bits(np.minimum(np.abs(steps(hand.outer)), 24)[hand.fresh]), log=False),
    Measure("rhythm_variety", "rhythm variety", "bits", "Entropy of how each note's length compares with the last.",
            rhythm_variety, log=False),
)  # fmt: skip

BOTH_HANDS = (
    Measure("black_keys", "black keys", "%", "Notes on black keys.", black_keys, log=False, demand="black keys"),
    Measure("chromaticism", "chromaticism", "of 12 notes", "Note names used in the average 16 notes in a row.",
            chromaticism, log=False, demand="chromatic writing"),
    Measure("tonal_variety", "tonal variety", "bits", "Entropy of the twelve note names.",
            lambda texture: entropy_bits(texture.fresh_pitches % 12), log=False),
    Measure("harmonies", "harmonies", "chords", "Different combinations of note names struck together.",
            lambda texture: float(texture.distinct(texture.pitch_classes).sum())),
    Measure("keys_used", "keys used", "keys", "Different keys of the piano.",
            lambda texture: float(np.count_nonzero(np.bincount(texture.pitches))), log=False),
)  # fmt: skip
