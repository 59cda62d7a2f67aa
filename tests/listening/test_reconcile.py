"""One pause, judged by the ear, the score and another take, is one finding."""

import numpy as np
import pytest

from assessor.listening.compare.progress import progress
from assessor.listening.facts import Facts
from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from tests.made_up_music import changed, delayed, perform, row_at, tune

GRAMMAR = load_grammar()
SCORE = tune()
PAUSED = delayed(perform(SCORE), 24, 2.5)


def breaks(findings):
    return [one for one in findings if one.kind in ("hesitation", "stop", "restart")]


def test_a_long_delay_against_the_score_is_a_stop():
    (found,) = breaks(review(PAUSED, grammar=GRAMMAR, score=SCORE).findings)
    assert (found.kind, found.bar, found.facts.seconds) == ("stop", "7", pytest.approx(3, abs=0.1))


def test_the_score_overrules_the_ear_at_a_written_rest():
    off_the_pulse = delayed(perform(SCORE), 24, 2.25)
    assert [one.kind for one in breaks(review(off_the_pulse, grammar=GRAMMAR).findings)] == ["stop"]
    assert review(off_the_pulse, grammar=GRAMMAR, score=delayed(SCORE, 24, 2.25)).findings == ()


@pytest.mark.parametrize("score", [None, SCORE])
def test_a_stop_that_the_other_take_shows_up_too_is_listed_once(score):
    result = progress(perform(SCORE), PAUSED, grammar=GRAMMAR, score=score)
    assert [one.kind for one in breaks(result.new_findings)] == ["stop"]
    assert (result.compared["stops"], breaks(result.old_findings)) == ((0, 1), [])


def test_trouble_holds_the_numbers_from_which_it_is_worded():
    row = row_at(SCORE, 23)
    (spot,) = review(changed(PAUSED, row, pitch=75), grammar=GRAMMAR, score=SCORE).trouble
    stop, wrong = spot.tallies
    assert (stop.kind.name, wrong.kind.name, wrong.hand) == ("stop", "wrong", "right")
    assert wrong.facts == Facts(played_pitch=75, written_pitch=SCORE.notes["pitch"][row])
    assert np.isclose(stop.weight + wrong.weight, spot.severity)
    assert spot.why.startswith("a stop (3.0 s) and a wrong note in the right hand (Eb5 for ")
