import csv
import io
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import assessor
from assessor.cli import progress_bar
from tests.school import write_school

AWKWARD = Path(__file__).parents[1] / "music/awkward"


@pytest.fixture
def scores(tmp_path, monkeypatch):
    write_school(tmp_path)
    monkeypatch.chdir(tmp_path)
    return [str(path) for path in sorted(Path("scores").iterdir())]


def test_every_format_gives_the_level_of_the_api_in_folder_order(scores, assess):
    grades = [assessor.grade(file) for file in scores]
    expected = [(grade.file, grade.level, f"{grade.score:.2f}") for grade in grades]
    assert len({grade.level for grade in grades}) > 1
    data = json.loads(assess("grade", "scores", "--format", "json", "--jobs", "2").out)
    assert [(one["file"], one["level"], f"{one['score']:.2f}") for one in data] == expected
    rows = csv.DictReader(io.StringIO(assess("grade", "scores", "--format", "csv").out))
    assert [(row["file"], row["level"], float(row["score"])) for row in rows] == [
        (grade.file, grade.level, round(grade.score, 4)) for grade in grades
    ]
    lines = [line.split() for line in assess("grade", "scores").out.splitlines()[1:16]]
    assert [(words[-1], words[0], words[-2]) for words in lines] == expected
    assert [(words[1], words[-3]) for words in lines] == [grade.likely for grade in grades]


def test_the_listing_obeys_rules_without_working_out_explanations(scores, assess, monkeypatch):
    Path("mine.yaml").write_text(
        "version: 1\nextends: henle\nrules:\n  - {when: both.length, above: 0, at_least: '9'}\n"
    )
    monkeypatch.delattr("assessor.grading.grade.grade_work")
    assert "15 graded (rubric: mine.yaml): 15 at 9." in assess("grade", "scores", "--rubric", "mine.yaml").out


def test_one_file_or_explain_gives_the_full_text(scores, assess):
    first, second = (assess("grade", file).out for file in scores[:2])
    assert " starts at " in first
    assert assess("grade", *scores[:2], "--explain").out == f"{first}\n{'=' * 80}\n\n{second}"


def test_a_refused_file_keeps_its_place_and_the_others_are_graded(scores, assess):
    Path(scores[1]).write_bytes(b"")
    status, out, err = assess("grade", *scores[:3], "--format", "json")
    assert (status, err) == (1, f"assess: {scores[1]}: is empty\n")
    assert [one.get("error") for one in json.loads(out)] == [None, "is empty", None]
    assert json.loads(out)[1] == {"file": scores[1], "error": "is empty"}
    assert assess("grade", "missing.mid") == (1, "", "assess: missing.mid: no such file\n")


@pytest.mark.parametrize(
    "options", [("--jobs", "0"), ("--tempo", "0"), ("--hands", "feet"), ("--format", "pdf")]
)
def test_wrong_usage_is_one_line_and_status_2(scores, assess, options):
    status, out, err = assess("grade", "scores", *options)
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_movements_make_one_work_that_owns_up_to_a_missing_one(scores, assess):
    status, out, _ = assess("grade", scores[0], scores[-1], "lost.mid", "--together", "--format", "json")
    work, refusal = json.loads(out)
    assert (status, refusal["file"]) == (1, "lost.mid")
    assert work["score"] == pytest.approx(assessor.grade(scores[-1]).score)
    assert [movement["file"] for movement in work["movements"]] == [scores[0], scores[-1]]
    assert work["assumed"][0] == "lost.mid was left out, so the whole work may be harder."


def test_tempo_and_hands_reach_the_reader(scores, assess):
    (data,) = json.loads(
        assess("grade", scores[7], "--tempo", "180", "--hands", "swap", "--format", "json").out
    )
    assert data["score"] == pytest.approx(assessor.grade(scores[7], tempo=180, hands="swap").score)
    assert data["score"] != pytest.approx(assessor.grade(scores[7]).score)


def test_a_second_opinion_stands_beside_the_level_in_every_format(scores, assess):
    layer = {"weights": [[1.0]], "biases": [0.0]}
    model = {
        "model": "dbn-elm",
        "version": 1,
        "levels": {"Easy": 0.5, "Hard": 0.5},
        "descriptors": {"both.length": {"lowest": 0, "usual": 1, "highest": 2}},
        "layers": [layer],
        "output": [[-1.0, 1.0]],
    }
    Path("model.json").write_text(json.dumps(model))
    command = ["grade", "--second-opinion", "model.json", scores[0]]
    assert "Second opinion: Hard\n" in assess(*command).out
    assert " Hard " in assess(*command, scores[1]).out.splitlines()[1]
    assert json.loads(assess(*command, "--format", "json").out)[0]["second_opinion"] == "Hard"
    assert (
        next(csv.DictReader(io.StringIO(assess(*command, "--format", "csv").out)))["second_opinion"] == "Hard"
    )


def test_html_is_written_beside_the_same_output_and_never_over_a_file(scores, assess):
    assert assess("grade", "scores", "--html", "shelf.html").out == assess("grade", "scores").out
    assert "3-4.mid" in Path("shelf.html").read_text(encoding="utf-8")
    status, out, err = assess("grade", scores[0], "--html", "shelf.html")
    assert (status, out) == (1, "")
    assert "already exists" in err


@pytest.mark.skipif(sys.platform == "win32", reason="no such file names")
def test_names_stay_text(scores, assess):
    for name in ("=Étude 1.mid", "red\x1b[31m.mid"):
        shutil.copy(scores[0], name)
    assert "\x1b" not in assess("grade", ".").out
    assert "\n'=Étude 1.mid," in assess("grade", "=Étude 1.mid", "--format", "csv").out


def test_the_bar_is_only_for_a_terminal(scores, assess, monkeypatch):
    monkeypatch.setattr(progress_bar, "_DELAY_SECONDS", -1)
    plain = assess("grade", "scores", "--jobs", "1")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    barred = assess("grade", "scores")
    assert (plain.err, barred.out) == ("", plain.out)
    assert "15/15" in barred.err


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "assessor", "grade", AWKWARD, "--format", "json", "--jobs", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_family_is_one_reason_however_many_rows_it_has(assess, tmp_path):
    rubric = tmp_path / "rubric.yaml"
    rows = {"both.material": 4, "right.material": 3, "left.material": 2, "right.pitch_range": 1}
    rubric.write_text(
        json.dumps(
            {
                "descriptors": {
                    name: {"weight": weight, "easy": 0, "hard": 2} for name, weight in rows.items()
                },
                "levels": {"Easy": 0, "Hard": 5},
                "typical": {name: [0, 0] for name in rows},
            }
        )
    )
    said = " ".join(assess("grade", AWKWARD / "clean.musicxml", "--rubric", rubric).out.split())
    assert "mainly from the amount to learn in its 8 bars" in said


def test_the_first_screen_is_plain_and_all_adds_each_row(assess):
    file = AWKWARD / "clean.musicxml"
    said, (data,) = assess("grade", file).out, json.loads(assess("grade", file, "--format", "json").out)
    assert "G major, 4/4, crotchet = 96" in said and "exam grade" in said and "Reach and leaps" in said
    assert not [words for words in ("bits", "per 10 s", "harder hand", "Above typical") if words in said]
    assert "Above typical" in assess("grade", file, "--all").out
    assert sum(family["points"] for family in data["families"]) == pytest.approx(data["score"], abs=1e-6)
    assert "quarter note = 96" in assess("grade", file, "--note-names", "American").out
    assert "crotchet = 96\n" in assess("grade", file).out
    assert "(assumed)" in assess("grade", AWKWARD / "no_tempo.musicxml").out


def test_bars_grade_a_part_and_are_kept_apart_in_the_cache(assess):
    file = AWKWARD / "clean.musicxml"
    whole, part, again = (
        json.loads(assess("grade", file, "--format", "json", *options).out)[0]
        for options in ((), ("--bars", "3-4"), ())
    )
    assert whole == again and part["score"] < whole["score"] and part["bars"] == "3-4"
    assert part["score"] == pytest.approx(assessor.grade(file, bars="3-4").score)
    assert {passage[end] for passage in part["hardest"] for end in ("first_bar", "last_bar")} <= {"3", "4"}
    assert "has no bar 99" in assess("grade", file, "--bars", "3-99").err
