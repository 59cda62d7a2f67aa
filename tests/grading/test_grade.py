import json
from dataclasses import astuple, replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import assessor
from assessor.grading.descriptors import written_rhythm
from assessor.grading.descriptors.catalogue import CATALOGUE, COLUMN
from assessor.grading.grade import grade_profile, grade_work
from assessor.grading.profile import profile
from assessor.grading.rubric import RUBRIC, Rubric, load_rubric, typical_ladder
from assessor.music.examples import FOLDER
from assessor.music.reading import read, read_bytes
from assessor.music.writing import midi_bytes
from assessor.reports.grade import grade_data, grade_text
from assessor.specs.loading import parse
from assessor.training.datasets.descriptor_columns import NOTATION
from tests.pieces import line, score

AWKWARD = Path(__file__).parents[1] / "music" / "awkward"
OURS = [load_rubric("henle"), load_rubric("syllabus")]
SMALL = """
descriptors:
  right.peak_speed: {weight: 2, easy: 2, hard: 6}
  left.pitch_range: {weight: 1, easy: 3, hard: 15, log: true}
levels: {Initial: 0, Grade 1: 1, Grade 2: 2}
spread: 0.6
"""

strike = st.lists(st.integers(40, 90), min_size=1, max_size=3, unique=True).map(tuple)
hand = st.lists(strike, min_size=1, max_size=40)


def rubric(text):
    return Rubric(parse(RUBRIC, text, Path("small.yaml")), "small")


def graded(piece, by=OURS[0]):
    return grade_profile(profile(piece), by)


def test_points_follow_the_documented_formula():
    grade = graded(score(line(range(60, 70), beats=1 / 6), line([48, 55])), rubric(SMALL))
    at_hard, midway_on_a_log_scale = (1 + np.tanh(1)) / 2, 0.5
    assert [row.points for row in grade.descriptors] == pytest.approx([2 * at_hard, midway_on_a_log_scale])
    assert (grade.level, grade.likely) == ("Grade 2", ("Grade 1", "Grade 2"))


def test_divergence_is_from_the_typical_piece_of_the_level():
    text = SMALL + "typical: {right.peak_speed: [1, 3, 4], left.pitch_range: [1, 2, 7]}"
    grade = graded(score(line(range(60, 70), beats=1 / 6), line([48, 55])), rubric(text))
    assert [row.divergence for row in grade.descriptors] == pytest.approx([np.tanh(1), 0])


@pytest.mark.parametrize(
    ("rule", "level", "said"),
    [
        ("when: right.widest_chord, above: 12, at_least: Grade 2, because: a ninth", "Grade 2", "raised"),
        ("when: right.widest_chord, below: 20, at_most: Initial", "Initial", "capped"),
        ("when: right.widest_chord, above: 14, at_least: Grade 2", "Grade 1", None),
        ("when: left.widest_chord, below: 5, at_most: Initial", "Grade 1", None),
    ],
)
def test_a_rule_moves_the_level_and_says_so(rule, level, said):
    grade = graded(score(line([(60, 74), (62, 74)] * 5, beats=0.2)), rubric(f"{SMALL}rules: [{{{rule}}}]"))
    assert grade.level == level
    assert [sentence.split()[2] for sentence in grade.rules] == ([said] if said else [])
    if said:
        assert grade.likely == (level, level)


@given(hand, st.one_of(st.just([]), hand), st.sampled_from(["henle", "syllabus", "rubricnet"]))
def test_any_piece_gets_a_grade_whose_rows_add_up(right, left, name):
    grade = graded(score(line(right, beats=0.5), line(left, beats=1 / 3)), load_rubric(name))
    data = json.loads(json.dumps(grade_data(grade), allow_nan=False))
    assert sum(row["points"] for row in data["descriptors"]) == pytest.approx(data["score"], abs=1e-6)
    low, level, high = map(grade.rubric.levels.index, (grade.likely[0], grade.level, grade.likely[1]))
    assert low <= level <= high
    assert "nan" not in grade_text(grade).split()


@pytest.mark.parametrize("name", ["henle", "syllabus", "rubricnet"])
@pytest.mark.parametrize("right", [[60], [60, 62], [60, 62, 64, 65, 67] * 3])
def test_a_few_slow_notes_are_the_lowest_level(name, right):
    grade = graded(score(line(right)), load_rubric(name))
    assert grade.level == grade.rubric.levels[0]


@given(hand, hand, st.floats(30, 200), st.floats(0.3, 0.99), st.sampled_from(OURS))
def test_a_slower_tempo_never_raises_the_score(right, left, bpm, factor, by):
    parts = line(right, beats=0.25), line(left, beats=1 / 3)
    assert (
        graded(score(*parts, bpm=bpm * factor), by).score <= graded(score(*parts, bpm=bpm), by).score + 1e-6
    )


@pytest.mark.parametrize("by", OURS, ids=["henle", "syllabus"])
@pytest.mark.parametrize(
    "name", ["minuet-in-g.musicxml", "clementi-sonatina.musicxml", "moonlight-finale.krn"]
)
def test_a_piece_played_twice_over_keeps_its_level(name, by):
    notes = read(FOLDER / name).notes
    notes = notes[~notes["grace"]]
    length = 4 * np.ceil((notes["onset_beats"] + notes["duration_beats"]).max() / 4)  # whole bars
    hands = [
        notes[notes["hand"] == side][["onset_beats", "duration_beats", "pitch"]].tolist() for side in (0, 1)
    ]
    twice = [part + [(onset + length, *rest) for onset, *rest in part] for part in hands]
    once, again = graded(score(*hands, bpm=120), by), graded(score(*twice, bpm=120), by)
    assert again.level == once.level
    assert again.score == pytest.approx(once.score, abs=0.02)


@pytest.mark.parametrize("by", OURS, ids=["henle", "syllabus"])
def test_slowing_a_recording_never_splits_its_chords(by):
    rows = [
        (beat + 0.015 * finger, 0.9, 60 + beat % 7 + 4 * finger) for beat in range(40) for finger in range(3)
    ]
    takes = [replace(score(rows, bpm=bpm), source="keyboard", bars=()) for bpm in (120, 60, 30, 15)]
    assert [profile(take).value("right.chord_share") for take in takes] == [100] * 4
    scores = [graded(take, by).score for take in takes]
    assert scores == sorted(scores, reverse=True)


def test_every_format_gives_the_same_grade():
    grades = [
        assessor.grade(AWKWARD / name) for name in ("clean.mid", "clean.musicxml", "clean.krn", "plain.mxl")
    ]
    assert len({grade.level for grade in grades}) == 1
    assert [grade.score for grade in grades] == pytest.approx([grades[0].score] * 4, abs=1e-3)


def test_a_score_and_its_midi_export_give_the_same_grade():
    piece = read(FOLDER / "clementi-sonatina.musicxml")
    exported = read_bytes(midi_bytes(piece.notes, one_track=False, tempo_bpm=piece.tempo_bpm), "export.mid")
    assert graded(exported).score == pytest.approx(graded(piece).score, abs=0.02)


def test_a_work_is_as_hard_as_its_hardest_movement():
    parts = [profile(read(FOLDER / name)) for name in ("minuet-in-g.musicxml", "clementi-sonatina.musicxml")]
    work = grade_work(parts * 3, OURS[0])
    assert work.score == max(grade_profile(part, OURS[0]).score for part in parts)
    assert len(work.movements) == 6


@pytest.mark.parametrize("by", OURS, ids=["henle", "syllabus"])
def test_first_pieces_come_out_in_order_and_low(by):
    names = ("ode-to-joy.abc", "minuet-in-g.musicxml", "clementi-sonatina.musicxml", "moonlight-finale.krn")
    pieces = [read(FOLDER / name) for name in names]
    # The sonatina is only an exposition, so each piece is cut to its opening.
    openings = [replace(piece, notes=piece.notes[piece.notes["bar"] < 16]) for piece in pieces]
    tune, minuet, sonatina, finale = (graded(piece, by) for piece in openings)
    assert tune.score < minuet.score < sonatina.score < finale.score
    assert tune.level == by.levels[0]
    assert int(graded(pieces[1], by).level) <= 2
    assert int(sonatina.level) <= 3 < int(finale.level)


@pytest.mark.parametrize("name", ["henle", "syllabus"])
def test_a_whole_sonatina_is_a_level_above_a_first_minuet(shared, name):
    movements = sorted((shared / "data/graded/scores/mutopia").glob("ClementiM-O36-sonatina-1-*.mid"))
    minuet, sonatina = (
        assessor.grade(files, rubric=name) for files in (FOLDER / "minuet-in-g.musicxml", movements)
    )
    assert int(minuet.level) < int(sonatina.level) <= 4


@pytest.mark.parametrize("by", OURS, ids=["henle", "syllabus"])
def test_shipped_rows_point_the_way_a_musician_expects(by):
    assert len(by.rows) <= 30
    for name, slope in zip(by.rows, by.slopes, strict=True):
        measure = CATALOGUE[name].measure
        assert measure.portable or measure.key in NOTATION or measure in written_rhythm.BOTH_HANDS
        assert np.sign(slope) == CATALOGUE[name].measure.direction


def test_the_hardest_passage_names_its_bar_and_hand():
    calm = [48, 50, 52, 53] * 4
    leaping = [30, 54, 34, 58, 37, 56, 32, 51] * 2
    left = line(calm) + line(leaping, beats=0.25, start=16) + line(calm, start=20)
    passage = graded(score(line([72, 74, 76, 77] * 9), left)).hardest[0]
    assert astuple(passage)[:5] == (16, 20, "5", "5", "left")


@pytest.mark.parametrize("name", ["henle", "rubricnet"])
def test_a_fast_run_is_harder_than_slow_chromatic_chords(name):
    chords = line([(60 + step, 63 + step, 66 + step) for step in range(16)])
    run = line([*range(60, 76), *range(76, 60, -1)], beats=0.125, start=16)
    passage = graded(score(chords + run + line([60, 62, 64, 65] * 4, start=20)), load_rubric(name)).hardest[0]
    assert astuple(passage)[2:5] == ("5", "5", "right")
    assert passage.why == "chromatic scales in demisemiquavers"


def test_skills_name_the_widest_stretch():
    grade = graded(score(line([(60, 67), (60, 64)]), line([(36, 48), 40])))
    assert grade.skills[0] == "a stretch of an octave, left hand"


def test_a_descriptor_with_no_recorded_typical_values_is_still_explained(monkeypatch):
    ladder = typical_ladder().copy()
    ladder[:, COLUMN["right.peak_speed"]] = np.nan
    monkeypatch.setattr("assessor.grading.rubric.typical_ladder", lambda: ladder)
    text = "descriptors: {right.peak_speed: {weight: 2, easy: 2, hard: 10}}\nlevels: {A: 0, B: 1}"
    typical = Rubric(parse(RUBRIC, text, Path("f.yaml")), "").typical[:, COLUMN["right.peak_speed"]]
    assert typical == pytest.approx([3.8, 8.2], abs=0.05)  # where the row earns 0.5 and 1.5 points
