"""Facts about each strike of one hand, for the shapes of corpora/figures.yaml to test."""

from functools import cache, cached_property, lru_cache

import numpy as np

from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.descriptors.sequences import earlier, later, running, steps
from assessor.grading.descriptors.strikes import TRILL_STEP, Strikes
from assessor.grading.descriptors.tonality import foreign_notes
from assessor.music.notes import Ornament

SIGNED = ("rise", "rise_2", "rise_3", "rise_4")  # the traits that turn over when a shape goes the other way
_HELD_STRIKES = 16  # a held key is followed for so long


@cache
def _fits_a_chord() -> np.ndarray:
    """For each set of pitch classes, whether one chord holds them all."""
    return foreign_notes(tuple(map(tuple, figure_table().chords))) == 0


def ratio(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """The greater over the smaller."""
    return np.maximum(one, other) / np.minimum(one, other)


class HandTraits:
    def __init__(self, hand: Strikes) -> None:
        self.part, self.size, self.span = hand, hand.size, hand.span
        self.gap = np.minimum(hand.gap_seconds, 1e6)
        self.even_ratio = (
            figure_table().played_even_ratio if hand.timing == "played" else figure_table().even_ratio
        )
        self.releases = hand.notes["onset_seconds"] + hand.notes["duration_seconds"]
        self.release = np.maximum.reduceat(self.releases, hand.starts)
        # A key that is still down by then is held through the strike, and not just played legato into it.
        self._through = hand.seconds + figure_table().held_share * np.minimum(self.gap, later(self.gap))
        self._held = self.releases > np.repeat(np.append(self._through[1:], np.inf), hand.size)

    @cached_property
    def keys(self) -> np.ndarray:
        """Keys struck, without those that are held on while the hand goes further."""
        return np.maximum(np.add.reduceat(~self._held * 1, self.part.starts), 1)

    @cached_property
    def line(self) -> np.ndarray:
        """The outer key of those that are not held on."""
        sign = -1 if self.part.left else 1
        ranks = np.maximum.reduceat(sign * self.part.pitches + 128 + 256 * ~self._held, self.part.starts)
        return sign * (ranks % 256 - 128)

    @cached_property
    def rise(self) -> np.ndarray:
        return steps(self.line)

    @cached_property
    def rise_2(self) -> np.ndarray:
        return self.line - earlier(self.line, 2)

    @cached_property
    def rise_3(self) -> np.ndarray:
        return self.line - earlier(self.line, 3)

    @cached_property
    def rise_4(self) -> np.ndarray:
        return self.line - earlier(self.line, 4)

    @cached_property
    def move(self) -> np.ndarray:
        return np.abs(self.rise)

    @cached_property
    def move_2(self) -> np.ndarray:
        return np.abs(self.rise_2)

    @cached_property
    def stepwise(self) -> np.ndarray:
        return (self.move > 0) & (self.move <= TRILL_STEP)

    @cached_property
    def width(self) -> np.ndarray:
        return self.part.compass(4)

    @cached_property
    def bass_rise(self) -> np.ndarray:
        return steps(self.part.low)

    @cached_property
    def note_names(self) -> np.ndarray:
        return np.bitwise_count(self.part.pitch_classes)

    @cached_property
    def chord_3(self) -> np.ndarray:
        return _fits_a_chord()[running(np.bitwise_or, 1 << self.line % 12, 3)]

    @cached_property
    def chord_4(self) -> np.ndarray:
        return self.chord_3 & _fits_a_chord()[running(np.bitwise_or, 1 << self.line % 12, 4)]

    @cached_property
    def uneven(self) -> np.ndarray:
        return ratio(self.gap, earlier(self.gap, 1))

    @cached_property
    def even(self) -> np.ndarray:
        return self.uneven <= self.even_ratio

    @cached_property
    def restruck(self) -> np.ndarray:
        """The highest or the lowest key is one that the strike before had at its top or bottom."""
        low, high = self.part.low, self.part.high
        low_before, high_before = earlier(low, 1), earlier(high, 1)
        return (low == low_before) | (high == high_before) | (low == high_before) | (high == low_before)

    @cached_property
    def changed(self) -> np.ndarray:
        return self.part.changed

    @cached_property
    def trill_sign(self) -> np.ndarray:
        return np.bitwise_or.reduceat(self.part.notes["ornament"], self.part.starts) & Ornament.TRILL > 0

    @cached_property
    def holding(self) -> np.ndarray:
        """An earlier key is held through the strike."""
        held = earlier(np.maximum.accumulate(self.release), 1) > self._through
        held[0] = False
        return held

    @cached_property
    def _held_keys(self) -> tuple[np.ndarray, np.ndarray]:
        """The lowest and the highest key that is held through each strike, or else the strike's own."""
        low, high = self.part.low.copy(), self.part.high.copy()
        rows = np.flatnonzero(self._held)
        strike = np.repeat(np.arange(len(low)), self.size)[rows]
        for _ in range(_HELD_STRIKES):
            strike = strike + 1
            still = (strike < len(low)) & (self.releases[rows] > self._through.take(strike, mode="clip"))
            rows, strike = rows[still], strike[still]
            if not len(rows):
                break
            np.minimum.at(low, strike, self.part.pitches[rows])
            np.maximum.at(high, strike, self.part.pitches[rows])
        return low, high

    @cached_property
    def under_held(self) -> np.ndarray:
        return self._held_keys[1] - self.part.high

    @cached_property
    def reach(self) -> np.ndarray:
        return self._held_keys[1] - self._held_keys[0]


hand_traits = lru_cache(maxsize=2)(HandTraits)
