"""Passages as they are named in words, and marked in charts, lists and the music."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from assessor.music.passage import Passage, located


@dataclass(frozen=True, slots=True)
class Highlight(Passage):
    label: str  # the number by which it is known throughout a report; empty if it has none
    tone: str  # hard, trouble or fixed


MarkedBars: TypeAlias = Mapping[
    Highlight, tuple[int, ...]
]  # the printed bars, by their positions in the file


def named(passage: Passage) -> str:
    """The words for a passage within a sentence."""
    return located(passage) if passage.first_bar else f"the passage at {located(passage)}"
