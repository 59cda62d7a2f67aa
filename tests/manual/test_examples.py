"""The pages' examples, followed in the folder that `assess examples` fills."""

import inspect
import json
import re
import shutil
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

import assessor
from assessor.music.reading import read
from assessor.music.writing import midi_bytes
from assessor.training.listening.simulation import Faults, add_faults
from docs.transcripts import BLOCK, run
from tests.listening.test_scales import saved
from tests.made_up_music import perform

DOCS = Path(__file__).parents[2] / "docs"
D_MAJOR = [62, 64, 66, 67, 69, 71, 73, 74, 73, 71, 69, 67, 66, 64, 62]


@pytest.fixture(autouse=True)
def examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("assess examples .")


def blocks(page, language):
    found = BLOCK.findall((DOCS / page).read_text(encoding="utf-8"))
    return [text for kind, text in found if kind == language]


def follow(page):
    """Save the files that the page says to save, and give what each of its commands prints."""
    for name, text in re.findall(
        r"as\s`(\S+)`:\n\n```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S
    ):
        Path(name).write_text(text, encoding="utf-8")
    return [run(line) for block in blocks(page, "sh") for line in block.splitlines()]


def sheet_like(example, name):
    """The example's rows three times over, with made-up music in the files that they name."""
    header, *rows = example.splitlines()
    rows = [re.sub(r"(\w+)/([\w-]+\.mid)", rf"\g<1>{copy}-\2", row) for copy in range(3) for row in rows]
    Path(name).write_text("\n".join([header, *rows]))
    shutil.copy("clementi-sonatina.musicxml", "minuet.musicxml")
    shutil.copy("clementi-sonatina.musicxml", "etude.musicxml")
    take = perform(read("minuet.musicxml"))
    for seed, file in enumerate(re.findall(r"[\w-]+\.mid", "\n".join(rows))):
        faults = Faults(wrong=0.08 if re.search(r"minuet-1|etude\.", file) else 0)
        Path(file).write_bytes(
            midi_bytes(add_faults(take, faults, np.random.default_rng(seed))[0].notes[:100])
        )


def test_a_suggestion_works_on_the_skill():
    (said,) = follow("teachers/grades.md")
    assert "Alberti bass" in said


def test_a_pupil_is_held_to_the_bars_and_the_tempo_that_were_set():
    (line,) = (block for block in blocks("teachers/week.md", "sh") if "--bars" in block)
    said = json.loads(run(f"{line.strip()} --format json"))
    assert "too_slow" not in {one["topic"] for one in said["advice"]}
    assert 1 <= max(int(spot["last_bar"]) for spot in said["trouble"]) <= 16


def test_what_was_read_is_shown():
    (said,) = follow("teachers/files.md")
    assert "32 bars" in said


def test_scales_are_named():
    saved(Path("scales.mid"), D_MAJOR)
    (said,) = follow("teachers/practice.md")
    assert "D major" in said


def test_pages_are_written():
    follow("teachers/reports.md")
    assert "Minuet in G" in Path("minuet.html").read_text(encoding="utf-8")
    assert "<button" in Path("friday.html").read_text(encoding="utf-8")


def test_the_rubrics_do_what_their_comments_say():
    checked, graded, _ = follow("designers/rubrics.md")
    assert "no problems" in checked and "peak speed" in graded.lower()
    Path("right.abc").write_text("X:1\nM:6/8\nL:1/8\nK:C\ncde fed|cde c3|]\n")
    assert assessor.grade("right.abc", rubric="school.yaml").level == "Initial"
    child = json.loads(run("assess rubric show child.yaml --format json"))
    assert {name: row["weight"] for name, row in child["descriptors"].items()} == {
        "right.peak_speed": 2,
        "both.black_keys": 0.5,
    }
    assert child["levels"] == {"Initial": 0, "Grade 1": 0.8, "Grade 2": 2.1}
    assert {rule["name"]: rule["at_least"] for rule in child["rules"] if rule.get("name")} == {
        "compound time": "Grade 1"
    }


def test_a_marking_is_written_and_another_is_fitted():
    pytest.importorskip("scipy")
    sheet_like(*blocks("designers/marking.md", "csv"), "marks.csv")
    marked, _ = follow("designers/marking.md")
    assert "out of 30" in marked
    assert "out of 30" in run("assess mark lesson-new.mid --marking mine.yaml")


def test_a_style_and_a_verdict_are_fitted():
    pytest.importorskip("sklearn")
    sheet_like(*blocks("designers/grammars.md", "csv"), "pairs.csv")
    run("assess examples my-shelf")
    *_, evaluated = follow("designers/grammars.md")
    assert Path("jazz.ngrams.npz").exists() and "mine" in evaluated


def test_the_python_programs_run(capsys):
    run("mkdir -p pupils/Ana")
    shutil.copy("lesson-old.mid", "pupils/Ana")
    names = {}
    for program in blocks("reference/api.md", "python"):
        exec(program, names)
    grade, verdict, aligned = capsys.readouterr().out.splitlines()
    assert grade.startswith("1 ") and verdict.startswith("better ")
    assert aligned.startswith("True ") and aligned.endswith(" 2")
    assert "<html" in names["page"] and len(names["term"].pieces) == 1


def test_results_have_the_fields_that_are_listed():
    imports = re.findall(r"from (assessor\S+) import (\w.*)", inspect.getsource(assessor.api))
    homes = {name: module for module, names in imports for name in names.split(", ")}
    page = (DOCS / "reference/api.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (.*) \|", page, re.M)
    assert rows
    for function, fields in rows:
        name = inspect.signature(getattr(assessor, function)).return_annotation
        result = getattr(import_module(homes[name]), name)
        assert set(re.findall(r"\w+", fields)) <= {*dir(result), *inspect.signature(result).parameters}


def keys_of(data):
    if isinstance(data, dict):
        named = {key: inner for key, inner in data.items() if key not in ("metrics", "points", "compared")}
        return {*data, *keys_of(list(named.values()))}
    return {key for inner in data for key in keys_of(inner)} if isinstance(data, list) else set()


@pytest.mark.parametrize(
    "command",
    [
        "grade clementi-sonatina.musicxml --rubric abrsm-sight-reading",
        "grade minuet-in-g.musicxml",
        "suggest . --after minuet-in-g.musicxml",
        "progress lesson-old.mid lesson-new.mid --score minuet-in-g.musicxml",
        "mark lesson-old.mid",
        "practice lesson-old.mid --score minuet-in-g.musicxml",
        "scales scales.mid",
        "studio pupils",
        "notes minuet-in-g.musicxml",
    ],
)
def test_every_json_key_is_listed(command):
    saved(Path("scales.mid"), D_MAJOR)
    run("mkdir -p pupils/Ana")
    for take in ("lesson-old.mid", "lesson-new.mid"):
        shutil.copy(take, "pupils/Ana")
    documented = re.findall(r"\w+", (DOCS / "reference/output.md").read_text(encoding="utf-8"))
    assert keys_of(json.loads(run(f"assess {command} --format json"))) - set(documented) == set()


def test_a_sheet_is_evaluated_and_analysed():
    pytest.importorskip("sklearn")
    run("assess examples . --school")
    evaluated, analysed = follow("designers/sheets.md")
    assert "forest" in evaluated.lower() and "tau" in analysed.lower()
    assert len(list(Path("plots").glob("*.png"))) == 6


def test_phone_takes_are_compared_and_transcribed(sounds):
    notes = read("minuet-in-g.musicxml").notes[:26]
    played = notes[["onset_seconds", "duration_seconds", "pitch"]].tolist()
    waited = [(onset + 2.5 * (onset > 3), *rest) for onset, *rest in played]
    sounds.write(Path("old.m4a"), sounds.strings(waited))
    sounds.write(Path("new.mov"), sounds.strings(played), video=True)
    compared, _ = map(run, blocks("teachers/recording.md", "sh")[0].splitlines())
    assert compared.startswith("Better")
    assert set(read("new.mid").notes["pitch"]) >= set(notes["pitch"])
