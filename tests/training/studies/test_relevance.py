import numpy as np
import pytest

pytest.importorskip("scipy")

from assessor.training.studies import relevance
from assessor.training.studies.relevance import cluster, conditional_correlations, relief_weights


def tau_c(first, second):
    return relevance.tau_c(first[:, None], second[:, None]).item()


def test_tau_c_is_scipys_for_every_pair_of_columns(monkeypatch):
    from scipy.stats import kendalltau

    monkeypatch.setattr(relevance, "_BLOCK", 1000)
    table = np.random.default_rng(0).integers((2, 5, 1000), size=(50, 3))
    expected = [[kendalltau(one, other, variant="c").statistic for other in table.T] for one in table.T]
    assert relevance.tau_c(table, table) == pytest.approx(np.array(expected))


def test_tau_c_reaches_one_despite_ties():
    levels = np.array([0, 0, 1, 1, 2, 2])
    assert tau_c(np.arange(6), levels) == pytest.approx(1)
    assert tau_c(np.array([6, 4, 5, 3, 2, 1]), levels) == pytest.approx(-10 / 12)
    assert np.isnan(tau_c(np.ones(6), levels))


def test_descriptors_that_share_only_the_level_are_not_clustered():
    random = np.random.default_rng(0)
    levels = np.repeat([0, 1, 2], 100)
    noise = random.normal(size=(300, 3))
    values = np.c_[10 * levels + noise[:, 0], 10 * levels + noise[:, 1], -noise[:, 0] + 0.1 * noise[:, 2]]
    correlations = conditional_correlations(values, levels)
    assert tau_c(values[:, 0], values[:, 1]) > 0.6
    assert abs(correlations[0, 1]) < 0.1
    assert correlations[0, 2] < -0.9
    assert cluster(correlations)[0, :2].tolist() == [0, 2]


def test_relief_finds_descriptors_that_matter_only_together():
    values = np.random.default_rng(0).random((300, 6))
    levels = ((values[:, 1] > 0.5) ^ (values[:, 4] > 0.5)).astype(int)
    weights = relief_weights(values * [1, 1, 1000, 1, 5, 0], levels)
    assert abs(tau_c(values[:, 1], levels)) < 0.15
    assert weights == pytest.approx([0, 0.7, 0, 0, 0.7, 0], abs=0.1)
