"""What the moves between passes were, and how much of the reference the passes cover."""

from itertools import pairwise
from typing import Literal

import numpy as np

from assessor.music.alignment.candidates import figures
from assessor.music.alignment.events import KEYS, ChordKeys, played_by
from assessor.music.alignment.result import Jump, Pass
from assessor.music.alignment.settings import JumpSettings
from assessor.music.performance import Performance

_FIGURE_BITS = 24  # enough for any figure
_FIGURE_TAIL = 2  # the chords of a figure after its first


class Page:
    """The reference as printed: which chords are the same place, and which places follow one another."""

    def __init__(
        self, reference: Performance, chords: ChordKeys, place: np.ndarray, settings: JumpSettings
    ) -> None:
        self.reference, self.chords, self.place, self.settings = reference, chords, place, settings
        self.has_repeat_signs = place.max() + 1 < len(place)
        self.figures = figures(chords.keys)
        if not reference.recorded:  # A score has no slips, so five chords must agree rather than three.
            self.figures = (self.figures << _FIGURE_BITS) + np.roll(self.figures, -_FIGURE_TAIL, axis=0)

    def jumps(self, passes: list[Pass]) -> tuple[Jump, ...]:
        jumps = []
        for before, after in pairwise(passes):
            origin, target = before.reference.stop - 1, after.reference.start
            left, landed = self.chords.of_note[[origin, target]].tolist()
            passed_over = landed - left - 1
            if not 0 <= passed_over <= self.settings.short_skip_chords:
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
        unvisited = np.flatnonzero(np.diff(~visited, prepend=False, append=False)).reshape(-1, 2)
        for first, stop in unvisited:
            if self._is_echo(first, stop):
                rows = slice(*np.searchsorted(chord, [first, stop]))
                covered[rows] = hands[rows]
        return covered

    def _is_echo(self, first: int, stop: int) -> bool:
        """Whether chords only repeat their neighbours, as in a recording or a score with no repeat signs."""
        shortest = 1 if self.reference.recorded else self.settings.section_chords
        if self.has_repeat_signs or stop - first < shortest:
            return False
        reach = int(self.settings.echo_reach * (stop - first)) + _FIGURE_TAIL
        beside = np.concatenate(
            [self.figures[max(first - reach, 0) : first], self.figures[stop : stop + reach]]
        )
        shared = np.isin(self.figures[first:stop], beside).any(axis=1)
        return bool(shared.mean() >= self.settings.echo_share)

    def _kind(self, before: Pass, after: Pass, left: int, landed: int) -> Literal["retry", "skip", "repeat"]:
        if self._follows_on_the_page(left, landed):
            return "repeat"
        if self.place[landed] > self.place[left]:
            return "repeat" if self._is_echo(left + 1, landed) else "skip"
        went_back = self.place[left] - self.place[landed]
        is_repeat = self._played_through(before, left) or self._is_added_repeat(before, after, went_back)
        return "repeat" if is_repeat else "retry"

    def _follows_on_the_page(self, left: int, landed: int) -> bool:
        """Whether a chord comes just after another in some time through the repeats."""
        each_time = np.flatnonzero(self.place == self.place[left])
        next_chords = each_time[:, None] + 1 + np.arange(self.settings.seam_chords + 1)
        return self.place[landed] in self.place[next_chords[next_chords < len(self.place)]]

    def _played_through(self, before: Pass, left: int) -> bool:
        """Whether a pass reached the end, after a section or half of a short piece."""
        count = len(self.place)
        return left >= count - 1 and len(before.take_seconds) >= min(self.settings.section_chords, count // 2)

    def _is_added_repeat(self, before: Pass, after: Pass, went_back: int) -> bool:
        """Whether a whole section is played again, with no pause before it."""
        settings, first, again = self.settings, before.take_seconds, after.take_seconds
        if (
            min(went_back, len(first)) < settings.section_chords
            or again[-1] - again[0] < settings.section_seconds
        ):
            return False
        long_gap = np.quantile(np.diff(first), settings.long_gap_rank)
        fluent = again[0] - first[-1] <= settings.pause_ratio * long_gap
        return bool(fluent and len(again) >= settings.replayed_share * went_back)
