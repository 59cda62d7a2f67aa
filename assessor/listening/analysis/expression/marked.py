"""A take's expression against the marks in its score."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from assessor.listening.analysis.expression.cases import Cases, of_notes, of_spans, span_means
from assessor.listening.analysis.expression.settings import ExpressionSettings
from assessor.listening.analysis.expression.sound import Sound
from assessor.listening.analysis.hearing import Hearing
from assessor.music.alignment import Alignment
from assessor.music.marks.kinds import KINDS
from assessor.music.score import SLACK_BEATS
from assessor.music.windows import ramp


class Spans(NamedTuple):
    """The marks of one kind, in quarter notes with the repeats played out."""

    start: np.ndarray
    end: np.ndarray
    bar_beats: np.ndarray  # the length of a full bar there
    end_printed: np.ndarray
    value: np.ndarray

    def ending(self, longest_bars: int) -> np.ndarray:
        """Where each ends. Words such as cresc. hold for a few bars, however far off the next mark is."""
        limit = np.where(self.end_printed, np.inf, self.start + longest_bars * self.bar_beats)
        return np.minimum(self.end, limit)


@dataclass(frozen=True, eq=False)
class Marked:
    """Cases are empty where the score has no such mark, or the take cannot tell how it was played."""

    hearing: Hearing
    alignment: Alignment

    @property
    def settings(self) -> ExpressionSettings:
        return self.sound.settings

    @cached_property
    def sound(self) -> Sound:
        """The take, with each note's hand and value from the score."""
        hand = self.hearing.notes["hand"].copy()
        played, written = np.concatenate([self.alignment.pairs, self.alignment.wrong]).T
        hand[played] = self.alignment.reference.notes["hand"][written]
        return Sound(self.hearing, hand, self._due)

    @cached_property
    def _pairs(self) -> tuple[np.ndarray, np.ndarray]:
        """The notes that were played as written, in the order of playing, and their written notes."""
        played, written = self.alignment.pairs[np.argsort(self.alignment.pairs[:, 0])].T
        return played, written

    @cached_property
    def _due(self) -> np.ndarray:
        """When each played note should end, at the player's own pace, or NaN."""
        (played, written), notes = self._pairs, self.alignment.reference.notes
        ends = (notes["onset_seconds"] + notes["duration_seconds"])[written] - 1e-6
        due = np.full(len(self.hearing.notes), np.nan)
        for one in self.alignment.passes:
            rows = slice(*np.searchsorted(played, [one.take.start, one.take.stop]))
            due[played[rows]] = np.interp(ends[rows], one.reference_seconds, one.take_seconds, right=np.nan)
        return due

    @cached_property
    def _spans(self) -> dict[str, Spans]:
        score, rows = self.alignment.reference, defaultdict(set)
        lengths = np.array([bar.length_beats for bar in score.bars])
        full = np.maximum(lengths, np.append(lengths[1:], 0)).tolist()  # an upbeat counts as the bar after it
        for mark in score.marks:
            if KINDS[mark.kind].scope == "piece" or mark.kind == "fermata":
                written = mark.written
                rows[mark.kind].add(
                    (mark.start_beats, mark.end_beats, full[mark.bar], written.end_printed, written.value)
                )
        return {kind: Spans(*np.array(sorted(some)).T) for kind, some in rows.items()}

    def spans(self, kind: str) -> Spans:
        return self._spans.get(kind, Spans(*np.zeros((len(Spans._fields), 0))))

    @cached_property
    def _chords(self) -> tuple[np.ndarray, np.ndarray]:
        """The beat of each written chord, and when it was last played, or NaN."""
        notes = self.alignment.reference.notes
        beats, firsts = np.unique(notes["onset_beats"], return_index=True)
        return beats, self.alignment.to_take(notes["onset_seconds"][firsts])

    def _seconds(self, beats: np.ndarray) -> np.ndarray:
        """When some beats were last played. Any after the last chord fall on it."""
        return np.interp(beats, *self._chords)

    def _placed(self, start: np.ndarray, end: np.ndarray, value: np.ndarray) -> Cases:
        """Cases from the chord at one beat to the last chord before another, where both were played."""
        beats, seconds = self._chords
        first = np.minimum(np.searchsorted(beats, start - SLACK_BEATS), len(beats) - 1)
        last = np.maximum(np.searchsorted(beats, end - SLACK_BEATS) - 1, first)
        return of_spans(
            seconds[first], seconds[last], np.where(seconds[first] <= seconds[last], value, np.nan)
        )

    @cached_property
    def apart(self) -> Cases:
        """The seconds between the hands' first notes in each chord that is written for both."""
        played, written = self._pairs
        notes, onset = self.alignment.reference.notes[written], self.sound.notes["onset_seconds"][played]
        attempt = np.searchsorted([one.take.start for one in self.alignment.passes], played, "right")
        order = np.lexsort((notes["hand"], notes["onset_beats"], attempt))
        order = order[~notes["grace"][order] & (notes["ornament"][order] == 0)]
        chord = np.cumsum(np.diff(notes["onset_beats"][order], prepend=-1) != 0)
        chord += attempt[order]
        firsts = np.unique(2 * chord + notes["hand"][order], return_index=True)[1]
        one, other = onset[order[firsts[:-1]]], onset[order[firsts[1:]]]
        return of_spans(np.minimum(one, other), np.maximum(one, other), abs(one - other)).where(
            np.diff(chord[firsts]) == 0
        )

    # Articulation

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

    # Pedal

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

    # Dynamics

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
        return self._placed(at, end, np.where(judged, change, np.nan))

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
    def missed_dynamics(self) -> dict[str, Cases]:
        """By kind of mark, those that make too little difference."""
        settings = self.settings.dynamics
        changes = {"dynamic": (self.steps, settings.step)}
        changes |= {kind: (self.hairpins(kind), settings.hairpin) for kind in ("crescendo", "diminuendo")}
        return {
            kind: one._replace(value=1 - ramp(one.value, *heard)) for kind, (one, heard) in changes.items()
        }

    # Tempo marks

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


@lru_cache(maxsize=2)
def against_marks(hearing: Hearing, alignment: Alignment) -> Marked:
    """Kept for the latest takes, since their metrics and their advice both ask."""
    return Marked(hearing, alignment)
