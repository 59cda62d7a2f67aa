"""What `assess evaluate` and `assess analyze` find in a labelled corpus."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np


class Standing(NamedTuple):
    """One model's figures on works that it did not see, as means over the rounds of testing."""

    model: str
    description: str
    accuracy: float  # this and the next four are averaged over levels
    accuracy_sd: float  # from round to round
    mse: float
    mse_sd: float
    within_one: float
    coverage: float | None  # share of works whose level lies in the likely range, if the model gives one
    width: float | None  # mean number of levels in that range


@dataclass(frozen=True)
class Comparison:
    corpus: str
    works: int
    levels: tuple[str, ...]
    standings: tuple[Standing, ...]
    assumed: tuple[str, ...]


class Merge(NamedTuple):
    """One step of the clustering: two sets of descriptors join."""

    first: tuple[str, ...]
    second: tuple[str, ...]
    distance: float


@dataclass(frozen=True, eq=False)
class Analysis:
    """Arrays follow `descriptors`, which are in order of their tau-c's size. NaN is "not measured"."""

    corpus: str
    works: int
    levels: tuple[str, ...]
    descriptors: tuple[str, ...]
    tau_c: np.ndarray
    relief: np.ndarray
    correlations: np.ndarray  # descriptors x descriptors, within a level
    linkage: np.ndarray  # SciPy's form of `merges`
    merges: tuple[Merge, ...]
    contributions: np.ndarray  # descriptors x levels: RubricNet points above those of the lowest level
    boundaries: np.ndarray  # splits x levels after the first: the points at which RubricNet starts each
    assumed: tuple[str, ...]
