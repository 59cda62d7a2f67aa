"""Each rit., accel. and fermata against the tempo before it."""

from functools import cached_property

import numpy as np

from assessor.listening.analysis.expression.cases import Cases
from assessor.listening.analysis.expression.followed import Followed
from assessor.music.score import SLACK_BEATS
from assessor.music.windows import ramp


class MarkedTempo(Followed):
    def _pace(self, first: np.ndarray, stop: np.ndarray) -> np.ndarray:
        """The seconds to a beat from some written chords to others."""
        beats, seconds = self._chords
        first, stop = np.clip([first, stop], 0, len(beats) - 1)
        taken = seconds[stop] - seconds[first]
        return taken / np.where((taken > 0) & self.sound.played, beats[stop] - beats[first], np.nan)

    def slowing(self, kind: str) -> Cases:
        """Each rit. or accel., with how many times slower its second half is than the music before it."""
        marks, settings, (beats, _) = self.spans(kind), self.settings.tempo_marks, self._chords
        end = marks.ending(settings.longest_bars)
        first, stop = np.searchsorted(beats, np.array([marks.start, end]) - SLACK_BEATS)
        stop = np.minimum(stop, len(beats) - 1)
        before = self._pace(first - settings.before_chords, first)
        return self._placed(marks.start, end, self._pace((first + stop) // 2, stop) / before)

    @cached_property
    def pauses(self) -> Cases:
        """Each fermata but a closing one, with how many times its value it lasts."""
        marks, (beats, _) = self.spans("fermata"), self._chords
        stop, shortest = np.unique(np.searchsorted(beats, marks.end[::-1] - SLACK_BEATS), return_index=True)
        start = marks.start[::-1][shortest]
        first = np.minimum(np.searchsorted(beats, start + SLACK_BEATS), stop) - 1
        held = self._pace(first, stop) / self._pace(first - self.settings.tempo_marks.before_chords, first)
        return self._placed(start, start, np.where(stop < len(beats), held, np.nan))

    @cached_property
    def missed_tempo_marks(self) -> dict[str, Cases]:
        """By kind of mark, those that make too little difference."""
        settings = self.settings.tempo_marks
        rit, accel, pauses = self.slowing("ritardando"), self.slowing("accelerando"), self.pauses
        return {
            "ritardando": rit._replace(value=1 - ramp(rit.value, *settings.change)),
            "accelerando": accel._replace(value=1 - ramp(1 / accel.value, *settings.change)),
            "fermata": pauses._replace(value=1 - ramp(pauses.value, *settings.fermata)),
        }
