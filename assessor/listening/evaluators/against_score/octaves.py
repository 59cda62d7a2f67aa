"""Stretches that a hand plays in the wrong octave, which are one fault each and not many wrong notes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.music.alignment import Alignment, align
from assessor.music.alignment.events import KEYS, OCTAVE
from assessor.music.alignment.matching import TimeMap
from assessor.music.alignment.settings import AlignmentSettings
from assessor.music.notes import LEFT, RIGHT
from assessor.music.performance import Performance
from assessor.music.windows import running_mean, running_median

_SHIFTS = (OCTAVE, -OCTAVE, 2 * OCTAVE, -2 * OCTAVE)
_MIDDLE_C = 60


class Displaced(NamedTuple):
    hand: int
    octaves: int  # above the written notes, or below if negative
    pairs: np.ndarray  # rows of (take note, score note), in the order of playing


def displaced(alignment: Alignment, settings: ScoreSettings, reach_seconds: float) -> list[Displaced]:
    """A note may be struck `reach_seconds` from when it is due."""
    played, written = alignment.take.notes, alignment.reference.notes
    moved = list(_in_passes(alignment, reach_seconds))
    pairs = np.concatenate([alignment.pairs, np.array(moved, np.intp).reshape(-1, 2)])
    pairs = pairs[np.argsort(pairs[:, 0])]
    found = []
    for hand in (RIGHT, LEFT):
        own = pairs[written["hand"][pairs[:, 1]] == hand]
        octaves = (played["pitch"][own[:, 0]] - written["pitch"][own[:, 1]]) // OCTAVE
        for shift in np.unique(octaves[octaves != 0]).tolist():
            rows = np.flatnonzero(octaves == shift)
            # A key that both octaves use passes for a right note, so a few of those do not end a stretch.
            for run in np.split(rows, 1 + np.flatnonzero(np.diff(rows) > settings.octave_notes)):
                if len(run) >= max(settings.octave_notes, np.ptp(run) / 2):
                    found.append(Displaced(hand, shift, own[run]))
    return found


def _in_passes(alignment: Alignment, reach_seconds: float) -> Iterator[tuple[int, int]]:
    """Each written note that was not played, with a spare note of its letter that was struck in its time."""
    played, written = alignment.take.notes, alignment.reference.notes
    wrong = alignment.wrong
    in_place = np.isin(played["pitch"][wrong[:, 0]] - written["pitch"][wrong[:, 1]], _SHIFTS)
    yield from wrong[in_place].tolist()
    spare = np.union1d(alignment.extra, wrong[~in_place, 0])
    paired = np.concatenate([alignment.pairs, wrong[in_place]])
    onsets, pitches, used = played["onset_seconds"][spare], played["pitch"][spare].tolist(), set()
    for one in alignment.passes:
        inside = (paired[:, 0] >= one.take.start) & (paired[:, 0] < one.take.stop)
        absent = np.ones(len(one.reference), bool)
        absent[paired[inside, 1] - one.reference.start] = False
        rows = np.flatnonzero(absent) + one.reference.start
        due = TimeMap(one.reference_seconds, one.take_seconds).due(written["onset_seconds"][rows])
        firsts, stops = np.searchsorted(onsets, [due - reach_seconds, due + reach_seconds]).tolist()
        for row, key, first, stop in zip(
            rows.tolist(), written["pitch"][rows].tolist(), firsts, stops, strict=True
        ):
            near = [at for at in range(first, stop) if pitches[at] - key in _SHIFTS and at not in used]
            if near:
                used.add(at := min(near, key=lambda at: abs(pitches[at] - key)))
                yield int(spare[at]), row


def follow_octaves(
    alignment: Alignment, aligning: AlignmentSettings, settings: ScoreSettings, reach_seconds: float
) -> Alignment:
    """The alignment made again with each stretch of the score where it was played, if that explains more.

    The aligner only moves a hand as a whole, and loses its way where a part of the take is moved.
    """
    take, score = alignment.take, alignment.reference
    spare = np.zeros(len(take.notes))
    spare[alignment.extra] = spare[alignment.wrong[:, 0]] = 1
    lost = running_mean(spare, settings.octave_notes) >= settings.octave_share
    stretches = displaced(alignment, settings, reach_seconds) if spare.sum() >= settings.octave_notes else []
    if not lost.any() and not any(spare[one.pairs[:, 0]].any() for one in stretches):
        return alignment
    notes = score.notes.copy()
    notes["pitch"] = (notes["pitch"] + OCTAVE * _octaves(take, score, aligning, settings)).clip(0, KEYS - 1)
    if np.array_equal(notes["pitch"], score.notes["pitch"]):
        return alignment
    moved = align(take, replace(score, notes=notes), aligning)
    better = len(moved.pairs) > len(alignment.pairs) and moved.similarity >= alignment.similarity
    return replace(moved, reference=score) if better else alignment


def _octaves(
    take: Performance, score: Performance, aligning: AlignmentSettings, settings: ScoreSettings
) -> np.ndarray:
    """How many octaves up each written note's hand is playing there, by an alignment that is blind to them."""
    played, written = take.notes["pitch"], score.notes["pitch"]
    notes, rows = align(_in_one_octave(take), _in_one_octave(score), aligning).pairs.T
    # A chord's notes of one letter are told apart by their order.
    same = score.notes["onset_seconds"][rows], written[rows] % OCTAVE
    notes, rows = notes[np.lexsort((played[notes], *same))], rows[np.lexsort((written[rows], *same))]
    apart = np.full(len(written), np.nan)
    apart[rows] = (played[notes] - written[rows]) // OCTAVE
    octaves = np.zeros(len(written), np.int16)
    for hand in (RIGHT, LEFT):
        own = np.flatnonzero(score.notes["hand"] == hand)
        if len(known := own[~np.isnan(apart[own])]):
            usual = running_median(apart[known], settings.octave_notes - 1)
            octaves[own] = np.round(np.interp(own, known, usual))
    return octaves


def _in_one_octave(piece: Performance) -> Performance:
    notes = piece.notes.copy()
    notes["pitch"] = notes["pitch"] % OCTAVE + _MIDDLE_C
    return replace(piece, notes=notes)
