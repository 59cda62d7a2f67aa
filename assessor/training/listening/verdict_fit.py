"""Fitting a verdict to judged pairs: weights with fixed signs, or the paper's decision tree."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from assessor.listening.compare.verdict import difference_vector, steps
from assessor.listening.facts import VERDICTS
from assessor.listening.results import Measures
from assessor.listening.verdict_settings import PAPER_METRICS, Points, Rule, VerdictSettings
from assessor.music.windows import chance

_PULL = 4.0  # on each weight toward its prior: about as strong as a dozen pairs
_STRAY = 0.01  # the share of judgements that no model explains


class Example(NamedTuple):
    old: Measures
    new: Measures
    verdict: int  # -1 worse, 0 same, 1 better
    group: str  # pairs of one piece are left out together


def fit_points(
    examples: Sequence[Example], model: Points, settings: VerdictSettings, *, from_weights: bool
) -> Points:
    """Ordinal logistic regression with no intercept, so that it is antisymmetric.

    Weights are drawn toward the model's own if `from_weights`, and otherwise toward each term's `least`.
    """
    from scipy.optimize import minimize

    terms, band = list(model.terms.values()), settings.same_within
    rows = np.array([list(steps(one.old, one.new, model, settings).values()) for one in examples])
    verdicts = np.array([one.verdict for one in examples])
    prior = np.array([term.weight if from_weights else term.least for term in terms])
    noise = np.log(model.noise if from_weights else band)

    def loss(values: np.ndarray) -> float:
        change, spread = rows @ values[1:], np.exp(values[0])
        better, worse = chance((change - band) / spread), chance((-change - band) / spread)
        likelihood = np.choose(verdicts + 1, [worse, 1 - better - worse, better])
        pull = _PULL * (np.sum(((values[1:] - prior) / band) ** 2) + (values[0] - noise) ** 2)
        return float(pull - np.log(_STRAY + likelihood).sum())

    most = {"speed": settings.speed_limit * band}
    bounds = [(term.least, max(most.get(name, 1000), term.least)) for name, term in model.terms.items()]
    best = minimize(loss, [noise, *prior], method="L-BFGS-B", bounds=[(-5, 5), *bounds]).x
    fitted = {
        name: term.model_copy(update={"weight": round(float(weight), 2)})
        for (name, term), weight in zip(model.terms.items(), best[1:], strict=True)
    }
    return Points(noise=round(float(np.exp(best[0])), 2), terms=fitted)


def both_ways(examples: Sequence[Example]) -> tuple[np.ndarray, np.ndarray]:
    """The paper's difference vectors and their verdicts, then the same with the takes swapped."""
    rows = np.array([list(difference_vector(one.old, one.new).values()) for one in examples])
    verdicts = np.array([one.verdict for one in examples])
    return np.concatenate([rows, -rows]), np.concatenate([verdicts, -verdicts])


def fit_rules(examples: Sequence[Example], *, seed: int = 0) -> list[Rule]:
    """An unpruned tree that splits by information gain, as in the paper, written as one rule for each leaf."""
    from sklearn.tree import DecisionTreeClassifier

    model = DecisionTreeClassifier(criterion="entropy", random_state=seed).fit(*both_ways(examples))
    return list(_leaves(model, 0, {}))


def _leaves(model: Any, node: int, tests: dict[tuple[int, str], float]) -> Iterator[Rule]:
    """A deeper test on the same side of a metric is always the tighter, so it replaces the earlier one."""
    tree = model.tree_
    if tree.children_left[node] < 0:
        when = [f"{PAPER_METRICS[metric]} {side} {bound:.4g}" for (metric, side), bound in tests.items()]
        yield Rule(when=when, then=VERDICTS[model.classes_[tree.value[node].argmax()] + 1])
        return
    for child, side in ((tree.children_left[node], "<="), (tree.children_right[node], ">")):
        yield from _leaves(model, child, tests | {(tree.feature[node], side): tree.threshold[node]})
