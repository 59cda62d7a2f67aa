"""What is left to learn once stock figures, and repeats at any pitch, are taken as known."""

from functools import lru_cache, partial

import numpy as np

from assessor.grading.descriptors.figures.matching import in_figure
from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.positions import in_lesser_hand
from assessor.grading.descriptors.sequences import earlier, patterns, scramble, steps
from assessor.grading.descriptors.strikes import Reading, Strikes, Texture

STOCK_FIGURES = ("scales", "alberti", "broken_chords", "broken_octaves", "repeated_notes", "trills")
LONGEST_MOVEMENT = 3000  # strikes; beyond it, more movements do not add up
LONGEST_ORNAMENT = 5  # grace notes
SHORTEST_BEATS = 1 / 16
_DEGREES = np.array([0, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 6])


def _degrees(semitones: np.ndarray) -> np.ndarray:
    """Intervals in scale steps, so that a figure is the same on any degree of the scale."""
    octaves, rest = np.divmod(np.abs(semitones), 12)
    return np.sign(semitones) * (7 * octaves + _DEGREES[rest])


def _shapes(part: Strikes) -> np.ndarray:
    """A code for each strike's move, width and number of keys."""
    return scramble(_degrees(steps(part.outer)) * 128 + _degrees(part.span)) + part.size.astype(np.uint64)


@lru_cache(maxsize=2)
def _new_patterns(hand: Strikes) -> np.ndarray:
    """Whether each strike ends four moves not met before at any pitch, and is not part of a stock figure."""
    circling = np.any([hand.keys == earlier(hand.keys, distance) for distance in (1, 2, 3, 4)], axis=0)
    stock = circling | in_figure(hand, *STOCK_FIGURES, any_speed=True)
    return hand.distinct(patterns(_shapes(hand), 4)) & ~stock


def notes_to_learn(part: Strikes) -> float:
    return min(float(part.fresh.sum()), LONGEST_MOVEMENT)


def _learning_rate(hand: Strikes) -> float:
    return hand.usual(60 * hand.rate(_new_patterns(hand), 16)).value


def _short_values(hand: Strikes) -> float:
    beats = np.sort(np.diff(hand.notes["onset_beats"][hand.starts]))
    return 1 / max(float(beats[len(beats) // 10]), SHORTEST_BEATS) if len(beats) else 0.0


def short_values(texture: Texture) -> float | None:
    return in_lesser_hand(_short_values, texture) if texture.piece.bars else None


def _in_unison(texture: Texture) -> np.ndarray:
    right, left = texture.struck
    return right & left & (texture.size == 2) & (texture.span % 12 == 0) & (steps(texture.span) == 0)


def joint_moves(texture: Texture) -> float:
    right, left = texture.struck
    return texture.richest(right & left & ~_in_unison(texture) & texture.distinct(patterns(texture.keys, 2)))


def small_notes(hand: Strikes) -> Reading:
    """A cadenza in grace notes takes no written time, so no speed shows it."""
    graces, bars = hand.with_graces.compress(hand.with_graces["grace"]), hand.notes["bar"][hand.starts]
    led_to = np.minimum(np.searchsorted(hand.seconds, graces["onset_seconds"] - 1e-6), len(hand) - 1)
    # A run that ends its bar belongs to that bar, and not to the one that it leads into.
    led_to -= (bars[led_to] > graces["bar"]) & (earlier(bars, 1)[led_to] == graces["bar"])
    counts = np.bincount(led_to, minlength=len(hand))
    return hand.usual(100.0 * counts * (counts > LONGEST_ORNAMENT))


def uneven_rhythm(hand: Strikes) -> Reading:
    gaps = hand.gap_seconds if len(hand) > 1 else np.ones(1)
    return hand.percent(np.abs(steps(np.log(gaps))) > np.log(2.4))


EACH_HAND = (
    Measure("patterns", "patterns to learn", "patterns", "Different runs of four moves at any pitch, without stock figures.",
            lambda hand: hand.richest(_new_patterns(hand))),
    Measure("novelty", "notes that follow no pattern", "%", "Notes outside stock figures and repeats at any pitch.",
            lambda hand: hand.percent(_new_patterns(hand)), log=False),
    Measure("notes_to_learn", "notes to learn", "notes", "Notes and chords outside literal repeats, up to 3,000.",
            notes_to_learn),
    Measure("uneven_rhythm", "long and short notes", "%", "Notes over 2.4 times longer or shorter than the last.",
            uneven_rhythm, log=False),
    Measure("small_notes", "runs of small notes", "per 100 notes", "Grace notes in runs of six or more.",
            small_notes, portable=False, demand="a run of small notes"),
)  # fmt: skip

BOTH_HANDS = (
    Measure("patterns", "patterns to learn", "patterns", "Different runs of three moves, at any pitch.",
            lambda texture: texture.richest(texture.distinct(patterns(_shapes(texture), 3)))),
    Measure("notes_to_learn", "notes to learn", "notes", "Notes and chords outside literal repeats, up to 3,000.",
            notes_to_learn),
    Measure("both_learning", "new patterns in both hands", "per min", "Rate of new patterns, in the hand that has fewer.",
            partial(in_lesser_hand, _learning_rate)),
    Measure("lesser_part", "notes in the smaller part", "notes", "Notes to learn, in the hand that has fewer.",
            partial(in_lesser_hand, notes_to_learn)),
    Measure("short_values", "short notes in both hands", "per beat", "Quickest usual value in the slower hand; needs bars.",
            short_values, portable=False),
    Measure("joint_moves", "moves with both hands", "moves", "Different moves made at once, except in unison.",
            joint_moves),
    Measure("separate_parts", "different parts", "%", "Notes at which the hands are not in unison.",
            lambda texture: texture.percent(~_in_unison(texture)), log=False),
    Measure("shared_notes", "notes with both hands", "%", "Notes and chords that both hands strike at once.",
            lambda texture: texture.percent(np.logical_and(*texture.struck)), log=False),
)  # fmt: skip
