import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

import assessor
from tests.school import write_school

# The right hand of the three books plays 1, 2 and 4 notes a second, for 0.24, 1 and 1.96 points.
RUBRIC = """\
descriptors: {right.peak_speed: {weight: 2, easy: 1, hard: 3}}
levels: {Book 1: 0, Book 2: 0.6, Book 3: 1.5}
typical: {right.peak_speed: [1, 2, 4]}
"""
SCALES = "X:1\nL:1/16\nQ:1/4=100\nK:C\nCDEF GABc defg abc'2|c'bag fedc BAGF EDC2|]\n"


@pytest.fixture(autouse=True)
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ours.yaml").write_text(RUBRIC)
    write_school(tmp_path, each=3)
    return Path("labels.csv")


@pytest.fixture
def audit(assess):
    return lambda *options: assess("audit", "labels.csv", "--rubric", "ours.yaml", "--jobs", 1, *options)


def edit(file, old, new):
    Path(file).write_text(Path(file).read_text().replace(old, new))


def words(outcome):
    return " ".join(outcome.out.split())


def test_a_sound_syllabus_raises_no_alarm(audit):
    status, out, err = audit()
    assert (status, err) == (0, "")
    assert out.startswith("No piece is misplaced (9 checked).") and "None is too steep." in out
    assert max(map(len, out.splitlines())) <= 80


def test_a_misplaced_piece_is_named_with_the_reason(audit, sheet):
    edit(sheet, "3-0.mid,Book 3", "3-0.mid,Book 1")
    said = words(audit())
    assert "1 of 9 pieces is misplaced: 1 too hard for its level." in said
    assert "3-0.mid, line 8: listed at Book 1, but graded Book 3" in said
    assert "it is quicker (peak speed, right: 4" in said
    (wrong,) = [row for row in json.loads(audit("--format", "json").out) if row["misplaced"]]
    assert [wrong[key] for key in ("file", "listed", "level", "broken")] == [
        "scores/3-0.mid",
        "Book 1",
        "Book 3",
        [],
    ]


def test_a_piece_within_the_likely_range_is_not_called_misplaced(audit, sheet):
    edit(sheet, "2-0.mid,Book 2", "2-0.mid,Book 1")
    Path("ours.yaml").write_text(RUBRIC + "spread: 0.45")
    assert "No piece is misplaced (9 checked)." in words(audit())
    assert "agrees with the listed level for 8 pieces, and is close for 1 more." in words(audit())


def test_each_rule_that_keeps_a_piece_out_of_its_level_is_listed(audit, sheet):
    Path("tune.abc").write_text("X:1\nM:6/8\nL:1/8\nQ:1/4=30\nK:D\nDEF G3|A3 (3FED D|]\n")
    sheet.write_text("file,level\ntune.abc,Book 1\ntune.abc,Book 2\ntune.abc,Book 3\n")
    Path("ours.yaml").write_text(
        "levels: [Book 1, Book 2, Book 3]\nrules:\n"
        "  - {name: six-eight, when: both.time_signature, is: 6/8, at_least: Book 2}\n"
        "  - {name: triplets, when: both.triplets, above: 0, at_least: Book 3}\n"
    )
    rows = json.loads(audit("--format", "json").out)
    assert [[one["rule"] for one in row["broken"]] for row in rows] == [
        ["triplets", "six-eight"],
        ["triplets"],
        [],
    ]
    assert "bar 2" in rows[1]["broken"][0]["text"]
    assert "triplets (Book 3 at least): 2 pieces" in audit().out
    assert next(csv.DictReader(audit("--format", "csv").out.splitlines()))["broken"] == "triplets; six-eight"


def test_a_step_over_a_whole_level_is_too_steep_and_a_level_may_be_no_step_up(audit, sheet):
    sheet.write_text("file,level\nscores/1-0.mid,Book 1\nscores/3-0.mid,Book 2\nscores/2-0.mid,Book 3\n")
    said = words(audit())
    assert (
        "Book 1 to Book 2 climbs 2.1 levels" in said and "Add pieces that the rubric puts at Book 2." in said
    )
    assert "Book 3 is no harder than Book 2" in said
    assert [row["steep"] for row in json.loads(audit("--by", "level", "--format", "json").out)] == [
        False,
        True,
        False,
    ]


def test_a_skill_that_the_next_level_needs_is_missed_until_a_piece_teaches_it(audit, sheet):
    Path("scales.abc").write_text(SCALES)
    sheet.write_text("file,level\nscores/1-0.mid,Book 1\nscales.abc,Book 2\n")
    assert "Nothing in Book 1 prepares for what Book 2 needs: scales (1 piece)" in words(audit())
    sheet.write_text(sheet.read_text() + "scales.abc,Book 1\n")
    assert assessor.audit(sheet, rubric="ours.yaml").untaught == ()


def test_the_sheets_tempo_is_used(sheet):
    Path("scales.abc").write_text(SCALES)
    sheet.write_text("file,level,tempo\nscales.abc,Book 1,15\nscales.abc,Book 1,\n")
    assert [piece.level for piece in assessor.audit(sheet, rubric="ours.yaml").pieces] == ["Book 1", "Book 3"]


def test_bad_rows_are_listed_and_the_rest_audited(audit, sheet):
    sheet.write_text(sheet.read_text() + "gone.mid,Book 1\nscores/1-0.mid,Diploma\nlater.mid,TBC\n")
    status, out, err = audit("--format", "json")
    assert (status, err.count("left out")) == (1, 3)
    assert [row["line"] for row in json.loads(out) if "error" in row] == [11, 12]


def test_a_rubric_with_other_levels_is_refused_in_one_line(assess):
    status, out, err = assess("audit", "labels.csv", "--rubric", "henle")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "none of its levels (Book 1, Book 2, Book 3) is in the levels of henle" in err


def test_the_page_charts_every_piece_and_keeps_text_as_text(audit, sheet, tmp_path):
    edit(sheet, "file,level", "file,level,title")
    edit(sheet, "3-0.mid,Book 3", "3-0.mid,Book 1,<script>x")
    audit("--html", "audit.html")
    page = Path("audit.html").read_text()
    assert page.count("</title><circle") == 9 and "&lt;script&gt;x: Book 3" in page
    assert "<script" not in page and str(tmp_path) not in page


def test_an_audit_needs_nothing_of_the_train_extra():
    program = (
        "import sys; sys.modules.update(scipy=None, sklearn=None, torch=None); from assessor.cli.main import main; "
        "sys.exit(main('audit labels.csv --rubric ours.yaml --jobs 1 --html a.html'.split()))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).returncode == 0
