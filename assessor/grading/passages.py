"""Where a piece is hardest: the rubric in corpora/passages.yaml, scored on each bar or so."""

import math
from functools import cache

import numpy as np

from assessor.grading.descriptors.catalogue import CATALOGUE, COLUMN
from assessor.grading.descriptors.sequences import earlier, first_seen, later
from assessor.grading.profile import Profile
from assessor.grading.results import Demand, HardPassage
from assessor.grading.rubric import Rubric
from assessor.music.notes import HAND_NAMES
from assessor.scoring.spec import Row, RubricSpec
from assessor.specs.builtin import data_folder
from assessor.specs.constraints import Field
from assessor.specs.fields import Strict
from assessor.specs.loading import Kind, load

_SPEED = COLUMN["both.usual_speed"]


class PassageModel(Strict):
    descriptors: dict[str, Row]
    neighbours: float = Field(description="The share of a bar's points that comes from each neighbour.")
    stands_out: float = Field(description="A hard bar is this share of the way from the mean to the peak.")
    least_points: float = Field(description="It is also this far above the mean, unless it is the hardest.")

    def rubric(self) -> Rubric:
        spec = RubricSpec.model_construct(descriptors=self.descriptors, levels={"calm": 0.0, "hard": 1.0})
        return Rubric(spec, "passages")


@cache
def passage_model() -> PassageModel:
    return load(Kind("passage model", "corpora", PassageModel), data_folder("corpora") / "passages.yaml")


@cache
def _shipped_rubric() -> Rubric:
    return passage_model().rubric()


def difficulty_along(
    profile: Profile, model: PassageModel | None = None
) -> tuple[tuple[float, ...], tuple[HardPassage, ...]]:
    """Each passage's share of the points, and every run of them that stands out, the hardest first."""
    model, rubric = (model, model.rubric()) if model else (passage_model(), _shipped_rubric())
    along = profile.along
    points = rubric.points(along.local)
    own = points.sum(axis=1)
    scores = (own + model.neighbours * (earlier(own, 1) + later(own) - 2 * own)).round(3)
    printed = np.array(along.printed) if along.printed else np.arange(len(own))
    free = (first_seen(printed) == np.arange(len(own))) & (own > 0)  # a repeat is listed once
    hardest = []
    if free.any():
        mean, peak = scores[free].mean(), np.argmax(np.where(free, scores, -1))
        least = mean + max(model.stands_out * (scores[peak] - mean), model.least_points)
        hard = free & (np.minimum(scores, own) >= least)  # a calm bar is not made hard by its neighbours
        hard[peak] = True
        # A demand counts by how far it rises above the rest of the piece, and a little by its own size.
        excess = points - 0.8 * points.mean(axis=0) - 0.2 * rubric.points(np.zeros(len(profile.values)))
        heights, owns = scores.tolist(), own.tolist()
        for run in sorted(_runs(hard, free, printed), key=lambda run: -max(heights[run.start : run.stop])):
            top = max(run, key=owns.__getitem__)
            start, end, values = along.passages[run[0]], along.passages[run[-1]], along.local[top].tolist()
            demands = _demands(values, excess[top].tolist(), rubric)
            place = start.start, end.end, start.first_bar, end.last_bar, _hand(values, demands), demands
            stands_out = bool(scores[peak] >= least)
            section = along.sections.get(printed[run[0]], 0)
            hardest.append(HardPassage(*place, speed=values[_SPEED], stands_out=stands_out, section=section))
    return tuple((scores / rubric.weights.sum()).tolist()), tuple(hardest)


def _runs(hard: np.ndarray, free: np.ndarray, printed: np.ndarray) -> list[range]:
    """The hard passages in runs, which bridge a single easier one but never a jump back in the score."""
    places = np.flatnonzero(hard | (free & earlier(hard, 1) & later(hard)))
    breaks = (np.diff(places) > 1) | (np.diff(printed[places]) <= 0)
    firsts, lasts = places[np.append(True, breaks)].tolist(), places[np.append(breaks, True)].tolist()
    is_hard = hard.tolist()
    return [
        range(first, last + 1)
        for first, last in zip(firsts, lasts, strict=True)
        if any(is_hard[first : last + 1])
    ]


def _demands(values: list[float], excess: list[float], rubric: Rubric) -> tuple[Demand, ...]:
    """The one or two kinds of demand that most set a passage above the rest of the piece."""
    demands: dict[str, Demand] = {}
    for row in sorted(range(len(excess)), key=excess.__getitem__, reverse=True):
        descriptor = CATALOGUE[rubric.rows[row]]
        if len(demands) == 2 or (demands and excess[row] < max(excess) / 3):
            break
        value = values[COLUMN[descriptor.name]]
        if value > 0:
            demand = Demand(descriptor.name, value, descriptor.hand(values))
            demands.setdefault(descriptor.measure.demand, demand)
    return tuple(demands.values())


def _hand(values: list[float], demands: tuple[Demand, ...]) -> str:
    """The hand that the demands fall on, or else the one that plays."""
    playing = {side for side in HAND_NAMES if not math.isnan(values[COLUMN[f"{side}.peak_speed"]])}
    named = playing & {demand.hand for demand in demands} or playing
    return named.pop() if len(named) == 1 else "both"
