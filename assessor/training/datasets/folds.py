"""Splitting labelled works for cross-validation, and measuring agreement with their labels."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class Agreement(NamedTuple):
    """Each figure is averaged over the true levels, so that rare levels count as much as common ones."""

    accuracy: float
    mse: float
    within_one: float


def agreement(levels: np.ndarray, predicted: np.ndarray) -> Agreement:
    """How well predicted level indices match the true ones."""
    errors = np.abs(predicted - levels)
    weights = level_weights(levels)
    return Agreement(*(float(weights @ measure) for measure in (errors == 0, errors**2, errors <= 1)))


def level_weights(levels: np.ndarray) -> np.ndarray:
    """A weight for each work, adding up to 1, that gives every level present the same total."""
    weights = 1 / np.bincount(levels)[levels]
    return weights / weights.sum()


def group_folds(
    levels: np.ndarray, groups: Sequence[str] | np.ndarray, *, folds: int = 5, seed: int = 0
) -> np.ndarray:
    """Each work's fold. A group stays in one fold, and each level is spread as evenly as groups allow.

    No fold is empty, so with few groups there are fewer folds than were asked for.
    """
    _, group = np.unique(groups, return_inverse=True)
    members = np.zeros((group.max() + 1, levels.max() + 1))
    np.add.at(members, (group, levels), 1)
    shares = members / members.sum(axis=0).clip(1)
    shuffled = np.random.default_rng(seed).permutation(len(members))
    filled = np.zeros((folds, members.shape[1]))
    fold_of = np.zeros(len(members), np.intp)
    for number in shuffled[np.argsort(-members[shuffled].sum(axis=1), kind="stable")]:
        fold_of[number] = np.lexsort((filled.sum(axis=1), filled @ shares[number]))[0]
        filled[fold_of[number]] += members[number]
    return fold_of[group]
