"""Which of several scores each part of a recording follows.

Shared figures shortlist a few scores for each stretch, and only those are aligned with it. The work is
therefore that of a few alignments, however many scores there are.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assessor.listening.grammar import Grammar
from assessor.listening.practice.attempts import aligned, attempts_in, is_played
from assessor.listening.practice.results import Attempt
from assessor.music.alignment import Alignment, in_key_of
from assessor.music.alignment.candidates import LINES, figures
from assessor.music.alignment.events import ChordKeys, chord_keys
from assessor.music.alignment.likeness import FAULT, JUMP, all_figures
from assessor.music.alignment.transposition import shapes
from assessor.music.performance import Performance

_REACH = 12  # chords on each side over which shared figures are counted
_SHORTLIST = 3  # scores for one stretch
_ONE_HAND = 0.05  # taken off each note, so that a score which is played in full beats a duet that holds it


class Shelf:
    """Scores, with the figures by which they are recognised."""

    def __init__(self, scores: Sequence[Performance], grammar: Grammar) -> None:
        self.scores, self.grammar = list(scores), grammar
        self._figures = [all_figures(score) for score in scores]

    def in_key(self, take: Performance) -> Performance:
        """The take, moved back if a transpose switch was on."""
        return (
            in_key_of(take, self.scores[self._likeliest(take)], self.grammar.alignment)
            if self.scores
            else take
        )

    def attempts(self, take: Performance) -> list[Attempt]:
        """In order of time. What follows no score is left out."""
        if not self.scores:
            return []
        chords = chord_keys(take)
        tried = {
            at: (rows, self._aligned(take, rows, at)) for at, rows in self._shortlist(take, chords).items()
        }
        gaps = np.diff(chords.seconds, prepend=chords.seconds[0])
        after_pause = gaps >= self.grammar.practice.attempts.pause_seconds
        stretch = np.cumsum(after_pause | (np.arange(len(gaps)) % _REACH == 0))[chords.of_note] - 1
        credit = {
            at: np.bincount(stretch[rows], _credit(found), stretch[-1] + 1)
            for at, (rows, found) in tried.items()
            if self._follows(found, rows)
        }
        while credit:
            chosen = np.array(list(credit))[_path(np.array(list(credit.values())), self.grammar)][stretch]
            attempts = {}
            for at in np.unique(chosen).tolist():
                rows, (tried_rows, found) = np.flatnonzero(chosen == at), tried[at]
                found = found if np.array_equal(rows, tried_rows) else self._aligned(take, rows, at)
                attempts[at] = self._follows(found, rows)
            if all(attempts.values()):
                return sorted((one for some in attempts.values() for one in some), key=lambda one: one.start)
            credit = {at: credit[at] for at in credit if attempts.get(at)}
        return []

    def _aligned(self, take: Performance, rows: np.ndarray, at: int) -> Alignment:
        return aligned(replace(take, notes=take.notes[rows]), self.scores[at], self.grammar)

    def _follows(self, found: Alignment, rows: np.ndarray) -> list[Attempt]:
        """The attempts at a score, or none if they could all be chance."""
        attempts = attempts_in(found, rows, self.grammar.practice.attempts)
        return attempts if is_played(found.reference, attempts, self.grammar.practice.pieces) else []

    def _likeliest(self, take: Performance) -> int:
        """The score that shares most figures with a take, in any key."""
        if len(self.scores) == 1:
            return 0
        heard = np.unique(shapes(all_figures(take)))
        written = (np.unique(shapes(found)) for found in self._figures)
        return int(np.argmax([np.isin(one, heard).sum() / np.sqrt(len(one)) for one in written]))

    def _shortlist(self, take: Performance, chords: ChordKeys) -> dict[int, np.ndarray]:
        """For each score that is worth trying, the rows of the take at which to try it."""
        settings, count = self.grammar.practice.pieces, len(chords.seconds)
        played, of_chord = np.unique(figures(chords.keys), return_inverse=True)
        shared = np.zeros((len(self.scores), count), np.float32)
        for at, written in enumerate(self._figures):
            shared[at] = _around(np.isin(played, written)[of_chord].reshape(count, LINES).mean(axis=1))
        leaders = np.argsort(-shared, axis=0, kind="stable")[:_SHORTLIST]
        shares = np.take_along_axis(shared, leaders, axis=0)
        worth = shares >= np.maximum(settings.shared, settings.rival * shares[0])
        rows = {int(shared.sum(axis=1).argmax()): np.arange(len(take.notes))}
        rows.setdefault(self._likeliest(take), np.arange(len(take.notes)))  # which may lie in another octave
        for at in np.unique(leaders[worth]).tolist():
            near = _around(((leaders == at) & worth).any(axis=0)) > 0
            rows.setdefault(at, np.flatnonzero(near[chords.of_note]))
        return rows


def _around(values: np.ndarray) -> np.ndarray:
    window = np.full(2 * _REACH + 1, 1 / (2 * _REACH + 1))
    return np.convolve(values, window)[_REACH:-_REACH]


def _credit(found: Alignment) -> np.ndarray:
    """How well a score explains each note, counted in matched notes."""
    onsets = found.take.notes["onset_seconds"]
    credit = np.bincount(found.pairs[:, 0], minlength=len(onsets)).astype(float)
    credit[found.ornaments] += FAULT
    np.subtract.at(credit, np.searchsorted(onsets, found.missed_seconds).clip(max=len(onsets) - 1), FAULT)
    for one in found.passes:
        credit[one.take.start] -= JUMP
        credit[one.take.start : one.take.stop] -= _ONE_HAND * (one.hand is not None)
    return credit


def _path(credit: np.ndarray, grammar: Grammar) -> np.ndarray:
    """The row of `credit` for each column that earns most in all, where each change of row has a price."""
    totals, price = np.zeros(credit.shape), grammar.practice.pieces.change_notes
    so_far = np.zeros(len(credit))
    for column in range(credit.shape[1]):
        totals[:, column] = so_far = np.maximum(so_far, so_far.max() - price) + credit[:, column]
    path = totals.argmax(axis=0)
    for column in reversed(range(len(path) - 1)):
        if totals[path[column + 1], column] >= totals[path[column], column] - price:
            path[column] = path[column + 1]
    return path
