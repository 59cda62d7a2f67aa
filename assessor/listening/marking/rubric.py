"""A marking rubric, compiled: from a take's metrics to its mark."""

import math
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from assessor.listening.award import Award, Criterion, Line
from assessor.listening.catalogue import METRICS
from assessor.listening.marking.emphasis import Emphasis
from assessor.listening.marking.spec import DEFAULT_MARKING, MARKING, MarkingSpec
from assessor.listening.results import Measures
from assessor.scoring.scorer import Scorer
from assessor.scoring.spec import RubricSpec
from assessor.specs.loading import find, load

_SCALES = np.array([metric.scale for metric in METRICS.values()])
_FEWEST_STEPS = 20  # into which full marks are cut, to give each criterion a round number of them


class Marking:
    def __init__(self, spec: MarkingSpec, name: str) -> None:
        self.spec, self.name = spec, name
        rows = {metric: row.scored for metric, row in spec.measures.items()}
        rules = [rule.among(spec.bands) for rule in spec.rules]
        self.scorer = Scorer(
            RubricSpec.model_construct(descriptors=rows, levels=spec.bands, rules=rules), list(METRICS)
        )

    def changed(self, **entries: object) -> "Marking":
        return Marking(self.spec.model_copy(update=entries), self.name)


class Marker:
    """A marking rubric at work, with a score or without one."""

    def __init__(self, marking: Marking, emphasis: Mapping[str, Emphasis], *, with_score: bool) -> None:
        self.marking, self._emphasis, self._with_score = marking, emphasis, with_score
        rows, plain = marking.spec.measures, Emphasis.model_construct()
        self.counts = counts = np.array([row.counts(with_score=with_score) for row in rows.values()])
        times = np.array([emphasis.get(name, plain).weight for name in rows])
        self._own_weights = marking.scorer.weights * counts
        self.weights = marking.scorer.weights * times * (counts | [name in emphasis for name in rows])

    def values(self, take: Measures) -> np.ndarray:
        """Every metric in the unit that reports show and rubrics use, or NaN if it was not measured."""
        eased = {
            name: (value - one.free) / one.scale
            for name, one in self._emphasis.items()
            if (value := take.get(name)) is not None
        }
        return np.array(list(map((take | eased).get, METRICS)), float) * _SCALES

    def measured(self, *takes: Measures) -> np.ndarray:
        """Which rows all of the takes have."""
        return np.array(
            [all(take.get(name) is not None for take in takes) for name in self.marking.scorer.rows]
        )

    def same_within(self, old: Measures, new: Measures) -> float:
        """The rubric's band in marks. Emphasis on one row adds to a change, and takes nothing from the others."""
        measured = self.measured(old, new)
        own, emphasised = float(self._own_weights @ measured), float(self.weights @ measured)
        return self.marking.spec.same_within * (own / emphasised if own and emphasised else 1)

    def award(self, take: Measures, *, beside: Measures | None = None) -> Award | None:
        """The mark, or None if no row was measured. Takes `beside` each other are marked on the same rows."""
        spec, scorer, values = self.marking.spec, self.marking.scorer, self.values(take)
        weights = self.weights * self.measured(take, beside or take)
        if not weights.any():
            return None
        headings = np.array([row.criterion for row in spec.measures.values()])
        out_of = _shared_out(spec.out_of, weights, headings)
        given = spec.attempt / spec.out_of
        points = out_of * (given + (1 - given) * scorer.shares(values))
        lines = tuple(
            Line(METRICS[name], row.criterion, take[name] or 0, float(points[at]), float(out_of[at]))
            for at, (name, row) in enumerate(spec.measures.items())
            if weights[at]
        )
        criteria = tuple(
            Criterion(
                name, float(points[headings == name].sum()), round(float(out_of[headings == name].sum()), 6)
            )
            for name in dict.fromkeys(line.criterion for line in lines)
        )
        total = math.fsum(points)
        # The band goes with the total as it is shown.
        shown = round(total, int(spec.out_of < 50))
        band = int(scorer.after_rules(scorer.level_at(shown), values))
        return Award(
            marking=self.marking.name,
            total=total,
            out_of=spec.out_of,
            band=scorer.levels[band],
            criteria=criteria,
            lines=lines,
            left_out=tuple(
                name for name in dict.fromkeys(headings.tolist()) if not weights[headings == name].any()
            ),
            unmeasured=tuple(
                METRICS[name]
                for name, lacks in zip(scorer.rows, self.weights > weights, strict=True)
                if lacks and (name in take or not self._with_score)  # else it is for another kind of piece
            ),
            rules=tuple(
                rule.because or rule.name or METRICS[rule.names[0]].label
                for rule, *_ in scorer.changes(shown, values)
            ),
            next_band=next(map(float, scorer.starts[band + 1 :]), None),
        )


def _shared_out(full: float, weights: np.ndarray, headings: np.ndarray) -> np.ndarray:
    """Each row's part of full marks, by its weight, such that each criterion's come to a round number."""
    counted = weights > 0
    criterion = np.unique(headings[counted], return_inverse=True)[1]
    totals = np.bincount(criterion, weights[counted])
    exact = full * totals / totals.sum()
    step = 10 ** math.floor(math.log10(full / _FEWEST_STEPS))
    rounded = step * np.round(exact / step)
    rounded[exact.argmax()] += full - rounded.sum()
    out_of = np.zeros(len(weights))
    out_of[counted] = weights[counted] * ((rounded if rounded.min() > 0 else exact) / totals)[criterion]
    return out_of


def load_marking(name_or_path: str | Path = DEFAULT_MARKING) -> Marking:
    """A built-in marking rubric or a user's file, named after the file."""
    return Marking(load(MARKING, name_or_path), find(MARKING, name_or_path).stem)
