"""`assess mark`, and marking rubrics in the rubric commands."""

import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import assessor
from assessor.music.reading import read
from assessor.music.writing import midi_bytes
from assessor.training.listening.simulation import Faults, add_faults, perform
from tests.pinned.examples import NEW, OLD, SCORE


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def pupils():
    Path("class").mkdir()
    for source, name in ((OLD, "=ana.mid"), (NEW, "ben & co.mid"), (SCORE, "minuet.musicxml")):
        shutil.copy(source, f"class/{name}")
    Path("class/short.mid").write_bytes(midi_bytes(read(NEW).notes[:5]))
    return "class", "--score", "class/minuet.musicxml"


def test_one_take_has_the_mark_of_its_review_through_every_door(assess):
    options = (OLD, "--score", SCORE, "--marking", "exam")
    (marked,) = json.loads(assess("mark", *options, "--format", "json").out)
    reviewed = json.loads(assess("review", *options, "--format", "json").out)
    assert marked.items() >= reviewed["mark"].items()
    assert (marked["out_of"], marked["advice"]) == (30, reviewed["advice"])
    assert sum(one["points"] for one in marked["criteria"]) == pytest.approx(marked["total"], abs=1e-4)
    (take,) = assessor.mark(OLD, score=SCORE, marking="exam").takes
    assert take.mark.total == pytest.approx(marked["total"])
    assert take.mark.summary in " ".join(assess("mark", *options).out.split())


def test_a_class_is_marked_past_its_score_and_a_take_that_is_too_short(assess, pupils):
    status, out, err = assess("mark", *pupils, "--format", "json", "--html", "marks.html")
    ana, ben, short = json.loads(out)
    assert (status, ana["total"] < ben["total"]) == (1, True)
    assert short == {"file": "class/short.mid", "error": "is too short to mark, with only 5 notes"}
    assert "short.mid" in err
    assert "ben &amp; co.mid" in Path("marks.html").read_text()
    rows = list(csv.DictReader(assess("mark", *pupils, "--format", "csv").out.splitlines()))
    assert [row["band"] for row in rows] == [ana["band"], ben["band"], ""]
    assert max(map(len, assess("mark", *pupils).out.splitlines())) <= 80


def test_without_a_score_what_is_left_out_is_said(assess):
    said = " ".join(assess("mark", NEW).out.split())
    assert "Left out of the mark" in said
    assert "slurred notes not joined" in said


def test_a_starter_changes_nothing_until_it_is_edited(assess, pupils):
    assert assess("rubric", "new", "mine.yaml", "--marking").status == 0
    diff = ("rubric", "diff", "instructors", "mine.yaml", OLD, NEW, "--score", SCORE, "--format", "json")
    assert json.loads(assess(*diff).out) == {"marked": 2, "changed": [], "edits": [], "refused": []}
    text = Path("mine.yaml").read_text()
    Path("mine.yaml").write_text(text.replace("measures:\n", "measures:\n  breaks: {weight: 90}\n"))
    moved = json.loads(assess(*diff).out)
    assert [edit["new"] for edit in moved["edits"]] == [{"weight": 90}]
    assert moved["changed"][0]["new_total"] < moved["changed"][0]["old_total"]


def test_a_shown_rubric_is_a_file_that_marks_alike(assess):
    Path("copy.yaml").write_text(assess("rubric", "show", "exam").out)
    assert "out of 30" in assess("rubric", "check", "copy.yaml").out
    assert json.loads(assess("rubric", "diff", "exam", "copy.yaml", "--format", "json").out)["edits"] == []
    schema = json.loads(assess("rubric", "schema", "--marking").out)
    assert "breaks" in schema["properties"]["measures"]["propertyNames"]["enum"]


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ("measures: {braeks: {weight: 1}}", "did you mean breaks"),
        ("measures: {breaks: {poor: 1, good: 1}}", "poor and good must differ"),
        ("bands: {Merit: 31}", "unreachable"),
        ("rules: [{when: stops, above: 1, at_most: Pas}]", "there is no band Pas"),
    ],
)
def test_a_mistake_is_named_with_its_line(assess, edit, said):
    Path("mine.yaml").write_text(f"extends: exam\n{edit}\n")
    status, out, _ = assess("rubric", "check", "mine.yaml")
    assert (status, "mine.yaml:2:" in out, said in out) == (1, True, True), out


def test_a_fit_learns_a_teacher_who_hears_only_wrong_notes(assess):
    pytest.importorskip("scipy")
    clean, rows = perform(read(SCORE), np.random.default_rng(0)), ["Take;Mark;Score"]
    for index in range(12):
        wrong, waits = index % 4, index % 3
        take = add_faults(
            clean, Faults(wrong=0.02 * wrong, hesitations=0.03 * waits), np.random.default_rng(index)
        )[0]
        Path(f"{index}.mid").write_bytes(midi_bytes(take.notes[:150]))
        rows.append(f"{index}.mid;{18 - 3 * wrong}/20;{SCORE}")
    Path("marks.csv").write_text("\n".join(rows))
    fit = json.loads(assess("rubric", "fit", "marks.csv", "-o", "mine.yaml", "--format", "json").out)
    assert (fit["out_of"], fit["mean_error"] < 0.7 * fit["guessing_error"]) == (20, True)
    hesitant, wrong = (
        one.mark for one in assessor.mark(["8.mid", "3.mid"], score=SCORE, marking="mine.yaml").takes
    )
    assert hesitant.total > wrong.total + 3
    Path("marks.csv").write_text("\n".join([*rows[:2], "1.mid;good;", "2.mid;21;"]))
    err = assess("rubric", "fit", "marks.csv", "-o", "other.yaml").err
    assert "marks.csv:3: expected a mark such as" in err
    assert "marks.csv:4: expected a mark out of 20" in err


def test_the_manuals_rubric_does_what_it_says(assess):
    manual = (Path(__file__).parents[2] / "docs/designers/marking.md").read_text()
    Path("recital.yaml").write_text(manual.split("```yaml\n")[1].split("```")[0])
    clean = perform(read(SCORE), np.random.default_rng(0))
    Path("take.mid").write_bytes(
        midi_bytes(add_faults(clean, Faults(restarts=0.012), np.random.default_rng(0))[0].notes)
    )
    (take,) = assessor.mark("take.mid", score=SCORE, marking="recital.yaml").takes
    rows = {line.metric.name for line in take.mark.lines}
    assert ("hesitations" in rows, "pedal_blur" in rows) == (True, False)
    assert (take.mark.band, take.mark.rules) == ("Pass", ("it went back more than once",))
    said = assess("review", "take.mid", "--score", SCORE, "--marking", "recital.yaml").out
    assert "changed by a rule: it went back more than once." in " ".join(said.split())


def test_a_class_sheet_names_no_folder_and_shows_where_a_rule_set_the_band(assess, pupils, tmp_path):
    rule = "{when: notes, above: 1, at_most: Needs work, because: it has notes}"
    (marking := tmp_path / "strict.yaml").write_text(f"extends: instructors\nrules: [{rule}]")
    out = assess("mark", *pupils, "--marking", marking, "--html", "marks.html").out
    for shown in (" ".join(out.split()), Path("marks.html").read_text()):
        assert ("rule)" in shown, "class/" in shown) == (True, False)
