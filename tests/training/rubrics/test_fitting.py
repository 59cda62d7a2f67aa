from dataclasses import replace

import numpy as np
import pytest

pytest.importorskip("scipy")

from assessor.errors import UsageError
from assessor.grading.descriptors.catalogue import COLUMN, NAMES
from assessor.grading.rubric import Rubric
from assessor.scoring.scorer import Scorer
from assessor.training.datasets.corpus import Column, Corpus
from assessor.training.datasets.descriptor_columns import DESCRIPTORS
from assessor.training.own_rubric import FitRequest
from assessor.training.rubrics import additive
from assessor.training.rubrics.fitting import Recipe, fit_rubric

SPEED, KEYS = "either.peak_speed", "both.keys_used"


def simulated(count, seed, *, keys_count=1.0):
    """Works whose level depends on two descriptors; the others are noise."""
    rng = np.random.default_rng(seed)
    values = rng.uniform(1, 10, (count, len(NAMES)))
    hardness = values[:, COLUMN[SPEED]] + keys_count * (values[:, COLUMN[KEYS]] - 5.5)
    names = tuple(f"{seed}-{work}" for work in range(count))
    levels = np.digitize(hardness, [3, 5.5, 8])
    return Corpus(
        tuple("ABCD"), levels, np.array(names), names, tuple(zip(names)), tuple(values[:, None]), DESCRIPTORS
    )


@pytest.fixture(scope="module")
def fitted():
    return Rubric(fit_rubric(simulated(200, 0), Recipe()).spec, "fitted")


def test_it_finds_the_descriptors_that_set_the_level(fitted):
    assert {fitted.rows[row] for row in np.argsort(fitted.weights)[-2:]} == {SPEED, KEYS}
    assert len(fitted.rows) <= 24
    unseen = simulated(400, 1)
    assert (unseen.graded(fitted) == unseen.levels).mean() > 0.75


def test_the_likely_range_covers_unseen_works(fitted):
    unseen = simulated(400, 2)
    low, high = (unseen.graded(fitted, offset_points=side * fitted.spec.spread) for side in (-1, 1))
    assert 0.72 < ((low <= unseen.levels) & (unseen.levels <= high)).mean() < 0.95


def test_pins_hold(fitted):
    recipe = Recipe(base=fitted, weights={SPEED: 1.25, "left.octaves": 0.5}, directions={KEYS: -1})
    rows = fit_rubric(simulated(60, 3, keys_count=-1), recipe).spec.descriptors
    assert (rows[SPEED].weight, rows["left.octaves"].weight) == (1.25, 0.5)
    assert rows[KEYS].hard < rows[KEYS].easy


def test_an_unknown_pin_is_refused():
    with pytest.raises(UsageError, match=r"did you mean right\.peak_speed"):
        FitRequest(weights={"right.peek_speed": 1})


def test_related_works_of_a_tested_group_are_left_out():
    related = simulated(10, 4)
    assert Recipe(related=[related]).without(related.groups[:7]).related[0].titles == related.titles[7:]


def test_the_gradient_is_that_of_the_loss(monkeypatch):
    from scipy.optimize import approx_fprime, minimize

    errors = []

    def checking(loss, start, **options):
        point = start + np.random.default_rng(0).uniform(0, 0.1, len(start))
        errors.append(np.abs(approx_fprime(point, lambda at: loss(at)[0], 1e-7) - loss(point)[1]).max())
        return minimize(loss, start, **options)

    monkeypatch.setattr(additive, "minimize", checking)
    corpus = simulated(30, 5)
    rows = additive.Rows(
        np.array([COLUMN[SPEED], COLUMN[KEYS]]),
        np.array([True, False]),
        np.ones(2),
        np.array([1.5, 5]),
        np.ones(2),
        np.zeros(2, bool),
        np.array([2.0, 10.0]),
    )
    additive.fit_rows(rows, [additive.Scale(corpus, np.ones(30))] * 2, additive.Stiffness(1, 1, 1))
    assert errors == [pytest.approx(0, abs=1e-3)]


def test_works_on_the_same_scale_join_by_level_name():
    school = replace(simulated(4, 6), scale="school")
    upper = replace(simulated(2, 7), scale="school", level_names=("C", "D"), levels=np.array([1, 0]))
    assert school.shares_levels_with(upper)
    assert not school.shares_levels_with(replace(upper, scale="board"))
    assert not simulated(4, 6).shares_levels_with(simulated(2, 7))
    assert school.joined(upper).levels.tolist() == [*school.levels, 3, 2]


def test_it_fits_measures_that_are_not_descriptors():
    columns = {
        "noise": Column(1, False),
        "stops": Column(-1, False),
        "unasked": Column(1, False, candidate=False),
    }
    values = np.random.default_rng(0).uniform(0, 9, (60, 1, 3))
    values[:, 0, 2] = 9 - values[:, 0, 1]
    levels, names = 2 - (values[:, 0, 1] // 3).astype(int), tuple(map(str, range(60)))
    corpus = Corpus(tuple("ABC"), levels, np.array(names), names, tuple(zip(names)), tuple(values), columns)
    spec = fit_rubric(corpus, Recipe()).spec
    assert "unasked" not in spec.descriptors
    assert spec.descriptors["stops"].hard < spec.descriptors["stops"].easy
    assert (corpus.graded(Scorer(spec, list(columns))) == levels).mean() > 0.85
