"""A piece as descriptors see it: each hand's run of strikes, a strike being one note or one chord.

Windows are counted in strikes, never in seconds, so every rate is proportional to the tempo.

In a recording, keys are one chord if they are struck within about a third of the time between the notes
around them. Grace notes are left out, and a played trill counts in a speed as its first few notes, since a
score has only a sign there. A literal repeat of twelve or more notes adds nothing unless it is clearly
faster, so a piece played twice over keeps its level.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors.sequences import (
    earlier,
    first_seen,
    patterns,
    running,
    scramble,
    steps,
    top_mean,
)
from assessor.music.chords import find_chords
from assessor.music.notes import IS_BLACK, LEFT, RIGHT, Ornament
from assessor.music.ornaments import Steps
from assessor.music.pace import paced_onsets
from assessor.music.performance import Performance

# Notes this close are one chord: in beats if the timing is written, else in steps of the local pace.
CHORD_SPREAD = {"written": 0.03, "mechanical": 0.03, "played": 0.3}
TRILL_STEP = 2  # semitones
TRILL_NOTES = 4  # strikes in a row that make a quick alternation a trill
# Slower alternation is a figure, not an ornament. A score goes by its note values, which no tempo changes.
TRILL_SECONDS = 0.12
TRILL_BEATS = 0.17
FIGURE = 8  # strikes over which a local rate is taken
REPEAT = 12  # strikes that must recur for a passage to count as already learnt
STRETCH = 1000  # strikes over which material is counted: about one movement
PEAK = 0.1  # the share of the strikes that makes a peak


class Reading(NamedTuple):
    """A descriptor's value, with its course along the piece where it has one."""

    value: float
    along: np.ndarray  # one number for each strike


class Strikes:
    """Some notes, without their grace notes, grouped into strikes."""

    def __init__(
        self, notes: np.ndarray, *, timing: str, left: bool = False, by_register: bool = False
    ) -> None:
        self.with_graces = notes
        some_graces = 0 < np.count_nonzero(notes["grace"]) < len(notes)
        self.notes = notes.compress(~notes["grace"]) if some_graces else notes
        self.left, self.timing = left, timing
        # A lone part that is called the left hand's only for lying low is fingered as it would be higher up.
        self.thumb_on_top = left and not by_register
        onsets = self.notes["onset_seconds"]
        clock = self.notes["onset_beats"].copy() if timing == "written" else paced_onsets(onsets)[0]
        self.starts, self.size = find_chords(clock, together=CHORD_SPREAD[timing])
        self.pitches = self.notes["pitch"].astype(np.int64)
        self.seconds = self.notes["onset_seconds"][self.starts]
        self.low = np.minimum.reduceat(self.pitches, self.starts)
        self.high = np.maximum.reduceat(self.pitches, self.starts)
        self.span = self.high - self.low
        self.outer = self.low if self.thumb_on_top else self.high
        self.keys = np.add.reduceat(scramble(self.pitches), self.starts)  # a code for the set of keys
        self._compasses: dict[int, np.ndarray] = {}
        self._elapsed: dict[int, np.ndarray] = {}

    def __len__(self) -> int:
        return len(self.starts)

    @cached_property
    def gap_seconds(self) -> np.ndarray:
        """Time since the strike before. The first strike borrows the second's."""
        gaps = np.maximum(steps(self.seconds), 1e-3)
        gaps[0] = gaps[1] if len(gaps) > 1 else np.inf
        return gaps

    @cached_property
    def fresh(self) -> np.ndarray:
        """Whether each strike is outside a literal repeat. A repeat that is clearly faster is fresh."""
        first = first_seen(patterns(self.keys, REPEAT))
        taken = self.seconds - earlier(self.seconds, REPEAT - 1)
        ends = np.flatnonzero(
            (first < np.arange(len(self))) & (first >= REPEAT - 1) & (taken > 0.8 * taken[first])
        )
        edges = np.zeros(len(self) + 1, np.int64)
        edges[ends - (REPEAT - 1)] += 1
        edges[ends + 1] -= 1
        return np.cumsum(edges[:-1]) == 0

    @cached_property
    def fresh_pitches(self) -> np.ndarray:
        return self.pitches[np.repeat(self.fresh, self.size)]

    @cached_property
    def changed(self) -> np.ndarray:
        """Whether each strike has other keys than the one before."""
        return self.keys != earlier(self.keys, 1)

    @cached_property
    def in_trill(self) -> np.ndarray:
        """Whether each strike continues a trill. Scores print a sign where recordings hold every note."""
        links = Steps(self.seconds, self.high, widest_step=TRILL_STEP, look_ahead=1)
        trills = links.trills(fewest_notes=TRILL_NOTES)
        written = self.timing == "written"
        clock = self.notes["onset_beats"][self.starts] if written else self.seconds
        longest = (TRILL_NOTES - 1) * (TRILL_BEATS if written else TRILL_SECONDS)
        quick = clock[trills[:, -1]] - clock[trills[:, 0]] <= longest
        continues = np.zeros(len(self), bool)
        continues[trills[quick & (self.size[trills] == 1).all(axis=1), -1]] = True
        return continues

    @cached_property
    def speed(self) -> np.ndarray:
        """Strikes per second, with a trill counted as its first few notes."""
        return self.rate(~self.in_trill)

    @cached_property
    def moves(self) -> np.ndarray:
        """Semitones that the middle of the keys moves to each strike, up to three octaves."""
        return np.minimum(np.abs(steps(self.low + self.high)) / 2, 36)

    @cached_property
    def rolled(self) -> np.ndarray:
        """Whether each strike is marked to be spread."""
        return np.bitwise_or.reduceat(self.notes["ornament"], self.starts) & Ornament.ARPEGGIO > 0

    @cached_property
    def black(self) -> np.ndarray:
        """How many of each strike's keys are black."""
        return np.add.reduceat(IS_BLACK[self.pitches] * 1.0, self.starts)

    @cached_property
    def pitch_classes(self) -> np.ndarray:
        """Each strike's pitch classes, a bit for each."""
        return np.bitwise_or.reduceat(1 << (self.pitches % 12), self.starts)

    def compass(self, length: int) -> np.ndarray:
        """Semitones covered by the last few strikes."""
        if length not in self._compasses:
            highest = running(np.maximum, self.high, length)
            self._compasses[length] = highest - running(np.minimum, self.low, length)
        return self._compasses[length]

    def rate(self, amounts: np.ndarray, length: int = FIGURE) -> np.ndarray:
        """Amount per second over the last `length` strikes, or over the first `length` at the start."""
        length = min(length, len(self) - 1)
        if length == 0:
            return np.zeros(1)
        if length not in self._elapsed:
            self._elapsed[length] = np.maximum(self.seconds[length:] - self.seconds[:-length], 1e-3)
        rates = amounts.astype(float).cumsum()
        rates[length:] = (rates[length:] - rates[:-length]) / self._elapsed[length]
        rates[:length] = rates[length]
        return rates

    def usual(self, along: np.ndarray) -> Reading:
        """The mean over the fresh strikes."""
        chosen = along[self.fresh]
        return Reading(float(chosen.sum()) / len(chosen), along)

    def percent(self, marked: np.ndarray) -> Reading:
        return self.usual(marked * 100.0)

    def peak(self, along: np.ndarray, share: float = PEAK) -> Reading:
        """The mean over the highest of the fresh strikes."""
        return Reading(top_mean(along[self.fresh], share), along)

    def steady(self, along: np.ndarray) -> Reading:
        """The value that three quarters of the fresh strikes reach."""
        chosen = along[self.fresh]
        return Reading(float(np.partition(chosen, len(chosen) // 4)[len(chosen) // 4]), along)

    def richest(self, amounts: np.ndarray) -> float:
        """The greatest sum over a stretch of fresh strikes, so that more movements do not add up."""
        total = amounts[self.fresh].cumsum()
        return float((total[STRETCH:] - total[:-STRETCH]).max(initial=total[:STRETCH][-1]))

    def distinct(self, codes: np.ndarray) -> np.ndarray:
        """Whether each strike is fresh and the first with its code."""
        return (first_seen(codes) == np.arange(len(self))) & self.fresh


def _timing(piece: Performance) -> str:
    """A file off the beat whose chords are struck exactly together is a score's export, not a performance."""
    if not piece.recorded:
        return "written"
    gaps = np.diff(paced_onsets(piece.notes["onset_seconds"])[0])
    return "mechanical" if (gaps == 0).sum() > 0.7 * (gaps < CHORD_SPREAD["played"]).sum() else "played"


class Texture(Strikes):
    """Both hands' notes together, with each hand's own strikes where it has any."""

    def __init__(self, piece: Performance) -> None:
        timing = _timing(piece)
        super().__init__(piece.notes, timing=timing)
        self.piece = piece
        by_register = piece.recorded and piece.hands_inferred and not np.ptp(piece.notes["hand"])
        self.hands = {
            name: Strikes(notes, timing=timing, left=hand == LEFT, by_register=by_register)
            for name, hand in (("right", RIGHT), ("left", LEFT))
            if len(notes := piece.notes.compress((piece.notes["hand"] == hand) | piece.notes["both_hands"]))
        }

    @cached_property
    def struck(self) -> tuple[np.ndarray, np.ndarray]:
        """Whether the right hand, and whether the left, takes part in each strike."""
        lefts = np.add.reduceat((self.notes["hand"] == LEFT).astype(np.int64), self.starts)
        shared = np.logical_or.reduceat(self.notes["both_hands"], self.starts)
        return (lefts < self.size) | shared, (lefts > 0) | shared

    @cached_property
    def latest(self) -> dict[str, np.ndarray]:
        """For each hand, the index of its latest strike at each of the texture's."""
        last_onsets = self.notes["onset_seconds"][self.starts + self.size - 1]
        return {
            name: np.maximum(np.searchsorted(hand.seconds, last_onsets, side="right") - 1, 0)
            for name, hand in self.hands.items()
        }
