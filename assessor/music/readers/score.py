"""A score as it is written, before its repeats are played out. Every notation reader fills one in."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from assessor.music.assumptions import Assumption

# The columns of Score.notes. Times are quarter notes from the start of the measure.
MEASURE, OFFSET, DURATION, PITCH, LINE, FLAGS = range(6)

# FLAGS holds Ornament flags, and above them these.
ORNAMENTS, GRACE, TIE_START, TIE_STOP, HIDDEN = 31, 32, 64, 128, 256

VELOCITIES = {
    "pppp": 10, "ppp": 16, "pp": 33, "p": 49, "mp": 64, "mf": 80, "f": 96, "ff": 112, "fff": 126, "ffff": 127,
    "fp": 49, "sfp": 49,
}  # fmt: skip

Metre = tuple[int, int]


@dataclass(slots=True)
class Measure:
    """A printed bar, or the part of one on either side of a section boundary, with its signs."""

    label: str
    printed: int
    length_beats: float = 0.0
    metre: Metre | None = None  # where a time signature is printed
    opens_repeat: bool = False
    times: int = 0  # how often the repeat that closes here is played in all
    endings: frozenset[int] = frozenset()  # the passes of the volta that starts here
    closes_ending: bool = False
    segno: bool = False
    coda: bool = False  # starts here
    to_coda: bool = False  # leaves after this measure
    fine: bool = False
    jump: str = ""  # "capo" or "segno"


class TempoSign(NamedTuple):
    measure: int
    offset_beats: float
    text: str = ""
    bpm: float | None = None
    printed: bool = False  # the number is on the page, and not only a playback setting


@dataclass
class Score:
    measures: list[Measure] = field(default_factory=list)
    notes: np.ndarray = field(default_factory=lambda: np.zeros((0, 6)))
    tempos: list[TempoSign] = field(default_factory=list)
    dynamics: list[tuple[int, float, int]] = field(default_factory=list)  # measure, offset, velocity
    pedal: list[tuple[int, float, int]] = field(default_factory=list)  # measure, offset, depth
    order: list[int] | None = None  # the measures as played, where the file lists them
    title: str = ""
    headings: list[str] = field(default_factory=list)  # titles that may name a tempo or a dance
    key_fifths: int | None = None
    hand_of_line: dict[int, int] = field(default_factory=dict)
    musicxml: bytes = b""  # what music21 made of the file, where it was read that way
    assumptions: list[Assumption] = field(default_factory=list)


def bar_beats(metre: Metre) -> float:
    return 4 * metre[0] / metre[1]
