"""The shape that every descriptor has."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from assessor.grading.descriptors.strikes import Reading


@dataclass(frozen=True)
class Measure:
    """Something measured on one hand's Strikes, or on the Texture of both."""

    key: str
    label: str
    unit: str
    meaning: str
    compute: Callable[[Any], Reading | float | None]
    direction: int = 1  # 1 if more is harder, -1 if less is, 0 if a musician expects neither
    log: bool = True  # whether ratios matter more than differences
    portable: bool = True  # about the same in a score, a MIDI export and a recording, with or without repeats
    demand: str = ""  # what to call a passage in which it is high; only these are followed along the piece
    window: int = 0  # strikes that each number of its course looks back over
