"""Verdicts on simulated pupils playing the example minuet."""

import io
from dataclasses import replace

import mido
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assessor.errors import InputError
from assessor.listening.compare.progress import progress
from assessor.listening.compare.reasons import grounds
from assessor.listening.compare.verdict import Judgement
from assessor.listening.review import review
from assessor.listening.wording import reason
from assessor.music.examples import FOLDER
from assessor.music.reading import read, read_bytes
from assessor.music.writing import midi_bytes
from assessor.training.listening.simulation import CLEAR_FAULTS, Faults, add_faults, go_back, perform, retimed

OPPOSITE = {"better": "worse", "same": "same", "worse": "better"}
shares = st.sampled_from([0, 0.01, 0.05])
faults = st.builds(Faults, shares, shares, shares, shares, shares, shares, shares, st.floats(0.6, 1.5))


def spoilt(take, how, seed=0):
    return add_faults(take, how, np.random.default_rng(seed))[0]


def part(take, rows):
    return replace(take, notes=take.notes[rows].copy())


@settings(max_examples=12)
@given(one=faults, other=faults, with_score=st.booleans(), tree=st.booleans())
def test_swapping_the_takes_negates_everything(classical, paper, minuet, clean, one, other, with_score, tree):
    old, new = spoilt(part(clean, slice(200)), one, 1), spoilt(part(clean, slice(230)), other, 2)
    options = {"grammar": paper if tree else classical, "score": minuet if with_score else None}
    forth, back = progress(old, new, **options), progress(new, old, **options)
    assert (back.verdict, back.change, back.confidence) == (
        OPPOSITE[forth.verdict],
        -forth.change,
        forth.confidence,
    )
    assert sum(forth.points.values()) == pytest.approx(forth.change)


@settings(max_examples=8)
@given(how=faults, with_score=st.booleans(), tree=st.booleans())
def test_a_take_against_itself_is_the_same(classical, paper, minuet, clean, how, with_score, tree):
    take = spoilt(clean, how)
    result = progress(take, take, grammar=paper if tree else classical, score=minuet if with_score else None)
    assert (result.verdict, result.change, result.fixed, result.newly) == ("same", 0, (), ())


@settings(max_examples=8)
@given(how=faults, silence=st.floats(0.1, 600))
def test_leading_silence_changes_nothing(classical, clean, how, silence):
    take = spoilt(clean, how)
    late = retimed(take, np.array([0.0]), np.array([silence]))
    first, second = (progress(clean, new, grammar=classical) for new in (take, late))
    assert second.change == pytest.approx(first.change, abs=1e-3)
    assert second.new.metrics == pytest.approx(first.new.metrics, abs=1e-6)
    assert [spot.start - silence for spot in second.new.trouble] == pytest.approx(
        [one.start for one in first.new.trouble]
    )


def test_resolution_and_nominal_tempo_change_nothing(classical, clean):
    data = midi_bytes(spoilt(clean, CLEAR_FAULTS["a little of each, slower"]).notes)
    file = mido.MidiFile(file=io.BytesIO(data))
    file.ticks_per_beat *= 3
    for message in file.tracks[0]:
        message.time *= 6
        if message.type == "set_tempo":
            message.tempo //= 2
    out = io.BytesIO()
    file.save(file=out)
    first, second = (
        progress(clean, read_bytes(one, "new.mid"), grammar=classical) for one in (data, out.getvalue())
    )
    assert (first.verdict, second.change) == ("worse", pytest.approx(first.change))


@pytest.mark.parametrize("with_score", [False, True])
@pytest.mark.parametrize("name", CLEAR_FAULTS)
def test_clear_faults_are_worse(classical, minuet, clean, name, with_score):
    again = perform(minuet, np.random.default_rng(5))
    result = progress(
        clean, spoilt(again, CLEAR_FAULTS[name]), grammar=classical, score=minuet if with_score else None
    )
    assert result.verdict == "worse"


@pytest.mark.parametrize("speed", [0.8, 1.25, 1.6])
def test_speed_alone_decides_nothing_in_fluent_playing(classical, clean, speed):
    result = progress(clean, spoilt(clean, Faults(speed=speed)), grammar=classical)
    assert (result.verdict, result.tempo_ratio) == ("same", pytest.approx(speed, rel=0.01))


def test_leaving_a_plodding_pace_is_better(classical, clean):
    assert progress(spoilt(clean, Faults(speed=0.35)), clean, grammar=classical).verdict == "better"


def test_slower_and_clean_beats_fast_and_sloppy(classical, clean):
    sloppy, slow = spoilt(clean, Faults(wrong=0.05, speed=1.2)), spoilt(clean, Faults(speed=0.75))
    result = progress(sloppy, slow, grammar=classical)
    assert result.verdict == "better"
    assert result.points["plodding"] < 0
    assert result.reasons[0].startswith("Fewer wrong or added notes")


def test_quantised_playing_with_flat_velocity_is_judged_too(classical, minuet):
    flat = part(minuet, ~minuet.notes["grace"])
    flat.notes["velocity"] = 80
    assert review(flat, grammar=classical).trouble == ()
    assert progress(flat, spoilt(flat, CLEAR_FAULTS["wrong notes"]), grammar=classical).verdict == "worse"


def test_the_score_sides_with_a_dotted_rhythm_that_the_ear_would_blame(classical, minuet):
    beats = np.unique(minuet.notes["onset_seconds"])
    eighth = np.diff(beats).min(initial=9, where=np.diff(beats) > 0.1)
    offbeat = np.round(beats / eighth) % 2 == 1
    dotted = retimed(minuet, beats, beats + offbeat * eighth / 2)
    right, flattened = (perform(score, np.random.default_rng(3)) for score in (dotted, minuet))
    assert progress(flattened, right, grammar=classical, score=dotted).verdict == "better"


def test_passages_are_fixed_still_or_newly_in_trouble(classical, clean):
    def stopping(*rows):
        take = clean
        for row in rows:
            take = go_back(take, row, row, pause_seconds=2.3 + row / 300)
        return take

    onsets = clean.notes["onset_seconds"]
    first, second, third = (int(np.flatnonzero(np.diff(onsets) > 0.1)[at]) + 1 for at in (20, 90, 170))
    old, new = stopping(first, second), stopping(second, third)
    result = progress(old, new, grammar=classical)
    for passages, row in ((result.fixed, first), (result.still, second), (result.newly, third)):
        (passage,) = passages
        assert passage.end == pytest.approx(new.notes["onset_seconds"][row], abs=0.6)
        assert passage.old_end == pytest.approx(old.notes["onset_seconds"][row], abs=0.6)
        assert passage.why.startswith("a stop")
    assert result.practise == (*result.still, *result.newly)


def test_only_the_shared_part_is_compared(classical, clean):
    ending = spoilt(part(clean, slice(220, None)), Faults(stops=0.04))
    whole = replace(clean, notes=np.concatenate([clean.notes[:220], ending.notes]))
    result = progress(part(clean, slice(95)), whole, grammar=classical)
    assert result.verdict == "same"
    assert "only the shared part is compared" in result.assumed[0]
    assert (result.newly, len(result.practise)) == ((), 3)


@pytest.mark.parametrize("rows", [slice(200), slice(50, 150), slice(190, None), slice(370)])
def test_a_part_of_a_take_is_the_same_as_the_whole(classical, clean, rows):
    assert progress(clean, part(clean, rows), grammar=classical).verdict == "same"


def test_a_false_start_is_not_cut_off_as_unshared(classical, clean):
    opening = part(clean, slice(95))
    result = progress(opening, go_back(opening, 0, 22, pause_seconds=1.5), grammar=classical)
    assert (result.verdict, result.compared["restarts"]) == ("worse", (0, 1))


def test_different_pieces_are_refused(classical, minuet, clean):
    prelude = read(FOLDER / "prelude-in-c.mid")
    with pytest.raises(InputError, match=r"prelude-in-c\.mid: is a different piece from"):
        progress(clean, prelude, grammar=classical)
    with pytest.raises(InputError, match=r"prelude-in-c\.mid: is not the piece in the score"):
        review(prelude, grammar=classical, score=minuet)


def test_a_very_short_take_is_not_judged(classical, clean):
    result = progress(part(clean, slice(6)), clean, grammar=classical)
    assert (result.verdict, result.confidence, result.change, result.marks) == (None, None, 0, None)
    assert result.summary == "Too short to judge: one take has only 6 notes."


def test_most_of_a_phrase_is_judged_beside_the_whole_of_it(classical, clean):
    phrase = part(clean, np.flatnonzero(clean.notes["hand"] == 0)[:12])
    result = progress(phrase, part(phrase, np.delete(np.arange(12), [6, 9])), grammar=classical)
    assert result.verdict is not None
    assert "missed" in [one.kind for one in result.new_findings]


def test_a_key_that_neither_take_is_blamed_for_is_named(classical, clean):
    other = part(clean, slice(None))
    other.notes["pitch"][np.flatnonzero(other.notes["hand"] == 0)[0]] -= 3
    said = "At 0:01 the new take has B4 where the old one has D5; only a score can say which is right."
    assert said in progress(clean, other, grammar=classical).assumed


def test_one_hand_of_a_phrase_is_not_blamed_for_the_other(classical, minuet):
    phrase = part(minuet, slice(24))
    right = perform(part(phrase, np.flatnonzero(phrase.notes["hand"] == 0)), np.random.default_rng(0))
    assert progress(right, right, grammar=classical, score=phrase).compared["phrase_errors"] == (0, 0)


def test_the_table_counts_every_passage_that_is_listed(classical, minuet, clean):
    for seed in range(6):
        old, new = (
            add_faults(clean, Faults(wrong=0.05), np.random.default_rng([seed, n]))[0] for n in (0, 1)
        )
        result = progress(old, new, grammar=classical, score=minuet)
        assert result.compared["trouble_spots"][1] >= len(result.still) + len(result.newly) > 0


def test_the_table_counts_the_rhythms_that_only_the_other_take_shows_up(classical, shared):
    old, new = (read(shared / f"data/expert_novice/midi/TheBlues-0{number}.mid") for number in (7, 8))
    result = progress(old, new, grammar=classical)
    listed = sum(one.kind == "rhythm" for one in result.new_findings)
    assert result.new.metrics["flex_rhythm_error_rate"] < 0.05 < listed / len(new.notes)
    assert result.compared["flex_rhythm_error_rate"][1] == pytest.approx(listed / len(new.notes))


def test_reasons_say_a_thing_once_and_mark_what_told_against_the_verdict(classical):
    points = {"balance": -3.0, "drowned_tune": 0.5, "breaks": -6.0, "plodding": 2.0}
    old, new = dict.fromkeys(points, 0.0), dict.fromkeys(points, 1.0)
    found = grounds(Judgement("worse", -6.5, 0.9, points), old, new, classical.verdict)
    assert [(reason(one), one.points) for one in found] == [
        ("More hesitations, stops and restarts.", -6),
        ("The accompaniment covers the tune more.", -2.5),
        ("But it is nearer to a flowing tempo.", 2),
    ]


def test_a_single_phrase_is_judged_against_its_score(classical, minuet):
    phrase = part(minuet, np.flatnonzero(minuet.notes["hand"] == 0)[:10])
    learnt = perform(phrase, np.random.default_rng(0))
    guess = part(learnt, slice(7))
    guess.notes["pitch"] = [74, 67, 60, 64, 61, 62, 60]
    result = progress(guess, learnt, grammar=classical, score=phrase)
    assert (result.verdict, result.compared["phrase_errors"]) == ("better", (pytest.approx(0.8), 0))
