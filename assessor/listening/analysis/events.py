"""A take as a row of chords, where a single note is a chord of one."""

from dataclasses import dataclass

import numpy as np

from assessor.listening.settings import Chords
from assessor.music.chords import chord_starts


@dataclass(frozen=True, eq=False)
class Events:
    starts: np.ndarray  # the first note of each chord
    of_note: np.ndarray  # the chord of each note
    seconds: np.ndarray  # the mean onset of each chord
    top: np.ndarray  # its highest pitch
    keys: np.ndarray  # a number that is the same for chords of the same keys

    @property
    def gaps(self) -> np.ndarray:
        """The time from each chord to the next: the inter-onset intervals."""
        return np.diff(self.seconds)


def from_first_note(notes: np.ndarray) -> np.ndarray:
    """A copy that starts at 0, rounded so that silence before the take cannot tip any later comparison."""
    moved = notes.copy()
    moved["onset_seconds"] = np.round(notes["onset_seconds"] - notes["onset_seconds"][0] + 1e-8, 6)
    moved["duration_seconds"] = np.round(notes["duration_seconds"] + 1e-8, 6)
    return moved


def find_events(notes: np.ndarray, settings: Chords) -> Events:
    """Notes join a chord if they come at once, or soon after with both keys staying down, as in a roll."""
    onset, pitch = notes["onset_seconds"], notes["pitch"].astype(np.int64)
    end = onset + notes["duration_seconds"]
    step = np.diff(onset)
    rolled = (step <= settings.rolled_seconds) & (np.minimum(end[1:], end[:-1]) - onset[1:] >= step)
    first = np.concatenate([[True], (step > settings.together_seconds) & ~rolled])
    starts = np.flatnonzero(first)
    stops = np.append(starts[1:], len(notes))
    for chord in np.flatnonzero(onset[stops - 1] - onset[starts] > settings.widest_seconds):
        chain = onset[starts[chord] : stops[chord]]
        first[starts[chord] + chord_starts(chain, spread_seconds=settings.together_seconds)] = True
    starts = np.flatnonzero(first)
    sizes = np.diff(starts, append=len(notes))
    return Events(
        starts=starts,
        of_note=np.cumsum(first) - 1,
        seconds=np.add.reduceat(onset, starts) / sizes,
        top=np.maximum.reduceat(pitch, starts),
        keys=labels(np.add.reduceat(_KEY_CODES[pitch], starts)),
    )


def labels(*columns: np.ndarray) -> np.ndarray:
    """Small whole numbers that are equal wherever all the columns are."""
    combined = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        combined = combined * 1_000_003 + column  # overflow only mixes it further
    return np.unique(combined, return_inverse=True)[1]


def occurrences(*columns: np.ndarray) -> np.ndarray:
    """For each row, how many rows have its values."""
    label = labels(*columns)
    return np.bincount(label)[label]


def shifted(values: np.ndarray, by: int, fill: float = -1) -> np.ndarray:
    """The value `by` rows later, or earlier if negative, and `fill` past either end."""
    return np.pad(values, abs(by), constant_values=fill)[abs(by) + by :][: len(values)]


_KEY_CODES = np.array([pow(48_271, key + 1, 2**53 - 111) for key in range(128)], dtype=np.int64)
