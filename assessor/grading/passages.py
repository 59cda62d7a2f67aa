"""Where a piece is hardest: the rubric in corpora/passages.yaml, scored on each few seconds."""

from functools import cache

import numpy as np

from assessor.grading.descriptors.catalogue import CATALOGUE, COLUMN
from assessor.grading.descriptors.sequences import first_seen
from assessor.grading.profile import SHORTEST_PASSAGE_SECONDS, Profile
from assessor.grading.results import Demand, HardPassage
from assessor.grading.rubric import Rubric, load_rubric
from assessor.music.notes import HAND_NAMES
from assessor.specs.builtin import data_folder

MOST_HARD_PASSAGES = 3
LONGEST_RUN = 4  # of the profile's passages, joined into one
_CLEARLY_HARDER = 0.01  # than the middling passage, on the curve's scale


@cache
def _passage_rubric() -> Rubric:
    return load_rubric(data_folder("corpora") / "passages.yaml")


def difficulty_along(profile: Profile) -> tuple[tuple[float, ...], tuple[HardPassage, ...]]:
    """Each passage's share of the points, and the hardest passages."""
    rubric = _passage_rubric()
    points = rubric.points(profile.local)
    curve = points.sum(axis=1) / rubric.weights.sum()
    printed = np.array(profile.printed) if profile.printed else ~np.arange(len(curve))
    middle = np.sort(curve)[(len(curve) - 1) // 2]
    lengths = np.array([passage.end - passage.start for passage in profile.passages])
    first_time = first_seen(printed) == np.arange(len(printed))
    free = first_time & (lengths >= min(SHORTEST_PASSAGE_SECONDS / 2, lengths.max())) & (curve > 0)
    # A demand counts by how far it rises above the rest of the piece, and a little by its own size.
    excess = points - 0.8 * points.mean(axis=0) - 0.2 * rubric.points(np.zeros(len(profile.values)))
    hardest: list[HardPassage] = []
    while free.any() and len(hardest) < MOST_HARD_PASSAGES:
        peak = int(np.argmax(np.where(free, curve.round(4), -1)))
        if hardest and curve[peak] < middle + _CLEARLY_HARDER:
            break
        high = free & (curve >= min(curve[peak], (2 * curve[peak] + middle) / 3) - 1e-9)
        first, last = _widen(peak, high, printed)
        start, end = profile.passages[first], profile.passages[last]
        demands = _demands(profile.local[peak], excess[peak], rubric)
        hand = _hand(profile.local[peak], demands)
        hardest.append(HardPassage(start.start, end.end, start.first_bar, end.last_bar, hand, demands))
        free &= ~(printed[:, None] == printed[max(first - 1, 0) : last + 2]).any(axis=1)
    return tuple(curve.tolist()), tuple(hardest)


def _widen(peak: int, high: np.ndarray, printed: np.ndarray) -> tuple[int, int]:
    """The run of high passages around a peak, never across a jump back in the score."""

    def joined(earlier: int) -> bool:
        inside = 0 <= earlier < len(high) - 1 and high[earlier] and high[earlier + 1]
        return bool(inside and (printed[earlier] < 0 or printed[earlier] < printed[earlier + 1]))

    first = last = peak
    while last - first + 1 < LONGEST_RUN and (joined(last) or joined(first - 1)):
        first, last = (first, last + 1) if joined(last) else (first - 1, last)
    return first, last


def _demands(values: np.ndarray, excess: np.ndarray, rubric: Rubric) -> tuple[Demand, ...]:
    """The one or two kinds of demand that most set a passage above the rest of the piece."""
    demands: dict[str, Demand] = {}
    for row in np.argsort(-excess, kind="stable"):
        descriptor = CATALOGUE[rubric.rows[row]]
        if len(demands) == 2 or (demands and excess[row] < excess.max() / 3):
            break
        value = float(values[COLUMN[descriptor.name]])
        if value > 0:
            demand = Demand(descriptor.name, value, descriptor.hand(values))
            demands.setdefault(descriptor.measure.demand, demand)
    return tuple(demands.values())


def _hand(values: np.ndarray, demands: tuple[Demand, ...]) -> str:
    """The hand that the demands fall on, or else the one that plays."""
    playing = {side for side in HAND_NAMES if not np.isnan(values[COLUMN[f"{side}.peak_speed"]])}
    named = playing & {demand.hand for demand in demands} or playing
    return named.pop() if len(named) == 1 else "both"
