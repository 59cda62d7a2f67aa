from dataclasses import replace

import numpy as np
import pytest

from assessor.listening.compare.progress import progress
from assessor.listening.grammar import load_grammar
from assessor.listening.practice.pieces import find_attempts, shelved
from assessor.listening.review import review
from assessor.listening.scales.judging import hear_scales
from assessor.listening.scales.spec import load_patterns
from assessor.music.notes import LEFT, RIGHT
from assessor.music.readers.sound import SOUND_TRUST
from assessor.music.reading import read_bytes
from assessor.music.writing import midi_bytes
from tests.made_up_music import perform, row_at, tune, without

GRAMMAR = load_grammar()
NOTE_FAULTS = ("wrong", "missed", "extra", "octave")


def with_notes(piece, notes):
    return replace(piece, notes=notes[np.lexsort((notes["pitch"], notes["onset_seconds"]))])


def doubled(piece, rows, by=12):
    twins = piece.notes[piece.notes["hand"] == 0][rows]
    twins["pitch"] += by
    return with_notes(piece, np.concatenate([piece.notes, twins]))


def from_sound(take):
    return replace(take, source="audio", trust=SOUND_TRUST)


def faults(findings):
    return [one.kind for one in findings if one.kind in NOTE_FAULTS]


@pytest.fixture
def score():
    return tune(4)


def test_ghost_octaves_are_forgiven_only_in_sound(score):
    take = doubled(perform(score), [5, 20, 33])
    assert faults(review(take, grammar=GRAMMAR, score=score).findings) == ["extra"] * 3
    heard = review(from_sound(take), grammar=GRAMMAR, score=score)
    assert faults(heard.findings) == []
    assert any("3 notes heard only as the overtone" in sentence for sentence in heard.assumed)


@pytest.mark.parametrize(
    ("keys", "kept"), [((65,), 0), ((64, 65, 67), 16)], ids=["one key", "a tune in octaves"]
)
def test_with_nothing_to_compare_an_octave_is_false_if_no_part_goes_there(score, keys, kept):
    line = perform(with_notes(score, score.notes[score.notes["hand"] == RIGHT][:16]))
    line.notes["pitch"] = [65, 64, 65, 67] * 4
    take = from_sound(doubled(line, np.isin(line.notes["pitch"], keys)))
    assert len(review(take, grammar=GRAMMAR).take.notes) == 16 + kept


def test_another_added_note_is_still_found(score):
    take = from_sound(doubled(perform(score), [20], by=11))
    assert faults(review(take, grammar=GRAMMAR, score=score).findings) == ["extra"]


def test_a_covered_note_is_taken_as_played_unless_many_are_missing(score):
    octaves = doubled(score, slice(0, 24))
    few, many = (from_sound(doubled(perform(score), slice(gone, 24))) for gone in (2, 12))
    assert faults(review(few, grammar=GRAMMAR, score=octaves).findings) == []
    assert faults(review(many, grammar=GRAMMAR, score=octaves).findings).count("missed") == 12


@pytest.mark.parametrize(
    ("hand", "beats", "missed"),
    [(LEFT, [50], 0), (LEFT, [50, 70, 90], 3), (RIGHT, [51], 1)],
    ids=["one under a chord", "several", "one of the tune"],
)
def test_a_rare_lost_note_may_have_been_too_soft_to_hear(hand, beats, missed):
    score = tune(4, bars=40)
    take = perform(score)
    take = from_sound(without(take, [row_at(take, beat, hand) for beat in beats]))
    heard = review(take, grammar=GRAMMAR, score=score)
    assert faults(heard.findings) == ["missed"] * missed
    assert any("1 note that may have been too soft" in sentence for sentence in heard.assumed) == (not missed)


@pytest.mark.parametrize("other", [from_sound, lambda take: take])
def test_without_a_score_the_other_take_shows_up_ghosts(score, other):
    clean, haunted = other(perform(score)), from_sound(doubled(perform(score), slice(5, 40, 3)))
    for judged in (progress(clean, haunted, grammar=GRAMMAR), progress(haunted, clean, grammar=GRAMMAR)):
        assert judged.verdict == "same"
        assert faults(judged.old_findings + judged.new_findings) == []


def test_midi_beside_sound_is_trusted_no_further_than_the_sound(score):
    judged = progress(perform(score), from_sound(perform(score, seed=1)), grammar=GRAMMAR)
    assert judged.old.take.trust == judged.new.take.trust
    assert all(np.less_equal(judged.old.take.trust, SOUND_TRUST))
    assert judged.new.metrics["dynamic_range"] is None


def test_loudness_is_widened_once_however_often_a_take_is_heard(score):
    take = perform(score)
    once = review(from_sound(take), grammar=GRAMMAR).take
    again = review(once, grammar=GRAMMAR).take
    assert once.notes["velocity"].std() == pytest.approx(take.notes["velocity"].std() / 0.63, rel=0.1)
    assert (again.notes == once.notes).all()


def test_ghosts_are_no_slips_in_practice(score):
    take = from_sound(doubled(perform(score, (0, 64), (0, 64), pause=3), slice(5, 120, 3)))
    mended, attempts = find_attempts(take, [shelved(score)], GRAMMAR)
    assert len(mended.notes) == 2 * len(score.notes)
    assert [len(one.notes) for one in attempts] == [len(score.notes)] * 2


def test_ghosts_do_not_hide_a_short_attempt_at_the_only_score(score):
    played = perform(score, (0, 20))
    _, attempts = find_attempts(from_sound(doubled(played, slice(1, None, 3))), [shelved(score)], GRAMMAR)
    assert [(len(one.notes), one.accuracy) for one in attempts] == [(len(played.notes), 1)]


@pytest.mark.parametrize(("below", "hands"), [((0,), "right"), ((12, 0), "both")])
def test_ghosts_are_no_second_hand_in_a_scale(score, below, hands):
    up = [60, 62, 64, 65, 67, 69, 71, 72, 74, 76, 77, 79, 81, 83, 84]
    strikes = [
        (index * 0.3, key - down)
        for index, key in enumerate(up + up[-2::-1])
        for down in (*below, *[-12] * (key in (60, 65, 67)))
    ]
    notes = np.repeat(score.notes[:1], len(strikes))
    notes["onset_seconds"], notes["pitch"], notes["duration_seconds"] = *np.transpose(strikes), 0.3
    (scale,) = hear_scales(from_sound(with_notes(score, notes)), load_patterns()).scales
    assert (scale.name, scale.hands, scale.wrong_notes) == ("C major", hands, 0)


@pytest.mark.parametrize(("hands", "left"), [("auto", False), ("C5", True)])
def test_a_ghost_does_not_give_its_note_to_the_left_hand(score, hands, left):
    melody = with_notes(score, score.notes[score.notes["hand"] == 0])
    saved = midi_bytes(doubled(perform(melody), slice(None)).notes)
    take = from_sound(read_bytes(saved, "take.mid", hands=hands))
    assert take.notes["hand"].any()
    assert review(take, grammar=GRAMMAR, score=melody).take.notes["hand"].any() == left
