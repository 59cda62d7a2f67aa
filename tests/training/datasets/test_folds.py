import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.training.datasets.folds import agreement, group_folds


def test_agreement_gives_a_rare_level_the_weight_of_a_common_one():
    result = agreement(np.array([0, 0, 0, 0, 3]), np.array([0, 0, 0, 1, 1]))
    assert result == pytest.approx((0.375, (0.25 + 4) / 2, 0.5))


@given(st.lists(st.tuples(st.integers(0, 5), st.sampled_from("abcdefghij")), min_size=1), st.integers(0, 9))
def test_a_group_stays_in_one_fold_and_no_fold_is_empty(works, seed):
    levels, groups = zip(*works, strict=True)
    folds = group_folds(np.array(levels), groups, seed=seed)
    assert len(set(zip(groups, folds, strict=True))) == len(set(groups))
    assert set(folds) == set(range(min(5, len(set(groups)))))


def test_each_level_is_spread_evenly_and_seeds_differ():
    levels = np.repeat([0, 1, 2], [5, 40, 15])
    first, second = (group_folds(levels, np.arange(60), seed=seed) for seed in (0, 1))
    assert [np.bincount(levels[first == fold]).tolist() for fold in range(5)] == [[1, 8, 3]] * 5
    assert (first != second).any()
