"""Maximum-likelihood fitting of a rubric's rows to one or more scales of levels.

The scales share the rows. Each has its own thresholds and its own gain: P(level > k) is
sigmoid(gain * (score - threshold k)), and a work scores as its hardest movement.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from assessor.scoring.scorer import earned, rescale
from assessor.training.datasets.corpus import Corpus

GAIN = 2.0  # logits per point, which puts levels about a point apart
_CLOSEST_LEVELS = 0.1  # points
_FENCE = 30.0  # the cost of `easy` or `hard` passing its limit, per squared unit of z


@dataclass(frozen=True)
class Rows:
    """Rubric rows as arrays. Centres and slopes are on each row's own scale, log or linear."""

    columns: np.ndarray  # of the corpus
    log: np.ndarray
    weights: np.ndarray
    centres: np.ndarray
    slopes: np.ndarray  # the sign is the row's direction, which fitting never changes
    pinned: np.ndarray  # weights that fitting must leave alone
    highest: np.ndarray  # `easy` and `hard` stay between 0 and this, so that they are values a piece can have

    @property
    def ends(self) -> np.ndarray:
        """Each row's `easy`, then each row's `hard`."""
        return self.centres + np.array([[-1], [1]]) / self.slopes

    def within_limits(self) -> "Rows":
        low, high = np.sort(self.ends, axis=0)
        low = np.clip(low, 0, 0.98 * self.highest)
        high = np.clip(high, low + 0.01 * self.highest, self.highest)
        return replace(self, centres=(low + high) / 2, slopes=np.sign(self.slopes) * 2 / (high - low))

    def keep(self, chosen: np.ndarray) -> "Rows":
        return Rows(**{name: array[chosen] for name, array in vars(self).items()})

    def inputs(self, values: np.ndarray) -> np.ndarray:
        return rescale(values[:, self.columns], self.log)

    def points(self, values: np.ndarray) -> np.ndarray:
        return self.weights * earned((self.inputs(values) - self.centres) * self.slopes)

    def scores(self, corpus: Corpus) -> np.ndarray:
        return corpus.of_works(self.points(corpus.stacked).sum(axis=1))


@dataclass(frozen=True)
class Scale:
    """A corpus, and how much each of its works counts."""

    corpus: Corpus
    importance: np.ndarray


@dataclass(frozen=True)
class Stiffness:
    """The cost of moving from the prior, per squared unit, against the works' negative log-likelihood."""

    weight: float
    centre: float  # a unit is a unit of z
    slope: float  # a unit is a factor of e
    spacing: float = 2.0  # of each gap between thresholds, on a log scale, against its neighbour


def fit_rows(
    prior: Rows,
    scales: Sequence[Scale],
    stiffness: Stiffness,
    *,
    start: Rows | None = None,
    free_gain: bool = False,
) -> Rows:
    """The rows that best explain the levels. Weights stay at or above 0."""
    start, count = start or prior, len(prior.columns)
    z = np.concatenate(
        [(prior.inputs(scale.corpus.stacked) - prior.centres) * prior.slopes for scale in scales]
    )
    z = np.clip(np.nan_to_num(z, nan=-1e3), -1e3, 1e3)
    sizes = [len(values) for scale in scales for values in scale.corpus.movements]
    firsts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)
    work_ends = np.cumsum([len(scale.corpus) for scale in scales])[:-1]
    heads = [_first_head(start.scores(scale.corpus), scale) for scale in scales]
    head_ends = np.cumsum([3 * count, *map(len, heads)])[:-1]
    pull = np.repeat([stiffness.weight, stiffness.centre, stiffness.slope], count)
    home = np.concatenate([prior.weights, np.zeros(2 * count)])
    floor, ceiling = np.sort(
        (np.array([0 * prior.highest, prior.highest]) - prior.centres) * prior.slopes, axis=0
    )

    def loss(parameters: np.ndarray) -> tuple[float, np.ndarray]:
        shape, *own = np.split(parameters, head_ends)
        weights, shifts, log_steepness = shape.reshape(3, count)
        steepness = np.exp(log_steepness)
        moved = (z - shifts) * steepness
        squashed = np.tanh(moved)
        movement_scores = squashed @ weights / 2  # centred, so thresholds need not follow the weights
        work_scores = np.maximum.reduceat(movement_scores, firsts)
        each_scale = zip(np.split(work_scores, work_ends), scales, own, strict=True)
        losses, by_work, by_head = zip(
            *(_ordinal_loss(*part, stiffness.spacing) for part in each_scale), strict=True
        )
        hardest = movement_scores == work_scores[owner]
        by_score = (np.concatenate(by_work) / np.add.reduceat(hardest * 1.0, firsts))[owner] * hardest / 2
        flatness = 1 - squashed * squashed
        under = np.maximum(floor - (shifts - 1 / steepness), 0)
        over = np.maximum(shifts + 1 / steepness - ceiling, 0)
        by_shape = [
            by_score @ squashed,
            2 * _FENCE * (over - under) - (by_score @ flatness) * weights * steepness,
            by_score @ (flatness * moved) * weights - 2 * _FENCE * (over + under) / steepness,
        ]
        total = sum(losses) + pull @ (shape - home) ** 2 + _FENCE * (under @ under + over @ over)
        return total, np.concatenate([np.concatenate(by_shape) + 2 * pull * (shape - home), *by_head])

    bounds = [
        (weight, weight) if pinned else (0, 100)
        for weight, pinned in zip(prior.weights, prior.pinned, strict=True)
    ]
    bounds += [(-6, 6)] * count + [(-2, 2)] * count
    for index, head in enumerate(heads):
        head[1] -= start.weights.sum() / 2
        gain = (-3, 3) if index or free_gain else (0, 0)
        bounds += [gain, (-1e3, 1e3), *[(np.log(_CLOSEST_LEVELS), 4)] * (len(head) - 2)]
    first = [
        start.weights,
        (start.centres - prior.centres) * prior.slopes,
        np.log(start.slopes / prior.slopes),
        *heads,
    ]
    options = {"maxiter": 300, "ftol": 2e-6}
    found = minimize(loss, np.concatenate(first), jac=True, method="L-BFGS-B", bounds=bounds, options=options)
    weights, shifts, log_steepness = found.x[: 3 * count].reshape(3, count)
    return replace(
        prior,
        weights=weights,
        centres=prior.centres + shifts / prior.slopes,
        slopes=prior.slopes * np.exp(log_steepness),
    ).within_limits()


def fit_thresholds(scores: np.ndarray, scale: Scale, *, spacing: float) -> np.ndarray:
    """The scores at which each level after the first becomes as likely as not."""

    def loss(head: np.ndarray) -> tuple[float, np.ndarray]:
        value, _, gradient = _ordinal_loss(scores, scale, head, spacing)
        return value, gradient

    head = _first_head(scores, scale)
    bounds = [(-3, 3), (-1e3, 1e3), *[(np.log(_CLOSEST_LEVELS), 4)] * (len(head) - 2)]
    return _thresholds(minimize(loss, head, jac=True, method="L-BFGS-B", bounds=bounds).x)


def _first_head(scores: np.ndarray, scale: Scale) -> np.ndarray:
    """Evenly spaced thresholds to start from: log gain, the first threshold, and the log gaps."""
    levels = scale.corpus.levels
    gap = max(float(scores.std() / (levels.std() or 1)), 2 * _CLOSEST_LEVELS)
    first = scores.mean() + (0.5 - levels.mean()) * gap
    return np.array([0.0, first, *[np.log(gap)] * (len(scale.corpus.level_names) - 2)])


def _thresholds(head: np.ndarray) -> np.ndarray:
    return head[1] + np.concatenate([[0], np.cumsum(np.exp(head[2:]))])


def _ordinal_loss(
    scores: np.ndarray, scale: Scale, head: np.ndarray, spacing: float
) -> tuple[float, np.ndarray, np.ndarray]:
    """Negative log-likelihood, and its gradients by the scores and by the head."""
    levels, gain = scale.corpus.levels, GAIN * np.exp(head[0])
    edges = np.concatenate([[-1e6], _thresholds(head), [1e6]])
    over_low, over_high = gain * (scores - edges[levels]), gain * (scores - edges[levels + 1])
    closed = np.exp(over_high - over_low)
    # sigmoid(a) - sigmoid(b) = sigmoid(a) * sigmoid(-b) * (1 - exp(b - a)), which is stable in the tails.
    each = np.logaddexp(0, -over_low) + np.logaddexp(0, over_high) - np.log1p(-closed)
    by_low = scale.importance * (-expit(-over_low) - closed / (1 - closed))
    by_high = scale.importance * (expit(over_high) + closed / (1 - closed))
    by_edge = np.bincount(levels, by_low, len(edges)) + np.bincount(levels + 1, by_high, len(edges))
    from_here_up = -gain * np.cumsum(by_edge[-2:0:-1])[::-1]
    gradient = np.concatenate(
        [
            [by_low @ over_low + by_high @ over_high + 2 * head[0]],
            from_here_up[:1],
            from_here_up[1:] * np.exp(head[2:]),
        ]
    )
    uneven = np.diff(head[2:])
    gradient[3:] += 2 * spacing * uneven
    gradient[2:-1] -= 2 * spacing * uneven
    value = scale.importance @ each + spacing * uneven @ uneven + head[0] ** 2
    return float(value), gain * (by_low + by_high), gradient
