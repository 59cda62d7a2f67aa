"""Keys that are tried before a piece or touched after it."""

import numpy as np
import pytest

from assessor.listening.assignment import Assignment
from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from assessor.music.bars import BarRange, cut_to_bars
from tests.made_up_music import tune
from tests.made_up_practice import bars, session

GRAMMAR = load_grammar()
SCORE = tune(1, bars=16)
WHOLE = bars(SCORE, 1, 16)


def keys(*pitches):
    notes = np.repeat(WHOLE[:1], len(pitches))
    notes["pitch"], notes["onset_seconds"], notes["duration_seconds"] = (
        pitches,
        np.arange(len(pitches)) / 2,
        0.3,
    )
    return notes


def judged(take, score):
    return review(Assignment(GRAMMAR, score).take(take), grammar=GRAMMAR, score=score)


@pytest.mark.parametrize("score", [SCORE, cut_to_bars(SCORE, BarRange(1, 2))], ids=["piece", "phrase"])
def test_stray_notes_at_either_end_cost_nothing(score):
    played = WHOLE[: len(score.notes)]
    heard = judged(session(keys(61, 90, 42), played, keys(33, 34)), score)
    assert heard.mark.total == pytest.approx(judged(session(played), score).mark.total, abs=0.1)
    assert not heard.trouble
    (said,) = (one.fact for one in heard.assumptions if one.code == "strays_left_out")
    assert said == "Left out 3 stray notes before the piece and 2 stray notes after the piece."


@pytest.mark.parametrize("tried", [WHOLE["pitch"][:1], (90, 91, 92, 93, 94)])
def test_by_ear_keys_tried_long_before_are_no_stop(tried):
    heard = judged(session(keys(*tried), WHOLE, pause=6), None)
    assert (len(heard.take.notes), heard.metrics["stops"]) == (len(WHOLE), 0)


@pytest.mark.parametrize("score", [SCORE, None], ids=["score", "by ear"])
@pytest.mark.parametrize(
    "parts",
    [(WHOLE[:6], WHOLE), (WHOLE[:6], WHOLE[6:]), (WHOLE[:-3], WHOLE[-3:])],
    ids=["false start", "stop after the opening", "stop before the end"],
)
def test_an_attempt_at_the_music_is_kept(parts, score):
    take = session(*parts, pause=3)
    assert Assignment(GRAMMAR, score).take(take) is take


def test_a_wrong_opening_that_is_not_played_again_is_kept():
    take = session(keys(61, 90), bars(SCORE, 2, 16))
    assert Assignment(GRAMMAR, SCORE).take(take) is take
