"""Every evaluator keeps to what it declares."""

import numpy as np
import pytest

from assessor.listening.catalogue import AGAINST_SCORE, EVALUATORS, KINDS, METRICS
from assessor.listening.evaluators.evaluator import Context, Needs, Pairing, run
from assessor.listening.grammar import load_grammar
from assessor.listening.review import HeardTake
from assessor.music.alignment import align
from assessor.specs.problems import SpecError
from assessor.training.listening.simulation import CLEAR_FAULTS, add_faults


@pytest.fixture(scope="module")
def contexts(classical, minuet, clean):
    """For each set of needs, a context that offers no more."""
    take = add_faults(clean, CLEAR_FAULTS["a little of each, slower"], np.random.default_rng(0))[0]
    own, other = HeardTake(take, classical), HeardTake(clean, classical)

    def context(score, paired):
        pairing = Pairing(other.hearing, align(take, clean), align(clean, take)) if paired else None
        return Context(own.hearing, own.review(score).alignment, pairing)

    made = [context(score, paired) for score in (None, minuet) for paired in (False, True)]
    return {one.offers: one for one in made}


@pytest.mark.parametrize("evaluator", EVALUATORS, ids=lambda one: one.evaluate.__module__.split(".", 3)[-1])
def test_an_evaluator_needs_and_returns_only_what_it_declares(contexts, evaluator):
    result = evaluator.evaluate(contexts[evaluator.needs])
    assert result.metrics
    assert result.metrics.keys() <= {metric.name for metric in evaluator.metrics}
    assert {finding.kind for finding in result.findings} <= {kind.name for kind in evaluator.kinds}


def test_an_evaluator_is_not_run_without_what_it_needs(contexts):
    assert run(AGAINST_SCORE, contexts[Needs.OTHER_TAKE]).metrics == {}


def test_a_name_is_declared_once():
    for evaluator in EVALUATORS:
        assert all(KINDS[kind.name] is kind for kind in evaluator.kinds)
        assert all(METRICS[one.name]._replace(of_two_takes=False) == one for one in evaluator.metrics)


@pytest.mark.parametrize(
    ("section", "meant"),
    [
        ("trouble: {weights: {hesitaton: 1}}", "hesitation"),
        ("verdict: {with_score: {terms: {unevennes: {weight: 1, scale: 1}}}}", "unevenness"),
    ],
)
def test_a_grammar_may_name_only_declared_kinds_and_terms(tmp_path, section, meant):
    (tmp_path / "mine.yaml").write_text(f"version: 1\nextends: classical\n{section}\n")
    with pytest.raises(SpecError, match=rf"mine\.yaml.*3.*{meant}"):
        load_grammar(tmp_path / "mine.yaml")
