"""Simulated exercises for two hands. Pupils play them daily, and no data set holds them."""

import numpy as np

from assessor.music.notes import LEFT, MAJOR_SCALE, NOTE, RIGHT

_LOWEST_KEY = 29
_MODES = (MAJOR_SCALE, (0, 2, 3, 5, 7, 8, 11), (0, 2, 3, 5, 7, 8, 10))
_ARPEGGIOS = ((0, 4, 7), (0, 3, 7), (0, 3, 6, 9), (0, 4, 7, 10))


def exercise(random: np.random.Generator) -> np.ndarray:
    """A scale, arpeggio, finger drill or five-finger tune: in parallel, in contrary motion, or by turns."""
    kind = random.choice(["scale", "chromatic", "arpeggio", "drill", "tune"], p=[0.3, 0.05, 0.15, 0.15, 0.35])
    choices = {"chromatic": (tuple(range(12)),), "arpeggio": _ARPEGGIOS}.get(kind, _MODES)
    octave = np.array(choices[random.integers(len(choices))])
    size = len(octave)
    degrees = _degrees(kind, size, random)
    beats = random.choice([1, 1, 1, 2, 2, 4], len(degrees)) if kind == "tune" else np.ones(len(degrees))
    if kind != "tune" and random.random() < 0.5:
        beats[degrees == 0] = 2
    below = random.choice([size, 2 * size, size + 2, size - 2], p=[0.7, 0.14, 0.08, 0.08])
    contrary = random.random() < 0.15 and degrees.max() <= 2 * size
    left = -degrees - random.choice([0, size]) if contrary else degrees - below
    tonic = random.integers(55, 72) - (0 if contrary else 6 * (degrees.max() // size))
    notes = np.zeros((len(degrees), 2), NOTE)
    for hand, steps in ((RIGHT, degrees), (LEFT, left)):
        notes["pitch"][:, hand] = tonic + 12 * (steps // size) + octave[steps % size]
        notes["hand"][:, hand] = hand
    notes["pitch"] += max(0, _LOWEST_KEY - notes["pitch"].min())
    seconds = beats * random.uniform(0.12, 0.6)
    notes["onset_seconds"], notes["duration_seconds"] = (
        (np.cumsum(seconds) - seconds)[:, None],
        seconds[:, None],
    )
    played = np.ones(notes.shape, bool)
    played[:, LEFT] = left != degrees
    if kind == "tune" and below >= size and random.random() < 0.4:
        turn = np.arange(len(degrees)) // random.integers(4, 13) % 2
        played &= (turn[:, None] == [RIGHT, LEFT]) | (np.diff(turn, prepend=0) != 0)[:, None]
    return notes[played]


def _degrees(kind: str, size: int, random: np.random.Generator) -> np.ndarray:
    """The right hand's places in a scale of `size` notes to the octave."""
    if kind == "tune":
        walk = np.cumsum(
            random.choice([-2, -1, 0, 1, 2], random.integers(24, 100), p=[0.1, 0.25, 0.1, 0.45, 0.1])
        )
        return abs((walk + 4) % 8 - 4)
    top = size * random.integers(1, 3 if kind == "drill" else 5)
    there_and_back = top - abs(np.arange(-top, top))
    if kind == "drill":
        return (there_and_back[:, None] + np.append(0, random.permutation([1, 2, 3, 4, 5, 2, 3]))).ravel()
    return np.append(np.tile(there_and_back, random.integers(1, 4)), 0)
