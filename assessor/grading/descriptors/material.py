"""What there is to read and learn: distinct figures, keys, harmony and rhythm."""

from functools import lru_cache

import numpy as np

from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.sequences import earlier, entropy_bits, patterns, running
from assessor.grading.descriptors.strikes import Reading, Strikes
from assessor.grading.descriptors.technique import leaps
from assessor.grading.descriptors.tonality import foreign_notes
from assessor.music.notes import MAJOR_SCALE


@lru_cache(maxsize=1)
def _new_figures(hand: Strikes) -> np.ndarray:
    """Whether each strike ends a three-note figure of the outer line that has not come before."""
    return hand.distinct(patterns(hand.outer, 3))


@lru_cache(maxsize=1)
def _new_combinations(texture: Strikes) -> np.ndarray:
    return texture.distinct(patterns(texture.keys, 3))


def _foreign_notes(part: Strikes) -> np.ndarray:
    return foreign_notes((MAJOR_SCALE,))[running(np.bitwise_or, part.pitch_classes, 3)]


def rhythm_variety(part: Strikes) -> float:
    ratios = np.log2(part.gap_seconds / earlier(part.gap_seconds, 1)) if len(part) > 1 else np.zeros(1)
    return entropy_bits(np.rint(np.clip(ratios, -3, 3) + 3).astype(np.int64)[part.fresh])


def black_keys(part: Strikes) -> Reading:
    return part.percent(part.black / part.size)


def black_passages(part: Strikes) -> Reading:
    return part.peak(100 * part.rate(part.black, 32) / np.maximum(part.rate(part.size, 32), 1e-9), 0.3)


def keys_used(part: Strikes) -> float:
    return float(np.count_nonzero(np.bincount(part.pitches)))


EACH_HAND = (
    Measure("material", "material to learn", "figures", "Different six-note figures in the richest 1,000 notes.",
            lambda hand: hand.richest(hand.distinct(patterns(hand.outer, 6)))),
    Measure("fast_material", "fast material", "figures", "Different figures; one at 8 notes/s counts 1, at half that 1/4.",
            lambda hand: hand.richest(_new_figures(hand) * (hand.speed / 8) ** 2)),
    Measure("fast_leaps", "leaps to learn", "leaps", "Different leaps beyond an octave; one at 4 notes/s counts 1.",
            lambda hand: hand.richest(_new_figures(hand) * (leaps(hand) > 0) * hand.speed / 4)),
    Measure("chords", "different chords", "chords", "Different sets of two or more keys in the richest 1,000 notes.",
            lambda hand: hand.richest(hand.distinct(hand.keys) & (hand.size > 1))),
    Measure("keys_used", "keys used", "keys", "Different keys of the piano.", keys_used, log=False),
    Measure("rhythm_variety", "rhythm variety", "bits", "How variously each note's length compares with the last (entropy).",
            rhythm_variety, log=False, portable=False),
)  # fmt: skip

BOTH_HANDS = (
    Measure("material", "material to learn", "figures", "Different three-note figures in the richest 1,000 notes.",
            lambda texture: texture.richest(_new_combinations(texture))),
    Measure("fast_material", "fast material", "figures", "Different figures; one at 10 keys/s counts 1, at half that 1/4.",
            lambda texture: texture.richest(_new_combinations(texture) * (texture.rate(texture.size, 16) / 10) ** 2)),
    Measure("black_keys", "black keys", "%", "Notes on black keys.", black_keys, log=False),
    Measure("black_passages", "black-key passages", "%", "Notes on black keys, in the third that has most.",
            black_passages, log=False),
    Measure("chromaticism", "chromaticism", "%", "Groups of three notes or chords that fit no major scale.",
            lambda texture: texture.percent(_foreign_notes(texture) > 0)),
    Measure("chromatic_speed", "fast chromatic notes", "per min", "Rate of notes foreign to the scale around them.",
            lambda texture: texture.usual(60 * _foreign_notes(texture) * texture.speed)),
    Measure("tonal_variety", "tonal variety", "bits", "How evenly the twelve notes are used (entropy).",
            lambda texture: entropy_bits(texture.fresh_pitches % 12), log=False),
    Measure("harmonies", "harmonies", "chords", "Different combinations of note names in the richest 1,000 notes.",
            lambda texture: texture.richest(texture.distinct(texture.pitch_classes))),
    Measure("keys_used", "keys used", "keys", "Different keys of the piano.", keys_used, log=False),
)  # fmt: skip
