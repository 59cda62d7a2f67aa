"""Measuring the page, as a whole and bar by bar."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors import technique
from assessor.grading.descriptors.figures import measures as figures
from assessor.grading.descriptors.printed import hands, keys, rhythm, signs
from assessor.grading.descriptors.printed.page import Found, Hand, Page, Printed
from assessor.grading.descriptors.strikes import Reading, Texture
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
    """The value in each printed bar of each of LOCATED, compressed, since a library's profiles are all held."""

    labels: tuple[str, ...] = ()
    packed: bytes = b""

    def values(self) -> dict[str, np.ndarray]:
        if not self.labels:
            return {}
        table = np.frombuffer(zlib.decompress(self.packed), "<f8").reshape(len(LOCATED), -1)
        return dict(zip(LOCATED, table, strict=True))


def read_page(texture: Texture) -> tuple[dict[str, float], ByBar]:
    """The printed descriptors that the file can tell, by name."""
    page = Page(texture)
    parts = {name: Hand(page, name) for name in texture.hands}
    table = np.zeros((len(LOCATED), max(len(page.labels), 1)), "<f8")
    values = {}

    def read(scope: str, measure: Printed, part: Hand | Page | None) -> float:
        name = f"{scope}.{measure.key}"
        row = np.full(table.shape[1], measure.blank, np.int64 if measure.notation.is_set else float)
        if part is not None:
            bars, amounts = measure.compute(part)
            measure.combine.at(row, bars, amounts.astype(row.dtype, copy=False))
        table[_ROW[name]] = row
        values[name] = round(float(measure.combine.reduce(row)), 7)
        return values[name]

    for measure in EACH_HAND:
        if page.tells(measure.needs):
            right, left = [read(name, measure, parts.get(name)) for name in HAND_NAMES]
            values[f"either.{measure.key}"] = (np.fmin if measure.direction < 0 else np.fmax)(right, left)
            if measure.key in _OF_BOTH:
                values[f"both.{measure.key}"] = measure.combine(right, left)
    for measure in TOGETHER:
        if page.tells(measure.needs):
            read("both", measure, page)
    if not page.labels:
        return values, ByBar()
    for name, found in _others(page, parts):
        np.maximum.at(table[_ROW[name]], found.bars, found.amounts)
    return values, ByBar(page.labels, zlib.compress(table.tobytes(), 1))


def _others(page: Page, parts: dict[str, Hand]) -> Iterator[tuple[str, Found]]:
    texture = page.texture
    scopes = [(name, hand.strikes, hand.strike_bars, _SHARES) for name, hand in parts.items()]
    for scope, part, bars, measures in (
        *scopes,
        ("both", texture, page.bars_of(texture.notes)[texture.starts], figures.BOTH_HANDS),
    ):
        for measure in measures:
            if isinstance(reading := measure.compute(part), Reading):
                yield f"{scope}.{measure.key}", Found(bars, reading.along)
        if scope != "both":
            yield f"{scope}.widest_chord", Found(bars, 1.0 * part.span * ~part.rolled)
