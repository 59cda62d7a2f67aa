"""The last step of all reading: the notes are put in order, unisons are merged, and each gets a hand."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from assessor.music.assumptions import Assumption
from assessor.music.notes import LEFT, RIGHT
from assessor.music.performance import Performance
from assessor.music.rendering.reach import out_of_reach
from assessor.music.rendering.staves import assign_hands, in_both_hands
from assessor.words import counted


def with_hands(
    piece: Performance, staves: np.ndarray, hand_of_staff: Mapping[int, int], hands: str
) -> Performance:
    """`piece.notes` may be in any order. `staves` has each one's staff, track or channel, from the top."""
    notes = piece.notes
    struck = ~notes["grace"]
    order = np.lexsort((-notes["duration_beats"], notes["pitch"] * struck, struck, notes["onset_beats"]))
    notes, staves, struck = notes.take(order), staves[order], struck[order]
    again = (np.diff(notes["onset_beats"]) == 0) & (np.diff(notes["pitch"]) == 0) & struck[:-1]
    firsts = np.flatnonzero(np.concatenate(([True], ~again)))
    if again.any():
        ornaments = np.bitwise_or.reduceat(notes["ornament"], firsts)
        notes = notes.take(firsts)
        notes["ornament"] = ornaments
    notes["hand"], inferred, said = assign_hands(notes, staves[firsts], hand_of_staff, hands)
    if again.any() and not inferred and hands.lower() in ("auto", "swap"):
        notes["both_hands"] = in_both_hands(notes["hand"], staves, firsts)
    if not (inferred or piece.recorded) and hands.lower() == "auto" and (far := out_of_reach(notes)).any():
        notes["hand"][far] = RIGHT + LEFT - notes["hand"][far]
        fact = f"The other hand was given {counted(int(far.sum()), 'note')} that the hand of the staff cannot reach."
        said = [*said, Assumption("hands_by_reach", fact)]
    return replace(piece, notes=notes, hands_inferred=inferred, assumptions=(*piece.assumptions, *said))
