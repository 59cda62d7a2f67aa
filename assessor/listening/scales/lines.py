"""The upper and the lower line of a take. Where one hand plays alone, its notes are in both."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assessor.listening.scales.spec import Hands

_AROUND = 4  # notes either side, for a local median


class Lines(NamedTuple):
    """Rows of the take's notes, in order. Chords are in neither."""

    upper: np.ndarray
    lower: np.ndarray


def local_median(values: np.ndarray) -> np.ndarray:
    padded = np.pad(values, _AROUND, mode="reflect")
    return np.median(sliding_window_view(padded, 2 * _AROUND + 1), axis=1)


def split_lines(notes: np.ndarray, rules: Hands) -> Lines:
    rows = np.flatnonzero(~_in_chords(notes, rules))
    if len(rows) < 3:
        return Lines(rows, rows)
    onsets, pitches = notes["onset_seconds"][rows], notes["pitch"][rows].astype(int)
    two_notes = local_median(np.pad(onsets[2:] - onsets[:-2], 1, mode="edge"))  # one gap, with both hands
    firsts = _pairs(onsets, pitches, two_notes, rules)
    if not len(firsts):
        return Lines(rows, rows)

    # A note without a partner stays out of a line if the pairs around it show that it is the other hand's.
    ends = np.sort([pitches[firsts], pitches[firsts + 1]], axis=0)
    after = np.searchsorted(firsts, np.arange(len(rows)))
    around = np.clip([after - 1, after], 0, len(firsts) - 1)
    near = abs(onsets[firsts][around] - onsets) < 2.5 * two_notes
    to_low, to_high = abs((ends[:, around] * near).sum(axis=1) / np.maximum(near.sum(axis=0), 1) - pitches)
    upper = ~(near.any(axis=0) & (to_high > np.maximum(to_low, rules.step_semitones)))
    lower = ~(near.any(axis=0) & (to_low > np.maximum(to_high, rules.step_semitones)))
    for members in (firsts, firsts + 1):
        upper[members] = pitches[members] == ends[1]
        lower[members] = ~upper[members]
    return Lines(rows[upper], rows[lower])


def _in_chords(notes: np.ndarray, rules: Hands) -> np.ndarray:
    onsets, inside = notes["onset_seconds"], np.zeros(len(notes), bool)
    if len(notes) >= 3:
        spread = np.diff(np.sort(sliding_window_view(notes["pitch"], 3)), axis=1).min(axis=1)
        chords = (onsets[2:] - onsets[:-2] <= rules.chord_seconds) & (spread > rules.beside_semitones)
        inside = np.convolve(chords, np.ones(3)) > 0
    return inside


def _pairs(onsets: np.ndarray, pitches: np.ndarray, gaps: np.ndarray, rules: Hands) -> np.ndarray:
    """The first note of each two that the hands strike together."""
    waits, apart = np.diff(onsets), abs(np.diff(pitches))
    share = np.where(apart > rules.step_semitones + 1, rules.together, rules.close_together)
    likely = np.flatnonzero((apart > rules.beside_semitones) & (waits <= share * gaps[:-1]))
    taken, firsts = set(), []
    for first in likely[np.argsort(waits[likely], kind="stable")].tolist():
        if first not in taken and first + 1 not in taken:
            taken |= {first, first + 1}
            firsts.append(first)
    return np.array(sorted(firsts), int)
