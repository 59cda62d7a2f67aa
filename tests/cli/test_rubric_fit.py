import json
from functools import partial
from pathlib import Path

import pytest

from assessor.grading.rubric import RUBRIC
from assessor.grading.second_opinion import load_second_opinion
from assessor.specs.loading import load
from tests.school import write_piece, write_school

pytest.importorskip("scipy")


@pytest.fixture(autouse=True)
def labels(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_school(tmp_path)


@pytest.fixture
def fit(assess, labels):
    return lambda *options: assess("rubric", "fit", labels, "--output", "out.yaml", "--jobs", 1, *options)


@pytest.mark.parametrize(("options", "base"), [((), "henle"), (("--from-scratch",), None)])
def test_a_fitted_rubric_grades_new_pieces_by_the_schools_levels(assess, fit, tmp_path, options, base):
    result = json.loads(fit("--format", "json", *options).out)
    assert (result["base"], result["counts"]) == (base, {"Book 1": 5, "Book 2": 5, "Book 3": 5})
    assert result["accuracy"] > 0.8
    assert str(tmp_path) not in Path("out.yaml").read_text()
    for level in range(3):
        write_piece(tmp_path / "new.mid", level, seed=99)
        (grade,) = json.loads(assess("grade", "new.mid", "--rubric", "out.yaml", "--format", "json").out)
        assert grade["level"] == f"Book {level + 1}"


def test_a_mislabelled_piece_heads_the_disagreements(fit, labels):
    labels.write_text(labels.read_text().replace("3-4.mid,Book 3", "3-4.mid,Book 1"))
    lines = fit().out.splitlines()
    first = lines[lines.index("The pieces that disagree most with their labels") + 3]
    assert first.split() == ["16", "3-4.mid", "Book", "1", "Book", "3", "Book", "3", "+2"]
    assert max(map(len, lines)) <= 80


def test_a_sheet_as_a_spreadsheet_saves_it_gives_the_same_file(fit, labels):
    fit()
    clean = Path("out.yaml").read_text()
    saved = "Spring term;\n;\n" + labels.read_text().replace(",", ";").replace("file;level", "File;LEVEL")
    labels.write_text(saved.replace("/", "\\"), encoding="utf-8-sig", newline="\r\n")
    assert fit("--force").status == 0
    assert Path("out.yaml").read_text() == clean


def test_pins_and_a_bases_rules_are_kept(fit):
    Path("base.yaml").write_text(
        "descriptors:\n  right.peak_speed: {weight: 2, easy: 1, hard: 4}\n  left.leaps: {weight: 1, easy: 0, hard: 9}\n"
        "  left.pitch_range: {weight: 1, easy: 4, hard: 14}\nlevels: {Book 1: 0, Book 3: 1, Book 9: 2}\nrules:\n"
        "  - {when: both.length, above: 900, at_least: Book 3}\n  - {when: both.length, above: 999, at_least: Book 9}"
    )
    pins = [
        "--weight",
        "both.black_keys=1,2345",
        "--weight",
        "left.leaps=0",
        "--direction",
        "left.pitch_range=easier",
    ]
    out = fit("--base", "base.yaml", "--description", "Ours: 2026", *pins).out
    spec = load(RUBRIC, "out.yaml")
    assert list(spec.descriptors) == ["right.peak_speed", "left.pitch_range", "both.black_keys"]
    assert spec.descriptors["both.black_keys"].weight == 1.2345
    assert spec.descriptors["left.pitch_range"].easy > spec.descriptors["left.pitch_range"].hard
    assert ([rule.above for rule in spec.rules], spec.description) == ([900, 999], "Ours: 2026")
    assert "If base.yaml was itself fitted to these pieces" in out


def test_levels_that_run_backwards_are_pointed_out(fit):
    assert json.loads(fit("--format", "json").out)["notes"] == []
    assert "seem to have the easier pieces" in fit("--force", "--levels", "Book 3,Book 2,Book 1").out


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([f"1-{n}.mid,Book 1," for n in range(5)], "every piece has the level Book 1"),
        (["1-0.mid,1,", "3-0.mid,2,"], "at least 6 separate pieces, and this has 2"),
        ([f"{book}-{n}.mid,{book},suite" for book in (1, 2) for n in range(5)], "this has 1 (a group"),
        (["1-0.mid,Easy,", "3-0.mid,Hard,"], "the order of the levels is unclear"),
    ],
)
def test_a_sheet_that_cannot_be_fitted_gets_one_line(fit, labels, rows, cause):
    labels.write_text("file,level,group\n" + "\n".join(f"scores/{row}" for row in rows))
    status, out, err = fit()
    assert (status, out, err.count("\n"), Path("out.yaml").exists()) == (1, "", 1, False)
    assert cause in err


@pytest.mark.parametrize("options", [(), ("--from-scratch",)])
def test_the_smallest_sheet_gives_a_sound_rubric_and_a_caution(fit, labels, options):
    labels.write_text("file,level\nscores/3-0.mid,4\n" + "".join(f"scores/1-{n}.mid,1\n" for n in range(5)))
    assert "largely a guess: 2 (0), 3 (0), 4 (1)." in " ".join(fit(*options).out.split())
    assert list(load(RUBRIC, "out.yaml").levels) == ["1", "2", "3", "4"]


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (("--output", "scores/1-0.mid"), 1, "already exists"),
        (("--output", "labels.csv", "--force"), 1, "one of the files to be read"),
        (("--weight", "right.peak_sped=1"), 2, "did you mean right.peak_speed?"),
        (("--weight", "right.peak_speed=nan"), 2, "expected NAME=W"),
        (("--weight", "left.leaps=1", "--weight", "left.leaps=2"), 2, "two values"),
        (("--direction", "left.leaps=up"), 2, "expected NAME=harder or NAME=easier"),
        (("--method", "rubricnet", "--weight", "left.leaps=1"), 2, "do not apply"),
        (("--base", "henel"), 1, "did you mean henle?"),
    ],
)
def test_options_and_the_destination_are_checked_before_the_sheet_is_read(
    fit, labels, options, status, cause
):
    labels.write_text("")
    outcome = fit(*options)
    assert outcome.status == status and cause in outcome.err


def test_the_second_papers_model_is_saved_as_a_second_opinion(fit, monkeypatch):
    pytest.importorskip("torch")
    from assessor.training.baselines import paper_models

    monkeypatch.setattr(
        paper_models, "fit_second_opinion", partial(paper_models.fit_second_opinion, bees=False)
    )
    assert json.loads(fit("--method", "dbn-elm", "--format", "json").out)["accuracy"] > 0.6
    assert load_second_opinion("out.yaml").levels == ("Book 1", "Book 2", "Book 3")


def test_rubricnet_is_saved_as_a_rubric_of_equal_weights(fit, monkeypatch):
    pytest.importorskip("torch")
    monkeypatch.setattr("assessor.training.baselines.rubricnet.WAVES", 1)
    assert json.loads(fit("--method", "rubricnet", "--format", "json").out)["accuracy"] > 0.6
    assert {row.weight for row in load(RUBRIC, "out.yaml").descriptors.values()} == {1}


def test_a_refit_keeps_the_bases_levels_and_description(fit):
    Path("base.yaml").write_text(
        "description: Our school\ndescriptors: {right.peak_speed: {weight: 4, easy: 1, hard: 8}}\n"
        "levels: {First: 0, Prep: 0.2, Book 1: 0.4, Book 2: 0.6, Book 3: 1, Book 4: 2.5, Diploma: 3.5}"
    )
    fit("--base", "base.yaml")
    old, new = load(RUBRIC, "base.yaml"), load(RUBRIC, "out.yaml")
    assert (list(new.levels), new.description) == (list(old.levels), "Our school")
    assert new.levels["Prep"] == pytest.approx(new.levels["Book 1"] / 2, abs=0.001)


def test_the_report_gives_the_level_that_the_written_file_gives(assess, fit, labels):
    labels.write_text(labels.read_text().replace("2-4.mid,Book 2", "2-4.mid,Book 1") + "later.mid,TBC\n")
    status, out, err = fit("--format", "json")
    assert status == 0 and "labels.csv:17: later.mid: its level is TBC" in err
    graded = json.loads(
        assess("grade", "scores", "--rubric", "out.yaml", "--format", "json", "--jobs", 1).out
    )
    fitted = {Path(work["files"][0]).name: work["fitted"] for work in json.loads(out)["works"]}
    assert fitted == {Path(grade["file"]).name: grade["level"] for grade in graded}


def test_guessed_tempos_are_counted_until_the_sheet_gives_them(fit, labels):
    Path("tune.abc").write_text("X:1\nL:1/8\nK:C\nCDEF GABc|cBAG FEDC|CDEF GABc|cBAG FEDC|]\n")
    rows = labels.read_text().replace("file,level", "file,level,Tempo (bpm)")
    labels.write_text(rows + "tune.abc,Book 1\n")
    assert "The tempo was guessed for 1 of the 16 pieces" in fit().out
    labels.write_text(rows + "tune.abc,Book 1,40\n")
    assert "guessed" not in fit("--force").out


def test_a_new_scale_says_what_it_drops_and_a_base_may_be_rules_alone(fit):
    Path("base.yaml").write_text(
        "levels: [Book 1, Book 3, Top]\nrules:\n  - {name: long, when: both.length, above: 900, at_least: Book 3}\n"
        "  - {name: epic, when: both.length, above: 999, at_least: Top}"
    )
    out = " ".join(fit("--base", "base.yaml", "--levels", "Book 1,Book 2,Book 3").out.split())
    assert "not on the new scale: Top." in out and "were dropped: epic." in out
    spec = load(RUBRIC, "out.yaml")
    assert spec.descriptors and [rule.name for rule in spec.rules] == ["long"]
