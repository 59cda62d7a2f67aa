"""A take followed through its score: when each note was due to end, and where each mark fell."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from assessor.listening.analysis.expression.cases import Cases, of_spans
from assessor.listening.analysis.expression.settings import ExpressionSettings
from assessor.listening.analysis.expression.sound import Sound
from assessor.listening.analysis.hearing import Hearing
from assessor.music.alignment import Alignment
from assessor.music.marks.kinds import KINDS
from assessor.music.score import SLACK_BEATS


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
class Followed:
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
