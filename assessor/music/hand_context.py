"""What the hand separator sees of each note: its place among its neighbours in pitch and time.

Time is counted in steps of the local pace, so neither the tempo nor a leading silence can matter.
The numbers here are part of the fitted model: changing one means refitting `corpora/hands.npz`.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assessor.music.chords import find_chords
from assessor.music.pace import paced_onsets
from assessor.music.windows import running_mean

NEIGHBOURS = 14  # notes looked at on each side
CHORD_STEPS = 0.3137  # no simple fraction, so that rounding cannot tip a written rhythm either way
TEXTURE_NOTES = (6, 24, 200)

# Intervals fall into bands, up and down: unison, step, third, to a fifth, seventh, octave, tenth, ...
_BAND_STARTS = np.array([1, 3, 5, 8, 12, 13, 17, 25])
_INTERVALS = np.arange(-127, 128)
_BAND = np.sign(_INTERVALS) * np.searchsorted(_BAND_STARTS, abs(_INTERVALS), "right") + len(_BAND_STARTS)
_BANDS = 2 * len(_BAND_STARTS) + 1
_FAR_STEPS = 1e4


class Line(NamedTuple):
    """Notes chord by chord, each chord from low to high, with times in steps of the local pace."""

    source: np.ndarray  # each note's index in the array that it came from
    pitch: np.ndarray
    onset: np.ndarray
    release: np.ndarray
    chord: np.ndarray

    def part(self, start: int, stop: int) -> "Line":
        return Line(*(column[start:stop] for column in self))


def line_up(notes: np.ndarray) -> Line:
    """Put notes in the separator's order and on its clock."""
    by_time = np.lexsort((notes["duration_seconds"], notes["pitch"], notes["onset_seconds"]))
    seconds = notes["onset_seconds"][by_time]
    lengths = notes["duration_seconds"][by_time]
    onset, pace = paced_onsets(seconds, fallback_seconds=max(lengths.max(), 1e-3))
    ends = seconds + lengths
    release = np.interp(ends, seconds, onset) + np.maximum(ends - seconds[-1], 0) / pace[-1]
    chord = find_chords(onset, together=CHORD_STEPS).of_note
    pitch = np.clip(notes["pitch"][by_time], 0, 127).astype(np.intp)
    order = np.argsort(chord * 128 + pitch, kind="stable")
    return Line(by_time[order], pitch[order], onset[order], release[order], chord)


def describe(line: Line) -> tuple[np.ndarray, np.ndarray]:
    """Each note's features (notes x features), and its likeliest forerunner and successor (2 x notes)."""
    index = np.arange(len(line.pitch))
    pitch = line.pitch.astype(np.float32)
    length = (line.release - line.onset).astype(np.float32)
    # These have a row for each neighbour, earlier ones first, and a column for each note.
    interval = _around(pitch, pitch[0]) - pitch
    delay = (_around(line.onset, line.onset[-1] + _FAR_STEPS) - line.onset).astype(np.float32)
    together = _around(line.chord, -1) == line.chord
    overlap = np.minimum(delay + _around(length, 0), length) - np.maximum(delay, 0)
    overlap = np.clip(overlap, 0, 1)
    sounding = np.maximum(np.clip(2 * overlap - 0.5, 0, 1), together)

    reach = sounding * interval
    above, below = reach.max(axis=0).clip(0), -reach.min(axis=0).clip(None, 0)
    struck = together * interval
    nearness = ~together / (1 + 0.25 * delay * delay)
    cells = _BAND[interval.astype(np.intp) + 127] * len(index) + index
    earlier, later = slice(NEIGHBOURS), slice(NEIGHBOURS, None)
    rows = [
        *_by_band(cells[earlier], nearness[earlier]),
        *_by_band(cells[later], nearness[later]),
        *_by_band(cells, np.where(together, 1, 0.5 * overlap)),
        (pitch - 62) / 12,
        np.log(length + 0.1),
        above / 12,
        below / 12,
        struck.max(axis=0) / 12,
        struck.min(axis=0) / 12,
        (together & (interval > 0)).sum(axis=0) / 2,
        (together & (interval < 0)).sum(axis=0) / 2,
    ]

    cost = abs(interval) + 1.4142 * abs(delay) + 7.389 * overlap + together * np.float32(2 * _FAR_STEPS)
    cost += abs(np.arange(2 * NEIGHBOURS, dtype=np.float32) - NEIGHBOURS)[:, None] * 0.0271  # breaks ties
    links = np.stack(
        [index - NEIGHBOURS + cost[earlier].argmin(axis=0), index + 1 + cost[later].argmin(axis=0)]
    )
    links = links.clip(0, index[-1])
    for other in (*links, *((index + shift).clip(0, index[-1]) for shift in (-2, -1, 1, 2))):
        apart = line.onset[other] - line.onset
        rows += [
            np.tanh((pitch[other] - pitch) / 12) * 2,
            np.arcsinh(apart.astype(np.float32) * 2),
            np.tanh((line.release[other] - line.release).astype(np.float32)),
        ]
    rows += [np.tanh(line.release[links[0]] - line.onset), np.tanh(line.onset[links[1]] - line.release)]

    span = above + below
    beyond_one_hand = np.clip((span - 12) / 4, 0, 1)
    for notes in TEXTURE_NOTES:
        centre = running_mean(pitch, notes)
        rows += [
            (pitch - centre) / 12,
            running_mean(abs(pitch - centre), notes) / 6 - 1,
            np.sqrt(running_mean(beyond_one_hand, notes).clip(0) + 0.01) * 2 - 1,
            running_mean(span, notes) / 12 - 1,
        ]
    return np.array(rows, dtype=np.float32).T, links


def _around(values: np.ndarray, beyond: float) -> np.ndarray:
    edge = np.full(NEIGHBOURS, beyond, values.dtype)
    shifted = sliding_window_view(np.concatenate([edge, values, edge]), len(values))
    return np.delete(shifted, NEIGHBOURS, axis=0)


def _by_band(cells: np.ndarray, weights: np.ndarray) -> np.ndarray:
    sums = np.bincount(cells.ravel(), weights.ravel(), _BANDS * cells.shape[1])
    return np.minimum(sums.astype(np.float32), 2).reshape(_BANDS, -1)
