"""The DBN-ELM trainer, on plain arrays.

Features are scaled min-max. Three restricted Boltzmann machines learn by one-step contrastive divergence, a
bee colony searches their sizes, and an extreme learning machine with threshold moving gives the level. The
paper picks that machine's size on its test set; here sizes go by RMSE in four folds of the training works.
"""

from functools import cache

import numpy as np
import torch

from assessor.grading.belief_network import DbnElm, Layer, activate, min_max, move_thresholds
from assessor.training.baselines.bee_colony import Position, bee_colony
from assessor.training.datasets.folds import agreement, group_folds

LEARNING_RATE = 0.08  # the paper's choice
UPDATES, BATCH_SIZE, MOMENTUM = 200, 64, 0.9
PLAIN_SIZES = (14, 14, 14)
SMALLEST_SIZES, LARGEST_SIZES = (6, 6, 6), (40, 40, 40)
ELM_SIZES = (6, 9, 13, 20, 30, 45)
MOVES = (0.25, 0.5, 0.75, 1.0)  # powers of a level's share; the full move lets noise elect a very rare level
RIDGE = 1e-3


def fit_dbn_elm(
    values: np.ndarray,
    levels: np.ndarray,
    groups: np.ndarray,
    *,
    level_count: int,
    seed: int = 0,
    bees: bool = True,
) -> DbnElm:
    """Fit the network. The layer sizes (if `bees`) and the ELM's size are chosen by inner cross-validation."""
    torch.set_num_threads(1)
    lowest, highest = values.min(axis=0), values.max(axis=0)
    targets = np.eye(level_count)[levels]
    shares = targets.mean(axis=0)
    fold_of = group_folds(levels, groups, folds=4, seed=seed)

    @cache
    def stack(sizes: Position) -> tuple[tuple[Layer, ...], np.ndarray]:
        """Machines trained one on top of another, and the top one's features. Stacks share their lower parts."""
        if not sizes:
            return (), min_max(values, lowest, highest)
        below, visible = stack(sizes[:-1])
        machine = fit_machine(visible, sizes[-1], seed=seed)
        return (*below, machine), activate(visible, machine)

    def best_elm(sizes: Position) -> tuple[float, Layer, float]:
        """The lowest error, with the random layer and the threshold move that give it."""
        features = stack(sizes)[1]
        tried = []
        for units in ELM_SIZES:
            layer = _random_layer(features, units, seed)
            outputs = _held_out_outputs(activate(features, layer), targets, fold_of)
            for move in MOVES:
                mse = agreement(levels, move_thresholds(outputs, shares**move)).mse
                tried.append((mse**0.5, layer, move))  # the paper compares its networks by RMSE
        return min(tried, key=lambda trial: trial[0])

    sizes: Position = PLAIN_SIZES
    if bees:
        sizes = bee_colony(
            lambda position: best_elm(position)[0],
            lowest=SMALLEST_SIZES,
            highest=LARGEST_SIZES,
            random=np.random.default_rng(seed),
            sources=4,
            cycles=4,
            patience=4,
        )
    machines, features = stack(sizes)
    _, hidden, move = best_elm(sizes)
    output = output_weights(activate(features, hidden), targets)
    return DbnElm(lowest, highest, machines, hidden, output, shares**move)


@torch.inference_mode()
def fit_machine(visible: np.ndarray, units: int, *, seed: int) -> Layer:
    """A restricted Boltzmann machine, by one-step contrastive divergence, for inputs from 0 to 1."""
    random = torch.Generator().manual_seed(seed)
    mean = torch.tensor(visible.mean(axis=0), dtype=torch.float32)
    # Both layers are centred: it is the same model, whose weights learn far sooner.
    data = torch.tensor(visible, dtype=torch.float32) - mean
    weights = torch.randn(len(mean), units, generator=random) * (2 / len(mean) ** 0.5)
    hidden_bias, visible_bias = torch.zeros(units), torch.logit(mean, eps=0.01)
    velocity = torch.zeros_like(weights)
    batches = data[torch.randint(len(data), (UPDATES, BATCH_SIZE), generator=random)]
    for batch, chance in zip(batches, torch.rand(UPDATES, BATCH_SIZE, units, generator=random), strict=True):
        hidden = torch.addmm(hidden_bias, batch, weights).sigmoid_()
        fired = (chance < hidden).float() - 0.5
        dream = torch.addmm(visible_bias, fired, weights.T).sigmoid_() - mean
        dreamt = torch.addmm(hidden_bias, dream, weights).sigmoid_()
        velocity.addmm_(batch.T, hidden - 0.5, beta=MOMENTUM).addmm_(dream.T, dreamt - 0.5, alpha=-1)
        weights.add_(velocity, alpha=LEARNING_RATE / BATCH_SIZE)
        hidden_bias.add_((hidden - dreamt).mean(dim=0), alpha=LEARNING_RATE)
        visible_bias.add_((batch - dream).mean(dim=0), alpha=LEARNING_RATE)
    return weights.double().numpy(), (hidden_bias - mean @ weights).double().numpy()


def output_weights(hidden: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The extreme learning machine's one step of learning: least squares, with a little ridge."""
    return np.linalg.solve(hidden.T @ hidden + RIDGE * np.eye(hidden.shape[1]), hidden.T @ targets)


def _random_layer(features: np.ndarray, units: int, seed: int) -> Layer:
    """Random weights, sized to the features: a Boltzmann machine's outputs can vary by very little."""
    random = np.random.default_rng(seed)
    spread = max(np.sqrt(features.var(axis=0).sum()), 1e-9)
    weights = random.normal(size=(features.shape[1], units)) / spread
    return weights, random.uniform(-1, 1, units) - features.mean(axis=0) @ weights


def _held_out_outputs(hidden: np.ndarray, targets: np.ndarray, fold_of: np.ndarray) -> np.ndarray:
    outputs = np.zeros(targets.shape)
    for fold in np.unique(fold_of):
        held = fold_of == fold
        outputs[held] = hidden[held] @ output_weights(hidden[~held], targets[~held])
    return outputs
