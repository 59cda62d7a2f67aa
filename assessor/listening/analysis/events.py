"""A take as a row of chords, where a single note is a chord of one."""

from dataclasses import dataclass

import numpy as np

from assessor.music.chords import Roll, find_chords
from assessor.specs.constraints import Field
from assessor.specs.fields import Strict


class ChordSettings(Strict):
    together_seconds: float = Field(gt=0, le=1, description="Notes this close are one chord.")
    rolled_seconds: float = Field(ge=0, le=1, description="So are notes this close if both keys stay down.")
    widest_seconds: float = Field(gt=0, description="A longer roll is a run of separate notes.")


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


def find_events(notes: np.ndarray, settings: ChordSettings) -> Events:
    """The chords of some notes, rolled ones included."""
    onset, pitch = notes["onset_seconds"], notes["pitch"].astype(np.int64)
    release = onset + notes["duration_seconds"]
    roll = Roll(release, step=settings.rolled_seconds, widest=settings.widest_seconds)
    chords = find_chords(onset, together=settings.together_seconds, roll=roll)
    starts = chords.starts
    return Events(
        starts=starts,
        of_note=chords.of_note,
        seconds=np.add.reduceat(onset, starts) / chords.sizes,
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
    edge = np.full(abs(by), fill, values.dtype)
    return np.concatenate([edge, values, edge])[abs(by) + by :][: len(values)]


_KEY_CODES = np.array([pow(48_271, key + 1, 2**53 - 111) for key in range(128)], dtype=np.int64)
