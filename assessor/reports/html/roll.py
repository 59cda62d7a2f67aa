"""Where a take's notes and signs lie in a piano roll, whole or close up. templates/roll.html draws it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assessor.listening.declarations import Sign
from assessor.music.notes import HAND_NAMES, pitch_name
from assessor.reports.html.geometry import HEADROOM, WIDTH, Axis, Scale, Shading, shading, spaced, time_axis
from assessor.reports.views.highlights import Highlight
from assessor.reports.views.roll import PlacedSign, RollView

# Each is drawn from its centre. A sign's shape tells the kind of finding; its colour adds nothing.
_SHAPES = {
    "cross": "m-3.5-3.5l7 7m0-7l-7 7",
    "ring": "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "plus": "m-4 0h8m-4-4v8",
    "square": "m-2.5-2.5h5v5h-5z",
    "diamond": "m0-4l4 4l-4 4l-4-4z",
    "bar": "m0-4v8",
    "two_bars": "m-2-4v8m4-8v8",
    "back": "m3-4v8l-7-4z",
    "forward": "m-3-4v8l7-4z",
    "wave": "m-5 1.5l2.5-3l2.5 3l2.5-3l2.5 3",
}
_MOST_SIGNS = 150  # beyond this they would hide the notes
_CROWDED_NOTES = 500  # for one hand in one drawing
_LEAST_KEYS = 24
_CONTEXT_SECONDS = 1.5
_LEAST_SECONDS = 6.0
_LONGEST_RING_SECONDS = 4.0  # of the last note
_SIGN_WIDTH = 9
_LANE = 14  # under the notes, for findings that belong to no key


class RollChart(NamedTuple):
    """Its size is bounded by its area, however many notes it shows."""

    axis: Axis
    top: float
    shading: Shading
    octaves: list[tuple[float, str]]  # the height of each C, and its name if there is room
    bars: list[tuple[float, str]]  # the place of each barline, and its label if there is room
    key_height: float
    notes: dict[str, str]  # path data, by hand
    signs: dict[Sign, str]  # path data
    crowded: bool = False  # whether the signs had to be left out


def wholes(rolls: Sequence[RollView]) -> list[RollChart]:
    """Takes from end to end, all on one scale."""
    lengths = (
        min(roll.ends.max(), roll.starts[-1] + _LONGEST_RING_SECONDS) - roll.starts[0] for roll in rolls
    )
    seconds = float(max(1, *lengths))
    return [_whole(roll, seconds) for roll in rolls]


def _whole(roll: RollView, seconds: float) -> RollChart:
    start = float(roll.starts[0]) - seconds / 100
    x = Scale(start, start + 1.02 * seconds, 24, WIDTH - 14)
    signs = [placed for placed in roll.signs if placed.sign.letters]  # the slighter ones need a close-up
    crowded = len(signs) > _MOST_SIGNS
    return _chart(roll, x, HEADROOM, 166, roll.places, [] if crowded else signs)._replace(crowded=crowded)


def close_ups(roll: RollView) -> dict[int, RollChart]:
    """Each featured place with a little music on either side, by its number."""
    charts = {}
    for place in (place for place in roll.places if place.label):
        margin = max(_CONTEXT_SECONDS, (_LEAST_SECONDS - (place.end - place.start)) / 2)
        x = Scale(place.start - margin, place.end + margin, 24, WIDTH / 2 - 24)
        signs = [placed for placed in roll.signs if x.low <= placed.seconds <= x.high][:_MOST_SIGNS]
        charts[place.number] = _chart(roll, x, 2, 116, [replace(place, label="")], signs)
    return charts


def legend(charts: Iterable[RollChart]) -> dict[str, str]:
    """The meaning of each shape that the charts use, by its path data."""
    used = {sign for chart in charts for sign in chart.signs}
    meanings = {
        path: {sign.legend for sign in used if sign.shape == shape} for shape, path in _SHAPES.items()
    }
    return {path: " or ".join(sorted(names)) for path, names in meanings.items() if names}


def _chart(
    roll: RollView, x: Scale, top: int, bottom: int, marked: Sequence[Highlight], signs: Sequence[PlacedSign]
) -> RollChart:
    inside = (roll.ends >= x.low) & (roll.starts <= x.high)
    keys = [*roll.pitches[inside].tolist(), *(one.pitch for one in signs if one.pitch is not None)] or [60]
    spare = max(_LEAST_KEYS - (max(keys) - min(keys)), 4) / 2
    y = Scale(min(keys) - spare, max(keys) + spare, bottom - _LANE, top + 12 * bool(roll.bars))
    bars = spaced((x.at(moment), label) for moment, label in roll.bars if x.low <= moment < x.high)
    return RollChart(
        axis=time_axis(x, bottom),
        top=top,
        shading=shading(marked, x, top, bottom),
        octaves=[
            (y.at(key), "" if bars and y.at(key) <= top + 17 else pitch_name(key))
            for key in range(12, 128, 12)
            if y.low <= key <= y.high
        ],
        bars=[(at, label if at + 6 * len(label) < x.last + 12 else "") for at, label in bars],
        key_height=max(abs(y.slope), 2),
        notes={
            name: _strokes(roll, inside & (roll.hands == hand), x, y) for hand, name in enumerate(HAND_NAMES)
        },
        signs=_sign_paths(signs, x, y, bottom - _LANE / 2),
    )


def _strokes(roll: RollView, rows: np.ndarray, x: Scale, y: Scale) -> str:
    """Notes are put on a grid of the canvas's units, and those that touch there become one stroke."""
    first, last = (
        np.interp(seconds[rows], x[:2], x[2:]).round().astype(int) for seconds in (roll.starts, roll.ends)
    )
    edges = np.zeros((128, int(x.last) + 4), np.int32)
    keys = roll.pitches[rows].clip(0, 127)
    np.add.at(edges, (keys, first), 1)
    np.add.at(edges, (keys, np.maximum(last - 1, first + (1 if len(keys) > _CROWDED_NOTES else 2))), -1)
    key, column = np.nonzero(np.diff((edges.cumsum(axis=1) > 0).astype(np.int8), prepend=0))
    strokes = zip(key[::2].tolist(), column[::2].tolist(), column[1::2].tolist(), strict=True)
    return "".join(f"M{start} {y.at(pitch):.1f}h{stop - start}" for pitch, start, stop in strokes)


def _sign_paths(signs: Sequence[PlacedSign], x: Scale, y: Scale, lane: float) -> dict[Sign, str]:
    steps = defaultdict(list)
    free = -math.inf
    for sign, seconds, pitch, _ in signs:
        at = x.at(seconds)
        if pitch is None:  # a stop and the rhythm that it spoils fall together
            at = free = min(max(at, free + _SIGN_WIDTH), at + _SIGN_WIDTH)
        steps[sign].append(f"M{at:.1f} {lane if pitch is None else y.at(pitch):.1f}{_SHAPES[sign.shape]}")
    return {sign: "".join(dict.fromkeys(drawn)) for sign, drawn in steps.items()}
