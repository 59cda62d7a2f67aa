"""Fitting a marking rubric to judged pairs of takes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import nnls

from assessor.listening.marking.rubric import Marker, Marking
from assessor.listening.results import Measures
from assessor.scoring.scorer import earned
from assessor.training.listening.pairs import MOST_FOLDS, SAME_RATING
from assessor.training.listening.verdict_fit import Example
from assessor.training.rubrics.additive import Rows

_STIFFNESSES = 2.0 ** np.arange(5, -3, -1)  # what it costs to add to a row, from the stiffest down


def fit_to_pairs(base: Marking, examples: Sequence[Example]) -> Marking:
    """Weights, and the `same` band, under which the marks differ as the ratings do.

    Weight is only added and the band only narrows, so a fault that these takes lack still decides a verdict if it
    did so in `base`. How freely weight is added depends on how well that carries from some pieces to the others.
    """
    gains, measured = row_gains(base, examples)
    prior, span = rows_of(base), base.spec.out_of - base.spec.attempt
    least = prior.weights * span / base.spec.same_within / np.mean(measured @ prior.weights)
    pieces = np.unique([one.group for one in examples], return_inverse=True)[1]
    # The n(n - 1)/2 pairs of n takes hold no more than those n ratings do.
    trust = (0.5 + np.sqrt(0.25 + 2 * np.bincount(pieces)[pieces])) ** -0.5
    gains = in_marks(gains, measured, least) * trust[:, None]
    misses = np.array([one.gap for one in examples]) * trust / SAME_RATING - gains @ least

    def added(chosen: np.ndarray, stiffness: float) -> np.ndarray:
        """To each row, and at no cost to all in proportion, which narrows the band."""
        ways = np.column_stack([np.eye(len(least)), least])
        table = np.vstack([gains[chosen] @ ways, stiffness * np.eye(*ways.shape)])
        return ways @ nnls(table, np.append(misses[chosen], np.zeros(len(least))))[0]

    weights = least + added(pieces >= 0, _stiffness(gains, misses, pieces % MOST_FOLDS, added))
    band = span / np.mean(measured @ weights)
    return with_rows(base, replace(prior, weights=weights * band), same_within=rounded(band))


def _stiffness(
    gains: np.ndarray, misses: np.ndarray, folds: np.ndarray, added: Callable[[np.ndarray, float], np.ndarray]
) -> float:
    """The stiffest that does within a standard error of the best, on each fold that is left out."""
    if not folds.any():
        return float(_STIFFNESSES[0])
    errors = np.array(
        [
            [np.sum((gains[left] @ added(~left, one) - misses[left]) ** 2) for one in _STIFFNESSES]
            for left in (folds == fold for fold in np.unique(folds))
        ]
    )
    behind = errors - errors[:, [errors.sum(axis=0).argmin()]]
    near = behind.mean(axis=0) <= behind.std(axis=0, ddof=1) / np.sqrt(len(behind))
    return float(_STIFFNESSES[near.argmax()])


def row_gains(marking: Marking, examples: Sequence[Example]) -> tuple[np.ndarray, np.ndarray]:
    """For each pair, the share of each row that the new take gains, and whether the row was measured."""
    rows = rows_of(marking)
    old = inputs(marking, [(one.old, one.new, one.with_score) for one in examples])
    new = inputs(marking, [(one.new, one.old, one.with_score) for one in examples])
    before, after = earned((np.array([old, new]) - rows.centres) * rows.slopes)
    return after - before, np.isfinite(old)


def in_marks(gains: np.ndarray, measured: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The rows that a pair has share full marks, so where it has few, each gain counts for more."""
    totals = measured @ weights
    return gains * (totals.mean() / np.maximum(totals, 1e-12))[:, None]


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
    return base.changed(measures=measures, **changes)


def rounded(number: float) -> float:
    return float(f"{number:.3g}")
