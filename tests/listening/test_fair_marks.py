"""A mark is lost for a fault, under the criterion that it belongs to, and for nothing else."""

from dataclasses import replace

import numpy as np
import pytest

from assessor.listening.compare.progress import progress
from assessor.listening.review import review
from assessor.music.performance import PEDAL
from assessor.music.reading import read_bytes
from assessor.training.listening.simulation import Faults, add_faults, perform
from tests.listening.test_advice import CLEAN, PITCH, SCORE, moved, piece, timed


def played(score, speed=1.0):
    rng = np.random.default_rng(0)
    return add_faults(perform(score, rng, looseness=0.02), Faults(speed=speed), rng)[0]


def points(take, grammar, score=SCORE):
    return {one.name: one.points for one in review(take, grammar=grammar, score=score).mark.criteria}


@pytest.mark.parametrize("head", ['Q:"Adagio"\n', 'Q:"Andante"\n', "T:Lullaby\n"])
def test_slow_music_at_its_own_pace_is_not_too_slow(classical, head):
    score = piece(head)
    at_pace, crawling = (review(played(score, speed), grammar=classical, score=score) for speed in (1, 0.35))
    assert (at_pace.metrics["plodding"], at_pace.mark.band) == (0, "Very good")
    assert crawling.metrics["plodding"] > 0.3


def test_slowing_into_the_end_of_a_phrase_is_no_break_but_stopping_dead_is(classical):
    def breaks(*stretches):
        def lengths(beat, value, gap):
            end = int(np.searchsorted(beat, 32))
            return gap * np.pad(stretches, (end - len(stretches), len(gap) - end), constant_values=1)

        return review(timed(lengths), grammar=classical, score=SCORE).metrics["breaks"]

    assert breaks(1.15, 1.4, 1.75) == 0 < breaks(1.75)


def test_with_a_score_wrong_notes_cost_no_marks_for_time(classical):
    clean, wrong = points(CLEAN, classical), points(moved(PITCH % 12 == 6, -1), classical)
    assert wrong["notes"] < clean["notes"] - 5
    assert wrong["time"] == pytest.approx(clean["time"], abs=0.1)


def test_a_tune_that_is_marked_staccato_loses_nothing_for_being_detached(classical):
    def touch(dot):
        tune = (
            "".join(f"{dot}{letter}" for letter in "CDEF")
            + "|"
            + "".join(f"{dot}{one}" for one in "GFED")
            + "|"
        )
        score = read_bytes(f"X:1\nM:4/4\nL:1/4\nQ:1/4=140\nK:C\n{tune * 6}\n".encode(), "a.abc")
        take = played(score)
        take.notes["duration_seconds"] = 0.12 if dot else 0.42
        mark = review(take, grammar=classical, score=score).mark
        return next(one.points / one.out_of for one in mark.criteria if one.name == "touch")

    assert touch(".") == pytest.approx(touch(""), abs=0.02)


@pytest.mark.parametrize("with_score", [True, False])
def test_holding_the_pedal_down_throughout_is_worse(classical, minuet, clean, with_score):
    blurred = replace(clean, pedal=np.array([(0, 127)], PEDAL))
    result = progress(clean, blurred, grammar=classical, score=minuet if with_score else None)
    assert (result.verdict, result.advice[0].topic) == ("worse", "pedal")


def test_a_long_note_that_sounds_like_a_stop_in_only_one_take_is_no_change(classical):
    def holding(value):
        text = f"X:1\nM:4/4\nL:1/16\nQ:1/4=80\nK:C\n{'CDEFGFED' * 4}C{value}{'CDEFGFED' * 4}C8|\n"
        return perform(read_bytes(text.encode(), "a.abc"), np.random.default_rng(0), looseness=0.005)

    exact, short = holding(16), holding(14)
    alone = [review(take, grammar=classical).metrics["trouble_rate"] for take in (exact, short)]
    assert alone[0] == 0 < alone[1]
    result = progress(exact, short, grammar=classical)
    assert (result.verdict, result.points["trouble_rate"]) == ("same", 0)


def test_slow_playing_costs_a_band_only_where_a_tempo_was_asked_for(classical):
    guessed, asked = (
        review(played(score, 0.62), grammar=classical, score=score).mark for score in (piece(""), piece())
    )
    assert (guessed.rules, asked.rules) == ((), ("it is far under tempo",))


@pytest.mark.parametrize(("written", "misread"), [(55, 57), (69, 71), (72, 71)])
def test_mending_a_note_that_was_always_misread_is_better_by_ear(classical, written, misread):
    before = moved(np.equal(PITCH, written), misread - written)
    assert progress(before, CLEAN, grammar=classical).verdict == "better"
