"""Stretches that a hand plays in the wrong octave, which are one fault each and not many wrong notes."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.music.alignment import Alignment
from assessor.music.alignment.events import OCTAVE
from assessor.music.alignment.matching import TimeMap
from assessor.music.notes import LEFT, RIGHT

_SHIFTS = (OCTAVE, -OCTAVE, 2 * OCTAVE, -2 * OCTAVE)


class Displaced(NamedTuple):
    hand: int
    octaves: int  # above the written notes, or below if negative
    pairs: np.ndarray  # rows of (take note, score note), in the order of playing


def displaced(alignment: Alignment, settings: ScoreSettings, reach_seconds: float) -> list[Displaced]:
    """A note may be struck `reach_seconds` from when it is due."""
    played, written = alignment.take.notes, alignment.reference.notes
    moved = [*_in_passes(alignment, reach_seconds), *_between_passes(alignment, settings)]
    if not moved and not any(alignment.octaves):
        return []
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


def _between_passes(alignment: Alignment, settings: ScoreSettings) -> Iterator[tuple[int, int]]:
    """Where nothing is in the right octave the aligner loses its place, and passes over notes on both sides."""
    played, written = alignment.take.notes["pitch"], alignment.reference.notes["pitch"]
    lefts = [(0, 0), *((one.take.stop, one.reference.stop) for one in alignment.passes)]
    rights = [
        *((one.take.start, one.reference.start) for one in alignment.passes),
        (len(played), len(written)),
    ]
    for (note, row), (note_stop, row_stop) in zip(lefts, rights, strict=True):
        count = min(note_stop - note, row_stop - row)
        if count < settings.octave_notes or not alignment.passes:
            continue
        if not note:  # the opening is counted back from where the take is found
            note, row = note_stop - count, row_stop - count
        heard, wanted = played[note : note + count], written[row : row + count]
        shared = {by: Counter(heard.tolist()) & Counter((wanted + by).tolist()) for by in (0, *_SHIFTS)}
        shift = max(shared, key=lambda by: shared[by].total())
        if shift and shared[shift].total() >= settings.octave_share * count:
            for key in shared[shift]:
                notes, rows = np.flatnonzero(heard == key), np.flatnonzero(wanted + shift == key)
                yield from zip((note + notes).tolist(), (row + rows).tolist(), strict=False)
