"""Slurs, staccato and long notes against the score."""

from functools import cached_property

import numpy as np

from assessor.listening.analysis.expression.cases import Cases, of_notes
from assessor.listening.analysis.expression.followed import Followed
from assessor.music.score import SLACK_BEATS
from assessor.music.windows import ramp


class MarkedArticulation(Followed):
    @cached_property
    def _ends(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Played notes whose length can be judged, their written notes, and when each was due to end."""
        (played, written), notes = self._pairs, self.alignment.reference.notes
        due = self._due[played]
        plain = ~notes["grace"][written] & (notes["ornament"][written] == 0)
        kept = plain & (due > self.sound.notes["onset_seconds"][played]) & self.sound.has_releases
        return played[kept], written[kept], due[kept]

    @cached_property
    def _on_top(self) -> np.ndarray:
        """Which of those notes top their hand's chord, and so stand for it."""
        return np.isin(self._ends[0], np.concatenate(self.sound.tops), kind="table")

    @cached_property
    def _slurred(self) -> np.ndarray:
        score = self.alignment.reference
        return (score.slurred & ~score.staccato)[self._ends[1]] & self._on_top

    @cached_property
    def slurred_repeats(self) -> np.ndarray:
        """Which slurred notes lead to the same key."""
        notes = self.alignment.reference.notes
        strikes, ends = (
            np.round(beats / SLACK_BEATS).astype(np.int64) * 128 + notes["pitch"]
            for beats in (notes["onset_beats"], notes["onset_beats"] + notes["duration_beats"])
        )
        return np.isin(ends[self._ends[1][self._slurred]], strikes)

    @cached_property
    def broken_slurs(self) -> Cases:
        """Slurred notes that fall silent before the next, by finger and by pedal."""
        sound, (played, _, due) = self.sound, (column[self._slurred] for column in self._ends)
        return of_notes(sound.notes[played], sound.broken(due - sound.silent[played], self.slurred_repeats))

    @cached_property
    def _staccatos(self) -> tuple[np.ndarray, np.ndarray]:
        """Notes that are to be short, and when their values end. Under a slur or a pedal mark they are not."""
        score, (played, written, due) = self.alignment.reference, self._ends
        short = (score.staccato & ~score.under("slur", "tenuto", "pedal", "fermata"))[written] & self._on_top
        return played[short], due[short]

    def _too_long(self, until: np.ndarray) -> Cases:
        settings, (played, due) = self.settings.articulation, self._staccatos
        notes = self.sound.notes[played]
        sounded, value = until[played] - notes["onset_seconds"], due - notes["onset_seconds"]
        return of_notes(
            notes, ramp(sounded / value, *settings.staccato_share) * (sounded > settings.staccato_seconds)
        )

    @cached_property
    def held_staccatos(self) -> Cases:
        """Staccato notes that sound on, by finger or by pedal. Richly shaped playing may pedal them for colour."""
        sounded, fingered = self._too_long(self.sound.damped), self.fingered_staccatos.value
        meant = ramp(self.sound.shaping or 0.0, *self.settings.articulation.coloured)
        return sounded._replace(value=meant * fingered + (1 - meant) * sounded.value)

    @cached_property
    def fingered_staccatos(self) -> Cases:
        """The same, were there no pedal."""
        return self._too_long(self.sound.release)

    @cached_property
    def clipped_notes(self) -> Cases:
        """Long notes that fall silent well before their value is up."""
        score, sound, (played, written, due) = self.alignment.reference, self.sound, self._ends
        settings, notes = self.settings.articulation, sound.notes[played]
        value = due - notes["onset_seconds"]
        at_tempo = score.notes["duration_seconds"][written] / (self.alignment.tempo_ratio or 1.0)
        long = (at_tempo >= settings.long_seconds) & ~score.staccato[written] & self._on_top
        silent = (due - sound.silent[played]) / value
        return of_notes(notes, ramp(silent, *settings.dropped_share)).where(long)
