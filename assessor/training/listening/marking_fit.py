"""Fitting a marking rubric to judged pairs of takes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import nnls

from assessor.listening.marking.rubric import Marker, Marking
from assessor.listening.results import Measures
from assessor.music.windows import chance
from assessor.scoring.scorer import earned
from assessor.training.listening.pairs import SAME_RATING
from assessor.training.listening.verdict_fit import Example
from assessor.training.rubrics.additive import Rows

_STRAY = 0.35  # how far a take's mean rating lies from what any measure explains
_ADDED = 0.5  # the usual weight that a row gains, in rating points
_BANDS = SAME_RATING * np.exp(np.linspace(-1, 0.5, 16))  # in rating points
_SOFT_EDGE = 0.15  # of the band, as a log: pairs this near to it count on both sides, so that none decides it
_BAND_PULL = 80.0  # pairs that a band e times as wide as the judges' own must gain
_ROUNDS = 3  # a take's total depends on the weights of the rows that it has, so the fit is repeated


def fit_to_pairs(base: Marking, examples: Sequence[Example]) -> Marking:
    """Weights under which the marks differ as the ratings do, and the band that gives most verdicts rightly.

    Weight is only added, so a fault that these takes lack still decides a verdict if it did so in `base`.
    """
    gains, measured = row_gains(base, examples)
    gaps, verdicts = np.array([(one.gap, one.verdict) for one in examples]).T
    groups = np.unique([f"{one.group} {one.with_score}" for one in examples], return_inverse=True)[1]
    # The n(n - 1)/2 pairs of n takes hold no more than those n ratings do.
    deviation = _STRAY * np.sqrt(0.5 + np.sqrt(0.25 + 2 * np.bincount(groups)[groups]))
    prior, span = rows_of(base), base.spec.out_of - base.spec.attempt

    def usual_total(weights: np.ndarray) -> float:
        return float(np.mean(measured @ weights))

    def fit(band: float) -> tuple[float, np.ndarray]:
        weights = least = prior.weights * band * span / base.spec.same_within / usual_total(prior.weights)
        for _ in range(_ROUNDS):
            scaled = gains * (usual_total(weights) / np.maximum(measured @ weights, 1e-12))[:, None]
            misses = np.append((gaps - scaled @ least) / deviation, np.zeros(len(least)))
            weights = (
                least + nnls(np.vstack([scaled / deviation[:, None], np.eye(len(least)) / _ADDED]), misses)[0]
            )
        changes = scaled @ weights
        beyond = chance(np.log(np.maximum(abs(changes), 1e-9) / band) / _SOFT_EDGE)
        right = beyond @ (changes * verdicts > 0) + (1 - beyond) @ (verdicts == 0)
        return right - _BAND_PULL * np.log(band / SAME_RATING) ** 2, weights

    fits = {band: fit(band) for band in _BANDS}
    band = max(fits, key=lambda band: fits[band][0])
    weights = fits[band][1]
    marks = span / usual_total(weights)  # for one rating point
    return with_rows(base, replace(prior, weights=weights * marks), same_within=rounded(band * marks))


def row_gains(marking: Marking, examples: Sequence[Example]) -> tuple[np.ndarray, np.ndarray]:
    """For each pair, the share of each row that the new take gains, and whether the row was measured."""
    rows = rows_of(marking)
    old = inputs(marking, [(one.old, one.new, one.with_score) for one in examples])
    new = inputs(marking, [(one.new, one.old, one.with_score) for one in examples])
    before, after = earned((np.array([old, new]) - rows.centres) * rows.slopes)
    return after - before, np.isfinite(old)


def rows_of(marking: Marking, pinned: Mapping[str, float] | None = None) -> Rows:
    scorer, pinned = marking.scorer, pinned or {}
    weights = np.array(
        [pinned.get(name, weight) for name, weight in zip(scorer.rows, scorer.weights, strict=True)]
    )
    fixed, unlimited = np.isin(scorer.rows, list(pinned)), np.full(len(weights), np.inf)
    return Rows(scorer.columns, scorer.log, weights, scorer.centres, scorer.slopes, fixed, unlimited)


def inputs(marking: Marking, takes: Iterable[tuple[Measures, Measures, bool]]) -> np.ndarray:
    """For each take, the one beside it and whether there is a score: each row's input, or NaN if it is left out."""
    markers = [Marker(marking, {}, with_score=with_score) for with_score in (False, True)]
    values, counted = zip(
        *(
            (markers[scored].values(take), markers[scored].measured(take, beside) & markers[scored].counts)
            for take, beside, scored in takes
        ),
        strict=True,
    )
    return np.where(counted, rows_of(marking).inputs(np.array(values)), np.nan)


def with_rows(base: Marking, rows: Rows, **changes: object) -> Marking:
    ends = np.where(rows.log, np.expm1(rows.ends * rows.log), rows.ends)
    measures = {
        name: row.model_copy(update={"weight": rounded(weight), "poor": rounded(poor), "good": rounded(good)})
        for (name, row), weight, poor, good in zip(
            base.spec.measures.items(), rows.weights, *ends, strict=True
        )
    }
    return Marking(base.spec.model_copy(update={"measures": measures, **changes}), base.name)


def rounded(number: float) -> float:
    return float(f"{number:.3g}")
