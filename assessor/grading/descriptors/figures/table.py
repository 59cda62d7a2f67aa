"""The format of corpora/figures.yaml, whose own comments explain it."""

from functools import cache
from typing import Literal

from assessor.specs.builtin import data_folder
from assessor.specs.constraints import Field
from assessor.specs.fields import Strict
from assessor.specs.loading import Kind, load

Bounds = float | list[float | None]  # one value, or the least and the most


class Shape(Strict):
    strikes: list[dict[str, Bounds]] = Field(default=[{}])
    nearby: dict[str, Bounds] = Field(default={})
    name: str = ""
    either_way: bool = False
    compass: Bounds | None = None
    slowest: float = 0
    around: int = 0


class Figure(Strict):
    name: str
    descriptor: str = ""
    meaning: str = ""
    as_reason: Literal["always", "if_needed", "never"] = "always"
    stands_for: list[str] = Field(default=[])
    gives_way_to: list[str] = Field(default=[])
    of: Literal["hand", "right", "left", "either", "both"] = "hand"
    shapes: list[Shape]
    fewest: int = 1
    unless: list[str] = Field(default=[])
    valued: bool = True
    portable: bool = True
    followed: bool = False

    @property
    def in_one_hand(self) -> bool:
        return self.of in ("hand", "right", "left")


class Table(Strict):
    chords: list[list[int]]
    held_share: float
    even_ratio: float
    played_even_ratio: float
    imitated_notes: int
    downbeat_trust: float
    figures: dict[str, Figure]


@cache
def figure_table() -> Table:
    return load(Kind("figure table", "corpora", Table), data_folder("corpora") / "figures.yaml")
