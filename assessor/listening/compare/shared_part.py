"""The stretch of a take that another take also plays."""

import numpy as np

from assessor.listening.review import HeardTake
from assessor.music.alignment import Alignment


def by_score(own: Alignment, theirs: Alignment) -> range:
    """From the first note to the last that is in a part of the score which the other take covers."""
    shared = own.pairs[theirs.reference_covered[own.pairs[:, 1]], 0]
    return range(shared[0], shared[-1] + 1) if len(shared) else range(0)


def by_ear(heard: HeardTake, forth: Alignment, back: Alignment) -> range:
    """The notes of this take that the other take runs over, and any false start before them.

    It is the other take's alignment, `back`, that decides. Music repeats itself, so this take's own
    would find a place in half of a piece for much of the other half.
    """
    reached = np.concatenate([back.pairs[:, 1], back.wrong[:, 1]])
    if not len(reached):
        return range(0)
    start, stop = int(reached.min()), int(reached.max()) + 1
    last = heard.take.notes["onset_seconds"][stop - 1] + heard.grammar.chords.rolled_seconds
    if len(forth.pairs) and any(
        one.kind == "restart" and one.start <= last < one.end for one in heard.review(None).findings
    ):
        # It broke off just short of the other take's ending, and reached that on the second try.
        stop = max(stop, int(forth.pairs[forth.pairs[:, 1].argmax(), 0]) + 1)
    return range(0 if _false_start(heard, forth, start) else start, stop)


def _false_start(heard: HeardTake, forth: Alignment, start: int) -> bool:
    """Whether the notes before `start` are the same opening, broken off with a pause that the next try lacks."""
    settings, chords = heard.grammar.continuity, heard.hearing.chords
    tried = forth.pairs[forth.pairs[:, 0] < start]
    if (
        not start
        or len(tried) < settings.restart_match * start
        or tried[:, 1].min() > heard.grammar.shortest.cases
    ):
        return False
    again = forth.pairs[(forth.pairs[:, 0] >= start) & (forth.pairs[:, 1] == tried[-1, 1]), 0]
    gaps = np.append(chords.gaps, np.inf)
    pause = gaps[max(chords.of_note[start] - 1, 0)]
    return bool(len(again) and pause >= settings.restart_ratio * gaps[chords.of_note[again[0]]])
