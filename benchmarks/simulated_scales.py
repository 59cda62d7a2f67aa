"""Simulated scales. Their notes are spelt out here, apart from the patterns that are being tested."""

import numpy as np

from assessor.music.notes import NO_BAR, NOTE
from assessor.music.performance import Performance

_MINOR = (0, 2, 3, 5, 7, 8, 10)
OCTAVES = {  # up, and down where that differs
    "major": [(0, 2, 4, 5, 7, 9, 11)],
    "harmonic minor": [(0, 2, 3, 5, 7, 8, 11)],
    "melodic minor": [(0, 2, 3, 5, 7, 9, 11), _MINOR],
    "natural minor": [_MINOR],
    "chromatic": [tuple(range(12))],
    "major arpeggio": [(0, 4, 7)],
    "minor arpeggio": [(0, 3, 7)],
    "major broken chord": [(0, 4, 7)],
    "minor broken chord": [(0, 3, 7)],
}


def pitches(kind, keynote, octaves=2, *, falling=False):
    """There and back from the keynote: upward first, unless `falling`."""
    up, down = (
        [keynote + 12 * octave + note for octave in range(octaves + 2) for note in way]
        for way in (OCTAVES[kind][0], OCTAVES[kind][-1])
    )
    top = octaves * len(OCTAVES[kind][0])
    if "broken" in kind:
        out = [up[start + step] for start in range(top + 1) for step in range(3)]
        return out + out[::-1]
    if falling:
        return [pitch - 12 * octaves for pitch in down[top:0:-1] + up[: top + 1]]
    return up[:top] + down[top::-1]


def line(keys, gaps=0.3, *, start=1.0, velocities=64, held=1.0):
    """Notes for one hand. `gaps` follow the notes, and `held` is the share of its gap that each lasts."""
    notes, gaps = np.zeros(len(keys), NOTE), np.broadcast_to(gaps, len(keys))
    notes["onset_seconds"] = start + np.cumsum(gaps) - gaps
    notes["duration_seconds"], notes["pitch"], notes["velocity"] = gaps * held, keys, velocities
    notes["bar"] = NO_BAR
    return notes


def take(*lines, **fields):
    notes = np.concatenate(lines)
    order = np.lexsort((notes["pitch"], notes["onset_seconds"]))
    return Performance("simulated", notes[order], source="keyboard", **fields)
