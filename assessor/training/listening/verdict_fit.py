"""Fitting a verdict to judged pairs: an emphasis on each row of the mark, or the paper's decision tree."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from assessor.listening.compare.verdict import chances, difference_vector, judge
from assessor.listening.facts import VERDICTS
from assessor.listening.grammar import Grammar
from assessor.listening.marking.emphasis import Emphasis
from assessor.listening.results import Measures
from assessor.listening.verdict_settings import PAPER_METRICS, Judging, Rule

_PULL = 4.0  # on each weight toward its prior: about as strong as a dozen pairs
_STRAY = 0.01  # the share of judgements that no model explains


class Example(NamedTuple):
    old: Measures
    new: Measures
    verdict: int  # -1 worse, 0 same, 1 better
    group: str  # pairs of one piece are left out together
    gap: float  # the new take's rating minus the old take's
    with_score: bool


def fit_judging(examples: Sequence[Example], grammar: Grammar, *, pull: float = _PULL) -> Judging:
    """The noise and each row's emphasis, by ordinal logistic regression with no intercept.

    Each is drawn toward the grammar's own. The examples are all with a score or all without.
    """
    from scipy.optimize import minimize

    with_score, band = examples[0].with_score, grammar.verdict.same_within
    own = grammar.verdict.judging(with_score=with_score)
    judgements = [judge(one.old, one.new, grammar, with_score=with_score) for one in examples]
    marker = grammar.marker(with_score=with_score)
    # Each row's marks as a change, so that a light row is as free to grow as a heavy one.
    sizes = {
        line.metric.name: line.out_of / marker.same_within(one.old, one.new) / 2
        for one, judgement in zip(examples, judgements, strict=True)
        for line in (judgement.marks[0].lines if judgement.marks else ())
    }
    rows = np.array(
        [[one.points.get(name, 0.0) / size for name, size in sizes.items()] for one in judgements]
    )
    verdicts, prior = np.array([one.verdict for one in examples]), np.array(list(sizes.values()))

    def loss(values: np.ndarray) -> float:
        likelihood = np.choose(verdicts + 1, chances(rows @ values[1:], band, own.noise * np.exp(values[0])))
        drawn = _PULL * values[0] ** 2 + pull * np.sum(((values[1:] - prior) / band) ** 2)
        return float(drawn - np.log(_STRAY + likelihood).sum())

    bounds = [(-4, 4), *[(0, 1000)] * len(prior)]
    best = minimize(loss, [0, *prior], method="L-BFGS-B", bounds=bounds).x
    emphasis = dict(own.emphasis)
    for name, times in zip(sizes, (best[1:] / prior).tolist(), strict=True):
        row = emphasis.get(name, Emphasis())
        emphasis[name] = row.model_copy(update={"weight": min(round(row.weight * times, 2), 1e5)})
    return Judging(noise=max(round(own.noise * float(np.exp(best[0])), 2), 0.01), emphasis=emphasis)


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
