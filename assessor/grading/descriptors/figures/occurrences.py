"""Where each figure is played, as a table that a profile keeps."""

from collections.abc import Iterator

import numpy as np

from assessor.grading.descriptors.figures.matching import finder
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.descriptors.sequences import runs
from assessor.grading.descriptors.strikes import Strikes, Texture

HANDS = ("right", "left", "both")

# One run of a figure's strikes.
OCCURRENCE = np.dtype(
    [
        ("start", "<f8"),  # seconds, of its first strike
        ("end", "<f8"),  # and of its last
        ("first_bar", "<i4"),  # index into Performance.bars, or NO_BAR
        ("last_bar", "<i4"),
        ("strikes", "<i4"),
        ("speed", "<f4"),  # strikes a second
        ("beats", "<f4"),  # its middling note value in quarter notes; 0 in a recording
        ("figure", "i1"),  # place in the figure table
        ("shape", "i1"),  # place among that figure's shapes
        ("hand", "i1"),  # index into HANDS
    ]
)


def occurrences(texture: Texture) -> np.ndarray:
    """Every figure's runs, in order of time."""
    parts = (*texture.hands.items(), ("both", texture))
    found = np.frombuffer(b"".join(rows.tobytes() for part in parts for rows in _runs_of(*part)), OCCURRENCE)
    return found.take(np.argsort(found["start"], kind="stable"))


def _runs_of(hand: str, part: Strikes) -> Iterator[np.ndarray]:
    bar, beats = part.notes["bar"][part.starts], part.notes["onset_beats"][part.starts]
    for number, (code, figure) in enumerate(figure_table().figures.items()):
        if figure.in_one_hand == (hand == "both") or not finder(part).members(code):
            continue
        shapes = finder(part).shapes(code)
        starts, stops = runs(shapes > 0)
        rows, lengths = np.zeros(len(starts), OCCURRENCE), stops - starts
        rows["start"], rows["end"] = part.seconds[starts], part.seconds[stops - 1]
        rows["first_bar"], rows["last_bar"], rows["strikes"] = bar[starts], bar[stops - 1], lengths
        rows["figure"], rows["shape"], rows["hand"] = (
            number,
            shapes[starts + lengths // 2] - 1,
            HANDS.index(hand),
        )
        if figure.of == "either" and isinstance(part, Texture):
            right, left = (struck[starts] for struck in part.struck)
            rows["hand"] = np.where(right & left, HANDS.index("both"), left)
        if figure.valued:
            members = np.flatnonzero(shapes)
            by_gap = members[np.lexsort((part.gap_seconds[members], np.repeat(starts, lengths)))]
            middling = by_gap[np.cumsum(lengths) - lengths + (lengths - 1) // 2].clip(1)
            rows["speed"] = 1 / part.gap_seconds[middling]
            rows["beats"] = (beats[middling] - beats[middling - 1]) * (part.timing == "written")
        yield rows
