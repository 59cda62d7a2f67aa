"""Moving notes onto a rhythmic grid, as the DBN-ELM paper does before it measures anything."""

from dataclasses import replace

import numpy as np

from assessor.music.chords import chord_starts
from assessor.music.notes import Piece

WRITTEN_DIVISIONS = (8, 6)  # of a quarter note: thirty-seconds and triplet sixteenths
PLAYED_DIVISIONS = (2, 3)  # of the usual gap between chords
CHORD_SECONDS = 0.035


def quantised(piece: Piece) -> Piece:
    """The piece with each onset and length, in beats and in seconds, on the nearest grid line.

    Rows keep their places. A recording has no beats, so its usual gap between chords stands in for one.
    """
    notes = piece.notes.copy()
    seconds, beats = piece.notes["onset_seconds"], piece.notes["onset_beats"]
    if piece.recorded:
        starts = chord_starts(seconds, spread_seconds=CHORD_SECONDS)
        gaps = np.diff(seconds[starts])
        beat_seconds = np.median(gaps) if len(gaps) else 1.0
        # Gaps are rounded one by one, so that a drifting tempo never slides off the grid.
        chord_beats = np.cumsum(np.append(0, _length(gaps / beat_seconds, PLAYED_DIVISIONS)))
        notes["onset_beats"] = np.repeat(chord_beats, np.diff(starts, append=len(notes)))
        notes["duration_beats"] = _length(notes["duration_seconds"] / beat_seconds, PLAYED_DIVISIONS)
        notes["onset_seconds"] = seconds[0] + notes["onset_beats"] * beat_seconds
        notes["duration_seconds"] = notes["duration_beats"] * beat_seconds
    else:
        lengths = piece.notes["duration_beats"]
        notes["onset_beats"] = _nearest(beats, WRITTEN_DIVISIONS)
        notes["duration_beats"] = np.where(lengths > 0, _length(lengths, WRITTEN_DIVISIONS), 0)
        notes["onset_seconds"] = np.interp(notes["onset_beats"], beats, seconds)
        notes["duration_seconds"] *= notes["duration_beats"] / np.where(lengths > 0, lengths, 1)
    return replace(piece, notes=notes)


def _nearest(beats: np.ndarray, divisions: tuple[int, int]) -> np.ndarray:
    even, triple = (np.round(beats * division) / division for division in divisions)
    return np.where(abs(even - beats) <= abs(triple - beats), even, triple)


def _length(beats: np.ndarray, divisions: tuple[int, int]) -> np.ndarray:
    return np.maximum(_nearest(beats, divisions), 1 / max(divisions))
