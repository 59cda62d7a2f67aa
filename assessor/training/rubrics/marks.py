"""Least-squares fitting of a rubric's rows to marks, where a row that was not measured is left out."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import least_squares

from assessor.scoring.scorer import earned
from assessor.training.rubrics.additive import Rows, Stiffness

Misses = Callable[[Rows, np.ndarray], np.ndarray]
"""From rows and further parameters to how far each judgement is missed, in standard deviations."""


def share_earned(rows: Rows, inputs: np.ndarray) -> np.ndarray:
    """For each line of `rows.inputs`, the share that it earns of the weights of the rows that it has."""
    points = earned((inputs - rows.centres) * rows.slopes) @ rows.weights
    return points / np.maximum(np.isfinite(inputs) @ rows.weights, 1e-12)


def fit_marks(
    prior: Rows, misses: Misses, further: Sequence[float], stiffness: Stiffness, *, strictness: float
) -> tuple[Rows, np.ndarray]:
    """The rows and further parameters that miss least. Weights move by factors, so none can turn negative.

    All the rows may also shift together, at the cost `strictness`, for a judge who is harder on everything.
    """
    count = len(prior.weights)
    pull = np.sqrt([*np.repeat([stiffness.weight, stiffness.centre, stiffness.slope], count), strictness])

    def rows_at(moves: np.ndarray) -> Rows:
        weights, shifts, steepness = moves[: 3 * count].reshape(3, count)
        return replace(
            prior,
            weights=prior.weights * np.exp(weights * ~prior.pinned),
            centres=prior.centres + (shifts + moves[3 * count]) / prior.slopes,
            slopes=prior.slopes * np.exp(steepness),
        )

    def residuals(moves: np.ndarray) -> np.ndarray:
        return np.concatenate([misses(rows_at(moves), moves[len(pull) :]), pull * moves[: len(pull)]])

    found = least_squares(residuals, [*np.zeros(len(pull)), *further], ftol=1e-5).x
    return rows_at(found), found[len(pull) :]
