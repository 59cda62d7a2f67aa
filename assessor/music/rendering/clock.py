"""The one place where beats become seconds."""

import numpy as np
from numpy.typing import ArrayLike


class Clock:
    """A tempo map. `beats` rises from 0, and `bpm` is the tempo from each of those beats on."""

    def __init__(self, beats: ArrayLike, bpm: ArrayLike) -> None:
        self._beats = np.asarray(beats, dtype=float)
        self._beat_seconds = 60 / np.asarray(bpm, dtype=float)
        self._seconds = np.concatenate(([0.0], np.cumsum(np.diff(self._beats) * self._beat_seconds[:-1])))

    def seconds(self, beats: np.ndarray) -> np.ndarray:
        span = self._span(self._beats, beats)
        return self._seconds[span] + (beats - self._beats[span]) * self._beat_seconds[span]

    def bpm(self, beat: float) -> float:
        return float(60 / self._beat_seconds[self._span(self._beats, beat)])

    def time(self, notes: np.ndarray) -> None:
        """Fill in the notes' seconds from their beats."""
        notes["onset_seconds"] = self.seconds(notes["onset_beats"])
        ends = self.seconds(notes["onset_beats"] + notes["duration_beats"])
        notes["duration_seconds"] = ends - notes["onset_seconds"]

    @staticmethod
    def _span(starts: np.ndarray, at: np.ndarray | float) -> np.ndarray:
        return np.maximum(np.searchsorted(starts, at, side="right") - 1, 0)
