"""What a reader hands back: a piece whose notes do not yet have hands or an order."""

from dataclasses import dataclass

import numpy as np

from assessor.music.performance import Performance


@dataclass(frozen=True)
class Draft:
    """`piece.notes` is in file order. A line is a staff, a spine, a track or a channel."""

    piece: Performance
    lines: np.ndarray  # the line of each note, numbered from the top of the page
    hand_of_line: dict[int, int]  # for the lines whose hand the file states
