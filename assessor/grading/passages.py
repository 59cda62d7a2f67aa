"""Where a piece is hardest: the rubric in corpora/passages.yaml, scored on each few seconds."""

from functools import cache

import numpy as np

from assessor.grading.descriptors.catalogue import CATALOGUE, COLUMN
from assessor.grading.descriptors.sequences import first_seen
from assessor.grading.profile import SHORTEST_SPAN_SECONDS, Profile
from assessor.grading.results import HardPassage
from assessor.grading.rubric import Rubric, load_rubric
from assessor.music.notes import HAND_NAMES
from assessor.specs.builtin import data_folder

MOST_PASSAGES = 3
LONGEST_PASSAGE = 4  # spans
_CLEARLY_HARDER = 0.01  # than the middling span, on the curve's scale


@cache
def _passage_rubric() -> Rubric:
    return load_rubric(data_folder("corpora") / "passages.yaml")


def difficulty_along(profile: Profile) -> tuple[tuple[float, ...], tuple[HardPassage, ...]]:
    """Each span's share of the points, and the hardest passages."""
    rubric = _passage_rubric()
    points = rubric.points(profile.local)
    curve = points.sum(axis=1) / rubric.weights.sum()
    printed = np.array(
        [~index if span.printed is None else span.printed for index, span in enumerate(profile.spans)]
    )
    middle = np.sort(curve)[(len(curve) - 1) // 2]
    lengths = np.array([span.end - span.start for span in profile.spans])
    first_time = first_seen(printed) == np.arange(len(printed))
    free = first_time & (lengths >= min(SHORTEST_SPAN_SECONDS / 2, lengths.max())) & (curve > 0)
    # A demand counts by how far it rises above the rest of the piece, and a little by its own size.
    excess = points - 0.8 * points.mean(axis=0) - 0.2 * rubric.points(np.zeros(len(profile.values)))
    passages: list[HardPassage] = []
    while free.any() and len(passages) < MOST_PASSAGES:
        peak = int(np.argmax(np.where(free, curve.round(4), -1)))
        if passages and curve[peak] < middle + _CLEARLY_HARDER:
            break
        high = free & (curve >= min(curve[peak], (2 * curve[peak] + middle) / 3) - 1e-9)
        first, last = _widen(peak, high, printed)
        start, end = profile.spans[first], profile.spans[last]
        reason = _reason(profile.local[peak], excess[peak], rubric)
        passages.append(HardPassage(start.start, end.end, start.first_bar, end.last_bar, *reason))
        free &= ~(printed[:, None] == printed[max(first - 1, 0) : last + 2]).any(axis=1)
    return tuple(curve.tolist()), tuple(passages)


def _widen(peak: int, high: np.ndarray, printed: np.ndarray) -> tuple[int, int]:
    """The run of high spans around a peak, never across a jump back in the score."""

    def joined(earlier: int) -> bool:
        inside = 0 <= earlier < len(high) - 1 and high[earlier] and high[earlier + 1]
        return bool(inside and (printed[earlier] < 0 or printed[earlier] < printed[earlier + 1]))

    first = last = peak
    while last - first + 1 < LONGEST_PASSAGE and (joined(last) or joined(first - 1)):
        first, last = (first, last + 1) if joined(last) else (first - 1, last)
    return first, last


def _reason(values: np.ndarray, excess: np.ndarray, rubric: Rubric) -> tuple[str, str]:
    """The hand and the two demands that most set a span above the rest of the piece."""
    demands: dict[str, tuple[str, str]] = {}
    for row in np.argsort(-excess, kind="stable"):
        descriptor = CATALOGUE[rubric.rows[row]]
        if len(demands) == 2 or (demands and excess[row] < excess.max() / 3):
            break
        value = float(values[COLUMN[descriptor.name]])
        if value > 0:
            demands.setdefault(descriptor.measure.demand, (descriptor.hand(values), descriptor.text(value)))
    playing = {side for side in HAND_NAMES if not np.isnan(values[COLUMN[f"{side}.peak_speed"]])}
    named = playing & {side for side, _ in demands.values()} or playing
    hand = named.pop() if len(named) == 1 else "both"
    why = " and ".join(
        f"{demand} ({text}{'' if side in (hand, 'both') else f', {side}'})"
        for demand, (side, text) in demands.items()
    )
    return hand, why or "nothing stands out"
