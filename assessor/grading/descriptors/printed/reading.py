"""Measuring the page, as a whole and bar by bar."""

import zlib
from collections.abc import Container, Mapping
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors import technique
from assessor.grading.descriptors.figures import measures as figures
from assessor.grading.descriptors.printed import hands, keys, rhythm, signs
from assessor.grading.descriptors.printed.page import Hand, Page, Printed
from assessor.grading.descriptors.sequences import runs
from assessor.grading.descriptors.strikes import Reading
from assessor.music.notes import HAND_NAMES

ANY_HAND = (*hands.ANY_HAND, *rhythm.ANY_HAND, *keys.ANY_HAND)  # of `both` too, from the two hands' values
EACH_HAND = (*ANY_HAND, *hands.EACH_HAND, *rhythm.EACH_HAND)
TOGETHER = (*keys.BOTH_HANDS, *rhythm.BOTH_HANDS, *hands.BOTH_HANDS, *signs.BOTH_HANDS)
BOTH_HANDS = (*TOGETHER, *ANY_HAND)

# Other descriptors whose bars a rule can give: a share is found wherever it is above 0.
_REACHES = ("leaps", "chord_share", "wide_chords", "big_stretches")
_SHARES = (*figures.EACH_HAND, *(measure for measure in technique.EACH_HAND if measure.key in _REACHES))
LOCATED = (
    *(f"{hand}.{measure.key}" for hand in HAND_NAMES for measure in (*EACH_HAND, *_SHARES)),
    *(f"{hand}.widest_chord" for hand in HAND_NAMES),
    *(f"both.{measure.key}" for measure in (*TOGETHER, *figures.BOTH_HANDS)),
)
_OF_BOTH = {measure.key for measure in ANY_HAND}
_ROW = {name: row for row, name in enumerate(LOCATED)}


class ByBar(NamedTuple):
    """The value in each printed bar of each of LOCATED, compressed until a broken rule asks for it."""

    labels: tuple[str, ...] = ()
    packed: bytes = b""

    def values(self) -> dict[str, np.ndarray]:
        if not self.labels:
            return {}
        data, table = zlib.decompress(self.packed), np.zeros((len(LOCATED), len(self.labels)))
        filled = np.frombuffer(data, bool, len(LOCATED))
        table[filled] = np.frombuffer(data, "<f8", offset=len(LOCATED)).reshape(-1, len(self.labels))
        return dict(zip(LOCATED, table, strict=True))

    def stretches(self, marked: np.ndarray) -> tuple[tuple[str, str], ...]:
        """The first and the last of each run of marked bars."""
        return tuple(
            (self.labels[start], self.labels[stop - 1]) for start, stop in zip(*runs(marked), strict=True)
        )


def read_page(page: Page, wanted: Container[str]) -> tuple[dict[str, float], dict[str, np.ndarray]]:
    """The printed descriptors with these keys that the file can tell, by name: in the whole, and in each bar."""
    parts = {name: Hand(page, name) for name in page.texture.hands}
    values: dict[str, float] = {}
    by_bar = {}

    def read(scope: str, measure: Printed, part: Hand | Page | None) -> float:
        name = f"{scope}.{measure.key}"
        by_bar[name] = row = np.empty(len(page.labels) or 1, np.int64 if measure.notation.is_set else float)
        row.fill(measure.blank)
        if part is not None:
            bars, amounts = measure.compute(part)
            measure.combine.at(row, bars, amounts.astype(row.dtype, copy=False))
        values[name] = round(float(measure.combine.reduce(row)), 7)
        return values[name]

    for measure in EACH_HAND:
        if measure.key in wanted and page.tells(measure.needs):
            right, left = [read(name, measure, parts.get(name)) for name in HAND_NAMES]
            values[f"either.{measure.key}"] = (np.fmin if measure.direction < 0 else np.fmax)(right, left)
            if measure.key in _OF_BOTH:
                values[f"both.{measure.key}"] = measure.combine(right, left)
    for measure in TOGETHER:
        if measure.key in wanted and page.tells(measure.needs):
            read("both", measure, page)
    return values, by_bar


def located(page: Page, by_bar: dict[str, np.ndarray], readings: Mapping[str, object]) -> ByBar:
    """The bars of the printed descriptors, with those of the others that a rule can place."""
    if not page.labels:
        return ByBar()
    table, texture = np.zeros((len(LOCATED), len(page.labels)), "<f8"), page.texture
    for name, row in by_bar.items():
        table[_ROW[name]] = row
    for scope, part in (*texture.hands.items(), ("both", texture)):
        bars = page.bars_of(part.notes)[part.starts]
        for measure in figures.BOTH_HANDS if part is texture else _SHARES:
            if (
                isinstance(reading := readings[name := f"{scope}.{measure.key}"], Reading)
                and reading.along.any()
            ):
                np.maximum.at(table[_ROW[name]], bars, reading.along)
        if part is not texture:
            np.maximum.at(table[_ROW[f"{scope}.widest_chord"]], bars, 1.0 * part.span * ~part.rolled)
    filled = table.any(axis=1)
    return ByBar(page.labels, zlib.compress(filled.tobytes() + table[filled].tobytes(), 1))
