"""What the moves between passes were, and how much of the reference the passes cover."""

from itertools import pairwise
from typing import Literal

import numpy as np

from assessor.music.alignment.candidates import figures
from assessor.music.alignment.events import KEYS, Chords
from assessor.music.alignment.result import Jump, Pass
from assessor.music.notes import Piece

SEAM_CHORDS = 2  # a repeat may be left or entered this far from its sign
SECTION_CHORDS = 16  # the shortest stretch that counts as an added repeat
SEAM_PAUSE = 2.5  # in the longest gaps of the pass before; a longer pause makes it a retry
SHORT_SKIP_CHORDS = 2  # a move no further than this is not a jump
HEARD_ELSEWHERE = 0.6  # the share of a skipped stretch's figures that makes it a repeat


class Page:
    """The reference as printed: which chords are the same place, and which places follow one another."""

    def __init__(self, reference: Piece, chords: Chords, place: np.ndarray) -> None:
        self.reference, self.chords, self.place = reference, chords, place
        self.printed = bool(reference.bars) and not reference.recorded

    def trace(self, passes: list[Pass]) -> tuple[tuple[Jump, ...], np.ndarray]:
        """The jumps between passes, and whether each note of the reference is covered."""
        notes, chord = self.reference.notes, self.chords.of_note
        covered = np.zeros(len(notes), bool)
        for one in passes:
            rows = slice(one.reference.start, one.reference.stop)
            covered[rows] |= True if one.hand is None else notes["hand"][rows] == one.hand
        identity = self.place[chord] * KEYS + notes["pitch"]
        covered = np.isin(identity, identity[covered])
        visited = np.bincount(chord, covered) > 0
        shapes = figures(self.chords.keys)
        heard = visited if self.printed else np.isin(shapes, shapes[visited]).any(axis=1) | visited
        jumps = []
        for before, after in pairwise(passes):
            origin, target = before.reference.stop - 1, after.reference.start
            left, landed = int(chord[origin]), int(chord[target])
            if 0 < landed - left <= SHORT_SKIP_CHORDS + 1:
                continue
            kind = self._kind(before, after, left, landed, heard)
            if kind == "repeat" and not self.printed:
                covered[origin + 1 : target] = True
            jumps.append(
                Jump(kind, float(before.take_seconds[-1]), float(after.take_seconds[0]), origin, target)
            )
        return tuple(jumps), covered

    def _kind(
        self, before: Pass, after: Pass, left: int, landed: int, heard: np.ndarray
    ) -> Literal["retry", "skip", "repeat"]:
        place, seconds = self.place, self.chords.seconds
        twins = np.flatnonzero(place == place[left])[:, None] + np.arange(1, SEAM_CHORDS + 2)
        if place[landed] in place[twins[twins < len(place)]]:
            return "repeat"
        if place[landed] > place[left]:
            between = heard[left + 1 : landed]
            return "repeat" if not self.printed and between.mean() >= HEARD_ELSEWHERE else "skip"
        if left >= len(seconds) - 1 and len(before.take_seconds) >= min(SECTION_CHORDS, len(seconds) // 2):
            return "repeat"
        if (
            min(place[left] - place[landed], len(before.take_seconds), len(after.take_seconds))
            < SECTION_CHORDS
        ):
            return "retry"
        pause = after.take_seconds[0] - before.take_seconds[-1]
        fluent = pause <= SEAM_PAUSE * np.quantile(np.diff(before.take_seconds), 0.9)
        return (
            "repeat" if fluent and len(after.take_seconds) >= 0.8 * (place[left] - place[landed]) else "retry"
        )
