"""Note for note within one pass, once the route has said roughly where each chord belongs."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from assessor.music.alignment.events import KEYS
from assessor.music.alignment.settings import MatchSettings
from assessor.music.notes import Ornament
from assessor.music.windows import distinct

_ROUNDS = 2  # of drawing the time map and matching by it
_RIVALS = 3  # strikes of the key on each side of the due time that are considered
_ANY_MATCH = 0.3  # what a pair is worth at the limit of its reach; dead on time it is worth 1 more
_OUTER_GAP_SECONDS = 1  # the gap before the first chord and after the last
_SAME_SECONDS = 1e-6  # rounding


class TimeMap(NamedTuple):
    reference_seconds: np.ndarray
    take_seconds: np.ndarray

    def due(self, reference_seconds: np.ndarray) -> np.ndarray:
        """When moments of the reference fall in the take, going on at the mean tempo past either end."""
        source, target = self
        pace = (target[-1] - target[0]) / (source[-1] - source[0]) if len(source) > 1 else 1.0
        beyond = reference_seconds - np.clip(reference_seconds, source[0], source[-1])
        return np.interp(reference_seconds, source, target) + beyond * pace


class Matching(NamedTuple):
    pairs: np.ndarray  # rows of (played, written)
    time_map: TimeMap


def match(
    played: np.ndarray,
    written: np.ndarray,
    chord_seconds: np.ndarray,
    routed: np.ndarray,
    settings: MatchSettings,
) -> Matching | None:
    """Pair notes of equal pitch. Returns None if the two have no note in common.

    `chord_seconds` is the time of each written note's chord, and `routed` is the time of the chord to
    which the route sends each played note.
    """
    onsets = played["onset_seconds"]
    pairs = _on_route(played, written, chord_seconds, routed)
    if not len(pairs):
        return None
    loose = written["grace"] | (written["ornament"] & Ornament.ARPEGGIO > 0)
    lead = settings.grace_seconds * _graces_to_go(written["grace"])
    reach = np.where(loose, settings.loose_seconds, settings.reach_seconds)
    for _ in range(_ROUNDS):
        time_map = _time_map(pairs, onsets, written, chord_seconds)
        due = time_map.due(chord_seconds) - lead
        before, after = _gaps(time_map.take_seconds, due + lead)
        early, late = reach + settings.reach_gaps * before, reach + settings.reach_gaps * after
        found = _by_pitch(played, written["pitch"], due, early, late)
        pairs = found if len(found) else pairs
    pairs = pairs[np.argsort(pairs[:, 0])]
    return Matching(pairs, _time_map(pairs, onsets, written, chord_seconds))


def _on_route(
    played: np.ndarray, written: np.ndarray, chord_seconds: np.ndarray, routed: np.ndarray
) -> np.ndarray:
    times = distinct(chord_seconds)
    main = np.flatnonzero(~written["grace"])
    _, first, other = np.intersect1d(
        np.searchsorted(times, routed) * KEYS + played["pitch"],
        np.searchsorted(times, chord_seconds[main]) * KEYS + written["pitch"][main],
        return_indices=True,
    )
    return np.stack([first, main[other]], axis=1)


def _graces_to_go(grace: np.ndarray) -> np.ndarray:
    """For each note, how many notes on the next main note is: 0 for a main note."""
    index = np.arange(len(grace))
    return np.minimum.accumulate(np.where(grace, len(grace), index)[::-1])[::-1] - index


def _time_map(
    pairs: np.ndarray, onsets: np.ndarray, written: np.ndarray, chord_seconds: np.ndarray
) -> TimeMap:
    """A point for each written chord at the median of its played notes, without the points out of order."""
    main = ~written["grace"][pairs[:, 1]]
    kept = pairs[main] if main.any() else pairs
    source, target = chord_seconds[kept[:, 1]], onsets[kept[:, 0]]
    order = np.lexsort((target, source))
    source, first, count = np.unique(source[order], return_index=True, return_counts=True)
    target = (target[order][first + (count - 1) // 2] + target[order][first + count // 2]) / 2
    if (np.diff(target) > 0).all():
        return TimeMap(source, target)
    rising = _heaviest_chain(target, count)
    return TimeMap(source[rising], target[rising])


def _gaps(anchors: np.ndarray, due: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The time from each due moment back to the matched chord before it, and on to the one after it."""
    padded = np.concatenate([anchors[:1] - _OUTER_GAP_SECONDS, anchors, anchors[-1:] + _OUTER_GAP_SECONDS])
    before = padded[np.searchsorted(anchors, due - _SAME_SECONDS)]
    after = padded[np.searchsorted(anchors, due + _SAME_SECONDS) + 1]
    return abs(due - before), abs(after - due)


def _by_pitch(
    played: np.ndarray, pitch: np.ndarray, due: np.ndarray, early: np.ndarray, late: np.ndarray
) -> np.ndarray:
    """For each key, the pairing that keeps its strikes in order and as near to their due times as can be."""
    onsets = played["onset_seconds"]
    # Sorting by `pitch * span + time` puts all the strikes of one key before those of the next.
    span = max(onsets.max(), due.max()) - min(onsets.min(), due.min()) + 1
    strikes = np.argsort(played["pitch"], kind="stable")
    wanted = np.argsort(pitch, kind="stable")
    nearest = np.searchsorted((played["pitch"] * span + onsets)[strikes], (pitch * span + due)[wanted])
    rival = nearest[:, None] + np.arange(_RIVALS - 1, -_RIVALS - 1, -1)
    note, own = strikes[np.clip(rival, 0, len(strikes) - 1)], wanted[:, None]
    delay = onsets[note] - due[own]
    promptness = 1 - np.where(delay < 0, -delay / early[own], delay / late[own])
    same_key = (rival >= 0) & (rival < len(strikes)) & (played["pitch"][note] == pitch[own])
    possible = same_key & (promptness > 0)
    rows, columns = np.nonzero(possible)[0], rival[possible]
    chain = _heaviest_chain(columns, promptness[possible] ** 2 + _ANY_MATCH)
    return np.stack([strikes[columns[chain]], wanted[rows[chain]]], axis=1)


def _heaviest_chain(columns: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The heaviest strictly rising subsequence. One note's rivals come falling, so one at most wins.

    It is the heaviest of each falling run, wherever those rise. Only the other stretches are searched.
    """
    if not len(columns):
        return np.zeros(0, np.intp)
    begins_run = np.append(True, columns[1:] > columns[:-1])
    chosen = weights == np.maximum.reduceat(weights, np.flatnonzero(begins_run))[begins_run.cumsum() - 1]
    all_rise = np.maximum.accumulate(columns)[:-1] < np.minimum.accumulate(columns[::-1])[-2::-1]
    stretch = np.append(0, all_rise.cumsum())
    is_contested = np.zeros(len(columns), bool)
    is_contested[stretch[chosen][1:][np.diff(columns[chosen]) <= 0]] = True
    contested = np.flatnonzero(is_contested[stretch])
    chosen[contested] = False
    chosen[contested[_searched_chain(columns[contested], weights[contested])]] = True
    return np.flatnonzero(chosen)


def _searched_chain(columns: np.ndarray, weights: np.ndarray) -> np.ndarray:
    ends: list[float] = [-np.inf]
    totals, cells = [0.0], [-1]
    before = []
    for cell, (column, weight) in enumerate(zip(columns.tolist(), weights.tolist(), strict=True)):
        if column > ends[-1]:  # the usual case: it extends the heaviest chain so far
            before.append(cells[-1])
            ends.append(column)
            totals.append(totals[-1] + weight)
            cells.append(cell)
            continue
        at = bisect_left(ends, column)
        total = totals[at - 1] + weight
        before.append(cells[at - 1])
        stop = at
        while stop < len(ends) and totals[stop] < total:
            stop += 1
        if stop == len(ends) or ends[stop] != column:
            ends[at:stop], totals[at:stop], cells[at:stop] = [column], [total], [cell]
    chain, cell = [], cells[-1]
    while cell >= 0:
        chain.append(cell)
        cell = before[cell]
    return np.array(chain[::-1], np.intp)
