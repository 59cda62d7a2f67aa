"""A take's expression against the marks in its score."""

from functools import lru_cache

from assessor.listening.analysis.expression.articulation import MarkedArticulation
from assessor.listening.analysis.expression.dynamics import MarkedDynamics
from assessor.listening.analysis.expression.pedal_marks import MarkedPedal
from assessor.listening.analysis.expression.tempo_marks import MarkedTempo
from assessor.listening.analysis.hearing import Hearing
from assessor.music.alignment import Alignment


class Marked(MarkedArticulation, MarkedPedal, MarkedDynamics, MarkedTempo):
    """Every kind of mark, over one following of the take."""


@lru_cache(maxsize=2)
def against_marks(hearing: Hearing, alignment: Alignment) -> Marked:
    """Kept for the latest takes, since their metrics and their advice both ask."""
    return Marked(hearing, alignment)
