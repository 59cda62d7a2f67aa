"""Some music made ready to be heard, on a keyboard or on a page."""

from typing import NamedTuple

import numpy as np

from assessor.music.bars import with_only
from assessor.music.marks.kinds import PEDAL_DOWN
from assessor.music.performance import Performance

_GRACE_SECONDS = 0.07
_SHORTEST_SECONDS = 0.03  # a key that is down for less does not sound on every instrument


class Clip(NamedTuple):
    """Times are seconds from its first note."""

    notes: np.ndarray
    pedal: np.ndarray

    @property
    def seconds(self) -> float:
        return float((self.notes["onset_seconds"] + self.notes["duration_seconds"]).max())

    @property
    def sounding_seconds(self) -> np.ndarray:
        """How long each note sounds: until its key is up and so is the pedal."""
        onsets, times = self.notes["onset_seconds"], self.pedal["time_seconds"]
        ends, down = onsets + self.notes["duration_seconds"], self.pedal["depth"] > PEDAL_DOWN / 2
        lifts = np.append(times[~down], self.seconds)
        sustained = np.append(False, down)[np.searchsorted(times, ends)]
        return np.where(sustained, lifts[np.searchsorted(lifts[:-1], ends)], ends) - onsets


def clip(music: Performance, start: float = -np.inf, end: float = np.inf) -> Clip | None:
    """The notes that are struck from `start` to `end`, or None if there are none."""
    onsets = music.notes["onset_seconds"]
    notes = music.notes[np.searchsorted(onsets, start) : np.searchsorted(onsets, end, "right")].copy()
    if not len(notes):
        return None
    pedal = with_only(music, notes).pedal
    # A score gives grace notes no time of their own, so each goes just before the next.
    for row in np.flatnonzero(notes["grace"][:-1])[::-1]:
        following = min(notes["onset_seconds"][row : row + 2])
        notes["onset_seconds"][row], notes["duration_seconds"][row] = (
            following - _GRACE_SECONDS,
            _GRACE_SECONDS,
        )
    notes["duration_seconds"] = np.maximum(notes["duration_seconds"], _SHORTEST_SECONDS)
    origin = notes["onset_seconds"].min()
    notes["onset_seconds"] -= origin
    pedal["time_seconds"] -= origin
    return Clip(notes, pedal)
