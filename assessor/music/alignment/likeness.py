"""Whether two recordings hold the same music."""

from assessor.music.alignment.events import Chords
from assessor.music.alignment.result import Alignment


def similarity(alignment: Alignment, take: Chords, reference: Chords) -> float:
    """The share of the take that is matched, less what it cost to match it."""
    faults = len(alignment.missed) + len(alignment.wrong) + 4 * len(alignment.jumps)
    return max(0.0, (len(alignment.pairs) - 0.5 * faults) / (len(take.of_note) - len(alignment.ornaments)))
