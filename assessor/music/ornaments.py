"""The one definition of an ornament: notes that follow one another by step, quickly, in a given shape.

A score prints a sign where a recording holds every note, so the signs that stand for notes are here too.
"""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from assessor.music.notes import Ornament

UP, DOWN = 1, -1
NO_NOTE = -1

NEIGHBOUR_SIGNS = Ornament.TRILL | Ornament.MORDENT | Ornament.TURN  # played with the keys beside the note

_SAME_SECONDS = 1e-4  # rounding


def signed_notes(written: np.ndarray) -> np.ndarray:
    """The notes whose signs add others, each lasting as long as those may sound.

    A tremolo's strokes are drawn once for its whole chord, and one between two chords alternates them
    throughout both.
    """
    signed = written[written["ornament"] & NEIGHBOUR_SIGNS > 0]
    if not (stroked := written["ornament"] & Ornament.TREMOLO > 0).any():
        return signed
    starts, lengths = written["onset_seconds"], written["duration_seconds"]
    begins, ends = (np.round(at / _SAME_SECONDS) * 2 + written["hand"] for at in (starts, starts + lengths))
    stem = begins + 1j * ends
    chords = written[shaken := np.isin(stem, stem[stroked])]
    after, before = np.isin(begins[shaken], ends[shaken]), np.isin(ends[shaken], begins[shaken])
    chords["ornament"] = Ornament.TREMOLO
    chords["onset_seconds"] -= after * chords["duration_seconds"]
    chords["duration_seconds"] *= 1 + after.astype(int) + before
    return np.concatenate([signed, chords])


class Shape(NamedTuple):
    """One way to play an ornament."""

    directions: Sequence[int]  # UP or DOWN, from each note to the next
    repeats: bool = False  # round and round on the same keys
    fewest_notes: int = 2
    slowest_seconds: float = inf  # from one note to the next

    @property
    def length(self) -> int:
        """The notes in its shortest form."""
        return max(len(self.directions) + 1, self.fewest_notes)


class Steps:
    """Each note's link to the next note that lies a step away. Ornaments run along these links."""

    def __init__(
        self,
        onset_seconds: np.ndarray,
        pitch: np.ndarray,
        *,
        widest_step: int,
        look_ahead: int,
        fastest_seconds: float = 0.0,
        held_seconds: np.ndarray | None = None,
        overlap_seconds: float = 0.0,
    ) -> None:
        """Link notes, given in order, that are up to `widest_step` semitones and `look_ahead` notes apart.

        Notes closer than `fastest_seconds` were struck together. Given how long each key is held, it must
        be let go within `overlap_seconds` of the next being struck.
        """
        self.pitch = pitch
        self.following = np.full(len(pitch), NO_NOTE)
        self.direction = np.zeros(len(pitch), np.int8)
        self.wait_seconds = np.full(len(pitch), inf)
        for ahead in range(min(look_ahead, len(pitch) - 1), 0, -1):  # the nearest comes last, and wins
            interval, wait = pitch[ahead:] - pitch[:-ahead], onset_seconds[ahead:] - onset_seconds[:-ahead]
            linked = (interval != 0) & (abs(interval) <= widest_step) & (wait >= fastest_seconds)
            if held_seconds is not None:
                linked &= held_seconds[:-ahead] <= wait + overlap_seconds
            rows = linked.nonzero()[0]
            self.following[rows] = rows + ahead
            self.direction[rows] = np.sign(interval[rows])
            self.wait_seconds[rows] = wait[rows]

    def openings(self, shape: Shape) -> np.ndarray:
        """A row of notes for each place where a shape's shortest form is played. Rows may overlap."""
        figure = [np.flatnonzero(self.direction == shape.directions[0])]
        while len(figure) < shape.length and len(figure[0]):
            goes_on = self._goes_on(shape, figure)
            figure = [notes[goes_on] for notes in figure]
            figure.append(self.following[figure[-1]])
        return np.array(figure).T

    def whole(self, shape: Shape, opening: list[int], *, taken: np.ndarray) -> list[int]:
        """An opening with the notes that carry it on, up to the first that is already taken."""
        figure = opening.copy()
        while self._goes_on(shape, figure) and not taken[self.following[figure[-1]]]:
            figure.append(self.following.item(figure[-1]))
        return figure

    def trills(self, *, fewest_notes: int, slowest_seconds: float = inf) -> np.ndarray:
        """A row for each `fewest_notes` notes in a row that alternate between two keys."""
        shapes = [Shape(way, True, fewest_notes, slowest_seconds) for way in ((UP, DOWN), (DOWN, UP))]
        return np.concatenate([self.openings(shape).reshape(-1, shape.length) for shape in shapes])

    def _goes_on(self, shape: Shape, figure: Sequence[int] | Sequence[np.ndarray]) -> np.ndarray:
        """Whether the next note keeps to the shape. For many figures at once, each entry is an array."""
        last, period = figure[-1], len(shape.directions)
        keeps = self.direction[last] == shape.directions[(len(figure) - 1) % period]
        keeps &= self.wait_seconds[last] <= shape.slowest_seconds
        if not shape.repeats:
            return keeps & (len(figure) <= period)
        returns = sum(shape.directions) == 0  # so the first round ends on the key that began it
        if len(figure) >= (period if returns else period + 1):
            keeps &= self.pitch[self.following[last]] == self.pitch[figure[-period]]
        return keeps
