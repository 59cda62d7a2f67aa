"""The fits behind the default marking, on made-up measures."""

from itertools import combinations, pairwise

import numpy as np
import pytest

pytest.importorskip("scipy", reason="needs the train extra")

from assessor.listening.grammar import load_grammar
from assessor.listening.marking.rubric import load_marking
from assessor.training.listening.evaluation import judged
from assessor.training.listening.marking_fit import fit_to_pairs
from assessor.training.listening.verdict_fit import Example
from refit.marking_bands import banded, capped
from refit.marking_rows import from_known, least_weights

CLEAN = {"wrong_notes": 0.0, "rhythm_faults": 0.0, "pedal_blur": 0.0, "breaks": 0.0, "missed_dynamics": 0.0}


def verdicts(marking, *changes):
    pairs = [Example(CLEAN, CLEAN | change, 0, "", 0, True) for change in changes]
    return judged(pairs, load_grammar().marked_by(marking))


def test_a_clear_fault_decides_a_verdict_and_a_slight_one_only_lowers_the_mark():
    clear, slight = {"wrong_notes": 0.05}, {"pedal_blur": 0.7}
    known = [
        Example(CLEAN, CLEAN | clear, -1, "wrong notes", -1, True),
        Example(CLEAN, CLEAN | slight, -1, "pedal held down", -0.25, True),
    ]
    answers = verdicts(least_weights(load_marking("unfitted"), known), clear, slight, {"breaks": 0.2})
    assert answers[:, 0].tolist() == [-1, 0, 0]
    assert (answers[:, 1] < 0).all()


def rated(name, worth):
    """Takes that differ in one measure, which costs each piece its own number of rating points."""
    return [
        Example(CLEAN | {name: old}, CLEAN | {name: new}, 0, str(piece), points * (old - new), True)
        for piece, points in enumerate(worth)
        for old, new in combinations(np.linspace(0, 0.8, 12), 2)
    ]


def test_ratings_add_weight_to_what_they_follow_and_take_none_from_what_they_lack():
    start, changes = load_marking("unfitted"), ({"missed_dynamics": 0.6}, {"wrong_notes": 0.05})
    assert verdicts(start, *changes)[:, 0].tolist() == [0, -1]
    assert verdicts(fit_to_pairs(start, rated("missed_dynamics", [4, 4, 4])), *changes)[:, 0].tolist() == [
        -1,
        -1,
    ]


def test_what_the_ratings_of_only_one_piece_follow_gains_no_weight():
    start = load_marking("unfitted")
    pairs = rated("missed_dynamics", [4, 0, 0, 0]) + rated("pedal_blur", [1, 1, 1, 1])
    assert verdicts(fit_to_pairs(start, pairs), {"missed_dynamics": 0.6})[0, 0] == 0


def test_judges_who_hear_smaller_changes_narrow_the_band():
    start = load_marking("unfitted")
    keen, deaf = (fit_to_pairs(start, rated("pedal_blur", [points] * 3)) for points in (6, 0.2))
    assert keen.spec.same_within < start.spec.same_within == pytest.approx(deaf.spec.same_within, rel=0.01)


def ladder(name, kind, steps):
    return [
        Example(CLEAN | {name: old}, CLEAN | {name: new}, -1, f"{kind} {step}", -1, True)
        for step, (old, new) in enumerate(pairwise([0, *steps]), 1)
    ]


def test_the_known_pairs_say_which_rows_count_by_ratios():
    known = ladder("wrong_notes", "wrong", [0.01, 0.05, 0.25]) + ladder("breaks", "waits", [0.25, 0.5, 0.75])
    start = load_marking("unfitted")
    rows = {name: row for name, row in start.spec.measures.items() if row.poor > row.good}
    fitted = from_known(start.changed(measures=rows), known, []).spec.measures
    assert (fitted["wrong_notes"].log, fitted["breaks"].log) == (True, False)
    assert (fitted["wrong_notes"].poor, fitted["breaks"].poor) == (25, 75)


def test_each_clear_step_of_a_fault_costs_a_band_unless_professionals_have_as_much():
    known = ladder("wrong_notes", "wrong", [0.03, 0.09, 0.27])
    rules = capped(load_marking(), known, [CLEAN | {"wrong_notes": 0.04}]).spec.rules
    assert [(rule.above, rule.at_most) for rule in rules] == [(27, "Needs work"), (9, "Fair")]


def test_the_top_band_holds_nearly_all_professionals():
    professionals = [CLEAN | {"rhythm_faults": share} for share in np.linspace(0, 0.1, 40)]
    marker = load_grammar().marked_by(banded(load_grammar(), professionals)).marker(with_score=True)
    bands = [marker.award(take).band for take in professionals]
    assert bands.count("Very good") >= 38
    assert marker.award(CLEAN | {"rhythm_faults": 0.18, "breaks": 0.05}).band != "Very good"
