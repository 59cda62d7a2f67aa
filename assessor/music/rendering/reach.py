"""Notes that are printed on one hand's staff, but that only the other hand can play.

Where a staff asks for more than a tenth, and the bar can be shared so that neither hand has more than a
ninth, those notes change hands.
"""

import numpy as np

from assessor.music.hands import infer_hands
from assessor.music.notes import LEFT, RIGHT, Ornament
from assessor.music.score import SLACK_BEATS

_TENTH, _NINTH = 16, 14  # semitones: the most that any hand is asked to hold, and that most hands can
_MOST_HELD = 32  # later strikes through which a held note is followed
_NO_KEY = 999


def out_of_reach(notes: np.ndarray) -> np.ndarray:
    """Which strikes belong to the other hand. `notes` are a score's, in order, with the hands of their staves.

    A bar changes only if a hand must hold more than a tenth in it, and the hand separator finds a way to share
    the notes that leaves neither more than a ninth. A bass that the pedal holds under far chords finds none.
    One printed chord stays with its hand, however wide it is.
    """
    moved = np.zeros(len(notes), bool)
    rows = np.flatnonzero(~notes["grace"] & (notes["ornament"] & Ornament.ARPEGGIO == 0))
    if not len(rows):
        return moved
    pitch, hand, bar = (notes[name][rows].astype(np.intp) for name in ("pitch", "hand", "bar"))
    keys = _Keys(notes["onset_beats"][rows], notes["duration_beats"][rows], pitch)
    low, high = keys.extremes(hand)
    own, other = (hand, keys.moment), (RIGHT + LEFT - hand, keys.moment)
    too_far = np.where(hand == LEFT, pitch - low[own], high[own] - pitch) > _TENTH
    if not too_far.any():
        return moved
    too_far &= ~_in_outer_chord(
        notes["duration_beats"][rows], hand, keys.moment, pitch == np.where(hand == LEFT, low[own], high[own])
    )
    near_other = np.maximum(high[other], pitch) - np.minimum(low[other], pitch) <= _NINTH
    places = bar * 2 + hand
    doubtful = np.array([*{*places[too_far].tolist()} - {*places[too_far & ~near_other].tolist()}], int)
    if not len(doubtful):
        return moved
    around = np.isin(bar, np.add.outer(doubtful // 2, (-1, 0, 1)))
    inferred = hand.copy()
    inferred[around] = infer_hands(notes[rows[around]])
    move = np.isin(places, doubtful) & (inferred != hand) & near_other
    low, high = keys.extremes(np.where(move, inferred, hand))
    strained = (high - low > _NINTH).any(axis=0)[keys.moment]
    moved[rows] = move & ~np.isin(bar, bar[strained])
    return moved


def _in_outer_chord(
    lengths: np.ndarray, hands: np.ndarray, moments: np.ndarray, outer: np.ndarray
) -> np.ndarray:
    """Which notes start and end with the outermost note of their hand."""
    outer_lengths = np.full((2, moments[-1] + 1), np.nan)
    outer_lengths[hands[outer], moments[outer]] = lengths[outer]
    return lengths == outer_lengths[hands, moments]


class _Keys:
    """The keys that are down at each moment when one is struck."""

    def __init__(self, onsets: np.ndarray, lengths: np.ndarray, pitches: np.ndarray) -> None:
        self.moment = np.cumsum(np.diff(onsets, prepend=onsets[0]) > SLACK_BEATS)  # of each note
        times = onsets[np.flatnonzero(np.diff(self.moment, prepend=-1))]
        counts = (np.searchsorted(times, onsets + lengths - SLACK_BEATS) - self.moment).clip(1, _MOST_HELD)
        self._count = len(times)
        self._rows = np.repeat(np.arange(len(onsets)), counts)
        self._moments = np.arange(len(self._rows)) + (self.moment - np.cumsum(counts) + counts)[self._rows]
        self._pitches = pitches[self._rows]

    def extremes(self, hands: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The lowest and the highest key, by hand and moment."""
        low, high = np.full(2 * self._count, _NO_KEY), np.full(2 * self._count, -_NO_KEY)
        places = hands[self._rows] * self._count + self._moments
        np.minimum.at(low, places, self._pitches)
        np.maximum.at(high, places, self._pitches)
        return low.reshape(2, -1), high.reshape(2, -1)
