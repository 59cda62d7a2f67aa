"""The trial that draws the listening thresholds afresh."""

import numpy as np
import pytest

pytest.importorskip("scipy", reason="needs the train extra")

from assessor.listening.catalogue import METRICS
from assessor.listening.grammar import load_grammar
from assessor.listening.marking.rubric import load_marking
from benchmarks.blind import WIDEST, redrawn, with_every_share


def test_thresholds_are_drawn_on_both_sides_of_ours_and_ratios_stay_above_one():
    classical = load_grammar()
    drawn = [redrawn(classical, np.random.default_rng(seed)) for seed in range(30)]
    factors = [one.comparison.fluent_pace / classical.comparison.fluent_pace for one in drawn]
    assert 1 / WIDEST <= min(factors) < 0.8 < 1.2 < max(factors) <= WIDEST
    assert all(1 < one.comparison.differs[0] < one.comparison.differs[1] for one in drawn)
    assert len({one.expression.pedal.settle_seconds for one in drawn}) == len(drawn)


def test_our_rows_are_the_metrics_with_a_merit_and_the_trial_adds_the_other_shares():
    ours = load_marking("unfitted")
    assert ours.spec.measures.keys() == {name for name, metric in METRICS.items() if metric.merit}
    assert with_every_share(ours).spec.measures.keys() - ours.spec.measures.keys() >= {
        "wrong_rate",
        "clipped_notes",
    }
