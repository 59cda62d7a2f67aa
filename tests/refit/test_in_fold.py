"""The trial that chooses its measures inside each fold, on made-up ratings."""

from itertools import combinations

import numpy as np

from assessor.training.listening.verdict_fit import Example
from benchmarks.in_fold import nested


def examples(*, upside_down=""):
    """The rating falls with the wrong notes, and the pedal is noise."""
    chance, found = np.random.default_rng(0), []
    for piece in "abcd":
        takes = [{"wrong_notes": wrong, "pedal_blur": blur} for wrong, blur in chance.uniform(0, 0.2, (6, 2))]
        for old, new in combinations(takes, 2):
            gap = 20 * (old["wrong_notes"] - new["wrong_notes"]) * (-1 if piece == upside_down else 1)
            found.append(Example(old, new, int(np.sign(gap) * (abs(gap) >= 0.5)), piece, gap, True))
    return found


def test_every_fold_finds_the_measure_that_sets_the_rating():
    answers, chosen = nested(rated := examples())
    assert chosen["wrong_notes"] == 4
    assert all(
        np.sign(change) == one.verdict for one, (_, change) in zip(rated, answers, strict=True) if one.verdict
    )


def test_a_pieces_own_ratings_never_reach_its_verdicts():
    plain, turned = (nested(examples(upside_down=piece))[0] for piece in ("", "a"))
    assert (plain[:15] == turned[:15]).all()
    assert (plain[15:] != turned[15:]).any()
