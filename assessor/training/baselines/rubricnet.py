"""RubricNet's trainer (Ramoneda et al., ISMIR 2024), on plain arrays.

One network is a few dozen numbers, so a whole wave of Optuna trials is trained as one array. Its gradient
is written out, since importing torch takes longer than all the training.

Optuna makes 30 trials over the paper's ranges. Where the paper is silent, these are our choices: batches draw
each level equally often; the head's slopes are positive, so a higher sum never gives a lower level;
validation works are a quarter of the groups; and they judge a network by its accuracy less a fifth of its
MSE.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import optuna

from assessor.training.baselines.draws import Draws
from assessor.training.datasets.folds import group_folds, level_weights

LARGEST_BATCH = 128
WAVES, TRIALS_PER_WAVE = 3, 10
STEPS_PER_CHECK, MOST_CHECKS = 8, 80
CHECKS_BEFORE_DECAY, CHECKS_BEFORE_STOP = 8, 20
MSE_PER_ACCURACY = 5  # on validation works, a point of MSE is traded for a fifth of the accuracy scale
_MOMENTUM, _VARIANCE_MOMENTUM, _EPSILON = 0.9, 0.999, 1e-8  # Adam's usual settings


class Variant(NamedTuple):
    """The paper's network, or one of its ablations."""

    score: str = "tanh"  # or sigmoid, or linear
    loss: str = "ordinal-mse"  # or ordinal-log, or one-hot


class _Score(NamedTuple):
    of: Callable[[np.ndarray], np.ndarray]
    slope: Callable[[np.ndarray], np.ndarray]  # from the score itself


def _sigmoid(values: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(values / 2)


PAPER = Variant()
_SCORES = {
    "tanh": _Score(np.tanh, lambda scores: 1 - scores * scores),
    "sigmoid": _Score(_sigmoid, lambda scores: scores * (1 - scores)),
    "linear": _Score(np.positive, np.ones_like),
}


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
        return _SCORES[self.variant.score].of(values * self.slopes + self.biases)

    def predict(self, values: np.ndarray) -> np.ndarray:
        """Each work's level index."""
        logits = self.head_slopes[:, None] * self.scores(values).sum(axis=1) + self.head_biases[:, None]
        return _decode(logits, self.variant)


class _Works(NamedTuple):
    values: np.ndarray  # standardised; descriptors by works
    levels: np.ndarray
    weights: np.ndarray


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
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    if validation is None:
        validation = group_folds(levels, groups, folds=4, seed=seed) == 0
    mean, spread = values[~validation].mean(axis=0), values[~validation].std(axis=0)
    scale = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-9)
    train, held = (
        _Works(
            ((values[rows] - mean) * scale).T.astype(np.float32, order="C"),
            levels[rows],
            level_weights(levels[rows]).astype(np.float32),
        )
        for rows in (~validation, validation)
    )
    random = Draws(seed)
    sampler = optuna.samplers.TPESampler(seed=seed, n_startup_trials=TRIALS_PER_WAVE)
    study = optuna.create_study(direction="maximize", sampler=sampler)
    networks = []
    for _ in range(WAVES):
        trials = [study.ask() for _ in range(TRIALS_PER_WAVE)]
        wave = [_suggest(trial) for trial in trials]
        merits, parameters = _train(train, held, wave, level_count, variant, random)
        for trial, settings, merit, row in zip(trials, wave, merits, parameters, strict=True):
            study.tell(trial, float(merit))
            slopes, biases, *head = _unpack(row.astype(float), len(mean), variant)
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
    random: Draws,
) -> tuple[np.ndarray, np.ndarray]:
    """Train one network for each of the settings. Returns each one's best merit and its parameters then."""
    batch_size, dropout, decay, rate = np.array(wave, np.float32).T[..., None]
    in_batch = (np.arange(LARGEST_BATCH) < batch_size) / batch_size
    keep, descriptors = 1 - dropout[..., None], len(train.values)
    parameters = _initial(len(wave), descriptors, level_count, variant, random)
    momentum, variance, steps = np.zeros_like(parameters), np.zeros_like(parameters), 0
    best, best_merit = parameters.copy(), np.full(len(wave), -np.inf, np.float32)
    merits = np.zeros((len(wave), len(held.levels)), np.float32)
    stale, live = np.zeros(len(wave), int), np.arange(len(wave))  # a network that stops leaves the arrays
    for _ in range(MOST_CHECKS):
        batches = random.weighted(train.weights, STEPS_PER_CHECK * LARGEST_BATCH).reshape(STEPS_PER_CHECK, -1)
        lots = random.uniform(batches.size * descriptors).reshape(*batches.shape, -1).swapaxes(1, 2).copy()
        used = int(batch_size[live].max())
        kept, weights = keep[live], in_batch[live, :used]
        for rows, lot in zip(batches[:, :used], lots[..., :used], strict=True):
            dropped = train.values.take(rows, axis=1) / kept * (lot < kept)
            slope = gradient(parameters, dropped, train.levels[rows], weights, variant)
            momentum += (1 - _MOMENTUM) * (slope - momentum)
            variance += (1 - _VARIANCE_MOMENTUM) * (slope * slope - variance)
            steps += 1
            spread = np.sqrt(variance / (1 - _VARIANCE_MOMENTUM**steps)) + _EPSILON
            parameters -= rate / (1 - _MOMENTUM**steps) * momentum / spread
        errors = _decode(_forward(parameters, held.values, variant)[-1], variant) - held.levels
        merits[live] = (errors == 0) - errors**2 / MSE_PER_ACCURACY
        merit = (merits @ held.weights)[live]  # of all rows, so that rounding never makes a tie a gain
        improved = merit > best_merit[live]
        best[live[improved]], best_merit[live[improved]] = parameters[improved], merit[improved]
        stale = np.where(improved, 0, stale + 1)
        rate = np.where((~improved & (stale % CHECKS_BEFORE_DECAY == 0))[:, None], rate * decay[live], rate)
        if not (goes_on := stale < CHECKS_BEFORE_STOP).any():
            break
        live, stale, rate, parameters, momentum, variance = (
            each[goes_on] for each in (live, stale, rate, parameters, momentum, variance)
        )
    return best_merit, best


def _initial(
    networks: int, descriptors: int, level_count: int, variant: Variant, random: Draws
) -> np.ndarray:
    """Small random scores, under a head whose levels start in order and evenly spaced."""
    if variant.loss == "one-hot":
        centres = np.linspace(-2, 2, level_count)
        head = np.append(centres, -(centres**2) / 2)
    else:
        middle = descriptors * _SCORES[variant.score].of(np.zeros(1))
        head = np.append(np.ones(level_count - 1), np.linspace(4, -4, level_count + 1)[1:-1] - middle)
    scores = random.normal(networks * 2 * descriptors).reshape(networks, -1) * 0.05
    return np.hstack([scores, np.tile(head, (networks, 1))], dtype=np.float32)


def _unpack(parameters: np.ndarray, descriptors: int, variant: Variant) -> tuple[np.ndarray, ...]:
    scores, head = parameters[..., : 2 * descriptors], parameters[..., 2 * descriptors :]
    head_slopes, head_biases = head[..., : head.shape[-1] // 2], head[..., head.shape[-1] // 2 :]
    # A positive slope in the ordinal head means that a higher sum never gives a lower level.
    head_slopes = head_slopes if variant.loss == "one-hot" else abs(head_slopes)
    return scores[..., :descriptors], scores[..., descriptors:], head_slopes, head_biases


def _forward(parameters: np.ndarray, values: np.ndarray, variant: Variant) -> tuple[np.ndarray, ...]:
    """The scores, their sum and the logits. Networks are along the first axis, and works along the last."""
    slopes, biases, head_slopes, head_biases = _unpack(parameters, values.shape[-2], variant)
    scores = _SCORES[variant.score].of(values * slopes[..., None] + biases[..., None])
    total = scores.sum(axis=1, keepdims=True)
    return scores, total, total * head_slopes[..., None] + head_biases[..., None]


def gradient(
    parameters: np.ndarray, values: np.ndarray, levels: np.ndarray, weights: np.ndarray, variant: Variant
) -> np.ndarray:
    """Of each network's loss, summed over the works with its own weights."""
    descriptors = values.shape[-2]
    scores, total, logits = _forward(parameters, values, variant)
    outputs = np.arange(logits.shape[1])[:, None]
    if variant.loss == "one-hot":  # cross-entropy
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        by_logit = odds / odds.sum(axis=1, keepdims=True) - (levels == outputs)
    else:  # the log loss, or else the squared error, of each level's being reached
        chances = _sigmoid(logits)
        by_logit = chances - (levels > outputs).astype(logits.dtype)
        if variant.loss == "ordinal-mse":
            by_logit *= 2 * chances * (1 - chances)
    by_logit *= weights[:, None]
    by_head_slope = np.vecdot(by_logit, total)
    if variant.loss != "one-hot":
        by_head_slope *= np.sign(parameters[:, 2 * descriptors : 2 * descriptors + len(outputs)])
    by_total = _unpack(parameters, descriptors, variant)[2][:, None] @ by_logit
    by_input, ones = _SCORES[variant.score].slope(scores) * by_total, np.ones(len(levels), logits.dtype)
    parts = (np.vecdot(by_input, values), by_input @ ones, by_head_slope, by_logit @ ones)
    return np.concatenate(parts, axis=1)


def _decode(logits: np.ndarray, variant: Variant) -> np.ndarray:
    """Works are along the last axis."""
    if variant.loss == "one-hot":
        return logits.argmax(axis=-2)
    return (logits >= 0).cumprod(axis=-2).sum(axis=-2)
