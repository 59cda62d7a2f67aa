"""The table of notes that the voices of an ABC tune fill in."""

from dataclasses import dataclass, field
from typing import Any

from assessor.music.readers.abc.tokens import SYMBOLS
from assessor.music.readers.builder import ScoreBuilder

# A note's row. WRITTEN is its length before any tuplet, and LINE counts the overlays above it.
COLUMNS = 14
BAR, OFFSET, DURATION, WRITTEN, PITCH, STEP, ALTER, TUPLET, TUPLET_OF, VOICE, LINE, FINGER, SIGNS, FLAGS = (
    range(COLUMNS)
)

Row = list[Any]


@dataclass
class Shared:
    """What the voices of a tune have in common."""

    score: ScoreBuilder = field(default_factory=ScoreBuilder)
    rows: list[Row] = field(default_factory=list)
    symbols: dict[str, str] = field(default_factory=SYMBOLS.copy)
    accidentals_reach: str = "pitch"  # every octave, or "octave", or "not"
    hides_accidentals: bool = False  # the text leaves out some that the page needs
    bars: int = 0  # in all voices
