"""`assess review` and `assess progress` on the bundled example lessons."""

import csv
import io
import json

import pytest

from assessor.music.examples import FOLDER
from assessor.music.reading import read, read_bytes
from refit.example_lessons import lessons

OLD, NEW, SCORE = (FOLDER / name for name in ("lesson-old.mid", "lesson-new.mid", "minuet-in-g.musicxml"))


def test_the_examples_are_what_their_command_makes():
    for name, content in lessons().items():
        made, kept = read_bytes(content, name).notes, read(FOLDER / name).notes
        assert made["pitch"].tolist() == kept["pitch"].tolist()
        assert made["onset_seconds"] == pytest.approx(kept["onset_seconds"], abs=0.002)


def test_progress_starts_with_the_verdict_and_says_what_to_practise(assess):
    status, out, err = assess("progress", OLD, NEW, "--score", SCORE)
    assert (status, err) == (0, "")
    assert out.startswith("Better (")
    assert "\n\nPractise next: bar 26.\n\n" in out
    assert max(len(line) for line in out.splitlines() if "lesson-" not in line) <= 80


def test_progress_as_json_places_each_passage(assess):
    data = json.loads(assess("progress", OLD, NEW, "--score", SCORE, "--format", "json").out)
    assert (data["verdict"], data["change"] > 1) == ("better", True)
    assert [one["last_bar"] for one in data["fixed"]] == ["7", "13", "21"]
    assert [one["last_bar"] for one in data["still"]] == ["26"]
    assert data["old"] == json.loads(assess("review", OLD, "--score", SCORE, "--format", "json").out)
    wrong = [
        (one["bar"], one["hand"], one["detail"]) for one in data["old"]["findings"] if one["kind"] == "wrong"
    ]
    assert ("7", "right", "F4 for F#4") in wrong


def test_review_without_a_score_hears_the_stops_and_the_restart(assess):
    data = json.loads(assess("review", OLD, "--format", "json").out)
    assert [data["metrics"][name] for name in ("stops", "hesitations", "restarts")] == [2, 0, 1]
    assert {one["bar"] for one in data["findings"]} == {None}


def test_csv_has_one_row_for_a_gradebook(assess):
    (row,) = csv.DictReader(io.StringIO(assess("progress", NEW, OLD, "--format", "csv").out))
    assert (row["verdict"], row["old_restarts"], row["new_restarts"], row["new_coverage"]) == (
        "worse",
        "0",
        "1",
        "",
    )
    rows = list(csv.DictReader(io.StringIO(assess("review", OLD, "--format", "csv").out)))
    assert [row["value"] for row in rows if row["name"] == "restarts"] == ["1"]


@pytest.mark.parametrize("grammar", ["baroque", "romantic"])
def test_the_other_styles_agree_on_a_clear_case(assess, grammar):
    assert assess("progress", OLD, NEW, "--grammar", grammar).out.startswith("Better")


def test_another_piece_is_refused_in_one_line(assess):
    status, out, err = assess("progress", OLD, FOLDER / "prelude-in-c.mid")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "prelude-in-c.mid: is a different piece from" in err


def test_html_never_replaces_a_file_unasked(assess, tmp_path):
    report = tmp_path / "lesson.html"
    assert assess("progress", OLD, NEW, "--html", report).status == 0
    assert "Better" in report.read_text()
    assert "already exists" in assess("review", OLD, "--html", report).err
