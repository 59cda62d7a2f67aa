"""The aligner from end to end: route, passes, notes, jumps."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from assessor.music.alignment.events import BOTH, KEYS, LOST, Chords, chords_of, places, played_by, states_of
from assessor.music.alignment.jumps import SHORT_SKIP_CHORDS, Page
from assessor.music.alignment.leftovers import ornament_notes, shakes, stand_ins
from assessor.music.alignment.likeness import likely_octaves, similarity
from assessor.music.alignment.matching import match
from assessor.music.alignment.path import find_route
from assessor.music.alignment.result import Alignment, Pass
from assessor.music.notes import LEFT, RIGHT
from assessor.music.performance import Performance

_GOOD_ENOUGH = 0.85  # the similarity and share of matched notes at which no other octave is tried
_OCTAVE_GAIN = 1.1  # how many times better another octave must be
_SILENT_HAND = 0.5  # a hand plays alone if the other strikes fewer keys than this share of its notes


class _Notes(NamedTuple):
    pairs: np.ndarray
    wrong: np.ndarray
    ornaments: np.ndarray
    missed: np.ndarray
    missed_seconds: np.ndarray


_NO_PAIRS, _NO_ROWS = np.zeros((0, 2), np.intp), np.zeros(0, np.intp)
_NO_NOTES = _Notes(_NO_PAIRS, _NO_PAIRS, _NO_ROWS, _NO_ROWS, np.zeros(0))


def align(take: Performance, reference: Performance) -> Alignment:
    """Align a take with its score or with another take. Unrelated music gets a low `similarity`."""
    best = _align(take, reference)
    if best.similarity < _GOOD_ENOUGH or len(best.pairs) < _GOOD_ENOUGH * len(take.notes):
        for octaves in likely_octaves(take, reference):
            moved = _align_at(take, reference, octaves)
            if moved.same_piece and _worth(moved) > _OCTAVE_GAIN * _worth(best):
                best = moved
    return best


def _worth(alignment: Alignment) -> float:
    return alignment.similarity * len(alignment.pairs)


def _align_at(take: Performance, reference: Performance, octaves: tuple[int, int]) -> Alignment:
    """Align with the reference's hands moved by whole octaves."""
    notes = reference.notes.copy()
    notes["pitch"] = (notes["pitch"] + 12 * np.array(octaves)[notes["hand"]]).clip(0, KEYS - 1)
    found = _align(take, replace(reference, notes=notes))
    pairs, wrong = found.pairs, found.wrong
    if reference.hands_inferred:  # A note that was given to the wrong hand has moved by the wrong amount.
        interval = take.notes["pitch"][wrong[:, 0]] - reference.notes["pitch"][wrong[:, 1]]
        right = np.isin(interval, 12 * np.array(octaves))
        pairs, wrong = np.unique(np.concatenate([pairs, wrong[right]]), axis=0), wrong[~right]
    heard = notes["hand"][pairs[:, 1]]
    octaves = (octaves[RIGHT] * (RIGHT in heard), octaves[LEFT] * (LEFT in heard))
    return replace(found, reference=reference, pairs=pairs, wrong=wrong, octaves=octaves)


def _align(take: Performance, reference: Performance) -> Alignment:
    played, written = chords_of(take), chords_of(reference)
    states = states_of(reference, written)
    route = find_route(played, states)
    routed, hand = states.chord[route.state], states.hand[route.state]
    onward = (np.diff(routed, prepend=-9) == 1) & (np.diff(hand, prepend=-9) == 0)
    edges = [0, *np.flatnonzero(route.jumped & ~onward).tolist(), len(routed)]
    passes, parts = [], [_NO_NOTES]
    for first, stop in pairwise(edges):
        if hand[first] == LOST:
            continue
        rows = range(*np.searchsorted(played.of_note, [first, stop]).tolist())
        found = _follow(
            take, reference, written, rows, routed[played.of_note[rows.start : rows.stop]], int(hand[first])
        )
        if found:
            passes.append(found[0])
            parts.append(found[1])
    notes = _Notes(*map(np.concatenate, zip(*parts, strict=True)))
    spare, inside = np.ones(len(take.notes), bool), np.zeros(len(take.notes), bool)
    spare[np.concatenate([notes.pairs[:, 0], notes.wrong[:, 0], notes.ornaments])] = False
    for one in passes:
        inside[one.take.start : one.take.stop] = True
    page = Page(reference, written, places(reference, written))
    result = Alignment(
        take=take,
        reference=reference,
        **notes._asdict(),
        extra=np.flatnonzero(spare),
        passes=tuple(passes),
        jumps=page.jumps(passes),
        take_covered=inside,
        reference_covered=page.covered(passes),
        similarity=0.0,
        octaves=(0, 0),
    )
    return replace(result, similarity=similarity(result, played))


def _follow(
    take: Performance, reference: Performance, chords: Chords, rows: range, routed: np.ndarray, hand: int
) -> tuple[Pass, _Notes] | None:
    """One pass and its notes, from the chord to which the route sends each of `rows`."""
    first, stop, count = routed[0], routed[-1] + 1, len(chords.seconds)
    if (
        rows.start == 0 and first <= SHORT_SKIP_CHORDS
    ):  # So near an end, a chord is missed rather than not reached.
        first = 0
    if rows.stop == len(take.notes) and stop >= count - SHORT_SKIP_CHORDS:
        stop = count
    columns = range(*np.searchsorted(chords.of_note, [first, stop]).tolist())
    played, written = take.notes[rows.start : rows.stop], reference.notes[columns.start : columns.stop]
    chord_seconds = chords.seconds[chords.of_note[columns.start : columns.stop]]
    matching = match(played, written, chord_seconds, chords.seconds[routed])
    if matching is None:
        return None
    pairs, time_map = matching
    spare = np.ones(len(played), bool)
    spare[pairs[:, 0]] = False
    ornaments = spare & ornament_notes(played, written, time_map)
    others = ~played_by(written, hand)
    if spare.sum() + others[pairs[:, 1]].sum() > _SILENT_HAND * others.sum():
        hand = BOTH
    wanted = ~written["grace"] & played_by(written, hand)
    wanted &= ~shakes(written, recorded=reference.recorded)
    wanted[pairs[:, 1]] = False
    spares, missing = np.flatnonzero(spare & ~ornaments), np.flatnonzero(wanted)
    due = time_map.due(chord_seconds[missing]).clip(min=0)
    # A chord that is wrong throughout has no point on the map, so the route says when it was played.
    sent = np.searchsorted(routed, chords.of_note[columns.start + missing]).clip(max=len(routed) - 1)
    unmapped = ~np.isin(chord_seconds[missing], time_map.reference_seconds)
    heard = np.where(
        unmapped & (chords.seconds[routed[sent]] == chord_seconds[missing]),
        played["onset_seconds"][sent],
        due,
    )
    found = stand_ins(
        played[spares], written["pitch"][missing], due, np.minimum(due, heard), np.maximum(due, heard)
    )
    offset = np.array([rows.start, columns.start])
    return (
        Pass(
            rows, columns, time_map.take_seconds, time_map.reference_seconds, None if hand == BOTH else hand
        ),
        _Notes(
            pairs + offset,
            np.stack([spares[found[:, 0]], missing[found[:, 1]]], axis=1) + offset,
            np.flatnonzero(ornaments) + rows.start,
            np.delete(missing, found[:, 1]) + columns.start,
            np.delete(due, found[:, 1]),
        ),
    )
