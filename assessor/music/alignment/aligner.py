"""The aligner from end to end: route, passes, notes, jumps.

A jump costs more with distance, and less after a pause, to the top, or between times through a repeat. Within
each pass, each key's strikes are paired in order by nearness to a time map, which is then redrawn. `align(a,
b)` shows the retries of `a` only, so it is not the mirror image of `align(b, a)`.

Where a passage is written twice note for note, a jump can be placed in the wrong copy. A variation on the
same melody may count as the same piece. A long stretch played again without a pause is taken for an added
repeat. A single added grace note is listed as extra, since it may as well be a slip.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from assessor.music.alignment.events import (
    BOTH,
    KEYS,
    LOST,
    OCTAVE,
    ChordKeys,
    States,
    chord_keys,
    places,
    played_by,
    states_of,
)
from assessor.music.alignment.jumps import Page
from assessor.music.alignment.leftovers import in_trill, ornament_notes, stand_ins, through_tremolo
from assessor.music.alignment.likeness import likely_octaves, similarity
from assessor.music.alignment.matching import TimeMap, match
from assessor.music.alignment.path import Route, find_route
from assessor.music.alignment.result import Alignment, Pass
from assessor.music.alignment.settings import AlignmentSettings
from assessor.music.notes import LEFT, RIGHT
from assessor.music.performance import Performance

_GOOD_ENOUGH = 0.85  # the similarity and share of matched notes at which no other octave is tried
_OCTAVE_GAIN = 1.1  # how many times better another octave must be


class _Leg(NamedTuple):
    """A part of the route between two jumps."""

    rows: range  # of the take
    routed: np.ndarray  # the written chord to which each of them is sent
    hand: int  # BOTH, RIGHT or LEFT


class _Notes(NamedTuple):
    pairs: np.ndarray
    wrong: np.ndarray
    ornaments: np.ndarray
    missed: np.ndarray
    missed_seconds: np.ndarray


_NO_PAIRS, _NO_ROWS = np.zeros((0, 2), np.intp), np.zeros(0, np.intp)
_NO_NOTES = _Notes(_NO_PAIRS, _NO_PAIRS, _NO_ROWS, _NO_ROWS, np.zeros(0))


def align(
    take: Performance,
    reference: Performance,
    settings: AlignmentSettings | None = None,
    *,
    afresh: np.ndarray | None = None,
) -> Alignment:
    """Align a take with its score or with another take. Unrelated music gets a low `similarity`.

    `settings` is a grammar's `alignment` section, by default that of `classical`. `afresh` marks notes of the
    take at which the player may well start anywhere, as after a silence in practice.
    """
    settings = settings or AlignmentSettings.default()
    best = _align(take, reference, settings, afresh)
    if best.similarity < _GOOD_ENOUGH or len(best.pairs) < _GOOD_ENOUGH * len(take.notes):
        for octaves in likely_octaves(take, reference):
            moved = _align_at(take, reference, octaves, settings, afresh)
            if moved.same_piece and worth(moved) > _OCTAVE_GAIN * worth(best):
                best = moved
    return best


def worth(alignment: Alignment) -> float:
    """Which of two alignments of one take explains more of it."""
    return alignment.similarity * len(alignment.pairs)


def _align_at(
    take: Performance,
    reference: Performance,
    octaves: tuple[int, int],
    settings: AlignmentSettings,
    afresh: np.ndarray | None,
) -> Alignment:
    """Align with the reference's hands moved by whole octaves."""
    notes, semitones = reference.notes.copy(), OCTAVE * np.array(octaves)
    notes["pitch"] = (notes["pitch"] + semitones[notes["hand"]]).clip(0, KEYS - 1)
    found = _align(take, replace(reference, notes=notes), settings, afresh)
    pairs, wrong = found.pairs, found.wrong
    if reference.hands_inferred:  # A note that was given to the wrong hand has moved by the wrong amount.
        interval = take.notes["pitch"][wrong[:, 0]] - reference.notes["pitch"][wrong[:, 1]]
        right = np.isin(interval, semitones)
        pairs, wrong = np.unique(np.concatenate([pairs, wrong[right]]), axis=0), wrong[~right]
    heard = notes["hand"][pairs[:, 1]]
    octaves = (octaves[RIGHT] * (RIGHT in heard), octaves[LEFT] * (LEFT in heard))
    return replace(found, reference=reference, pairs=pairs, wrong=wrong, octaves=octaves)


def _align(
    take: Performance, reference: Performance, settings: AlignmentSettings, afresh: np.ndarray | None
) -> Alignment:
    played, written = chord_keys(take), chord_keys(reference)
    states = states_of(reference, written, ornament_step=settings.ornaments.widest_step)
    passes, parts = [], [_NO_NOTES]
    fresh_chords = frozenset(() if afresh is None else played.of_note[afresh].tolist())
    for leg in _legs(find_route(played, states, fresh_chords), states, played):
        if found := _follow(take, reference, written, leg, settings):
            passes.append(found[0])
            parts.append(found[1])
    notes = _Notes(*map(np.concatenate, zip(*parts, strict=True)))
    spare, inside = np.ones(len(take.notes), bool), np.zeros(len(take.notes), bool)
    spare[np.concatenate([notes.pairs[:, 0], notes.wrong[:, 0], notes.ornaments])] = False
    for one in passes:
        inside[one.take.start : one.take.stop] = True
    page = Page(reference, written, places(reference, written), settings.jumps)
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


def _legs(route: Route, states: States, played: ChordKeys) -> Iterator[_Leg]:
    """The route cut at its jumps, without the parts where something else is played."""
    chord, hand = states.chord[route.state], states.hand[route.state]
    goes_straight_on = (np.diff(chord) == 1) & (np.diff(hand) == 0)
    cuts = 1 + np.flatnonzero(route.jumped[1:] & ~goes_straight_on)
    for first, stop in pairwise([0, *cuts.tolist(), len(chord)]):
        if hand[first] != LOST:
            rows = played.notes_of(first, stop)
            yield _Leg(rows, chord[played.of_note[rows.start : rows.stop]], int(hand[first]))


def _follow(
    take: Performance, reference: Performance, chords: ChordKeys, leg: _Leg, settings: AlignmentSettings
) -> tuple[Pass, _Notes] | None:
    """The pass that a leg makes, and what becomes of each of its notes."""
    rows, columns = leg.rows, _written_notes(leg, chords, len(take.notes), settings.jumps.short_skip_chords)
    if rows.stop == len(take.notes):
        columns = through_tremolo(reference.notes, columns)
    played, written = take.notes[rows.start : rows.stop], reference.notes[columns.start : columns.stop]
    chord_seconds = chords.seconds[chords.of_note[columns.start : columns.stop]]
    routed_seconds = chords.seconds[leg.routed]
    matching = match(played, written, chord_seconds, routed_seconds, settings.matches)
    if matching is None:
        return None
    pairs, time_map = matching

    spare = np.ones(len(played), bool)
    spare[pairs[:, 0]] = False
    ornaments = ornament_notes(played, spare, written, time_map, settings.ornaments)
    spares = np.flatnonzero(spare & ~ornaments)

    of_other_hand = ~played_by(written, leg.hand)
    other_hand_strikes = spare.sum() + of_other_hand[pairs[:, 1]].sum()
    hand = BOTH if other_hand_strikes > settings.matches.silent_hand * of_other_hand.sum() else leg.hand

    optional = written["grace"] | in_trill(written, settings.ornaments, recorded=reference.recorded)
    wanted = played_by(written, hand) & ~optional
    wanted[pairs[:, 1]] = False
    missing = np.flatnonzero(wanted)

    due = time_map.due(chord_seconds[missing]).clip(min=0)
    heard = _when_heard(chord_seconds[missing], due, time_map, routed_seconds, played["onset_seconds"])
    stand_in, replaced = stand_ins(
        played[spares], written["pitch"][missing], due, heard, settings.wrong_notes
    ).T
    offset = np.array([rows.start, columns.start])
    lone_hand = None if hand == BOTH else hand
    return (
        Pass(rows, columns, time_map.take_seconds, time_map.reference_seconds, lone_hand),
        _Notes(
            pairs=pairs + offset,
            wrong=np.stack([spares[stand_in], missing[replaced]], axis=1) + offset,
            ornaments=np.flatnonzero(ornaments) + rows.start,
            missed=np.delete(missing, replaced) + columns.start,
            missed_seconds=np.delete(due, replaced),
        ),
    )


def _written_notes(leg: _Leg, chords: ChordKeys, take_notes: int, short_skip_chords: int) -> range:
    """The notes that a leg goes over. Very near either end, a chord is missed rather than not reached."""
    first, stop, count = leg.routed[0], leg.routed[-1] + 1, len(chords.seconds)
    if leg.rows.start == 0 and first <= short_skip_chords:
        first = 0
    if leg.rows.stop == take_notes and stop >= count - short_skip_chords:
        stop = count
    return chords.notes_of(first, stop)


def _when_heard(
    chord_seconds: np.ndarray,
    due: np.ndarray,
    time_map: TimeMap,
    routed_seconds: np.ndarray,
    onsets: np.ndarray,
) -> np.ndarray:
    """When written chords were played. One that is wrong throughout is not on the map, so the route says."""
    sent = np.searchsorted(routed_seconds, chord_seconds).clip(max=len(routed_seconds) - 1)
    on_route = routed_seconds[sent] == chord_seconds
    on_map = np.isin(chord_seconds, time_map.reference_seconds)
    return np.where(on_route & ~on_map, onsets[sent], due)
