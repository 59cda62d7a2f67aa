"""The pedal against its marks."""

from functools import cached_property

import numpy as np

from assessor.listening.analysis.expression.cases import Cases
from assessor.listening.analysis.expression.followed import Followed
from assessor.music.windows import ramp


class MarkedPedal(Followed):
    @cached_property
    def missed_pedal(self) -> Cases:
        """Pedal marks under which the pedal stays up."""
        marks, (down, up) = self.spans("pedal"), self.sound.light_presses
        start, end = self._seconds(marks.start), self._seconds(marks.end)
        moves = np.append(-1.0, np.minimum(np.column_stack([down, up]).ravel(), self.sound.release.max()))
        so_far = np.append(0.0, np.cumsum(np.diff(moves) * (np.arange(len(moves) - 1) % 2)))
        pressed = np.interp(end, moves, so_far) - np.interp(start, moves, so_far)
        share = pressed / np.where(end > start, end - start, np.nan)
        return self._placed(marks.start, marks.end, 1 - ramp(share, *self.settings.pedal.marked_share))

    def unasked(self, cases: Cases) -> Cases:
        """Clears the blurs that a pedal mark asks for: they lie under one, and the pedal was changed for it."""
        marks = self.spans("pedal")
        start, end = self._seconds(marks.start), self._seconds(marks.end)
        order = np.flatnonzero(start < end)[np.argsort(start[start < end])]
        if not len(order) or not len(cases.value):
            return cases
        slack = self.settings.pedal.settle_seconds
        heard = cases.end + slack
        mark = order[np.maximum(np.searchsorted(start[order], heard) - 1, 0)]
        inside = (heard >= start[mark]) & (cases.end < end[mark])
        changed = self.sound.presses.lifted(start[mark] - slack) <= heard
        return cases._replace(value=np.where(inside & changed, 0.0, cases.value))
