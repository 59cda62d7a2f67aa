"""Which hand plays each note, where the file does not say.

One melody or scale goes to one hand: the left if its median key is below middle C. Other music is moved to
the middle of the keyboard, so that its octave cannot matter, and a network passes messages between
neighbouring notes. Velocity, pedal and bars are not used. Crossed hands are usually read as uncrossed, a line
that the hands share goes mostly to one, and bare octaves are read as two hands.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from assessor.music.hand_context import Line, describe, line_up
from assessor.music.hand_network import left_log_odds, neighbours
from assessor.music.notes import LEFT, RIGHT
from assessor.specs.builtin import data_folder

# Long input is taken in blocks, each with enough notes either side to decide as the whole would.
BLOCK_NOTES = 4096
MARGIN_NOTES = 512

# A melody may have this share of notes that sound together, or that leap by more than an octave.
MELODY_OVERLAPS, MELODY_LEAPS = 0.1, 0.02
MIDDLE_C = 60
BASS, BOTH_HANDS, TREBLE = 50, 63, 74  # the middle of the keys that each usually covers
WIDEST_GAP = 12  # between neighbouring keys of one hand's chord
STRAY_SHARE = 0.06  # of the notes of one hand alone, which may look like the other's


def infer_hands(notes: np.ndarray, *, weights: Mapping[str, np.ndarray] | None = None) -> np.ndarray:
    """RIGHT or LEFT for each note, from `onset_seconds`, `duration_seconds` and `pitch` alone.

    `weights` replaces the shipped model, to judge one that has just been fitted.
    """
    hands = np.zeros(len(notes), np.int8)
    if len(notes):
        line = line_up(notes)
        if is_melody(line):
            hands[:] = sole_hand(line.pitch)
        else:
            hands[line.source] = np.where(_is_left(line, weights or shipped_weights()), LEFT, RIGHT)
    return hands


def _is_left(line: Line, weights: Mapping[str, np.ndarray]) -> np.ndarray:
    """Two hands are told apart alike in any octave. Only for a single part does the register say which."""
    return left_odds(line if _is_single_part(line, weights) else _about(line, BOTH_HANDS), weights) > 0


def _about(line: Line, key: int) -> Line:
    """The same music, moved so that this key is its middle."""
    ends = np.rint((len(line.pitch) - 1) * np.array([0.05, 0.95])).astype(np.intp)
    middle = np.sort(line.pitch)[ends].sum() // 2
    return line._replace(pitch=line.pitch + key - middle)


def _is_single_part(line: Line, weights: Mapping[str, np.ndarray]) -> bool:
    """Whether it would pass for the left hand alone in the bass, and for the right alone in the treble."""
    if ((np.diff(line.chord) == 0) & (np.diff(line.pitch) > WIDEST_GAP)).mean() >= STRAY_SHARE:
        return False

    def left_share(key: int) -> float:
        return float((left_odds(_about(line, key), weights) > 0).mean())

    enough = 1 - 2 * STRAY_SHARE
    return (low := left_share(BASS)) > enough and low - left_share(TREBLE) > enough


def undivided(notes: np.ndarray) -> np.ndarray:
    """Notes with inferred hands, without a division between them that rests on the register alone."""
    if np.ptp(notes["hand"]) == 0 or not _is_single_part(line_up(notes), shipped_weights()):
        return notes
    whole = notes.copy()
    whole["hand"] = sole_hand(notes["pitch"])
    return whole


def sole_hand(pitches: np.ndarray) -> int:
    """Which hand it is, when one hand plays everything."""
    return LEFT if np.sort(pitches)[[(len(pitches) - 1) // 2, len(pitches) // 2]].mean() < MIDDLE_C else RIGHT


def is_melody(line: Line) -> bool:
    """Whether all the notes make one tune or scale, which stays in one hand however far it wanders."""
    overlaps = (np.diff(line.chord) == 0) | (line.release[:-1] - line.onset[1:] > 0.75)
    leaps = abs(np.diff(line.pitch)) > 12
    count = len(line.pitch)
    return bool(overlaps.sum() <= MELODY_OVERLAPS * count and leaps.sum() <= MELODY_LEAPS * count)


def left_odds(line: Line, weights: Mapping[str, np.ndarray]) -> np.ndarray:
    """The log odds that each note of a line is the left hand's."""
    odds = []
    for start in range(0, len(line.pitch), BLOCK_NOTES):
        before = min(start, MARGIN_NOTES)
        features, links = describe(line.part(start - before, start + BLOCK_NOTES + MARGIN_NOTES))
        block = left_log_odds(
            weights, features, neighbours(links), dense=_dense, rectify=_rectify, gather=_gather
        )
        odds.append(block[before : before + BLOCK_NOTES])
    return np.concatenate(odds)


@cache
def shipped_weights() -> dict[str, np.ndarray]:
    with np.load(data_folder("corpora") / "hands.npz") as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def _dense(offset: np.ndarray, values: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    result = values @ matrix
    result += offset
    return result


def _rectify(values: np.ndarray) -> np.ndarray:
    return np.maximum(values, 0, out=values)


def _gather(values: np.ndarray, rows: np.ndarray) -> np.ndarray:
    return values.take(rows, axis=0)
