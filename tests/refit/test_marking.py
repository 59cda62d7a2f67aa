"""The two fits behind the default marking, on made-up measures."""

from itertools import combinations

import numpy as np
import pytest

pytest.importorskip("scipy", reason="needs the train extra")

from assessor.listening.grammar import load_grammar
from assessor.listening.marking.rubric import load_marking
from assessor.training.listening.evaluation import judged
from assessor.training.listening.marking_fit import fit_to_pairs
from assessor.training.listening.verdict_fit import Example
from refit.marking import banded, least_weights

CLEAN = {"wrong_notes": 0.0, "rhythm_faults": 0.0, "pedal_blur": 0.0, "breaks": 0.0}


def verdicts(marking, *changes):
    pairs = [Example(CLEAN, CLEAN | change, 0, "", 0, True) for change in changes]
    return judged(pairs, load_grammar().marked_by(marking))


def test_a_clear_fault_decides_a_verdict_and_a_slight_one_only_lowers_the_mark():
    clear, slight = {"wrong_notes": 0.05}, {"pedal_blur": 0.7}
    known = [
        Example(CLEAN, CLEAN | clear, -1, "wrong notes", -1, True),
        Example(CLEAN, CLEAN | slight, -1, "pedal held down", -1, True),
    ]
    answers = verdicts(least_weights(load_marking("unfitted"), known), clear, slight, {"breaks": 0.2})
    assert answers[:, 0].tolist() == [-1, 0, 0]
    assert (answers[:, 1] < 0).all()


def test_ratings_add_weight_to_what_they_follow_and_take_none_from_what_they_lack():
    start, blurs = load_marking("unfitted"), np.linspace(0, 0.8, 12)
    gaps = [(piece, old, new, 4 * (old - new)) for piece in "abc" for old, new in combinations(blurs, 2)]
    rated = [
        Example(CLEAN | {"pedal_blur": old}, CLEAN | {"pedal_blur": new}, -int(gap <= -0.5), piece, gap, True)
        for piece, old, new, gap in gaps
    ]
    changes = {"pedal_blur": 0.4}, {"wrong_notes": 0.05}
    assert verdicts(start, *changes)[:, 0].tolist() == [0, -1]
    assert verdicts(fit_to_pairs(start, rated), *changes)[:, 0].tolist() == [-1, -1]


def test_the_top_band_holds_nearly_all_professionals():
    professionals = [CLEAN | {"rhythm_faults": share} for share in np.linspace(0, 0.1, 40)]
    marker = load_grammar().marked_by(banded(load_grammar(), professionals)).marker(with_score=True)
    bands = [marker.award(take).band for take in professionals]
    assert bands.count("Very good") >= 38
    assert marker.award(CLEAN | {"rhythm_faults": 0.18, "breaks": 0.05}).band != "Very good"
