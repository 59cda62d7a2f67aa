"""The two papers' models, fitted on a corpus and ready to save."""

from collections.abc import Sequence

import numpy as np

from assessor.errors import AssessError
from assessor.grading.descriptors.catalogue import RUBRICNET
from assessor.grading.rubric import Rubric
from assessor.grading.second_opinion import SecondOpinion
from assessor.scoring.spec import Row, RubricSpec
from assessor.training.baselines.rubricnet import RubricNet, fit_rubricnet
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.work_table import DBN_ELM, check_size, work_table
from assessor.training.rubrics.fitting import likely_spread, rubric_spec


def fit_rubricnet_spec(corpus: Corpus, *, seed: int = 0, validation: np.ndarray | None = None) -> RubricSpec:
    """RubricNet as a rubric. `validation` marks the works to tune on, by default a quarter of them."""
    check_size(corpus)
    values, _ = work_table(corpus, RUBRICNET)
    network = fit_rubricnet(
        values,
        corpus.levels,
        corpus.groups,
        level_count=len(corpus.level_names),
        seed=seed,
        validation=validation,
    )
    spec = network_spec(network, RUBRICNET, corpus)
    rubric = Rubric(spec, "rubricnet")
    misses = corpus.misses(corpus.scores(rubric), rubric.starts[1:])
    return spec.model_copy(update={"spread": likely_spread(misses)})


def network_spec(network: RubricNet, names: Sequence[str], corpus: Corpus) -> RubricSpec:
    """The same model in a rubric's terms: a score of -1 to 1 becomes 0 to 1 points."""
    rows, constant = {}, 0.0
    for name, slope, bias in zip(names, network.slopes, network.biases, strict=True):
        if abs(slope) > 1e-8:
            easy, hard = (float(f"{(z - bias) / slope:.6g}") for z in (-1, 1))
            rows[name] = Row(weight=1, easy=easy, hard=hard, log=False)
        else:  # it never varied, so it only shifts the sum
            constant += np.tanh(bias)
    if not rows:
        raise AssessError("the works do not differ in any of RubricNet's descriptors")
    spec = rubric_spec(rows, (network.thresholds - constant + len(rows)) / 2, corpus, spread=0)
    return spec.model_copy(
        update={"description": "RubricNet's six descriptors for each hand, with equal weights."}
    )


def fit_second_opinion(corpus: Corpus, *, seed: int = 0, bees: bool = True) -> SecondOpinion:
    """DBN-ELM on its paper's 14 features, with layer sizes from the bee colony unless `bees` is off."""
    from assessor.training.baselines.dbn_elm import fit_dbn_elm

    check_size(corpus)
    values, usual = work_table(corpus, DBN_ELM)
    count = len(corpus.level_names)
    network = fit_dbn_elm(values, corpus.levels, corpus.groups, level_count=count, seed=seed, bees=bees)
    return SecondOpinion(corpus.level_names, DBN_ELM, usual, network)
