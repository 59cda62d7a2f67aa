"""Passages as they are named in words, and marked in charts, lists and the music."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from assessor.music.passage import Passage
from assessor.words import clock


@dataclass(frozen=True, slots=True)
class Highlight(Passage):
    label: str  # the number by which it is known throughout a report; empty if it has none
    tone: str  # hard, trouble or fixed


MarkedBars: TypeAlias = Mapping[
    Highlight, tuple[int, ...]
]  # the printed bars, by their positions in the file


def times(passage: Passage) -> str:
    start, end = clock(passage.start), clock(passage.end)
    return start if start == end else f"{start}-{end}"


def located(passage: Passage) -> str:
    """By bar, or by time where there are no bars."""
    first, last = passage.first_bar, passage.last_bar
    if first is None:
        return times(passage)
    return f"bar {first}" if last in (None, first) else f"bars {first}-{last}"


def named(passage: Passage) -> str:
    """The words for a passage within a sentence."""
    return located(passage) if passage.first_bar else f"the passage at {located(passage)}"
