"""Practice made up from a small tune, taken apart."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.listening.assignment import Assignment
from assessor.listening.compare.progress import progress
from assessor.listening.grammar import load_grammar
from assessor.listening.practice.pieces import shelved
from assessor.listening.practice.run_through import is_picked, playing_seconds, run_through
from assessor.listening.practice.session import take_apart
from assessor.music.bars import BarRange
from assessor.music.notes import LEFT, RIGHT
from assessor.music.reading import read
from tests.made_up_music import tune
from tests.made_up_practice import bars, session

GRAMMAR = load_grammar()
SCORE = tune(1, bars=32)
OTHER = replace(tune(2, bars=16), file="other.musicxml")
UNPLAYED = replace(tune(3, bars=16), file="unplayed.musicxml")


def apart(take, *scores):
    return take_apart([take], list(map(shelved, scores)), GRAMMAR)


def played(practice):
    return [(one.score, one.first_bar, one.last_bar, one.hands) for one in practice.attempts]


def causes(practice):
    return [(one.cause, one.first_bar, one.last_bar) for one in practice.advice]


def test_attempts_have_their_piece_bars_hands_and_tempo():
    take = session(
        bars(SCORE, 1, 8),
        bars(SCORE, 5, 8, hand=RIGHT, speed=0.5),
        bars(SCORE, 5, 12, hand=LEFT),
        bars(OTHER, 3, 12, speed=0.75),
        bars(SCORE, 21, 24),
    )
    practice = apart(take, UNPLAYED, SCORE, OTHER)
    assert played(practice) == [
        (SCORE.file, "1", "8", "both"),
        (SCORE.file, "5", "8", "right"),
        (SCORE.file, "5", "12", "left"),
        (OTHER.file, "3", "12", "both"),
        (SCORE.file, "21", "24", "both"),
    ]
    assert [one.tempo for one in practice.attempts] == pytest.approx([120, 60, 120, 90, 120], rel=0.02)
    assert [one.accuracy for one in practice.attempts] == [1] * 5
    assert [piece.untouched for piece in practice.pieces] == [
        (range(12, 20), range(24, 32)),
        (range(2), range(12, 16)),
    ]
    assert practice.advice == ()
    assert "one hand at a time" in practice.strengths[0].text


def test_music_that_is_in_no_score_is_kept_and_lettered():
    take = session(bars(SCORE, 1, 8), bars(OTHER, 1, 12), bars(OTHER, 1, 12), bars(SCORE, 9, 16))
    practice = apart(take, SCORE)
    assert [(one.score, one.group) for one in practice.attempts] == [
        (SCORE.file, None),
        (None, "A"),
        (None, "A"),
        (SCORE.file, None),
    ]
    assert [one.code for one in apart(take, UNPLAYED).assumptions] == ["not_in_score"]


def test_without_a_score_attempts_that_share_their_music_share_a_letter():
    first, second = bars(SCORE, 1, 8), bars(SCORE, 17, 24)
    takes = [
        session(first, second, bars(SCORE, 1, 8, speed=0.6, wrong=2)),
        session(second, first, file="next.mid"),
    ]
    practice = take_apart(takes, [], GRAMMAR)
    assert [(one.file[0], one.group) for one in practice.attempts] == list(zip("tttnn", "ABABA", strict=True))
    assert [one.attempts for one in practice.passages] == [3, 2]


def test_a_transposed_keyboard_is_followed():
    take = session(bars(SCORE, 1, 16), bars(SCORE, 9, 16))
    take.notes["pitch"] += 3
    practice = apart(take, OTHER, SCORE)
    assert played(practice) == [(SCORE.file, "1", "16", "both"), (SCORE.file, "9", "16", "both")]
    assert [one.code for one in practice.assumptions] == ["transposed"]


def test_a_written_repeat_is_one_attempt_unless_the_player_stops():
    score = tune(1, order=[*range(8), *range(16)])
    assert [one[1:3] for one in played(apart(session(bars(score, 1, 24)), score))] == [("1", "16")]
    assert [one[1:3] for one in played(apart(session(*[bars(score, 1, 8)] * 3, pause=1), score))] == [
        ("1", "8")
    ] * 3


def test_repeating_at_full_speed_to_no_effect_is_raised():
    practice = apart(session(*[bars(SCORE, 21, 24, wrong=3)] * 14, bars(SCORE, 1, 32)), SCORE)
    assert practice.advice[0].text.startswith(
        "Bars 21-24 were repeated 14 times at full speed and got no cleaner."
    )
    assert [(one.first_bar, one.last_bar, one.attempts) for one in practice.passages] == [
        ("1", "20", 1),
        ("21", "24", 15),
        ("25", "32", 1),
    ]
    assert practice.passages[1].seconds == pytest.approx(15 * 7.5, abs=2)


def test_slow_repeats_that_get_cleaner_are_praised():
    drills = [bars(SCORE, 21, 24, wrong=wrong, speed=0.6) for wrong in (4, 4, 3, 2, 1, 0, 0, 0)]
    practice = apart(session(*drills, bars(SCORE, 17, 28)), SCORE)
    assert (practice.passages[1].trend, practice.advice) == ("improving", ())
    assert practice.strengths[0].text.startswith("Repeating bars 21-24 helped: cleaner")


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([bars(SCORE, 1, last) for last in (6, 9, 12, 10, 14, 32)], [("restarts_from_the_top", "1", "1")]),
        ([bars(SCORE, 1, 32)] * 5, []),
        ([bars(SCORE, 1, 8)] * 5, []),
        ([bars(SCORE, 9, 12)] * 7, [("not_joined_up", "9", "12")]),
        ([*[bars(SCORE, 9, 12)] * 14, bars(SCORE, 5, 16)], [("already_clean", "9", "12")]),
    ],
)
def test_habits_of_practising(parts, expected):
    assert causes(apart(session(*parts), SCORE)) == expected


def test_bars_that_always_go_wrong_and_are_never_taken_out():
    run = bars(SCORE, 1, 32)
    run["pitch"][(run["onset_beats"] // 4 == 10) & (run["hand"] == RIGHT)] += 1
    assert causes(apart(session(run, run, run), SCORE)) == [("trouble_played_past", "11", "11")]
    assert causes(apart(session(run, bars(SCORE, 10, 12), run), SCORE)) == []


PRACTICE = session(
    bars(SCORE, 1, 32, wrong=14),
    *[bars(SCORE, 9, 16, wrong=2)] * 6,
    bars(SCORE, 1, 32, wrong=1),
    bars(SCORE, 1, 8),
)


def test_the_best_run_through_is_the_cleanest_of_the_longest():
    practice, run = apart(PRACTICE, SCORE), run_through(PRACTICE, SCORE, GRAMMAR)
    assert (practice.best.start, practice.best.first_bar, practice.best.last_bar) == (
        practice.attempts[-2].start,
        "1",
        "32",
    )
    assert (run.notes["onset_seconds"][0], len(run.notes)) == (
        pytest.approx(practice.best.start),
        len(SCORE.notes),
    )
    assert "only its best run-through is judged: bars 1-32, from 2:58 to 4:02" in run.assumed[0]
    assert run_through(run, SCORE, GRAMMAR) is run


def test_without_a_score_a_whole_run_is_still_picked():
    run = run_through(PRACTICE, None, GRAMMAR)
    assert is_picked(run)
    assert len(run.notes) == pytest.approx(len(SCORE.notes), abs=6)


def test_with_bars_it_is_the_best_try_at_those_bars():
    take = session(
        bars(SCORE, 1, 32, wrong=20), *[bars(SCORE, 9, 16, wrong=wrong) for wrong in (3, 3, 0, 3, 3, 3)]
    )
    picked = Assignment(GRAMMAR, SCORE, bars=BarRange(9, 16)).take(take)
    assert picked.notes["pitch"].tolist() == bars(SCORE, 9, 16)["pitch"].tolist()


@pytest.mark.parametrize("score", [SCORE, None])
def test_a_take_with_a_few_restarts_is_judged_whole(score):
    take = session(*(bars(SCORE, *ends) for ends in ((1, 6), (1, 12), (11, 20), (20, 27), (25, 32))))
    assert run_through(take, score, GRAMMAR) is take


def test_the_best_fragment_of_a_practice_does_not_beat_a_whole_run():
    drilled = run_through(session(*[bars(SCORE, 1, 10)] * 8), SCORE, GRAMMAR)
    whole = session(bars(SCORE, 1, 32, wrong=10))
    forth, back = (
        progress(*pair, grammar=GRAMMAR, score=SCORE) for pair in ((drilled, whole), (whole, drilled))
    )
    assert forth.verdict != "worse"
    assert forth.change == pytest.approx(-back.change) == pytest.approx(sum(forth.points.values()))
    assert forth.reasons[0].startswith("Far more is played in one go")


def test_long_waits_are_no_playing_time():
    assert playing_seconds(
        session(bars(SCORE, 1, 8), bars(SCORE, 1, 8), pause=600), GRAMMAR
    ) == pytest.approx(31, abs=0.1)


@given(
    st.lists(st.tuples(st.integers(1, 30), st.integers(0, 9), st.floats(0.3, 2)), min_size=1, max_size=6),
    st.floats(0, 3),
    st.booleans(),
)
def test_attempts_never_overlap_and_passages_share_out_their_time(plan, pause, scored):
    take = session(
        *(bars(SCORE, first, first + more, speed=speed) for first, more, speed in plan), pause=pause
    )
    practice = apart(take, *[SCORE] * scored)
    rows = [row for one in practice.attempts for row in one.notes]
    assert np.all(np.diff(rows) > 0)
    assert sum(one.seconds for one in practice.passages) == pytest.approx(
        sum(one.tallies["seconds"].sum() for one in practice.attempts)
    )


def test_real_amateur_takes_are_judged_whole(shared):
    files = sorted((shared / "data/expert_novice/midi").iterdir())
    scores = {file.stem: read(file) for file in (shared / "data/expert_novice/scores").glob("*.mxl")}
    assert len(files) > 50
    for take, score in ((read(file), scores[file.stem.partition("-")[0]]) for file in files):
        assert run_through(take, score, GRAMMAR) is take is run_through(take, None, GRAMMAR)


def test_practice_is_compared_whole_if_its_best_run_is_of_other_bars():
    drilled = session(bars(SCORE, 21, 30), *[bars(SCORE, 1, 12)] * 6)
    task = Assignment(GRAMMAR, SCORE)
    assert task.pair(drilled, session(bars(SCORE, 21, 32)))[0] is drilled
    assert is_picked(task.pair(drilled, session(bars(SCORE, 1, 16)))[0])


def test_a_take_with_a_cut_is_judged_whole():
    score = tune(5, bars=96)
    take = session(bars(score, 1, 44), bars(score, 53, 96))
    take.notes["pitch"][take.notes["hand"] == LEFT] = 36  # a drone, whose figures recur as in practice
    assert run_through(take, score, GRAMMAR) is take


@pytest.mark.parametrize("at", [0, -1])
def test_a_wrong_first_or_last_note_counts_against_its_own_attempt_alone(at):
    clean, slipped = bars(SCORE, 9, 16), bars(SCORE, 9, 16)
    slipped["pitch"][np.flatnonzero(slipped["hand"] == RIGHT)[at]] += 1
    attempts = apart(session(clean, slipped, clean), SCORE).attempts
    assert [one.accuracy for one in attempts] == pytest.approx([1, 1 - 1 / len(clean), 1])
