"""Ties and odd tuplets, told from the notes and the bar lines, so that a MIDI file has them as its score does."""

import numpy as np

from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.strikes import Texture

_OVERLAP_BEATS = 0.1  # by which a legato note may overrun its bar
_PLACES = 48  # in a quarter note: sixty-fourth notes, and triplets of any value
_ROUNDING = 0.1  # of a place


def _bar_lines(texture: Texture) -> np.ndarray | None:
    """Where each bar begins. A file that gives no time signature has only guessed bars."""
    bars, score = texture.piece.bars, texture.piece.score
    if not bars or (score and not score.tells("metres")):
        return None
    return np.array([*(bar.start_beats for bar in bars), np.inf])


def tied_over(texture: Texture) -> float | None:
    if (lines := _bar_lines(texture)) is None:
        return None
    notes = texture.notes
    beyond = notes["onset_beats"] + notes["duration_beats"] - lines[notes["bar"] + 1]
    return 100 * float(np.mean(beyond > _OVERLAP_BEATS))


def odd_divisions(texture: Texture) -> float | None:
    if (lines := _bar_lines(texture)) is None:
        return None
    places = _PLACES * (texture.notes["onset_beats"] - lines[texture.notes["bar"]])
    return 100 * float(np.mean(np.abs(places - np.rint(places)) > _ROUNDING))


BOTH_HANDS = (
    Measure("tied_over", "notes tied over the bar line", "%", "Notes that are held into the next bar; needs bars.",
            tied_over, portable=False),
    Measure("odd_divisions", "odd divisions of the beat", "%", "Notes in fives, sevens and free runs; needs bars.",
            odd_divisions, portable=False),
)  # fmt: skip
