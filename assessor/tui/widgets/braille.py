"""Dots drawn as Braille characters, each of which has four rows of two."""

from collections.abc import Iterable
from itertools import groupby

import numpy as np
from textual.content import Content

from assessor.tui.words import plain

BITS = np.array([[1, 8], [2, 16], [4, 32], [64, 128]])  # by row from the top, and column


def character(bits: int) -> str:
    return chr(0x2800 + bits) if bits else " "


def inked(cells: Iterable[tuple[str, str]]) -> Content:
    """A line from its characters, each with its ink."""
    runs = groupby(cells, lambda cell: cell[1])
    return Content().join(plain("".join(text for text, _ in run), ink) for ink, run in runs)
