"""A corpus as the papers' methods take it: one row for each work, and no gaps."""

from collections.abc import Sequence

import numpy as np

from assessor.errors import AssessError
from assessor.grading.descriptors.catalogue import COLUMN, DBN_ELM_EARLIER, DBN_ELM_NEW
from assessor.training.datasets.corpus import Corpus

DBN_ELM = (*DBN_ELM_EARLIER, *DBN_ELM_NEW)
FEWEST_GROUPS = 8
_MATERIAL = [COLUMN["right.pitch_set_lz"], COLUMN["left.pitch_set_lz"]]


def main_movements(corpus: Corpus) -> list[int]:
    """For each work, the movement with the most distinct material, which stands for it in training."""
    return [int(np.nansum(movements[:, _MATERIAL], axis=1).argmax()) for movements in corpus.movements]


def work_table(corpus: Corpus, names: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """The works' values (works x names), and each descriptor's median, which also fills the gaps."""
    rows = np.array([work[main] for work, main in zip(corpus.movements, main_movements(corpus), strict=True)])
    return filled(rows[:, [COLUMN[name] for name in names]].astype(float))


def filled(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A table with each column's median in its gaps, and those medians."""
    usual = np.ma.median(np.ma.masked_invalid(values), axis=0).filled(0)
    return np.where(np.isnan(values), usual, values), usual


def movement_table(corpus: Corpus, names: Sequence[str], usual: np.ndarray) -> np.ndarray:
    """Every movement's values, with the gaps filled as they were in training."""
    values = corpus.stacked[:, [COLUMN[name] for name in names]]
    return np.where(np.isnan(values), usual, values)


def measured(corpus: Corpus, names: Sequence[str]) -> list[str]:
    """Those of the descriptors that have a value for some work."""
    return [name for name in names if not np.isnan(corpus.stacked[:, COLUMN[name]]).all()]


def check_size(corpus: Corpus, *, fewest_groups: int = FEWEST_GROUPS) -> None:
    """Refuse a corpus that is too small to hold any works back from."""
    groups = len(set(corpus.groups))
    if groups < fewest_groups:
        raise AssessError(f"this needs at least {fewest_groups} separate works, and there are {groups}")
    if len(set(corpus.levels)) < 2:
        raise AssessError("this needs works of at least two levels")
