import numpy as np
import pytest

from assessor.grading.belief_network import activate, min_max, move_thresholds
from assessor.training.baselines.bee_colony import bee_colony
from assessor.training.datasets.folds import agreement


@pytest.fixture
def dbn():
    pytest.importorskip("torch")
    from assessor.training.baselines import dbn_elm

    return dbn_elm


def test_min_max_stays_in_range_and_ignores_a_constant():
    scaled = min_max(np.array([[15.0, 7], [40, 9], [0, 7]]), np.array([10, 7]), np.array([30, 7]))
    assert scaled.tolist() == [[0.25, 0], [1, 0], [0, 0]]


def test_threshold_moving_lets_a_rare_level_win_but_not_an_unseen_one():
    outputs = np.array([[0.7, 0.3, 0.9], [0.95, 0.05, 0.9]])
    assert move_thresholds(outputs, np.array([0.9, 0.1, 0])).tolist() == [1, 0]


@pytest.mark.parametrize("seed", range(3))
def test_bees_find_the_bottom_of_a_bowl_in_far_fewer_tries_than_chance(seed):
    asked = []

    def cost(position):
        asked.append(position)
        return float(np.abs(np.subtract(position, (71, 12, 40))).sum())

    random = np.random.default_rng(seed)
    best = bee_colony(
        cost, lowest=(1, 1, 1), highest=(99, 99, 99), random=random, sources=8, cycles=50, patience=30
    )
    assert len(asked) == len(set(asked)) < 850
    assert np.min(asked) >= 1 and np.max(asked) <= 99
    assert cost(best) <= 1


def test_a_boltzmann_machine_learns_which_inputs_go_together(dbn):
    random = np.random.default_rng(0)
    causes = random.integers(2, size=(300, 2))
    visible = np.abs(np.repeat(causes, 5, axis=1) - (random.random((300, 10)) < 0.03))
    weights, biases = dbn.fit_machine(visible, 6, seed=0)
    coupling = weights @ weights.T
    assert min(coupling[:5, :5].min(), coupling[5:, 5:].min()) > 2 * abs(coupling[:5, 5:]).max()
    assert activate(visible, (weights, biases)).std(axis=0).min() > 0.25


def test_the_elm_solves_for_its_output_weights(dbn):
    hidden = np.random.default_rng(0).random((200, 4))
    truth = np.arange(8.0).reshape(4, 2)
    assert dbn.output_weights(hidden, hidden @ truth) == pytest.approx(truth, abs=0.01)


@pytest.mark.parametrize("bees", [False, True])
def test_the_whole_network_grades_new_works_of_unbalanced_levels(dbn, bees):
    random = np.random.default_rng(1)
    levels = random.choice(4, 400, p=[0.06, 0.6, 0.26, 0.08])
    values = (levels[:, None] + random.normal(0, 0.4, (400, 8))) * np.arange(1, 9) + 100
    model = dbn.fit_dbn_elm(values[:200], levels[:200], np.arange(200), level_count=4, bees=bees)
    assert agreement(levels[200:], model.predict(values[200:])).accuracy > 0.9
    assert (tuple(len(biases) for _, biases in model.machines) != dbn.PLAIN_SIZES) == bees
