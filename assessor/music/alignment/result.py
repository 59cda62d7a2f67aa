"""What the aligner returns. Every index is a row of a piece's `notes`."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from assessor.music.performance import Performance

SAME_PIECE = 0.2  # the similarity from which two recordings hold the same music
_TEMPO_SPAN = 4  # chords over which one reading of the tempo is taken
_TEMPO_SPANS = 3  # in a short take the span shrinks, so that this many fit


class Pass(NamedTuple):
    """A stretch of the take that follows the reference without a jump."""

    take: range
    reference: range
    take_seconds: np.ndarray  # with `reference_seconds`, the time map: one rising point per matched chord
    reference_seconds: np.ndarray
    hand: int | None  # RIGHT or LEFT if it plays alone where the reference has both


class Jump(NamedTuple):
    """The move from one pass to the next. A `repeat` is one added or left out, which is no fault."""

    kind: Literal["retry", "skip", "repeat"]
    left_seconds: float  # the last chord before the jump, on the take's clock
    landed_seconds: float  # the first chord after it
    origin: int  # the last reference note before the jump
    target: int  # the first one after it


@dataclass(frozen=True, eq=False)
class Alignment:
    """Each note of the take is in exactly one of `pairs`, `wrong`, `extra` and `ornaments`."""

    take: Performance
    reference: Performance
    pairs: np.ndarray  # rows of (take note, reference note); a reference note appears once per attempt
    wrong: np.ndarray  # the same, where another key was struck in its place
    extra: np.ndarray
    ornaments: np.ndarray
    missed: np.ndarray  # reference notes left out within a pass, by a hand that is playing
    missed_seconds: np.ndarray  # when each was due, on the take's clock
    passes: tuple[Pass, ...]
    jumps: tuple[Jump, ...]
    take_covered: np.ndarray  # for each note, whether it lies in a pass
    reference_covered: np.ndarray  # the same; a repeat that was not taken is covered
    similarity: float  # 0 for unrelated music, 1 where either holds the other note for note
    octaves: tuple[int, int]  # how far each hand of the take lies above the reference

    @property
    def same_piece(self) -> bool:
        return self.similarity >= SAME_PIECE

    @property
    def take_share(self) -> float:
        return float(self.take_covered.mean())

    @property
    def reference_share(self) -> float:
        return float(self.reference_covered.mean())

    @property
    def tempo_ratio(self) -> float | None:
        """The take's speed over the reference's. It is a median, so pauses in either do not count."""
        longest = max((len(one.take_seconds) for one in self.passes), default=0)
        if longest < _TEMPO_SPANS:
            return None
        span = min(_TEMPO_SPAN, longest // _TEMPO_SPANS)
        ratios = [
            (one.reference_seconds[span:] - one.reference_seconds[:-span])
            / (one.take_seconds[span:] - one.take_seconds[:-span])
            for one in self.passes
        ]
        return float(np.exp(np.median(np.log(np.concatenate(ratios)))))

    def to_reference(self, take_seconds: np.ndarray | float) -> np.ndarray:
        """Moments of the take on the reference's clock, or NaN outside the shared part."""
        return _through([(one.take_seconds, one.reference_seconds) for one in self.passes], take_seconds)

    def to_take(self, reference_seconds: np.ndarray | float) -> np.ndarray:
        """When moments of the reference were last played, or NaN if they never were."""
        return _through([(one.reference_seconds, one.take_seconds) for one in self.passes], reference_seconds)


_EDGE_SECONDS = 0.15  # the notes of a pass's first and last chord lie this near to its map


def _through(maps: list[tuple[np.ndarray, np.ndarray]], seconds: np.ndarray | float) -> np.ndarray:
    given = np.asarray(seconds, dtype=float)
    found = np.full(given.shape, np.nan)
    for edge in (_EDGE_SECONDS, 0.0):
        for source, target in maps:
            inside = (given >= source[0] - edge) & (given <= source[-1] + edge)
            found[inside] = np.interp(given[inside], source, target)
    return found
