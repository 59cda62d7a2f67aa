"""How often verdicts agree with judges', on pieces left out of the fitting."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from assessor.errors import InputError
from assessor.listening.compare.verdict import judge
from assessor.listening.facts import VERDICTS
from assessor.listening.grammar import Grammar
from assessor.listening.verdict_settings import Tree
from assessor.training.listening.pairs import MOST_FOLDS, Measurer, Pair
from assessor.training.listening.verdict_fit import Example, both_ways, fit_rules

_RESAMPLINGS = 1000
_SAME_SPEED = 0.05  # for the baseline: the log of a tempo ratio that is no change


@dataclass(frozen=True)
class Agreement:
    """One judge's agreement with the sheet."""

    name: str
    confusion: list[list[int]]  # rows are the sheet's verdicts and columns the judge's, from worse to better
    accuracy: float
    interval: tuple[float, float]  # 95%, as in the paper, as if the pairs were independent
    interval_by_take: tuple[float, float]  # 95%, from resampling the takes, which many pairs share
    order: (
        float | None
    )  # of the pairs that differ, the share whose change has the right sign; no change is half
    by_piece: dict[str, float]


@dataclass(frozen=True)
class Outcome:
    pairs: int
    takes: int
    pieces: int
    grammars: list[Agreement]
    classifiers: list[Agreement]  # on the paper's difference vector


Fitter = Callable[[Sequence[Example], Grammar], Grammar]


def refitted(examples: Sequence[Example], grammar: Grammar) -> Grammar:
    """The grammar with a new tree, or else with its marking rubric fitted."""
    if grammar.verdict.model == "tree":
        return with_verdict(grammar, tree=Tree(accuracy=0, rules=fit_rules(examples)))
    from assessor.training.listening.marking_fit import fit_to_pairs  # fitting a style needs no scipy

    return grammar.marked_by(fit_to_pairs(grammar.marking, examples))


def with_verdict(grammar: Grammar, **changes: object) -> Grammar:
    return grammar.model_copy(update={"verdict": grammar.verdict.model_copy(update=changes)})


def held_out(examples: Sequence[Example], grammar: Grammar, fit: Fitter = refitted) -> np.ndarray:
    """A row of verdict and change for each pair, from a model fitted without its piece."""
    return _by_folds(examples, lambda training, testing: judged(testing, fit(training, grammar)))


def judged(examples: Sequence[Example], grammar: Grammar) -> np.ndarray:
    answers = [judge(one.old, one.new, grammar, with_score=one.with_score) for one in examples]
    return np.array([(VERDICTS.index(answer.verdict) - 1, answer.change) for answer in answers])


def evaluate_pairs(
    pairs: Sequence[Pair],
    grammars: Sequence[Grammar],
    *,
    sheet: str,
    seed: int = 0,
    on_pair: Callable[[], None] = lambda: None,
) -> Outcome:
    """Each grammar's verdict, refitted without each piece in turn, and other classifiers in the tree's place."""
    pieces = len({pair.group for pair in pairs})
    if pieces < 2:
        raise InputError(sheet, "has pairs of only one piece; at least two are needed, to leave one out")
    judges: list[Agreement] = []
    classifiers: list[Agreement] = []
    for grammar in grammars:
        measurer = Measurer(grammar, sheet, on_pair)
        heard = [measurer.examples(pairs, with_score=with_score) for with_score in modes(pairs, grammar)]
        examples, both = heard[0], held_out([one for examples in heard for one in examples], grammar)
        for with_score, answers in enumerate(np.split(both, len(heard))):
            judges.append(agreement(grammar.name + ", with the score" * with_score, pairs, answers, seed))
        if grammar.verdict.model == "tree" and not classifiers:
            for name, model in _classifiers(seed).items():
                classifiers.append(agreement(name, pairs, _by_folds(examples, _predictor(model)), seed))
    faster = np.array([np.log((one.new["pace"] or 1) / (one.old["pace"] or 1)) for one in examples])
    answers = np.column_stack([np.sign(faster) * (abs(faster) >= _SAME_SPEED), faster])
    judges.append(agreement("faster is better", pairs, answers, seed))
    return Outcome(
        len(pairs), len({take for pair in pairs for take in pair[:2]}), pieces, judges, classifiers
    )


def modes(pairs: Sequence[Pair], grammar: Grammar) -> list[bool]:
    """Whether to judge without the score, and with it. The paper's tree has no use for one."""
    return [False, True][: 1 + (grammar.verdict.model == "points" and all(pair.score for pair in pairs))]


def agreement(name: str, pairs: Sequence[Pair], answers: np.ndarray, seed: int = 0) -> Agreement:
    truth, groups = np.array([pair.verdict for pair in pairs]), np.array([pair.group for pair in pairs])
    verdicts, changes = answers[:, 0].astype(int), answers[:, 1]
    right, differ = verdicts == truth, truth != 0
    accuracy = float(right.mean())
    margin = 1.96 * np.sqrt(accuracy * (1 - accuracy) / len(pairs))
    files = np.unique([[pair.old.file, pair.new.file] for pair in pairs], return_inverse=True)[1].reshape(
        -1, 2
    )
    drawn = (
        np.random.default_rng(seed).exponential(size=(_RESAMPLINGS, files.max() + 1))[:, files].prod(axis=2)
    )
    low, high = np.quantile(drawn @ right / drawn.sum(axis=1), [0.025, 0.975]).tolist()
    return Agreement(
        name=name,
        confusion=np.bincount(3 * (truth + 1) + verdicts + 1, minlength=9).reshape(3, 3).tolist(),
        accuracy=accuracy,
        interval=(float(max(accuracy - margin, 0)), float(min(accuracy + margin, 1))),
        interval_by_take=(low, high),
        order=float((1 + np.sign(changes * truth)[differ].mean()) / 2) if differ.any() else None,
        by_piece={str(group): float(right[groups == group].mean()) for group in np.unique(groups)},
    )


def _by_folds(
    examples: Sequence[Example], predict: Callable[[list[Example], list[Example]], np.ndarray]
) -> np.ndarray:
    folds = np.unique([one.group for one in examples], return_inverse=True)[1] % MOST_FOLDS
    answers = np.zeros((len(examples), 2))
    for fold in np.unique(folds):
        training, testing = (
            [examples[row] for row in np.flatnonzero(rows).tolist()]
            for rows in (folds != fold, folds == fold)
        )
        answers[folds == fold] = predict(training, testing)
    return answers


def _classifiers(seed: int) -> dict[str, Any]:
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.linear_model import LogisticRegression
    from sklearn.naive_bayes import GaussianNB
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.neural_network import MLPClassifier
    from sklearn.svm import SVC
    from sklearn.tree import DecisionTreeClassifier

    return {
        "unpruned tree": DecisionTreeClassifier(criterion="entropy", random_state=seed),
        "pruned tree": DecisionTreeClassifier(criterion="entropy", ccp_alpha=0.02, random_state=seed),
        "random forest": RandomForestClassifier(random_state=seed),
        "naive Bayes": GaussianNB(),
        "logistic regression": LogisticRegression(),
        "support vector machine": SVC(),
        "nearest neighbour": KNeighborsClassifier(1),
        "neural network": MLPClassifier((8,), solver="lbfgs", alpha=1, random_state=seed),
    }


def _predictor(model: Any) -> Callable[[list[Example], list[Example]], np.ndarray]:
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    def predict(training: list[Example], testing: list[Example]) -> np.ndarray:
        rows, verdicts = both_ways(training)
        if not verdicts.any():
            return np.zeros((len(testing), 2))
        with warnings.catch_warnings(action="ignore"):  # a small network need not converge to be compared
            fitted = make_pipeline(StandardScaler(), model).fit(rows, verdicts)
            answers = fitted.predict(both_ways(testing)[0][: len(testing)])
        return np.column_stack([answers, answers])

    return predict
