"""Small pieces built from lists, so that a test shows its notes beside its assertion."""

import numpy as np

from assessor.music.notes import LEFT, NOTE, RIGHT
from assessor.music.performance import Bar, Performance


def line(strikes, *, beats=1.0, start=0.0):
    """Rows of (onset, length, pitch) for even notes. A tuple is a chord and None is a rest."""
    return [
        (start + index * beats, beats, pitch)
        for index, strike in enumerate(strikes)
        if strike is not None
        for pitch in np.atleast_1d(strike).tolist()
    ]


def score(right=(), left=(), *, bpm=60.0):
    """A piece in 4/4 from each hand's rows of (onset, length, pitch), in beats."""
    rows = sorted(
        (onset, pitch, length, hand)
        for hand, part in ((RIGHT, right), (LEFT, left))
        for onset, length, pitch in part
    )
    notes = np.zeros(len(rows), NOTE)
    notes["onset_beats"], notes["pitch"], notes["duration_beats"], notes["hand"] = np.array(rows).T
    notes["onset_seconds"] = notes["onset_beats"] * 60 / bpm
    notes["duration_seconds"] = notes["duration_beats"] * 60 / bpm
    notes["bar"] = notes["onset_beats"] // 4
    bars = tuple(
        Bar(str(bar + 1), bar, bar * 240 / bpm, bar * 4.0, 4.0) for bar in range(notes["bar"].max() + 1)
    )
    return Performance("piece", notes, bars=bars, tempo_bpm=bpm)
