"""What can be heard of a take's expression without reading any mark."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from assessor.listening.analysis.expression.cases import NONE, Cases, of_notes, of_spans, span_means
from assessor.listening.analysis.expression.settings import ExpressionSettings
from assessor.listening.analysis.hearing import Hearing
from assessor.music.notes import LEFT, RIGHT
from assessor.music.windows import ramp, running_mean


class Presses(NamedTuple):
    """When the pedal goes down, and when it comes up again, which may be never."""

    down: np.ndarray
    up: np.ndarray

    def lifted(self, seconds: np.ndarray) -> np.ndarray:
        """The first moment, from each of some, at which the pedal is up."""
        return np.maximum(seconds, np.append(-np.inf, self.up)[np.searchsorted(self.down, seconds, "right")])


@dataclass(frozen=True, eq=False)
class Sound:
    """Rows are those of the take's notes. Cases that the take cannot tell are empty."""

    hearing: Hearing
    hand: np.ndarray  # of each note: the score's, where there is one
    due: np.ndarray  # when the score has each note end, or NaN

    @cached_property
    def settings(self) -> ExpressionSettings:
        return next(section for _, section in self.hearing.grammar if isinstance(section, ExpressionSettings))

    @cached_property
    def notes(self) -> np.ndarray:
        notes = self.hearing.notes.copy()
        notes["onset_seconds"] += self.hearing.origin_seconds
        notes["hand"] = self.hand
        return notes

    @cached_property
    def played(self) -> bool:
        """A printed score that is given as the take has marks, but no touch."""
        score = self.hearing.take.score
        return score is None or not score.tells("slur")

    def _trusted(self, trust: float) -> bool:
        return self.played and trust >= self.settings.least_trust

    @cached_property
    def touch_sensitive(self) -> bool:
        return len(np.unique(self.notes["velocity"])) >= self.hearing.grammar.shortest.velocities

    @property
    def has_velocity(self) -> bool:
        return self.touch_sensitive and self._trusted(self.hearing.take.trust.velocity)

    @property
    def has_releases(self) -> bool:
        return self._trusted(self.hearing.take.trust.release)

    @property
    def has_pedal(self) -> bool:
        return len(self.hearing.take.pedal) > 0 and self._trusted(self.hearing.take.trust.pedal)

    @cached_property
    def tops(self) -> tuple[np.ndarray, np.ndarray]:
        """For each hand, the highest note that it strikes in each chord."""
        order = np.lexsort((self.notes["pitch"], self.hearing.chords.of_note))
        chord = self.hearing.chords.of_note
        right, left = (order[self.hand[order] == hand] for hand in (RIGHT, LEFT))
        return right[np.diff(chord[right], append=-1) != 0], left[np.diff(chord[left], append=-1) != 0]

    def _line(self, rows: np.ndarray) -> np.ndarray:
        """A hand's highest notes, less those that fill in beneath one that it is still holding."""
        settings, notes = self.settings.tune, self.notes[rows]
        until = np.where(np.isnan(self.due), self.release, self.due)[rows]
        covered = np.zeros(len(rows), bool)
        for back in range(1, settings.inner_notes + 1):
            held = until[:-back] > notes["onset_seconds"][back:] + settings.held_seconds
            covered[back:] |= held & (notes["pitch"][:-back] - notes["pitch"][back:] > settings.widest_step)
        by_step = np.append(False, abs(np.diff(notes["pitch"])) <= settings.widest_step)
        return rows[~covered | (by_step & np.isnan(self.due[rows]))]  # by ear, a scale may be overheld

    @cached_property
    def _lines(self) -> tuple[np.ndarray, np.ndarray]:
        return self._line(self.tops[RIGHT]), self._line(self.tops[LEFT])

    @cached_property
    def _leads(self) -> tuple[np.ndarray, np.ndarray]:
        """For each chord, the hand that has the tune, and the velocity allowed for doubt: NaN if none has it.

        It is the right, unless the left has a single line that moves by step, at a pace that could be sung.
        """
        settings, chords, onset = self.settings.tune, self.hearing.chords, self.notes["onset_seconds"]
        around = onset[chords.starts] - settings.seconds, onset[chords.starts] + settings.seconds
        single = np.bincount(chords.of_note, self.hand == LEFT)[chords.of_note] == 1
        stepwise, singable = [], []
        for hand, rows in enumerate(self._lines):
            moves, slow = (
                abs(np.diff(self.notes["pitch"][rows])),
                np.diff(onset[rows]) >= settings.sung_seconds,
            )
            steps = (moves > 0) & (moves <= settings.widest_step) & (single[rows[1:]] | (hand == RIGHT))
            stepwise.append(span_means(onset[rows[1:]], steps, *around))
            singable.append(span_means(onset[rows[1:]], slow, *around) >= 1 / 2)
        right, left = stepwise
        plain_right, tuneful_left = right < settings.tuneless, left >= settings.tuneful
        in_left = np.isnan(right) | (plain_right & tuneful_left & singable[LEFT])
        figures = (plain_right & (left >= settings.tuneless)) | (
            ~singable[RIGHT] & (right < settings.tuneful)
        )
        return np.where(in_left, LEFT, RIGHT), np.where(
            figures & ~in_left, np.nan, settings.doubt * tuneful_left
        )

    @cached_property
    def tune(self) -> np.ndarray:
        """The notes of the tune, which is taken to be the right hand's where it is in doubt."""
        in_left, (right, left) = self._leads[0][self.hearing.chords.of_note] == LEFT, self._lines
        return np.sort(np.append(right[~in_left[right]], left[in_left[left]]))

    @cached_property
    def release(self) -> np.ndarray:
        return self.notes["onset_seconds"] + self.notes["duration_seconds"]

    @cached_property
    def presses(self) -> Presses:
        return self._presses(self.hearing.grammar.rubato.pedal_depth)

    @cached_property
    def light_presses(self) -> Presses:
        """With half pedal too, which may join notes though it cannot be blamed for a blur."""
        return self._presses(self.settings.pedal.joins_depth)

    def _presses(self, depth: int) -> Presses:
        pedal = self.hearing.take.pedal
        down = (pedal["depth"] >= depth) & self.has_pedal
        moves = np.append(pedal["time_seconds"], np.inf)[np.diff(down, prepend=False, append=False)]
        return Presses(moves[::2], moves[1::2])

    @cached_property
    def damped(self) -> np.ndarray:
        """Until when each note surely sounds, by finger or by pedal."""
        return self.presses.lifted(self.release)

    @cached_property
    def silent(self) -> np.ndarray:
        """From when each note is surely silent."""
        return self.light_presses.lifted(self.release)

    def broken(self, silence: np.ndarray, repeated: np.ndarray) -> np.ndarray:
        """How plainly each silence breaks a legato. A key must come up before it is struck again."""
        settings = self.settings.articulation
        return ramp(silence - repeated * settings.repeat_seconds, *settings.break_seconds)

    @cached_property
    def _moves(self) -> tuple[np.ndarray, np.ndarray]:
        """Notes of the tune, and the notes that follow them in the same hand with no time for a rest."""
        notes, this, following = self.notes, self.tune[:-1], self.tune[1:]
        gap = notes["onset_seconds"][following] - notes["onset_seconds"][this]
        kept = (self.hand[this] == self.hand[following]) & (gap <= self.settings.articulation.longest_seconds)
        kept &= self.has_releases
        return this[kept], following[kept]

    @cached_property
    def detached(self) -> Cases:
        """Moves of the tune that have a silence in them. With no slur to ask for more, a slight one is none."""
        notes, (this, following) = self.notes, self._moves
        onset, pitch = notes["onset_seconds"], notes["pitch"]
        silence = onset[following] - self.silent[this]
        heard = silence > self.settings.articulation.break_share * (onset[following] - onset[this])
        return of_notes(notes[this], heard * self.broken(silence, pitch[this] == pitch[following]))

    @cached_property
    def note_seconds(self) -> float | None:
        """How long a typical note sounds, as a geometric mean."""
        onset = self.notes["onset_seconds"]
        until = np.maximum(self.release, np.minimum(self.damped, onset + self.settings.pedal.ring_seconds))
        lengths = (until - onset)[until > onset]
        return float(np.exp(np.log(lengths).mean())) if len(lengths) and self.has_releases else None

    @cached_property
    def _settled(self) -> np.ndarray:
        """For each chord, when the pedal should have been changed."""
        return self.hearing.origin_seconds + self.hearing.chords.seconds + self.settings.pedal.settle_seconds

    @cached_property
    def pedalled(self) -> float | None:
        """The share of the time on the pedal, where half pedal counts in part."""
        pedal, (first, last) = self.hearing.take.pedal, self.notes["onset_seconds"][[0, -1]]
        if not self.has_pedal or first == last:
            return None
        lasts = np.diff(np.clip(pedal["time_seconds"], first, last), append=last)
        return float(lasts @ ramp(pedal["depth"], *self.settings.pedal.half_depth) / (last - first))

    @cached_property
    def clashes(self) -> np.ndarray:
        """For each chord, how many letter names the pedal alone holds over that lie a step from a new one."""
        notes, chords, moments = self.notes, self.hearing.chords, self._settled
        letter = notes["pitch"] % 12

        def sounding(first: np.ndarray, until: np.ndarray) -> np.ndarray:
            stop = np.maximum(np.searchsorted(moments, until), first)
            size = 12 * (len(moments) + 1)
            edges = np.bincount(12 * first + letter, None, size) - np.bincount(12 * stop + letter, None, size)
            return edges.reshape(-1, 12).cumsum(axis=0)[:-1] > 0

        held = sounding(chords.of_note, np.maximum(self.release, moments[chords.of_note] + 1e-6))
        fades = notes["onset_seconds"] + self.settings.pedal.ring_seconds
        stale = sounding(chords.of_note, np.minimum(self.damped, fades)) & ~held
        near = np.logical_or.reduce([np.roll(held, by, axis=1) for by in (-2, -1, 1, 2)])
        return (stale & near).sum(axis=1)

    @cached_property
    def blurred(self) -> Cases:
        """Chords that the pedal runs into the harmony or the scale before them. With no pedal, none is."""
        if not (self.has_pedal or (self.has_releases and not len(self.hearing.take.pedal))):
            return NONE
        at = self.notes["onset_seconds"][self.hearing.chords.starts]
        return of_spans(at, at, ramp(self.clashes, *self.settings.pedal.clashes))

    @cached_property
    def smeared(self) -> Cases:
        """Steps of the tune whose first note the pedal alone carries well into the second."""
        if not self.has_pedal:
            return NONE
        notes, settings = self.notes[self.tune], self.settings
        onset, moves = notes["onset_seconds"], abs(np.diff(notes["pitch"]))
        gaps = np.diff(onset)
        step = (moves > 0) & (moves <= settings.tune.widest_step)
        step &= (gaps >= settings.tune.sung_seconds) & (gaps <= settings.articulation.longest_seconds)
        settled = onset[1:] + np.minimum(settings.pedal.settle_seconds, gaps / 2)
        smeared = self.damped[self.tune[:-1]] > np.maximum(settled, self.release[self.tune[:-1]])
        return of_spans(onset[:-1], onset[1:], smeared * 1.0).where(step)  # a pedalled run is an effect

    @cached_property
    def balance(self) -> Cases:
        """By how much velocity the tune is louder than each chord of the other hand, whose hand is given."""
        notes, tune, chord = self.notes, self.tune, self.hearing.chords.of_note
        if not self.has_velocity or not len(tune):
            return NONE
        settings, onset, velocity = self.settings.tune, notes["onset_seconds"], notes["velocity"]
        rows = np.flatnonzero(self._leads[0][chord] != self.hand)
        if not len(rows):
            return NONE
        starts = np.flatnonzero(np.diff(chord[rows], prepend=-1))
        sizes, firsts = np.diff(starts, append=len(rows)), rows[starts]
        level = np.add.reduceat(velocity[rows] * 1.0, starts) / sizes + settings.doubling * np.log2(sizes)
        at, near = onset[self.hearing.chords.starts][chord], settings.near_seconds + 1e-6
        over = span_means(at[tune], velocity[tune], at[firsts] - near, at[firsts] + near) - level
        return of_notes(notes[firsts], over).where(~np.isnan(over))

    @cached_property
    def drowned(self) -> Cases:
        """Chords of the accompaniment that cover the tune."""
        balance, starts = self.balance, self.notes["onset_seconds"][self.hearing.chords.starts]
        louder = -balance.value - self._leads[1][np.searchsorted(starts, balance.start, "right") - 1]
        return balance._replace(value=ramp(louder, *self.settings.tune.drowns)).where(~np.isnan(louder))

    @cached_property
    def shaping(self) -> float | None:
        """The rise and fall of the tune, as the standard deviation of its smoothed velocity."""
        if not self.has_velocity or len(self.tune) < self.hearing.grammar.shortest.notes:
            return None
        return float(
            running_mean(self.notes["velocity"][self.tune], self.settings.dynamics.shape_notes).std()
        )

    @cached_property
    def apart(self) -> Cases:
        """The seconds between the hands wherever they strike so closely that they must be meant together."""
        settings, notes = self.settings.hands, self.notes
        chords = 2 * self.hearing.chords.of_note + self.hand
        firsts = np.sort(np.unique(chords, return_index=True)[1])
        onset = notes["onset_seconds"][firsts]
        gaps = np.diff(onset)
        padded = np.pad(gaps, 1, constant_values=np.inf)
        close = gaps <= np.minimum(
            settings.apart_seconds, settings.apart_share * np.minimum(padded[:-2], padded[2:])
        )
        one_chord = np.diff(self.hearing.chords.of_note[firsts]) == 0
        paired = (np.diff(self.hand[firsts]) != 0) & (close | one_chord)
        return of_spans(onset[:-1], onset[1:], gaps).where(paired)


@lru_cache(maxsize=2)
def by_ear(hearing: Hearing) -> Sound:
    """Kept for the latest takes, since their metrics and their advice both ask."""
    return Sound(hearing, hearing.notes["hand"], np.full(len(hearing.notes), np.nan))
