"""What the moves between passes were, and how much of the reference the passes cover."""

from itertools import pairwise
from typing import Literal

import numpy as np

from assessor.music.alignment.candidates import figures
from assessor.music.alignment.events import KEYS, Chords, played_by
from assessor.music.alignment.result import Jump, Pass
from assessor.music.performance import Performance

SEAM_CHORDS = 2  # a repeat may be left or entered this far from its sign
SECTION_CHORDS = 16  # the shortest stretch that counts as an added repeat
SECTION_SECONDS = 8.0
SEAM_PAUSE = 2.5  # in the longest gaps of the pass before; a longer pause makes it a retry
SHORT_SKIP_CHORDS = 2  # a move no further than this is not a jump
ECHO = 0.65  # the share of its figures that a stretch has in common with its neighbour, if it is a repeat
ECHO_REACH = 1.3  # how much longer the neighbour may be


class Page:
    """The reference as printed: which chords are the same place, and which places follow one another."""

    def __init__(self, reference: Performance, chords: Chords, place: np.ndarray) -> None:
        self.reference, self.chords, self.place = reference, chords, place
        self.has_repeat_signs = place.max() + 1 < len(place)
        self.figures = figures(chords.keys)
        if not reference.recorded:  # A score has no slips, so five chords must agree rather than three.
            self.figures = (self.figures << 24) + np.roll(self.figures, -2, axis=0)

    def jumps(self, passes: list[Pass]) -> tuple[Jump, ...]:
        jumps = []
        for before, after in pairwise(passes):
            origin, target = before.reference.stop - 1, after.reference.start
            left, landed = self.chords.of_note[[origin, target]].tolist()
            if not 0 < landed - left <= SHORT_SKIP_CHORDS + 1:
                seconds = float(before.take_seconds[-1]), float(after.take_seconds[0])
                jumps.append(Jump(self._kind(before, after, left, landed), *seconds, origin, target))
        return tuple(jumps)

    def covered(self, passes: list[Pass]) -> np.ndarray:
        """For each note, whether a pass goes over it, or over the same note in another time through."""
        notes, chord = self.reference.notes, self.chords.of_note
        covered = np.zeros(len(notes), bool)
        for one in passes:
            rows = slice(one.reference.start, one.reference.stop)
            covered[rows] |= True if one.hand is None else played_by(notes[rows], one.hand)
        identity = self.place[chord] * KEYS + notes["pitch"]
        covered = np.isin(identity, identity[covered])
        visited = np.bincount(chord, covered) > 0
        hands = np.isin(notes["hand"], notes["hand"][covered])
        for first, stop in np.flatnonzero(np.diff(~visited, prepend=False, append=False)).reshape(-1, 2):
            if self._is_echo(first, stop):
                rows = slice(*np.searchsorted(chord, [first, stop]))
                covered[rows] = hands[rows]
        return covered

    def _is_echo(self, first: int, stop: int) -> bool:
        """Whether chords only repeat their neighbours, as in a recording or a score with no repeat signs."""
        recorded = self.reference.recorded
        if self.has_repeat_signs or stop - first < (1 if recorded else SECTION_CHORDS):
            return False
        reach = int(ECHO_REACH * (stop - first)) + 2
        beside = np.concatenate(
            [self.figures[max(first - reach, 0) : first], self.figures[stop : stop + reach]]
        )
        shared = np.isin(self.figures[first:stop], beside).any(axis=1)
        return bool(shared.mean() >= ECHO)

    def _kind(self, before: Pass, after: Pass, left: int, landed: int) -> Literal["retry", "skip", "repeat"]:
        place, seconds = self.place, self.chords.seconds
        twins = np.flatnonzero(place == place[left])[:, None] + np.arange(1, SEAM_CHORDS + 2)
        if place[landed] in place[twins[twins < len(place)]]:
            return "repeat"
        if place[landed] > place[left]:
            return "repeat" if self._is_echo(left + 1, landed) else "skip"
        if left >= len(seconds) - 1 and len(before.take_seconds) >= min(SECTION_CHORDS, len(seconds) // 2):
            return "repeat"
        back, again = place[left] - place[landed], after.take_seconds
        if min(back, len(before.take_seconds)) < SECTION_CHORDS or again[-1] - again[0] < SECTION_SECONDS:
            return "retry"
        pause = after.take_seconds[0] - before.take_seconds[-1]
        fluent = pause <= SEAM_PAUSE * np.quantile(np.diff(before.take_seconds), 0.9)
        return "repeat" if fluent and len(again) >= 0.8 * back else "retry"
