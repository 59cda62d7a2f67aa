import csv
import json

import numpy as np
import pytest

pytest.importorskip("matplotlib")
pytest.importorskip("optuna")
pytest.importorskip("sklearn")
pytest.importorskip("torch")

from assessor.cli.main import build_parser
from assessor.grading.descriptors.catalogue import RUBRICNET
from assessor.grading.profile import profile
from assessor.grading.second_opinion import load_second_opinion
from assessor.music.notes import NOTE
from assessor.music.reading import read
from assessor.music.writing import midi_bytes
from assessor.training.datasets.labels import load_corpus
from assessor.training.studies.models import MODELS

LEVELS = ("Book 1", "Book 2", "Book $10$")
ORDER = ("--levels", ",".join(LEVELS))
TABLE_2 = {
    "pitch_entropy": (0.583, 0.582),
    "pitch_set_lz": (0.573, 0.583),
    "pitch_range": (0.554, 0.567),
    "displacement_rate": (0.332, 0.273),
    "average_ioi": (-0.209, -0.208),
    "average_pitch": (0.088, 0.017),
}


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    from assessor.training.baselines import dbn_elm, rubricnet

    monkeypatch.setattr(rubricnet, "WAVES", 1)
    monkeypatch.setattr(rubricnet, "MOST_CHECKS", 8)
    monkeypatch.setattr(dbn_elm, "UPDATES", 20)


def write_piece(path, level, seed):
    """Simulated music that is longer, faster and wider at each level."""
    random, count = np.random.default_rng(seed), 32 * (level + 1)
    notes = np.zeros(count, NOTE)
    notes["hand"], notes["velocity"], notes["duration_seconds"] = np.arange(count) % 2, 64, 0.5**level
    notes["onset_seconds"] = np.arange(count) // 2 * 0.5**level
    notes["pitch"] = 60 + (1 - 2 * notes["hand"]) * random.integers(1, 6 + 9 * level, count)
    path.write_bytes(midi_bytes(notes, one_track=False, tempo_bpm=60))


@pytest.fixture
def shelf(tmp_path):
    rows = ["file,level"]
    for number in range(24):
        write_piece(tmp_path / f"{number}.mid", number % 3, number)
        rows.append(f"{number}.mid,{LEVELS[number % 3]}")
    (tmp_path / "index.csv").write_text("\n".join(rows))
    (tmp_path / "splits.json").write_text("[[0, 1, 2, 3, 4, 5]]")
    return tmp_path


def test_every_model_learns_plainly_different_levels(assess, shelf):
    status, out, _ = assess("evaluate", shelf, *ORDER, "--all", "--seeds", 1, "--format", "json", "--jobs", 1)
    result = json.loads(out)
    models = {one["model"]: one for one in result["models"]}
    assert (status, result["works"], result["levels"]) == (0, 24, list(LEVELS))
    assert models.keys() == MODELS.keys() - {"rubric-alone"}
    assert [name for name, one in models.items() if one["accuracy"] < 0.8] == []
    assert (models["rubric"]["coverage"], models["forest"]["coverage"]) == (1, None)


def test_the_table_names_the_method_and_fits_the_page(assess, shelf):
    (shelf / "splits.json").unlink()
    _, out, _ = assess("evaluate", shelf, *ORDER, "--models", "Tree, linear", "--jobs", 1)
    assert "tree 100.0% (0.0) 100.0% 0.00 (0.00) - -" in " ".join(out.split())
    assert "5 folds by group, with 3 seeds" in " ".join(out.split())
    assert max(len(line) for line in out.splitlines() if str(shelf) not in line) <= 80


def test_help_names_every_model(capsys):
    with pytest.raises(SystemExit):
        build_parser(["evaluate"]).parse_args(["evaluate", "--help"])
    text = "".join(capsys.readouterr().out.split())
    assert [name for name in MODELS if name not in text] == []


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("splits.json", "{", "expected a JSON list of splits"),
        ("splits.json", "[[0], [99]]", "split 2 names none of the labelled pieces"),
        (
            "index.csv",
            "file,level\n0.mid,Book 1\n7.mid,Book 2",
            "has 2 separate works; testing needs at least 10",
        ),
    ],
)
def test_a_corpus_that_cannot_be_tested_gets_one_line(assess, shelf, file, content, cause):
    (shelf / file).write_text(content)
    status, out, err = assess("evaluate", shelf, *ORDER, "--jobs", 1)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_misspelt_model_is_refused_before_anything_is_read(assess):
    status, _, err = assess("evaluate", "nowhere", "--models", "rubricnett")
    assert status == 2
    assert "unknown model rubricnett" in err and "rubricnet?" in err


@pytest.mark.parametrize(
    ("sheet", "options", "cause"),
    [
        ("Before;After;Verdict\na.mid;b.mid;better", ["--all"], "--all is for graded pieces"),
        ("file,level\na.mid,1", ["--grammar", "classical"], "--grammar is for judged pairs"),
        ("file,level\na.mid,1", ["--seeds", "101"], "--seeds takes at most 100"),
    ],
)
def test_options_must_suit_the_kind_of_corpus(assess, tmp_path, sheet, options, cause):
    (tmp_path / "sheet.csv").write_text(sheet)
    status, _, err = assess("evaluate", tmp_path / "sheet.csv", *options)
    assert status == 2 and cause in err


def test_analyze_writes_tables_and_plots_and_never_replaces_them_unasked(assess, shelf):
    command = ("analyze", shelf, *ORDER, "--plots", shelf / "plots", "--jobs", 1)
    status, out, _ = assess(*command, "--format", "csv")
    rows = {row["descriptor"]: row for row in csv.DictReader(out.splitlines())}
    assert status == 0 and rows.keys() == set(RUBRICNET)
    assert float(rows["right.pitch_range"]["tau_c"]) == 1
    assert float(rows["left.average_ioi"]["tau_c"]) == -1
    points = [sum(float(row[f"points at {level}"]) for row in rows.values()) for level in LEVELS]
    assert 0 == points[0] < points[1] < points[2]
    assert [path.read_bytes()[1:4] for path in (shelf / "plots").iterdir()] == [b"PNG"] * 6
    status, _, err = assess(*command)
    assert status == 1 and "already exists" in err


def test_analyze_gives_the_papers_table_2(assess, shared):
    _, out, _ = assess("analyze", shared / "data/cipi", "--format", "json")
    result = json.loads(out)
    published = {
        f"{hand}.{key}": tau
        for key, taus in TABLE_2.items()
        for hand, tau in zip(("right", "left"), taus, strict=True)
    }
    assert {one["name"]: one["tau_c"] for one in result["descriptors"]} == pytest.approx(published, abs=0.011)
    joined = [{*merge["first"], *merge["second"]} for merge in result["clusters"]]
    assert set(list(published)[:6]) in joined  # entropy, LZ and range, as in the paper's Figure 3


def test_a_table_of_descriptors_is_too_little_for_models_that_need_music(assess, shared):
    status, _, err = assess("evaluate", shared / "data/cipi", "--models", "dbn-elm")
    assert status == 1 and "holds descriptors but no music" in err


def test_a_saved_second_opinion_grades_a_new_piece(shelf):
    from assessor.training.baselines.paper_models import fit_second_opinion

    corpus = load_corpus(shelf, levels=LEVELS)
    fitted = fit_second_opinion(corpus, bees=False)
    (shelf / "opinion.json").write_text(fitted.json())
    loaded = load_second_opinion(shelf / "opinion.json")
    assert loaded.json() == fitted.json()
    profiles = []
    for level in range(3):
        write_piece(shelf / "new.mid", level, 100)
        profiles.append(profile(read(shelf / "new.mid")))
    assert tuple(loaded.level([one]) for one in profiles) == LEVELS
    assert loaded.level(profiles) == LEVELS[-1]
