"""Every model that `assess evaluate` compares. Each is given the test works without their levels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors.catalogue import DBN_ELM_EARLIER, RUBRICNET
from assessor.grading.rubric import Rubric
from assessor.scoring.spec import RubricSpec
from assessor.training.baselines.music21_features import file_features
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.work_table import DBN_ELM, filled, main_movements, movement_table, work_table
from assessor.training.rubrics.fitting import Recipe, fit_rubric


class Trial(NamedTuple):
    train: Corpus
    validation: np.ndarray | None  # of the training works, those that the corpus sets aside for tuning
    related: Sequence[Corpus]  # on other scales, without the test works' groups
    test: Corpus
    seed: int


class Prediction(NamedTuple):
    levels: np.ndarray
    likely: tuple[np.ndarray, np.ndarray] | None = None


@dataclass(frozen=True)
class Model:
    description: str
    predict: Callable[[Trial], Prediction]
    needs_notes: bool = True  # whether a table of RubricNet's descriptors is too little for it


def _graded(spec: RubricSpec, test: Corpus) -> Prediction:
    rubric = Rubric(spec, "")
    low, level, high = (test.graded(rubric, offset_points=side * spec.spread) for side in (-1, 0, 1))
    return Prediction(level, (low, high))


def _rubric(trial: Trial, *, alone: bool = False) -> Prediction:
    recipe = Recipe(related=() if alone else trial.related, seed=trial.seed)
    return _graded(fit_rubric(trial.train, recipe).spec, trial.test)


def _rubricnet(trial: Trial) -> Prediction:
    from assessor.training.baselines.paper_models import fit_rubricnet_spec

    return _graded(fit_rubricnet_spec(trial.train, seed=trial.seed, validation=trial.validation), trial.test)


def _ablation(
    trial: Trial,
    *,
    names: Sequence[str] = RUBRICNET,
    music21: bool = False,
    score: str = "tanh",
    loss: str = "ordinal-mse",
) -> Prediction:
    from assessor.training.baselines.rubricnet import Variant, fit_rubricnet

    train, test = trial.train, trial.test
    values, usual = work_table(train, names)
    tested = movement_table(test, names, usual)
    if music21:
        extra, usual = filled(_music21_table(train))
        extra_tested = np.repeat(_music21_table(test), [len(work) for work in test.movements], axis=0)
        values = np.hstack([values, extra])
        tested = np.hstack([tested, np.where(np.isnan(extra_tested), usual, extra_tested)])
    network = fit_rubricnet(
        values,
        train.levels,
        train.groups,
        level_count=len(train.level_names),
        seed=trial.seed,
        validation=trial.validation,
        variant=Variant(score, loss),
    )
    return Prediction(test.of_works(network.predict(tested)))


def _music21_table(corpus: Corpus) -> np.ndarray:
    mains = main_movements(corpus)
    return np.array([file_features(files[main]) for files, main in zip(corpus.files, mains, strict=True)])


def _dbn_elm(trial: Trial, *, bees: bool) -> Prediction:
    from assessor.training.baselines.paper_models import fit_second_opinion

    opinion = fit_second_opinion(trial.train, seed=trial.seed, bees=bees)
    return Prediction(trial.test.of_works(opinion.level_indices(trial.test.stacked)))


def _regression(trial: Trial, *, kind: str, names: Sequence[str]) -> Prediction:
    from sklearn.ensemble import RandomForestRegressor
    from sklearn.linear_model import LinearRegression
    from sklearn.tree import DecisionTreeRegressor

    regressor = {
        "linear": LinearRegression(),
        "tree": DecisionTreeRegressor(random_state=trial.seed),
        "forest": RandomForestRegressor(random_state=trial.seed),
    }[kind]
    values, usual = work_table(trial.train, names)
    estimates = regressor.fit(values, trial.train.levels).predict(movement_table(trial.test, names, usual))
    levels = np.rint(estimates).clip(0, len(trial.train.level_names) - 1).astype(int)
    return Prediction(trial.test.of_works(levels))


def _without(key: str) -> Callable[[Trial], Prediction]:
    return partial(_ablation, names=[name for name in RUBRICNET if not name.endswith(key)])


_REGRESSIONS = {"linear": "linear regression", "tree": "regression tree", "forest": "random forest"}

MODELS = {
    "rubric": Model("our rubric", _rubric),
    "rubric-alone": Model("our rubric, with no help from other scales", partial(_rubric, alone=True)),
    "rubricnet": Model("RubricNet", _rubricnet, needs_notes=False),
    "no-lz": Model("RubricNet without LZ complexity", _without("pitch_set_lz"), needs_notes=False),
    "no-average-pitch": Model(
        "RubricNet without average pitch", _without("average_pitch"), needs_notes=False
    ),
    "music21": Model("RubricNet on music21's features", partial(_ablation, names=(), music21=True)),
    "plus-music21": Model("RubricNet on its own and music21's features", partial(_ablation, music21=True)),
    "sigmoid": Model("RubricNet with sigmoid scores", partial(_ablation, score="sigmoid"), needs_notes=False),
    "one-hot": Model("RubricNet with a one-hot loss", partial(_ablation, loss="one-hot"), needs_notes=False),
    "logistic": Model(
        "ordinal logistic regression on RubricNet's descriptors",
        partial(_ablation, score="linear", loss="ordinal-log"),
        needs_notes=False,
    ),
    "dbn-elm": Model("DBN-ELM with the bee colony", partial(_dbn_elm, bees=True)),
    "dbn-elm-no-bees": Model("DBN-ELM with three layers of 14", partial(_dbn_elm, bees=False)),
    **{
        kind + suffix: Model(
            f"{title} on DBN-ELM's {which} features", partial(_regression, kind=kind, names=names)
        )
        for suffix, which, names in (("", "14", DBN_ELM), ("-earlier", "six earlier", DBN_ELM_EARLIER))
        for kind, title in _REGRESSIONS.items()
    },
}
DEFAULT_MODELS = ("rubric", "rubricnet")
