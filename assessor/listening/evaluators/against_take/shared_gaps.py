"""The gaps that two takes share, and how the blame for their differences is shared out."""

from typing import NamedTuple

import numpy as np

from assessor.listening.evaluators.comparison import Comparison
from assessor.music.alignment import Alignment
from assessor.music.windows import chance, running_median

_POOLING_ROUNDS = 4


class SharedGaps(NamedTuple):
    """The gaps between chords that both takes play, by where each starts and ends in either take."""

    start: np.ndarray
    end: np.ndarray
    other_start: np.ndarray
    other_end: np.ndarray
    seconds: np.ndarray
    other_seconds: np.ndarray
    longer: np.ndarray  # the log of this take's gap over the other's, once the local tempo ratio is taken out

    @property
    def apart_seconds(self) -> np.ndarray:
        return np.where(self.longer > 0, self.seconds, self.other_seconds) * -np.expm1(-abs(self.longer))


def shared_gaps(alignment: Alignment, settings: Comparison) -> SharedGaps:
    maps = [np.stack([one.take_seconds, one.reference_seconds]) for one in alignment.passes]
    starts = np.concatenate([np.zeros((2, 0)), *(points[:, :-1] for points in maps)], axis=1)
    ends = np.concatenate([np.zeros((2, 0)), *(points[:, 1:] for points in maps)], axis=1)
    own, theirs = np.maximum(np.round(ends - starts + 1e-8, 6), 1e-3)
    longer = np.log(own) - np.log(theirs)
    if len(longer):
        longer -= running_median(longer, settings.tempo_gaps)
    return SharedGaps(starts[0], ends[0], starts[1], ends[1], own, theirs, longer)


def share_blame(log_odds: np.ndarray, sizes: np.ndarray, settings: Comparison) -> np.ndarray:
    """The chance that each difference is this take's fault. Faults tend to gather in one of the takes."""
    blame = chance(log_odds)
    for _ in range(_POOLING_ROUNDS):
        own, others = (sizes @ share - sizes * share + 1 for share in (blame, 1 - blame))
        blame = chance(log_odds + settings.blame_pooled * np.log(own / others))
    return blame
