"""Dynamic marks, hairpins and accents against the loudness of the tune."""

from functools import cached_property

import numpy as np

from assessor.listening.analysis.expression.cases import Cases, span_means
from assessor.listening.analysis.expression.followed import Followed
from assessor.music.score import SLACK_BEATS
from assessor.music.windows import ramp, running_sum


class MarkedDynamics(Followed):
    @cached_property
    def _loudness(self) -> tuple[np.ndarray, np.ndarray]:
        """The beat and the velocity of the tune's notes, at the last attempt."""
        played, written = (rows[::-1] for rows in self._pairs)
        notes = self.alignment.reference.notes
        kept = (
            np.isin(played, self.sound.tune, kind="table")
            & ~notes["grace"][written]
            & self.sound.has_velocity
        )
        beats, latest = np.unique(notes["onset_beats"][written[kept]], return_index=True)
        return beats + SLACK_BEATS, self.sound.notes["velocity"][played[kept][latest]]

    def _notes_between(self, start: np.ndarray, end: np.ndarray) -> np.ndarray:
        return np.searchsorted(self._loudness[0], end) - np.searchsorted(self._loudness[0], start)

    @cached_property
    def steps(self) -> Cases:
        """Changes of dynamic mark, with the change of velocity in the written direction.

        It may show against the bars just before or against their whole section, which a hairpin sways less.
        """
        marks, settings = self.spans("dynamic"), self.settings.dynamics
        at, way, near = marks.start[1:], np.sign(np.diff(marks.value)), settings.bars * marks.bar_beats[1:]
        end = np.minimum(at + near, marks.end[1:])
        before = span_means(*self._loudness, np.maximum([at - near, 0 * at], marks.start[:-1]), at)
        change = (way * (span_means(*self._loudness, at, end) - before)).max(axis=0)
        enough = self._notes_between(marks.start, marks.end) >= settings.fewest_notes
        judged = (way != 0) & enough[:-1] & enough[1:]
        return self._placed(at, at, np.where(judged, change, np.nan))

    def step_at(self, seconds: float) -> tuple[str, str, bool]:
        """The dynamics before and from one of `steps`, and whether the second is the louder."""
        marks = self.spans("dynamic")
        beats, played = self._chords
        after = np.searchsorted(marks.start, beats[np.nanargmin(abs(played - seconds))] + SLACK_BEATS) - 1
        names = {
            one.written.value: one.written.text
            for one in self.alignment.reference.marks
            if one.kind == "dynamic"
        }
        old, new = marks.value[after - 1 : after + 1].tolist()
        return names[old], names[new], new > old

    def hairpins(self, kind: str) -> Cases:
        """Each crescendo or diminuendo, with how far a later third of it lies that way from its start."""
        marks, settings, (beats, velocity) = self.spans(kind), self.settings.dynamics, self._loudness
        end, way = marks.ending(settings.bars), 1 if kind == "crescendo" else -1
        first, count = np.searchsorted(beats, marks.start), self._notes_between(marks.start, end)
        third, rows = (count + 2) // 3, np.arange(len(beats))
        starts = first + np.array([-third, 0 * third, (count - third) // 2, count - third])
        before, early, middle, late = span_means(rows, way * velocity, starts, starts + third)
        change = np.maximum(middle, late) - np.fmin(before, early)
        return self._placed(marks.start, end, np.where(count >= settings.fewest_notes, change, np.nan))

    @cached_property
    def missed_accents(self) -> Cases:
        """Accents and sforzandos at which the tune is no louder than at the plain notes beside them.

        One in the accompaniment is not judged: good players only lean on it.
        """
        score, settings, (beats, velocity) = self.alignment.reference, self.settings.dynamics, self._loudness
        played, written = self._pairs
        signed = score.under("accent", "marcato")[written] & np.isin(played, self.sound.tune, kind="table")
        marks = np.append(score.notes["onset_beats"][written[signed]], self.spans("sforzando").start)
        stressed = np.isin((beats - SLACK_BEATS).round(3), marks.round(3))
        plain = running_sum(~stressed, settings.accent_notes)
        over = velocity - running_sum(velocity * ~stressed, settings.accent_notes) / np.maximum(plain, 1)
        at = beats[stressed & (plain > 0)] - SLACK_BEATS
        return self._placed(at, at, 1 - ramp(over[stressed & (plain > 0)], *settings.hairpin))

    @cached_property
    def missed_dynamics(self) -> dict[str, Cases]:
        """By kind of mark, those that make too little difference."""
        settings = self.settings.dynamics
        changes = {"dynamic": (self.steps, settings.step)}
        changes |= {kind: (self.hairpins(kind), settings.hairpin) for kind in ("crescendo", "diminuendo")}
        return {
            kind: one._replace(value=1 - ramp(one.value, *heard)) for kind, (one, heard) in changes.items()
        }
