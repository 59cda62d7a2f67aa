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
    openings = [cut for cut in reversed(breaks) if cut < few <= count - cut][:_MOST_TRIED]
    first = next((cut for cut in openings if _is_tried_first(take, cut, score, grammar)), 0)
    stop = count
    if score:  # by ear, a last chord that is long in coming cannot be told from strays
        closes = [cut for cut in breaks if count - cut < few <= cut - first][:_MOST_TRIED]
        rest = take.notes[first:]
        stop = next(
            (
                cut
                for cut in closes
                if _adds_nothing(take, rest, rest[: cut - first], score, grammar, edge=-1)
            ),
            count,
        )
    ends = {"before": first, "after": count - stop}
    said = [f"{counted(notes, 'stray note')} {side} the piece" for side, notes in ends.items() if notes]
    if not said:
        return take
    part = with_only(take, take.notes[first:stop])
    left_out = Assumption("strays_left_out", f"Left out {listed(said)}.")
    return replace(part, assumptions=(left_out, *take.assumptions))


def _is_tried_first(take: Performance, cut: int, score: Performance | None, grammar: Grammar) -> bool:
    tried, music = take.notes[:cut], take.notes[cut:]
    chords, settings = chord_keys(with_only(take, tried)).keys, grammar.practice
    if len(chords) > 1 and (chords[0] & chord_keys(with_only(take, music)).keys[0]).any():
        return False  # a false start
    if score:
        return _adds_nothing(take, take.notes, music, score, grammar, edge=0)
    unused = np.isin(tried["pitch"], music["pitch"]).mean() < settings.attempts.least_right
    long_before = silences(take.notes[: cut + 1])[cut] >= settings.runs.wait_seconds / 2
    return bool(long_before and (unused or len(chords) < settings.attempts.fewest_chords))


def _adds_nothing(
    take: Performance, whole: np.ndarray, part: np.ndarray, score: Performance, grammar: Grammar, *, edge: int
) -> bool:
    """Whether a part of some notes plays the score's chord at that edge, and as much of the score as the whole."""

    def written_rows(notes: np.ndarray) -> np.ndarray:
        played = in_key_of(with_only(take, notes), score, grammar.alignment)
        return np.unique(align(played, score, grammar.alignment).pairs[:, 1])

    rows, onsets = written_rows(part), score.notes["onset_seconds"]
    return onsets[edge] in onsets[rows] and len(written_rows(whole)) <= len(rows)
