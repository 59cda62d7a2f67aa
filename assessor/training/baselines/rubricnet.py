"""RubricNet's trainer (Ramoneda et al., ISMIR 2024), on plain arrays.

One network is a few dozen numbers, so a whole wave of Optuna trials is trained as one tensor.

Optuna makes 30 trials over the paper's ranges. Where the paper is silent, these are our choices: batches draw
each level equally often; the head's slopes are positive, so a higher sum never gives a lower level;
validation works are a quarter of the groups; and they judge a network by its accuracy less a fifth of its
MSE.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import optuna
import torch

from assessor.training.datasets.folds import group_folds, level_weights

LARGEST_BATCH = 128
WAVES, TRIALS_PER_WAVE = 3, 10
STEPS_PER_CHECK, MOST_CHECKS = 8, 80
CHECKS_BEFORE_DECAY, CHECKS_BEFORE_STOP = 8, 20
MSE_PER_ACCURACY = 5  # on validation works, a point of MSE is traded for a fifth of the accuracy scale


class Variant(NamedTuple):
    """The paper's network, or one of its ablations."""

    score: str = "tanh"  # or sigmoid, or linear
    loss: str = "ordinal-mse"  # or ordinal-log, or one-hot


PAPER = Variant()
_SCORES = {"tanh": torch.tanh, "sigmoid": torch.sigmoid, "linear": torch.positive}


class Settings(NamedTuple):
    """What the search varies."""

    batch_size: int
    dropout: float
    decay: float
    learning_rate: float


@dataclass(frozen=True)
class RubricNet:
    """A fitted network with its scaler folded in: descriptor i scores `tanh(slopes[i] * value + biases[i])`."""

    slopes: np.ndarray
    biases: np.ndarray
    head_slopes: np.ndarray
    head_biases: np.ndarray
    variant: Variant
    settings: Settings

    @property
    def thresholds(self) -> np.ndarray:
        """The sum at which each level after the first starts. A level needs all those below it too."""
        return np.maximum.accumulate(-self.head_biases / self.head_slopes)

    def scores(self, values: np.ndarray) -> np.ndarray:
        """Each descriptor's score (works x descriptors)."""
        return _SCORES[self.variant.score](torch.from_numpy(values * self.slopes + self.biases)).numpy()

    def predict(self, values: np.ndarray) -> np.ndarray:
        """Each work's level index."""
        logits = self.scores(values).sum(axis=1, keepdims=True) * self.head_slopes + self.head_biases
        return _decode(torch.from_numpy(logits), self.variant).numpy()


class _Works(NamedTuple):
    values: torch.Tensor  # standardised
    levels: torch.Tensor
    weights: torch.Tensor


def fit_rubricnet(
    values: np.ndarray,
    levels: np.ndarray,
    groups: np.ndarray,
    *,
    level_count: int,
    seed: int = 0,
    validation: np.ndarray | None = None,
    variant: Variant = PAPER,
) -> RubricNet:
    """Search the paper's ranges of settings, and return the network that does best on validation works.

    `validation` marks those works; by default they are a quarter of the groups.
    """
    torch.set_num_threads(1)
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    if validation is None:
        validation = group_folds(levels, groups, folds=4, seed=seed) == 0
    mean, spread = values[~validation].mean(axis=0), values[~validation].std(axis=0)
    scale = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-9)
    train, held = (
        _Works(
            torch.tensor((values[rows] - mean) * scale, dtype=torch.float32),
            torch.tensor(levels[rows], dtype=torch.int64),
            torch.tensor(level_weights(levels[rows]), dtype=torch.float32),
        )
        for rows in (~validation, validation)
    )
    random = torch.Generator().manual_seed(seed)
    sampler = optuna.samplers.TPESampler(seed=seed, n_startup_trials=TRIALS_PER_WAVE)
    study = optuna.create_study(direction="maximize", sampler=sampler)
    networks = []
    for _ in range(WAVES):
        trials = [study.ask() for _ in range(TRIALS_PER_WAVE)]
        wave = [_suggest(trial) for trial in trials]
        merits, parameters = _train(train, held, wave, level_count, variant, random)
        for trial, settings, merit, row in zip(trials, wave, merits, parameters, strict=True):
            study.tell(trial, float(merit))
            slopes, biases, *head = (part.numpy() for part in _unpack(row.double(), len(mean), variant))
            folded = slopes * scale
            networks.append(RubricNet(folded, biases - folded * mean, head[0], head[1], variant, settings))
    return networks[study.best_trial.number]


def _suggest(trial: optuna.Trial) -> Settings:
    return Settings(
        trial.suggest_int("batch_size", 16, LARGEST_BATCH),
        trial.suggest_float("dropout", 0.1, 0.5),
        trial.suggest_float("decay", 0.1, 0.9),
        trial.suggest_float("learning_rate", 1e-5, 1e-1, log=True),
    )


def _train(
    train: _Works,
    held: _Works,
    wave: list[Settings],
    level_count: int,
    variant: Variant,
    random: torch.Generator,
) -> tuple[torch.Tensor, torch.Tensor]:
    """Train one network for each of the settings. Returns each one's best merit and its parameters then."""
    batch_size, dropout, decay, rate = torch.tensor(wave, dtype=torch.float32).T.clone()
    in_batch = (torch.arange(LARGEST_BATCH) < batch_size[:, None]) / batch_size[:, None]
    keep = (1 - dropout)[:, None, None]
    parameters = _initial(len(wave), train.values.shape[1], level_count, variant, random).requires_grad_()
    # Adam has one learning rate for a tensor. So it steps a stand-in at rate 1, which each row then scales.
    stride = torch.zeros_like(parameters)
    adam = torch.optim.Adam([stride], lr=1, fused=True)
    best, best_merit = parameters.detach().clone(), torch.full((len(wave),), -torch.inf)
    stale = torch.zeros(len(wave))
    for _ in range(MOST_CHECKS):
        draws = torch.multinomial(train.weights, STEPS_PER_CHECK * LARGEST_BATCH, True, generator=random)
        for rows in draws.view(STEPS_PER_CHECK, -1):
            batch = train.values[rows]
            dropped = batch * (torch.rand(batch.shape, generator=random) < keep) / keep
            losses = _losses(_logits(parameters, dropped, variant), train.levels[rows], variant)
            (stride.grad,) = torch.autograd.grad((losses * in_batch).sum(), parameters)
            stride.zero_()
            adam.step()
            parameters.data.addcmul_(stride, rate[:, None])
        errors = _decode(_logits(parameters.detach(), held.values, variant), variant) - held.levels
        merit = ((errors == 0).float() - errors**2 / MSE_PER_ACCURACY) @ held.weights
        improved = (merit > best_merit) & (stale < CHECKS_BEFORE_STOP)
        best[improved], best_merit[improved] = parameters.detach()[improved], merit[improved]
        stale = torch.where(improved, 0, stale + 1)
        rate = torch.where(~improved & (stale % CHECKS_BEFORE_DECAY == 0), rate * decay, rate)
        if stale.min() >= CHECKS_BEFORE_STOP:
            break
    return best_merit, best


def _initial(
    networks: int, descriptors: int, level_count: int, variant: Variant, random: torch.Generator
) -> torch.Tensor:
    """Small random scores, under a head whose levels start in order and evenly spaced."""
    if variant.loss == "one-hot":
        centres = torch.linspace(-2, 2, level_count)
        head = torch.cat([centres, -(centres**2) / 2])
    else:
        middle = descriptors * _SCORES[variant.score](torch.zeros(1))
        head = torch.cat([torch.ones(level_count - 1), torch.linspace(4, -4, level_count + 1)[1:-1] - middle])
    scores = torch.randn(networks, 2 * descriptors, generator=random) * 0.05
    return torch.cat([scores, head.expand(networks, -1)], dim=1)


def _unpack(parameters: torch.Tensor, descriptors: int, variant: Variant) -> tuple[torch.Tensor, ...]:
    outputs = parameters.shape[-1] // 2 - descriptors
    slopes, biases, head_slopes, head_biases = parameters.split([descriptors] * 2 + [outputs] * 2, dim=-1)
    # A positive slope in the ordinal head means that a higher sum never gives a lower level.
    return slopes, biases, head_slopes if variant.loss == "one-hot" else head_slopes.abs(), head_biases


def _logits(parameters: torch.Tensor, values: torch.Tensor, variant: Variant) -> torch.Tensor:
    slopes, biases, head_slopes, head_biases = _unpack(parameters[:, None], values.shape[-1], variant)
    total = _SCORES[variant.score](torch.addcmul(biases, values, slopes)).sum(dim=-1, keepdim=True)
    return torch.addcmul(head_biases, total, head_slopes)


def _losses(logits: torch.Tensor, levels: torch.Tensor, variant: Variant) -> torch.Tensor:
    if variant.loss == "one-hot":
        return -logits.log_softmax(dim=-1)[:, torch.arange(len(levels)), levels]
    reached = (levels[:, None] > torch.arange(logits.shape[-1])).float()
    if variant.loss == "ordinal-log":
        return (torch.nn.functional.softplus(logits) - reached * logits).sum(dim=-1)
    return (logits.sigmoid() - reached).square().sum(dim=-1)


def _decode(logits: torch.Tensor, variant: Variant) -> torch.Tensor:
    if variant.loss == "one-hot":
        return logits.argmax(dim=-1)
    return (logits >= 0).cumprod(dim=-1).sum(dim=-1)
