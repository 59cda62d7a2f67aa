"""What must not make an easy piece look hard."""

from dataclasses import replace

import pytest

import assessor
from assessor.grading.profile import profile
from assessor.grading.rubric import load_rubric
from assessor.music.examples import FOLDER
from assessor.music.hands import infer_hands
from assessor.music.reading import read, read_bytes
from assessor.music.writing import midi_bytes
from tests.pieces import line, score

RUBRICS = ("henle", "syllabus", "beginner")


def value(name, right=(), left=()):
    return profile(score(line(right, beats=0.5), line(left, beats=0.5))).value(name)


@pytest.mark.parametrize("chord", [(48, 52, 55, 60), (48, 57, 53, 57), (47, 55, 50, 55), (48, 60)])
def test_a_broken_chord_under_one_shape_is_no_move(chord):
    assert value("left.shifts", left=chord * 8) == 0


def test_a_scale_moves_the_hand():
    assert value("right.shifts", [60, 62, 64, 65, 67, 69, 71, 72, 74, 76]) == 10


@pytest.mark.parametrize("upper", [(75, 78), (76, 78), (75, 77)], ids=["harmonic", "melodic", "natural"])
def test_plain_g_minor_is_not_chromatic(upper):
    scale = [67, 69, 70, 72, 74, *upper, 79]
    assert value("both.foreign_notes", scale + scale[-2::-1]) == 0
    assert value("both.foreign_notes", range(60, 76)) > 75


def test_stock_figures_and_sequences_leave_little_to_learn():
    alberti = [low + step for low in (48, 50, 53, 55, 52, 57) for step in (0, 7, 4, 7) * 2]
    assert value("left.material", left=alberti) > 30 > 6 > value("left.patterns", left=alberti)
    sequence = [first + step for first in range(55, 80, 3) for step in (0, 2, 7, 5)]
    assert value("right.material", sequence) > 30 > 10 > value("right.patterns", sequence)


@pytest.mark.parametrize("name", ["minuet-in-g.musicxml", "clementi-sonatina.musicxml"])
@pytest.mark.parametrize("octaves", [-1, 1])
def test_a_recording_keeps_its_score_in_another_octave(name, octaves):
    def scores(semitones):
        piece = read(FOLDER / name)
        notes = piece.notes[~piece.notes["grace"]]
        notes["pitch"] += semitones
        notes["hand"] = infer_hands(notes)
        values = profile(replace(piece, notes=notes, source="keyboard", bars=(), score=None)).values
        return [load_rubric(rubric).score(values) for rubric in RUBRICS]

    assert scores(12 * octaves) == pytest.approx(scores(0))


@pytest.mark.parametrize("rubric", RUBRICS)
def test_a_tune_scores_the_same_in_either_hand(rubric):
    tune = line([60, 62, 64, 67, 69, 72, 71, 67, 64, 62, 60], beats=0.5)
    right, left = (
        load_rubric(rubric).score(profile(piece).values) for piece in (score(tune), score([], tune))
    )
    assert left == pytest.approx(right, abs=0.02)


def test_beginner_spreads_the_first_pieces():
    tune, minuet, finale = (
        int(assessor.grade(FOLDER / name, rubric="beginner").level)
        for name in ("ode-to-joy.abc", "minuet-in-g.musicxml", "moonlight-finale.krn")
    )
    assert tune <= 2 < minuet <= finale == 5


@pytest.mark.parametrize("semitones", [-12, 12])
def test_a_tune_around_middle_c_keeps_its_level_in_another_octave(semitones):
    def levels(moved):
        tune = [55, 57, 60, 60, 62, 63, 62, 60, 57, 55, 57, 60, 63, 62, 60, 55] * 3
        piece = score([(beat, 1.9 if beat % 4 == 1 else 1, key + moved) for beat, key in enumerate(tune)])
        piece.notes["hand"] = infer_hands(piece.notes)
        measured = profile(replace(piece, source="keyboard", bars=(), hands_inferred=True))
        assert measured.value("both.lesser_part") == 0
        return [load_rubric(rubric).level(measured.values) for rubric in RUBRICS]

    assert levels(semitones) == levels(0)


@pytest.mark.parametrize("semitones", [-12, 12])
@pytest.mark.parametrize("name", ["CielitoLindo-01.mid", "TheBlues-03.mid"])
def test_a_real_take_keeps_its_score_in_another_octave(name, semitones, shared):
    take = read(shared / "data/expert_novice/midi" / name)
    moved = take.notes.copy()
    moved["pitch"] += semitones
    moved["hand"] = infer_hands(moved)
    before, after = profile(take).values, profile(replace(take, notes=moved)).values
    for rubric in map(load_rubric, RUBRICS):
        assert rubric.score(after) == pytest.approx(rubric.score(before))


def test_ties_over_the_bar_line_count_alike_in_a_score_and_its_midi_file():
    keys, henle = [60, 62, 64, 65, 67, 65, 64, 62] * 2, load_rubric("henle")
    plain, tied = score(line(keys, beats=2)), score(line(keys, beats=2, start=1))
    exported = read_bytes(midi_bytes(tied.notes, tempo_bpm=60), "tied.mid")
    scores = [henle.score(profile(piece).values) for piece in (plain, tied, exported)]
    assert scores[0] + 0.3 < scores[1] == pytest.approx(scores[2], abs=0.05)
