"""Passages as they are named in words, and marked in charts, lists and the music."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from assessor.music.passage import Passage, located, span
from assessor.words import listed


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


def places_text(passages: Sequence[Passage]) -> str:
    """Such as "bars 3, 7-8 and 12"."""
    spans = list(dict.fromkeys(map(span, sorted(passages, key=lambda passage: passage.start))))
    if len(spans) == 1:
        return located(passages[0])
    return f"bars {listed(spans)}" if passages[0].first_bar else listed(spans)
