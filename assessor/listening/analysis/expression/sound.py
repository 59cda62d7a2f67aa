"""What can be heard of a take's expression without reading any mark."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from assessor.listening.analysis.expression.cases import NONE, Cases, of_notes, of_spans, span_means
from assessor.listening.analysis.expression.settings import ExpressionSettings
from assessor.listening.analysis.hearing import Hearing
from assessor.music.notes import LEFT, RIGHT
from assessor.music.windows import ramp, running_mean


@dataclass(frozen=True, eq=False)
class Sound:
    """Rows are those of the take's notes. Cases that the take cannot tell are empty."""

    hearing: Hearing
    hand: np.ndarray  # of each note: the score's, where there is one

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
    def has_velocity(self) -> bool:
        distinct = np.count_nonzero(np.bincount(self.notes["velocity"]))
        varied = distinct >= self.hearing.grammar.shortest.velocities
        return varied and self.hearing.take.trust.velocity >= self.settings.least_trust

    @property
    def has_releases(self) -> bool:
        return self.hearing.take.trust.release >= self.settings.least_trust

    @property
    def has_pedal(self) -> bool:
        take = self.hearing.take
        return len(take.pedal) > 0 and take.trust.pedal >= self.settings.least_trust

    @cached_property
    def tops(self) -> tuple[np.ndarray, np.ndarray]:
        """For each hand, the highest note that it strikes in each chord."""
        order = np.lexsort((self.notes["pitch"], self.hearing.chords.of_note))
        chord = self.hearing.chords.of_note
        right, left = (order[self.hand[order] == hand] for hand in (RIGHT, LEFT))
        return right[np.diff(chord[right], append=-1) != 0], left[np.diff(chord[left], append=-1) != 0]

    @cached_property
    def tune(self) -> np.ndarray:
        """The notes of the tune. It is the right hand's top line, unless the left's is far more stepwise."""
        settings, onset = self.settings.tune, self.notes["onset_seconds"]
        moments, stepwise = onset[self.hearing.chords.starts], []
        for rows in self.tops:
            moves = abs(np.diff(self.notes["pitch"][rows]))
            steps = (moves > 0) & (moves <= settings.widest_step)
            around = moments - settings.seconds, moments + settings.seconds
            stepwise.append(span_means(onset[rows[1:]], steps, *around))
        in_left = np.isnan(stepwise[RIGHT]) | (stepwise[LEFT] - stepwise[RIGHT] > settings.left_margin)
        in_left = in_left[self.hearing.chords.of_note]
        right, left = self.tops
        return np.sort(np.append(right[~in_left[right]], left[in_left[left]]))

    @cached_property
    def release(self) -> np.ndarray:
        return self.notes["onset_seconds"] + self.notes["duration_seconds"]

    @cached_property
    def presses(self) -> tuple[np.ndarray, np.ndarray]:
        """When the pedal goes down, and when it comes up again, which may be never."""
        pedal = self.hearing.take.pedal
        down = (pedal["depth"] >= self.hearing.grammar.rubato.pedal_depth) & self.has_pedal
        moves = np.append(pedal["time_seconds"], np.inf)[np.diff(down, prepend=False, append=False)]
        return moves[::2], moves[1::2]

    def lifted(self, seconds: np.ndarray) -> np.ndarray:
        """The first moment, from each of some, at which the pedal is up."""
        down, up = self.presses
        return np.maximum(seconds, np.append(-np.inf, up)[np.searchsorted(down, seconds, "right")])

    @cached_property
    def damped(self) -> np.ndarray:
        """When each note stops sounding, once both its key and the pedal are up."""
        return self.lifted(self.release)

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
        """Moves of the tune that have a silence in them."""
        notes, (this, following) = self.notes, self._moves
        silence = notes["onset_seconds"][following] - self.damped[this]
        return of_notes(notes[this], self.broken(silence, notes["pitch"][this] == notes["pitch"][following]))

    @cached_property
    def lengths(self) -> Cases:
        """The share of the time to its hand's next strike for which each note sounds, up to 1."""
        onset = self.notes["onset_seconds"]
        this = np.concatenate([rows[:-1] for rows in self.tops])
        gap = np.concatenate([np.diff(onset[rows]) for rows in self.tops])
        share = np.minimum((self.damped[this] - onset[this]) / gap, 1)
        return of_notes(self.notes[this], share) if self.has_releases else NONE

    @cached_property
    def _settled(self) -> np.ndarray:
        """For each chord, when the pedal should have been changed."""
        return self.hearing.origin_seconds + self.hearing.chords.seconds + self.settings.pedal.settle_seconds

    @cached_property
    def pedalled(self) -> Cases:
        """1 for each chord that has the pedal down under it."""
        at = self.notes["onset_seconds"][self.hearing.chords.starts]
        return (
            of_spans(at, at, (self.lifted(self._settled) > self._settled) * 1.0) if self.has_pedal else NONE
        )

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
        """Chords that the pedal runs into the harmony or the scale before them."""
        if not self.has_pedal:
            return NONE
        at = self.notes["onset_seconds"][self.hearing.chords.starts]
        return of_spans(at, at, ramp(self.clashes, *self.settings.pedal.clashes))

    @cached_property
    def balance(self) -> Cases:
        """By how much velocity the tune is louder than each chord of the other hand, whose hand is given."""
        notes, tune, chord = self.notes, self.tune, self.hearing.chords.of_note
        if not self.has_velocity or not len(tune):
            return NONE
        settings, onset, velocity = self.settings.tune, notes["onset_seconds"], notes["velocity"]
        latest = np.searchsorted(chord[tune], chord, "right") - 1
        over = tune[np.maximum(latest, 0)]
        under = (
            (latest >= 0) & (self.hand != self.hand[over]) & (onset - onset[over] < settings.lasts_seconds)
        )
        rows = np.flatnonzero(under)
        if not len(rows):
            return NONE
        starts = np.flatnonzero(np.diff(chord[rows], prepend=-1))
        sizes = np.diff(starts, append=len(rows))
        level = np.add.reduceat(velocity[rows] * 1.0, starts) / sizes + settings.doubling * np.log2(sizes)
        return of_notes(notes[rows[starts]], velocity[over[rows[starts]]] - level)

    @cached_property
    def drowned(self) -> Cases:
        """Chords of the accompaniment that cover the tune."""
        return self.balance._replace(value=ramp(-self.balance.value, *self.settings.tune.drowns))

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
    return Sound(hearing, hearing.notes["hand"])
