"""Notes as a sequence of chords, and the reference as the states that a take moves through."""

from typing import NamedTuple

import numpy as np

from assessor.music.chords import find_chords
from assessor.music.notes import LEFT, RIGHT
from assessor.music.ornaments import signed_notes
from assessor.music.performance import Performance

KEYS = 128
TONE, OCTAVE = 2, 12  # in semitones
BOTH = -1  # beside RIGHT and LEFT
LOST = -2
# These only steer the route, whose costs were chosen with them. Notes are then matched one by one.
PLAYED_SECONDS = 0.035  # played notes this close are one chord,
WRITTEN_SECONDS = 0.001  # and written ones
NEAR_SECONDS = 0.13  # chords this close may have been meant as one,
NEAR_CHORDS = 3  # up to this many on each side
FAR_CHORDS = 400  # all jumps beyond this distance are alike
_GRID = 960  # places in a beat


class ChordKeys(NamedTuple):
    seconds: np.ndarray  # the median of its notes
    keys: np.ndarray  # chords by KEYS: whether the key is struck
    near: np.ndarray  # the same, with the keys struck just before and after
    of_note: np.ndarray  # each note's chord

    def notes_of(self, first: int, stop: int) -> range:
        """The notes of a range of chords."""
        return range(*np.searchsorted(self.of_note, [first, stop]).tolist())


class States(NamedTuple):
    """The reference's chords three times over: both hands, the right alone and the left alone.

    Before them all comes the state of playing something else, whose `hand` is LOST.
    """

    keys: np.ndarray
    near: np.ndarray  # also holds the keys of written ornaments
    ornamented: np.ndarray  # whether a tremolo or trill is sounding, so that staying here is free
    chord: np.ndarray  # which of the two-handed chords
    hand: np.ndarray  # BOTH, RIGHT or LEFT
    place: np.ndarray  # position on the page, which both times through a repeat share


def played_by(notes: np.ndarray, hand: int) -> np.ndarray:
    """The notes that RIGHT, LEFT or BOTH would play. A unison between the hands belongs to each."""
    return (notes["hand"] == hand) | notes["both_hands"] | (hand == BOTH)


def chord_keys(piece: Performance) -> ChordKeys:
    onsets, pitch = piece.notes["onset_seconds"], piece.notes["pitch"]
    chords = find_chords(onsets, together=PLAYED_SECONDS if piece.recorded else WRITTEN_SECONDS)
    starts, of_note = chords.starts, chords.of_note
    seconds = (onsets[starts + (chords.sizes - 1) // 2] + onsets[starts + chords.sizes // 2]) / 2
    keys = np.zeros((len(starts), KEYS), bool)
    keys[of_note, pitch] = True
    near = keys.copy()
    for step in range(1, NEAR_CHORDS + 1):
        close = (seconds[step:] - seconds[:-step] < NEAR_SECONDS)[:, None]
        near[step:] |= keys[:-step] & close
        near[:-step] |= keys[step:] & close
    return ChordKeys(seconds, keys, near, of_note)


def states_of(reference: Performance, chords: ChordKeys, *, ornament_step: int) -> States:
    notes = reference.notes
    ornaments, ornamented = _ornament_keys(notes, chords, ornament_step)
    near = chords.near | ornaments
    place = places(reference, chords)
    silence, zero = np.zeros((1, KEYS), bool), np.zeros(1, np.intp)
    layers = [States(silence, silence, np.ones(1, bool), chord=zero, hand=np.full(1, LOST), place=zero)]
    layer_places = len(place) + FAR_CHORDS + 2  # so that a change of hands is always a far jump
    two_handed = notes["hand"].min() != notes["hand"].max()
    for layer, hand in enumerate((BOTH, RIGHT, LEFT) if two_handed else (BOTH,), start=1):
        own = ~notes["grace"] & played_by(notes, hand)
        keys = np.zeros_like(chords.keys)
        keys[chords.of_note[own], notes["pitch"][own]] = True
        used = np.flatnonzero(keys.any(axis=1) | (hand == BOTH))
        ranks = np.unique(place[used], return_inverse=True)[1] + layer * layer_places
        allowed = near[used]
        if hand != BOTH:  # The other hand's keys are no longer near.
            allowed = allowed & ~chords.keys[used] | keys[used]
        layers.append(States(keys[used], allowed, ornamented[used], used, np.full(len(used), hand), ranks))
    return States(*map(np.concatenate, zip(*layers, strict=True)))


def places(reference: Performance, chords: ChordKeys) -> np.ndarray:
    """Each chord's rank on the page. Without bars that is its rank in time."""
    if not reference.bars or reference.recorded:
        return np.arange(len(chords.seconds))
    first = reference.notes[np.searchsorted(chords.of_note, np.arange(len(chords.seconds)))]
    printed = np.array([bar.printed for bar in reference.bars])[first["bar"]]
    start = np.array([bar.start_beats for bar in reference.bars])[first["bar"]]
    within = np.rint((first["onset_beats"] - start) * _GRID).astype(np.int64)
    bar_then_beat = (printed.astype(np.int64) << 32) + within
    return np.unique(bar_then_beat, return_inverse=True)[1]


def _ornament_keys(notes: np.ndarray, chords: ChordKeys, step: int) -> tuple[np.ndarray, np.ndarray]:
    """The keys that signs and grace notes add to each chord, and the chords that lie under a sign."""
    keys, ornamented = np.zeros_like(chords.keys), np.zeros(len(chords.keys), bool)
    graces = np.flatnonzero(notes["grace"])
    keys[np.maximum(chords.of_note[graces] - 1, 0), notes["pitch"][graces]] = True
    signed = signed_notes(notes)
    spans = np.array([signed["onset_seconds"], signed["onset_seconds"] + signed["duration_seconds"]])
    firsts, stops = np.searchsorted(chords.seconds, spans - WRITTEN_SECONDS)
    for first, stop, pitch in zip(firsts, stops, signed["pitch"], strict=True):
        keys[first : max(stop, first + 1), max(pitch - step, 0) : pitch + step + 1] = True
        ornamented[first : max(stop, first + 1)] = True
    return keys, ornamented
