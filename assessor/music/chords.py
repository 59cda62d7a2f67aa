"""The one definition of a chord: notes that are struck together. A single note is a chord of one."""

from typing import NamedTuple

import numpy as np


class Chords(NamedTuple):
    """How a row of notes falls into chords."""

    starts: np.ndarray  # the first note of each chord
    sizes: np.ndarray  # how many notes it has

    @property
    def of_note(self) -> np.ndarray:
        """The chord of each note."""
        return np.repeat(np.arange(len(self.starts)), self.sizes)


class Roll(NamedTuple):
    """How far a chord may be spread, where its keys stay down."""

    release: np.ndarray  # when each key is let go
    step: float  # the longest time from one note of a roll to the next
    widest: float  # the longest time from its first note to its last


def find_chords(onset: np.ndarray, *, together: float, roll: Roll | None = None) -> Chords:
    """Group onsets, given in order. Times are in any one unit: seconds, beats or steps of the pace.

    A note joins the one before if it comes within `together`, or continues a roll. A chain that lasts
    longer than `together`, or than the widest roll, is a run. It is cut into chords that each lie within
    `together` of their first note.
    """
    step = np.diff(onset)
    joined = step <= together
    if roll:
        both_held = np.minimum(roll.release[1:], roll.release[:-1]) - onset[1:]
        joined |= (step <= roll.step) & (both_held >= step)
    is_edge = np.ones(len(onset) + 1, bool)
    is_edge[1:-1] = ~joined
    edges = np.flatnonzero(is_edge)
    starts, stops = edges[:-1], edges[1:]
    is_run = onset[stops - 1] - onset[starts] > (roll.widest if roll else together)
    if is_run.any():
        is_edge[_cuts(onset, starts[is_run], stops[is_run], together)] = True
        edges = np.flatnonzero(is_edge)
    return Chords(edges[:-1], np.diff(edges))


def _cuts(onset: np.ndarray, starts: np.ndarray, stops: np.ndarray, together: float) -> list[int]:
    """The first note of each chord within some runs."""
    beyond = np.searchsorted(onset, onset + together, side="right")
    cuts = []
    for note, stop in zip(starts.tolist(), stops.tolist(), strict=True):
        while note < stop:
            cuts.append(note)
            note = beyond.item(note)
    return cuts
