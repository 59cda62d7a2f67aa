"""Keys that are tried before a piece, or touched after it, are no part of the take."""

from dataclasses import replace

import numpy as np

from assessor.listening.grammar import Grammar
from assessor.music.alignment import align, in_key_of
from assessor.music.alignment.events import chord_keys
from assessor.music.assumptions import Assumption
from assessor.music.bars import with_only
from assessor.music.notes import silences
from assessor.music.performance import Performance
from assessor.words import counted, listed

_MOST_TRIED = 2  # silences at each end, since trying one costs two alignments


def without_strays(take: Performance, score: Performance | None, grammar: Grammar) -> Performance:
    """Leave out a few notes that a silence parts from either end, unless they may be an attempt at the music."""
    count, few = len(take.notes), grammar.shortest.notes
    breaks = np.flatnonzero(silences(take.notes) >= grammar.practice.attempts.break_seconds).tolist()
    first, stop = 0, count
    for cut in reversed([cut for cut in breaks if cut < few <= count - cut][-_MOST_TRIED:]):
        if _is_stray(take, slice(0, cut), slice(cut, stop), score, grammar):
            first = cut
            break
    for cut in [cut for cut in breaks if count - cut < few <= cut - first][:_MOST_TRIED]:
        if _is_stray(take, slice(cut, count), slice(first, cut), score, grammar):
            stop = cut
            break
    ends = {"before": first, "after": count - stop}
    said = [f"{counted(notes, 'stray note')} {side} the piece" for side, notes in ends.items() if notes]
    if not said:
        return take
    part = with_only(take, take.notes[first:stop])
    left_out = Assumption("strays_left_out", f"Left out {listed(said)}.")
    return replace(part, assumptions=(left_out, *take.assumptions))


def _is_stray(
    take: Performance, few: slice, rest: slice, score: Performance | None, grammar: Grammar
) -> bool:
    apart, music = (with_only(take, take.notes[rows]) for rows in (few, rest))
    before, chords, settings = few.start < rest.start, chord_keys(apart).keys, grammar.practice
    if before and len(chords) > 1 and (chords[0] & chord_keys(music).keys[0]).any():
        return False  # a false start
    if score:
        without, onsets = _written_rows(music, score, grammar), score.notes["onset_seconds"]
        both = with_only(take, take.notes[min(few.start, rest.start) : max(few.stop, rest.stop)])
        reaches_edge = onsets[0 if before else -1] in onsets[without]
        return reaches_edge and len(_written_rows(both, score, grammar)) <= len(without)
    if not before:
        return False  # a last chord may be long in coming, and is often on keys of its own
    unused = np.isin(apart.notes["pitch"], music.notes["pitch"]).mean() < settings.attempts.least_right
    long_before = silences(take.notes)[few.stop] >= settings.runs.wait_seconds / 2
    return bool(long_before and (unused or len(chords) < settings.attempts.fewest_chords))


def _written_rows(take: Performance, score: Performance, grammar: Grammar) -> np.ndarray:
    return np.unique(align(in_key_of(take, score, grammar.alignment), score, grammar.alignment).pairs[:, 1])
