"""Trills, turns, mordents and grace notes, by the shapes that a grammar lists."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np

from assessor.listening.settings import Reach
from assessor.music.ornaments import DOWN, UP, Shape, Steps
from assessor.music.windows import running_median
from assessor.specs.constraints import AfterValidator, Field
from assessor.specs.fields import Strict

_LOOK_AHEAD = 8  # notes of the other hand that may come between two notes of an ornament


def _shape(text: str) -> str:
    if not re.fullmatch(r"(up|down)( +(up|down)){0,15}", text):
        raise ValueError(f'expected steps such as "up down", found "{text[:40]}"')
    return text


class OrnamentRule(Strict):
    shapes: list[Annotated[str, AfterValidator(_shape)]] = Field(
        min_length=1, description='The steps from note to note, such as "up down".'
    )
    repeats: bool = Field(default=False, description="The shape goes round and round on the same keys.")
    fewest_notes: int = Field(default=2, ge=2, description="A shorter figure is not this ornament.")
    slowest_seconds: float = Field(gt=0, description="The longest time from one of its notes to the next.")
    quicker_by: float = Field(ge=0, description="It is this many times as quick as the music around it.")
    complexity: float = Field(ge=0, le=1000, description="The weight of each of its notes.")

    @property
    def shortest(self) -> int:
        """The notes in its shortest form."""
        return min(shape.length for shape in self.each_shape())

    def each_shape(self) -> list[Shape]:
        ways = [[UP if step == "up" else DOWN for step in text.split()] for text in self.shapes]
        return [Shape(way, self.repeats, self.fewest_notes, self.slowest_seconds) for way in ways]


class OrnamentSettings(Strict):
    widest_step: int = Field(ge=1, le=12, description="The widest step inside an ornament, in semitones.")
    fastest_seconds: float = Field(gt=0, description="Notes closer than this were struck together.")
    overlap_seconds: float = Field(
        ge=0, description="A key may stay down this long after the next is struck."
    )
    held_seconds: float = Field(ge=0, description="A main note may be held this long before its ornament.")
    chord_seconds: float = Field(ge=0, description="Shorter gaps are left out of the pace around it.")
    context_notes: Reach = Field(description="Notes on each side that set that pace.")
    rules: dict[str, OrnamentRule] = Field(
        description="The ornaments by name. Longer figures are tried first."
    )


class Figure(NamedTuple):
    name: str
    notes: tuple[int, ...]
    complexity: float
    main_note: int  # the held note that it decorates, or else its own first note


def find_ornaments(notes: np.ndarray, settings: OrnamentSettings) -> list[Figure]:
    """A note belongs to one ornament at most: the longer figure, or else the one that the grammar lists first."""
    onset, pitch = notes["onset_seconds"], notes["pitch"]
    steps = Steps(
        onset,
        pitch,
        widest_step=settings.widest_step,
        look_ahead=_LOOK_AHEAD,
        fastest_seconds=settings.fastest_seconds,
        held_seconds=notes["duration_seconds"],
        overlap_seconds=settings.overlap_seconds,
    )
    pace = _pace(onset, settings)
    leading = np.arange(len(notes))
    held = np.flatnonzero(steps.wait_seconds <= settings.held_seconds)
    leading[steps.following[held]] = held
    taken = np.zeros(len(notes), bool)
    figures = []
    for name, rule in sorted(settings.rules.items(), key=lambda entry: -entry[1].shortest):
        for rows in _candidates(steps, rule, taken):
            each = (onset[rows[-1]] - onset[rows[0]]) / (len(rows) - 1)
            if each * rule.quicker_by <= pace[rows[0]]:
                taken[rows] = True
                lead = int(leading[rows[0]])
                decorates = len(rows) > 2 and pitch[lead] == pitch[rows[1]]
                main_note = lead if decorates else rows[0]
                figures.append(Figure(name, tuple(rows), rule.complexity * len(rows), main_note))
    return sorted(figures, key=lambda figure: figure.notes)


def _pace(onset: np.ndarray, settings: OrnamentSettings) -> np.ndarray:
    """The usual time from one note to the next in the music around each note."""
    gaps = np.diff(onset)
    rows = np.flatnonzero(gaps > settings.chord_seconds)
    if not len(rows):
        return np.zeros(len(onset))
    return np.interp(np.arange(len(onset)), rows, running_median(gaps[rows], settings.context_notes))


def _candidates(steps: Steps, rule: OrnamentRule, taken: np.ndarray) -> Iterator[list[int]]:
    """The notes of each figure with one of a rule's shapes, left to right, skipping those taken meanwhile."""
    by_first_note = {
        opening[0]: (shape, opening)
        for shape in reversed(rule.each_shape())  # so that the first shape listed wins
        for opening in steps.openings(shape).tolist()
    }
    offered: set[int] = set()  # the tail of a trill is not a trill of its own
    for first, (shape, opening) in sorted(by_first_note.items()):
        if first not in offered and not any(map(taken.item, opening)):
            figure = opening
            if shape.repeats:
                figure = steps.whole(shape, opening, taken=taken)
                offered.update(figure[:-1])
            yield figure
