"""The bars that were set: reading `--bars A-B`, and cutting a score down to them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np

from assessor.errors import InputError, OptionError
from assessor.music.performance import Performance


class BarRange(NamedTuple):
    """Bar numbers as printed, both included."""

    first: int
    last: int | None  # None for the end of the piece

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last or ''}"


def parse_bars(text: str) -> BarRange:
    """From "9-16", "9" or "9-", with any dash, "to" or ".." between the numbers."""
    found = re.fullmatch(
        r"(\d{1,6})(?:\s*([-:\u2010-\u2015\u2212]|to|\.\.)\s*(\d{1,6})?)?", text.strip().lower()
    )
    if not found:
        raise OptionError("bars", f"takes bar numbers such as 9-16, not {text!r}")
    first = int(found[1])
    last = int(found[3]) if found[3] else None if found[2] else first
    if last is not None and last < first:
        raise OptionError("bars", f"takes the earlier bar first: {last}-{first}")
    return BarRange(first, last)


def counted_afresh(labels: Sequence[str]) -> list[bool]:
    """Whether the numbering starts again at each bar. Programs also give a 0 to bars that they do not count."""
    return [
        (label, after) in (("0", "1"), ("1", "2")) and before.isdecimal() and before not in ("0", "1")
        for before, label, after in zip(["", *labels], labels, [*labels[1:], ""], strict=False)
    ]


def sections(labels: Sequence[str], places: Sequence[int]) -> dict[int, int]:
    """The section of each place on the page, from 1. All are 0 if the numbering never starts again."""
    page = dict(sorted(zip(places, labels, strict=True)))
    afresh = counted_afresh(list(page.values()))
    first = int(any(afresh))
    return {place: first + count for place, count in zip(page, accumulate(afresh), strict=True)}


def within(piece: Performance, bars: BarRange) -> np.ndarray:
    """Which of `piece.bars` are in the range. A bar with no number, such as "X1", goes with the one before."""
    if not piece.bars:
        raise InputError(piece.file, "is a live recording, which has no bars to choose from")
    numbers, number = {}, 0
    for printed, label in sorted({(bar.printed, bar.label) for bar in piece.bars}):
        numbers[printed] = number = int(digits[0]) if (digits := re.match(r"\d+", label)) else number
    lowest, highest = min(numbers.values()), max(numbers.values())
    if max(bars.first, bars.last or 0) > highest:
        raise InputError(
            piece.file, f"has no bar {max(bars.first, bars.last or 0)}: it ends at bar {highest}"
        )
    # A pickup belongs with the first bar.
    first = lowest if bars.first <= 1 else bars.first
    last = highest if bars.last is None else bars.last
    return np.array([first <= numbers[bar.printed] <= last for bar in piece.bars])


def cut_to_bars(piece: Performance, bars: BarRange) -> Performance:
    """The longest stretch of playing that stays inside the bars, with its repeats, on the piece's own clock."""
    inside = within(piece, bars)
    runs = [list(run) for chosen, run in groupby(range(len(inside)), inside.__getitem__) if chosen]
    run = max(runs, key=lambda run: len({piece.bars[bar].printed for bar in run}), default=[])
    notes = piece.notes[np.isin(piece.notes["bar"], run)]
    if not len(notes):
        raise InputError(piece.file, f"has no notes in bar{'s' * (bars.first != bars.last)} {bars}")
    notes["bar"] -= run[0]
    kept = slice(run[0], run[-1] + 1)
    score = piece.score and replace(piece.score, order=piece.score.order[kept])
    return with_only(replace(piece, bars=piece.bars[kept], score=score), notes)


def with_only(piece: Performance, notes: np.ndarray) -> Performance:
    """A stretch of a piece's notes, with the pedals as they move under it."""
    start, end = notes["onset_seconds"][0], (notes["onset_seconds"] + notes["duration_seconds"]).max()

    def under(pedal: np.ndarray) -> np.ndarray:
        first, stop = np.searchsorted(pedal["time_seconds"], [start, end], "right")
        moves = pedal[max(first - 1, 0) : stop].copy()
        moves["time_seconds"] = np.maximum(moves["time_seconds"], start)
        return moves

    return replace(piece, notes=notes, pedal=under(piece.pedal), soft_pedal=under(piece.soft_pedal))
