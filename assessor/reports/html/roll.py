"""A take as a piano roll with its findings marked, whole or close up."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from assessor.listening.results import Finding, Review
from assessor.music.notes import HAND_NAMES, NO_BAR, pitch_name
from assessor.reports.html import drawing
from assessor.reports.html.drawing import BAND_TOP, WIDTH, Band, Scale, canvas, label, path
from assessor.reports.html.markup import Markup, joined, tag
from assessor.reports.html.page import caption

# Each sign is drawn from its centre. Its shape tells the kind of finding; its colour adds nothing.
_SIGNS = {
    "wrong note": "m-3.5-3.5l7 7m0-7l-7 7",
    "missed note": "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "extra note": "m-4 0h8m-4-4v8",
    "unlikely note": "m-2.5-2.5h5v5h-5z",
    "out of time": "m0-4l4 4l-4 4l-4-4z",
    "hesitation": "m0-4v8",
    "stop": "m-2-4v8m4-8v8",
    "restart": "m3-4v8l-7-4z",
    "skip ahead": "m-3-4v8l7-4z",
    "ornament": "m-5 1.5l2.5-3l2.5 3l2.5-3l2.5 3",
}
_SIGN_OF_KIND = {
    "wrong": "wrong note",
    "slip": "wrong note",
    "missed": "missed note",
    "extra": "extra note",
    "pitch": "unlikely note",
    "rhythm": "out of time",
    "strict_rhythm": "out of time",
    "drag": "out of time",
    "hesitation": "hesitation",
    "stop": "stop",
    "restart": "restart",
    "skip": "skip ahead",
    "ornament": "ornament",
}
_ON_A_KEY = ("wrong", "slip", "missed", "extra", "pitch")
_MOST_SIGNS = 150  # beyond this they would hide the notes
_CROWDED_NOTES = 500  # for one hand in one drawing
_LEAST_KEYS = 24
_CONTEXT_SECONDS = 1.5
_LEAST_SECONDS = 6.0
_SIGN_WIDTH = 9
_LANE = 14  # under the notes, for findings that belong to no key


class Roll:
    """Each drawing is bounded by its area, however many notes it shows."""

    def __init__(self, review: Review, findings: Iterable[Finding], marked: Sequence[Band]) -> None:
        notes = review.take.notes
        self._marked = marked
        self._starts, self._pitches, self._hands = (
            notes["onset_seconds"],
            notes["pitch"],
            notes["hand"].copy(),
        )
        self._ends = self._starts + notes["duration_seconds"]
        self._bars: list[tuple[float, str]] = []
        left_out = defaultdict(list)
        if (alignment := review.alignment) is not None:
            written, (played, matched) = alignment.reference, alignment.pairs.T
            self._hands[played] = written.notes["hand"][matched]
            bars = written.notes["bar"][matched]
            firsts = np.flatnonzero((np.diff(bars, prepend=NO_BAR) != 0) & (bars != NO_BAR))
            self._bars = [(float(self._starts[played[row]]), written.bars[bars[row]].label) for row in firsts]
            for due, note in zip(
                alignment.missed_seconds.tolist(), written.notes[alignment.missed], strict=True
            ):
                left_out[due].append(int(note["pitch"]) + 12 * alignment.octaves[note["hand"]])
        self._signs: list[tuple[float, int | None, str]] = []  # moment, key, sign
        for finding in findings:
            if finding.kind in _SIGN_OF_KIND and finding.strength:
                self._signs += self._placed(finding, left_out.get(finding.start, []))
        self.used: set[str] = set()

    def _placed(self, finding: Finding, left_out: list[int]) -> list[tuple[float, int | None, str]]:
        sign = _SIGN_OF_KIND[finding.kind]
        if finding.kind == "missed" and left_out:
            return [(finding.start, pitch, sign) for pitch in left_out]
        if finding.kind in _ON_A_KEY and finding.notes:
            return [(float(self._starts[finding.notes[-1]]), int(self._pitches[finding.notes[-1]]), sign)]
        return [((finding.start + finding.end) / 2, None, sign)]

    @property
    def seconds(self) -> float:
        """From the first strike until the last note has had time to sound."""
        return float(min(self._ends.max(), self._starts[-1] + 4) - self._starts[0])

    def whole(self, description: str, *, seconds: float | None = None) -> Markup:
        """`seconds` is the length of the axis, so that two takes can share a scale."""
        length = max(seconds or self.seconds, 1.0)
        start = float(self._starts[0]) - length / 100
        signs = [sign for sign in self._signs if sign[2] not in ("unlikely note", "ornament")]
        x = Scale(start, start + 1.02 * length, 24, WIDTH - 14)
        if len(signs) <= _MOST_SIGNS:
            return self._draw(x, 166, description, self._marked, signs)
        return joined(
            self._draw(x, 166, description, self._marked, []),
            caption("There are too many findings to mark each one at this scale."),
        )

    def close_up(self, band: Band, description: str) -> Markup:
        margin = max(_CONTEXT_SECONDS, (_LEAST_SECONDS - (band.end - band.start)) / 2)
        x = Scale(band.start - margin, band.end + margin, 24, WIDTH / 2 - 24)
        signs = [sign for sign in self._signs if x.low <= sign[0] <= x.high][:_MOST_SIGNS]
        return self._draw(x, 116, description, [band._replace(label="")], signs, close=True)

    def _draw(
        self,
        x: Scale,
        bottom: int,
        description: str,
        marked: Sequence[Band],
        signs: list[tuple[float, int | None, str]],
        *,
        close: bool = False,
    ) -> Markup:
        inside = (self._ends >= x.low) & (self._starts <= x.high)
        keys = [*self._pitches[inside].tolist(), *(key for _, key, _ in signs if key is not None)] or [60]
        spare = max(_LEAST_KEYS - (max(keys) - min(keys)), 4) / 2
        top = 2 if close else BAND_TOP
        y = Scale(min(keys) - spare, max(keys) + spare, bottom - _LANE, top + 12 * bool(self._bars))
        octaves = [key for key in range(12, 128, 12) if y.low <= key <= y.high]
        bars = drawing.spaced((x.at(moment), name) for moment, name in self._bars if x.low <= moment < x.high)
        return canvas(
            x.last + 14,
            bottom + 19,
            description,
            drawing.bands(marked, x, top, bottom),
            path((f"M{x.first} {y.at(key):.1f}H{x.last}" for key in octaves), "grid"),
            path((f"M{at:.1f} {top}V{bottom}" for at, _ in bars), "grid"),
            (
                label(pitch_name(key), 0, y.at(key) + 3.5)
                for key in octaves
                if not bars or y.at(key) > top + 17
            ),
            label("bar", 0, top + 10) if bars else None,
            (label(name, at + 2, top + 10) for at, name in bars if at + 6 * len(name) < x.last + 12),
            (self._notes(inside & (self._hands == hand), x, y, name) for hand, name in enumerate(HAND_NAMES)),
            self._sign_paths(signs, x, y, bottom - _LANE / 2),
            drawing.time_axis(x, bottom),
        )

    def _notes(self, rows: np.ndarray, x: Scale, y: Scale, hand: str) -> Markup | None:
        """Notes are put on a grid of the canvas's units, and those that touch there become one stroke."""
        first, last = (
            np.interp(seconds[rows], x[:2], x[2:]).round().astype(int)
            for seconds in (self._starts, self._ends)
        )
        edges = np.zeros((128, int(x.last) + 4), np.int32)
        keys = self._pitches[rows].clip(0, 127)
        np.add.at(edges, (keys, first), 1)
        np.add.at(edges, (keys, np.maximum(last - 1, first + (1 if len(keys) > _CROWDED_NOTES else 2))), -1)
        key, column = np.nonzero(np.diff((edges.cumsum(axis=1) > 0).astype(np.int8), prepend=0))
        strokes = zip(key[::2].tolist(), column[::2].tolist(), column[1::2].tolist(), strict=True)
        steps = (f"M{start} {y.at(pitch):.1f}h{stop - start}" for pitch, start, stop in strokes)
        return path(steps, f"notes {hand}", stroke_width=max(abs(y.slope), 2))

    def _sign_paths(
        self, signs: list[tuple[float, int | None, str]], x: Scale, y: Scale, lane: float
    ) -> list[Markup]:
        places = defaultdict(list)
        free = -np.inf
        for moment, key, sign in sorted(signs, key=lambda sign: sign[0]):
            at = x.at(moment)
            if key is None:  # a stop and the rhythm that it spoils fall together
                at = free = min(max(at, free + _SIGN_WIDTH), at + _SIGN_WIDTH)
            places[sign].append(f"M{at:.1f} {lane if key is None else y.at(key):.1f}{_SIGNS[sign]}")
        self.used.update(places)
        return [
            tag("path", d="".join(dict.fromkeys(steps)), class_="sign", data_sign=sign)
            for sign, steps in places.items()
        ]


def roll_key(*rolls: Roll) -> Markup:
    """The legend of what has been drawn from the rolls so far."""
    used = set().union(*(roll.used for roll in rolls))
    return drawing.key(
        [
            *((path(["M-8 0h16"], f"notes {hand}", stroke_width=4), f"{hand} hand") for hand in HAND_NAMES),
            *((path([f"M0 0{shape}"], "sign"), sign) for sign, shape in _SIGNS.items() if sign in used),
        ]
    )
