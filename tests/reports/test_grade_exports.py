import json
from dataclasses import replace
from pathlib import Path

import pytest

from assessor.cache import cache_folder
from assessor.errors import InputError
from assessor.grading.grade import grade_each
from assessor.grading.profile import profile
from assessor.grading.rubric import Rubric, load_rubric
from assessor.music.examples import examples
from assessor.music.note_values import NOTE_NAMES_VARIABLE
from assessor.music.reading import read
from assessor.reports import grade_exports
from assessor.reports.grade import grades_csv, grades_json
from assessor.reports.grade_exports import library_csv, library_json

SCORE = Path(__file__).parents[1] / "music/awkward/clean.musicxml"


@pytest.fixture(scope="module")
def library():
    score = profile(read(SCORE))
    names = ['=a, "NAME"\n.xml', "Anna \udcff é.xml"]
    copies = [replace(score, file=name, title="NAME é") for name in names]
    return [*(profile(read(one.path)) for one in examples()[:3]), InputError("bad.mid", "is empty"), *copies]


def assert_as_fresh(library, rubric):
    fresh = list(grade_each(library, rubric))
    text = "".join(library_json(library, rubric))
    assert text.isascii() and json.loads(text) == json.loads("".join(grades_json(fresh)))
    assert list(library_csv(library, rubric)) == list(grades_csv(fresh, rubric))
    return text


@pytest.mark.parametrize("name", ["henle", "abrsm-sight-reading"])
def test_a_second_export_words_nothing_again_under_any_name(library, name, monkeypatch):
    assert_as_fresh(library, load_rubric(name))
    monkeypatch.setattr(grade_exports, "grade_work", None)
    assert_as_fresh([*library, replace(library[0], file="moved.xml")], load_rubric(name))
    assert not any(b"Anna" in path.read_bytes() for path in cache_folder().glob("*/*"))


def test_another_rubric_tempo_or_choice_of_note_names_is_worded_afresh(library, monkeypatch):
    henle = load_rubric("henle")
    texts = {assert_as_fresh(library, henle)}
    texts.add(assert_as_fresh(library, Rubric(load_rubric("beginner").spec, "henle")))
    texts.add(assert_as_fresh(library, Rubric(henle.spec, "mine \udcff.yaml")))
    texts.add(assert_as_fresh([profile(read(examples()[0].path, tempo=200)), *library[1:]], henle))
    monkeypatch.setenv(NOTE_NAMES_VARIABLE, "american")
    texts.add(assert_as_fresh(library, henle))
    assert len(texts) == 5


def test_an_edited_rule_is_worded_afresh(library, tmp_path):
    path, texts = tmp_path / "mine.yaml", set()
    for because in ("it is long", "it goes on"):
        path.write_text(
            f"extends: henle\nrules:\n- {{when: both.length, above: 1, at_least: 9, because: {because}}}"
        )
        texts.add(assert_as_fresh(library[:1], load_rubric(path)))
    assert len(texts) == 2
