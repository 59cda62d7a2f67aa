import csv
import json
import re
from pathlib import Path

import pytest

from assessor.grading.descriptors.catalogue import NAMES, NUMBERS
from assessor.grading.rubric import RUBRIC
from assessor.specs.loading import load
from tests.school import write_piece

BASE = """\
descriptors:
  right.peak_speed: {weight: 2, easy: 1, hard: 3}
  left.pitch_range: {weight: 0, easy: 4, hard: 14}
levels: {Easy: 0, Middle: 0.8, Hard: 1.6}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("base.yaml").write_text(BASE)
    for level in range(3):  # the right hand plays 1, 2 and 4 notes a second
        write_piece(tmp_path / "shelf" / f"{level}.mid", level)


def diff(assess, edit, *options):
    Path("new.yaml").write_text(f"extends: base.yaml\n{edit}")
    return assess("rubric", "diff", "base.yaml", "new.yaml", "shelf", "--jobs", 1, *options)


def test_list_names_the_built_in_rubrics(assess):
    listed = json.loads(assess("rubric", "list", "--format", "json").out)
    assert {entry["name"]: entry["default"] for entry in listed if entry["kind"] == "rubric"} == {
        "beginner": False,
        "henle": True,
        "rubricnet": False,
        "syllabus": False,
        "abrsm-sight-reading": False,
        "trinity-sight-reading": False,
    }


def test_show_gives_a_file_that_stands_alone(assess):
    Path("child.yaml").write_text("version: 2\nextends: henle\nspread: 0.125")
    Path("shown.yaml").write_text(assess("rubric", "show", "child.yaml").out)
    assert "extends" not in Path("shown.yaml").read_text()
    assert load(RUBRIC, "shown.yaml") == load(RUBRIC, "henle").model_copy(update={"spread": 0.125})
    assert json.loads(assess("rubric", "show", "base.yaml", "--format", "json").out)["levels"]["Hard"] == 1.6
    assert "levels > Hard,1.6" in assess("rubric", "show", "base.yaml", "--format", "csv").out.splitlines()


def test_the_catalogue_has_every_descriptor_with_its_unit_and_typical_values(assess):
    rows = {
        row["name"]: row
        for row in csv.DictReader(
            assess("rubric", "show", "--descriptors", "--format", "csv").out.splitlines()
        )
    }
    assert tuple(rows) == NAMES
    assert rows["left.peak_speed"]["unit"] == "notes/s"
    assert float(rows["left.peak_speed"]["henle_1"]) < float(rows["left.peak_speed"]["henle_9"])
    text = assess("rubric", "list", "--descriptors").out
    assert "either.peak_speed" in text and max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("parent", ["henle", "syllabus", "base.yaml"])
def test_a_starter_changes_nothing_and_its_comments_are_valid_entries(assess, parent):
    assert assess("rubric", "new", "shelf/mine.yaml", "--extends", parent).status == 0
    original = load(RUBRIC, parent)
    assert load(RUBRIC, "shelf/mine.yaml") == original.model_copy(update={"description": "My rubric"})
    Path("shelf/mine.yaml").write_text(re.sub(r"(?m)^  # ", "  ", Path("shelf/mine.yaml").read_text()))
    edited = load(RUBRIC, "shelf/mine.yaml")
    assert (edited.descriptors, edited.levels) == (original.descriptors, original.levels)
    assert len(edited.rules) == len(original.rules) + 1


def test_new_never_replaces_a_file_unasked_nor_with_one_that_extends_itself(assess):
    assert "already exists" in assess("rubric", "new", "base.yaml").err
    assert (
        "one of the files to be read"
        in assess("rubric", "new", "base.yaml", "--extends", "base.yaml", "--force").err
    )
    assert Path("base.yaml").read_text() == BASE


def test_check_reports_each_file_and_fails_if_any_has_a_problem(assess):
    Path("bad.yaml").write_text('extends: base.yaml\nlevels: {Hard: 0.5}\n"\\e[2J": 1')
    assert assess("rubric", "check", "base.yaml", "bad.yaml") == (
        1,
        "base.yaml: no problems\n  2 rows, 0 rules; levels Easy, Middle, Hard\n"
        "bad.yaml:2: levels > Hard: out of order: expected more than 0.8, where Middle starts\n"
        "bad.yaml:3: ?[2J: unknown setting; expected one of description, descriptors, levels, spread, rules, typical\n",
        "",
    )
    (checked,) = json.loads(assess("rubric", "check", "bad.yaml", "--format", "json").out)
    assert [problem["line"] for problem in checked["problems"]] == [2, 3]
    assert assess("rubric", "check", "base.yaml").status == 0


def test_schema_is_json_that_names_the_descriptors(assess):
    schema = json.loads(assess("rubric", "schema").out)
    assert tuple(schema["properties"]["descriptors"]["propertyNames"]["enum"]) == NUMBERS


def test_diff_blames_the_row_that_was_edited(assess):
    assert diff(assess, "descriptors: {right.peak_speed: {hard: 1.5}}").out == (
        "1 of 3 pieces changes level: 1 up.\n\n"
        "shelf/1.mid: Middle -> Hard\n  - 1.00 -> 2.00 points: peak speed, right +1.00.\n\n"
        "Edits\n  - right.peak_speed: {hard: 3} -> {hard: 1.5}\n"
    )


@pytest.mark.parametrize(
    ("edit", "file", "direction", "why"),
    [
        ("levels: {Middle: 1.1}", "shelf/1.mid", "down", "Level Middle now starts at 1.1, not 0.8."),
        ("levels: {Hard: null}", "shelf/2.mid", "down", "There is no longer a level Hard."),
        (
            "rules: [{when: right.peak_speed, below: 1.5, at_least: Hard, because: slow is hard}]",
            "shelf/0.mid",
            "up",
            "Now: A rule raised the level from Easy to Hard: slow is hard",
        ),
    ],
)
def test_diff_blames_a_level_or_a_rule(assess, edit, file, direction, why):
    (changed,) = json.loads(diff(assess, edit, "--format", "json").out)["changed"]
    assert (changed["file"], changed["direction"], changed["descriptors"]) == (file, direction, [])
    assert changed["why"][-1].startswith(why)


def test_diff_goes_on_past_an_unreadable_file(assess):
    Path("shelf/broken.mid").write_text("not music")
    status, out, err = diff(assess, "")
    assert (status, out.splitlines()[0]) == (1, "No level changes among 3 pieces.")
    assert "broken.mid" in err
