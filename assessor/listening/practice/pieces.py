"""Which of several scores each part of a recording follows.

Shared figures shortlist a few scores for each stretch, and only those are aligned with it. The work is
therefore that of a few alignments, however many scores there are.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assessor.listening.grammar import Grammar
from assessor.listening.microphone import mended_by
from assessor.listening.practice.attempts import aligned, attempts_in, is_played
from assessor.listening.practice.results import Attempt
from assessor.music.alignment import Alignment, in_key_of
from assessor.music.alignment.candidates import LINES, figures
from assessor.music.alignment.events import chord_keys
from assessor.music.alignment.likeness import FAULT, JUMP, all_figures
from assessor.music.alignment.transposition import shapes
from assessor.music.performance import Performance

_REACH = 12  # chords on each side over which shared figures are counted
_SHORTLIST = 3  # scores for one stretch
_ONE_HAND = 0.3  # taken off each note, so that a score which is played in full beats a duet that holds it


class Shelved(NamedTuple):
    """A score that need not be read until it is wanted."""

    file: str
    figures: np.ndarray
    read: Callable[[], Performance]


def shelved(score: Performance) -> Shelved:
    return Shelved(score.file, all_figures(score), lambda: score)


class _Trial(NamedTuple):
    rows: np.ndarray  # of the take
    attempts: list[Attempt]  # none if they could all be chance
    credit: np.ndarray  # for each note of the whole take


def find_attempts(
    take: Performance, shelf: Sequence[Shelved], grammar: Grammar
) -> tuple[Performance, list[Attempt]]:
    """The take, moved back if a transpose switch was on, and its attempts in order. What follows no score is left out."""
    take, attempts = _in_any_key(take, shelf, grammar)
    followed = {attempt.score for attempt in attempts}
    played = [one for one in shelf if one.file in followed or len(shelf) == 1]
    if take.source != "audio" or not played:
        return take, attempts
    for one in played:
        take = mended_by(take, one.read(), grammar.microphone, grammar.alignment)
    return take, _Search(take, played, grammar).attempts()


def _in_any_key(
    take: Performance, shelf: Sequence[Shelved], grammar: Grammar
) -> tuple[Performance, list[Attempt]]:
    if not shelf:
        return take, []
    attempts = _Search(take, shelf, grammar).attempts()
    if _placed(attempts) > len(take.notes) / 2:
        return take, attempts
    heard = np.unique(shapes(all_figures(take)))
    written = (np.unique(shapes(one.figures)) for one in shelf)
    likeliest = int(np.argmax([np.isin(one, heard).sum() / np.sqrt(len(one)) for one in written]))
    moved = in_key_of(take, shelf[likeliest].read(), grammar.alignment)
    if moved is take and len(shelf) == 1:
        return take, attempts
    again = _Search(moved, shelf, grammar).attempts(first=likeliest)  # which may also lie in another octave
    return (moved, again) if _placed(again) > _placed(attempts) else (take, attempts)


def _placed(attempts: list[Attempt]) -> int:
    return sum(len(one.notes) for one in attempts)


class _Search:
    def __init__(self, take: Performance, shelf: Sequence[Shelved], grammar: Grammar) -> None:
        self.take, self.shelf, self.grammar, self.chords = take, shelf, grammar, chord_keys(take)
        self.settings = grammar.practice

    def attempts(self, first: int | None = None) -> list[Attempt]:
        trials = {at: trial for at, trial in self._trials(first) if trial.attempts}
        gaps = np.diff(self.chords.seconds, prepend=-np.inf)
        edges = (gaps >= self.settings.attempts.pause_seconds) | (np.arange(len(gaps)) % _REACH == 0)
        stretch = np.cumsum(edges)[self.chords.of_note] - 1
        while trials:
            credit = np.array([np.bincount(stretch, one.credit) for one in trials.values()])
            chosen = np.array(list(trials))[_path(credit, self.settings.pieces.change_notes)][stretch]
            found = {}
            for at in np.unique(chosen).tolist():
                rows = np.flatnonzero(chosen == at)
                found[at] = (
                    trials[at] if np.array_equal(rows, trials[at].rows) else self._try(at, rows)
                ).attempts
            if all(found.values()):
                return sorted((one for some in found.values() for one in some), key=lambda one: one.start)
            trials = {at: trial for at, trial in trials.items() if found.get(at)}
        return []

    def _trials(self, first: int | None) -> Iterator[tuple[int, _Trial]]:
        """One score is tried on the whole take. Others are tried where they are likely and nothing has fitted well."""
        settings, of_note = self.settings.pieces, self.chords.of_note
        shared = self._shared()
        leaders = np.argsort(-shared, axis=0, kind="stable")[:_SHORTLIST]
        shares = np.take_along_axis(shared, leaders, axis=0)
        worth = shares >= np.maximum(settings.shared, settings.rival * shares[0])
        order = np.argsort(
            -np.bincount(leaders[worth], shares[worth], len(self.shelf)), kind="stable"
        ).tolist()
        first = order[0] if first is None else first
        yield first, (trial := self._try(first, np.arange(len(of_note))))
        best, sizes = trial.credit, np.bincount(of_note)
        for at in order[: len(np.unique(leaders[worth]))]:
            likely = ((leaders == at) & worth).any(axis=0)
            wanted = likely & (_around(np.bincount(of_note, best) / sizes) < settings.explained)
            if at != first and wanted.sum() > _REACH / 2:
                where = likely if wanted.sum() > likely.sum() / _SHORTLIST else wanted
                yield at, (trial := self._try(at, np.flatnonzero((_around(where) > 0)[of_note])))
                best = np.maximum(best, trial.credit)

    def _shared(self) -> np.ndarray:
        """For each score and chord, the share of the figures played around it that the score has."""
        played, of_chord = np.unique(figures(self.chords.keys), return_inverse=True)
        known = (np.isin(played, one.figures)[of_chord].reshape(-1, LINES) for one in self.shelf)
        return np.array([_around(one.mean(axis=1)).astype(np.float16) for one in known])

    def _try(self, at: int, rows: np.ndarray) -> _Trial:
        score, credit = self.shelf[at].read(), np.zeros(len(self.take.notes))
        found = aligned(replace(self.take, notes=self.take.notes[rows]), score, self.grammar)
        attempts = attempts_in(found, rows, self.settings.attempts)
        if not is_played(score, attempts, self.settings.pieces):
            return _Trial(rows, [], credit)
        credit[rows] = _credit(found)
        return _Trial(rows, attempts, credit)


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


def _path(credit: np.ndarray, price: float) -> np.ndarray:
    """The row of `credit` for each column that earns most in all, where each change of row has a price."""
    totals = np.zeros(credit.shape)
    so_far = np.zeros(len(credit))
    for column in range(credit.shape[1]):
        totals[:, column] = so_far = np.maximum(so_far, so_far.max() - price) + credit[:, column]
    path = totals.argmax(axis=0)
    for column in reversed(range(len(path) - 1)):
        if totals[path[column + 1], column] >= totals[path[column], column] - price:
            path[column] = path[column + 1]
    return path
