"""The sentences on what sets a level name what a teacher would."""

import re
from dataclasses import replace

import pytest

from assessor import api
from assessor.grading.grade import _with_figures, grade_profile
from assessor.grading.profile import profile
from assessor.grading.rubric import load_rubric
from assessor.music.examples import FOLDER
from assessor.reports.grade import grade_text
from assessor.reports.views.grade import grade_view, passage_lines
from tests.grading.test_passages import with_runs
from tests.pieces import line, score


def test_the_reason_is_the_figure_with_its_hand_and_note_value(monkeypatch):
    grade = api.grade(FOLDER / "clementi-sonatina.musicxml")
    assert "comes mainly from the right hand's quaver scales" in grade_view(grade).reasons
    monkeypatch.setenv("ASSESS_NOTE_NAMES", "american")
    assert "the right hand's eighth-note scales" in grade_view(grade).reasons


@pytest.mark.parametrize("name", ["ode-to-joy.abc", "minuet-in-g.musicxml", "moonlight-finale.krn"])
def test_there_are_two_sentences_and_no_statistics(name):
    grade = api.grade(FOLDER / name)
    reasons = grade_view(grade).reasons
    assert reasons.count(".") == 2 and not re.search(r"[();%]|a second|one note in", reasons)
    assert not re.search(r"bits|per 10 s|per min|%|entropy", grade_text(grade))


def test_places_that_are_hard_in_one_way_share_a_line():
    grade = grade_profile(profile(with_runs({3, 14, 15, 26}, 30)), load_rubric())
    assert passage_lines(grade.hardest) == ["bars 3, 14-15 and 26, right hand: scales in semiquavers"]


def test_compound_time_gives_its_own_beat(tmp_path):
    file = tmp_path / "jig.abc"
    file.write_text("X:1\nM:6/8\nL:1/8\nQ:3/8=80\nK:D\nDEF GAB|c3 d3|\n")
    assert "crotchet = 120 (dotted crotchet = 80)" in grade_view(api.grade(file)).facts


@pytest.mark.parametrize(
    ("file", "first"),
    [
        ("mutopia/BurgmullerJFF-O100-25EF-02.mid", "each hand's semiquaver runs"),
        ("mutopia/ClementiM-O36-sonatina-1-0.mid", "the right hand's quaver scales and broken octaves"),
        ("mutopia/BurgmullerJFF-O100-25EF-15.mid", "the left hand's semiquaver runs"),
        ("humdrum-bach/inven01.krn", "the counterpoint"),
        ("asap/Chopin-Etudes-op-10-12.mxl", "the left hand's semiquaver"),
        (
            "sapp-beethoven/sonata14-1.krn",
            "the right hand's broken chords in triplet quavers and the tune and",
        ),
    ],
    ids=["Arabesque", "sonatina", "Ballade", "invention", "Revolutionary", "Moonlight"],
)
def test_well_known_pieces_lead_with_what_they_are_known_for(file, first, shared):
    reasons = grade_view(api.grade(shared / "data/graded/scores" / file)).reasons
    assert reasons.startswith(f"Its level comes mainly from {first}")


def graded(piece):
    return grade_profile(profile(piece), load_rubric("henle"))


def test_an_even_piece_is_given_no_place_to_begin():
    view = grade_view(graded(with_runs(set(), 30)))
    assert [place.text.partition(": ")[2] for place in view.curve.hardest] == [
        "only a little harder than the rest"
    ]
    assert not view.advice


def test_slow_octaves_are_not_what_makes_a_quick_passage_hard():
    right = line([72] * 8, beats=4) + line([72, 74, 76, 77, 79, 81, 83, 84] * 4, beats=0.25, start=32)
    left = line([36, 38, 40, 41] * 5, beats=2)
    left += [(onset, length, key + 12) for onset, length, key in left]
    grade = graded(score(right, left, bpm=120))
    hardest = replace(grade.hardest[0], hand="both")
    assert [one.figure for one in _with_figures(hardest, grade.profile, grade.needs).figures] == ["scales"]


def test_the_rows_have_no_units_that_only_a_statistician_knows():
    rows = grade_view(api.grade(FOLDER / "minuet-in-g.musicxml", rubric="rubricnet")).rubric.rows
    assert {row.name: row.value for row in rows}["right.average_pitch"] == "about B4"
    assert not [row for row in rows if re.search("bits|per 10|MIDI", row.value)]
