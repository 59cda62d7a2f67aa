"""Editing and fitting grammars, and evaluating them on judged pairs."""

import json
import shutil
from argparse import Namespace
from dataclasses import replace

import numpy as np
import pytest

from assessor.cli import evaluate_progress
from assessor.listening.analysis.hearing import Hearing
from assessor.listening.grammar import load_grammar
from assessor.music.examples import FOLDER
from assessor.music.reading import read
from assessor.music.writing import midi_bytes
from assessor.training.listening.pairs import read_pairs
from assessor.training.listening.simulation import Faults, add_faults, perform

OLD = FOLDER / "lesson-old.mid"


def grammar_file(folder, text):
    (folder / "mine.yaml").write_text(f"version: 1\nextends: classical\n{text}\n")
    return folder / "mine.yaml"


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    """A teacher who, unlike the default grammar, minds a dull touch as much as wrong notes."""
    folder, rng = tmp_path_factory.mktemp("judged"), np.random.default_rng(0)
    lines = ["My pupils", "Old;New;Verdict"]
    for name in ("minuet-in-g.musicxml", "prelude-in-c.mid", "clementi-sonatina.musicxml"):
        score = read(FOLDER / name)
        plain, again = (perform(replace(score, notes=score.notes[:110]), rng) for _ in range(2))
        shaped = plain.notes.copy()
        shaped["velocity"] = np.linspace(30, 110, len(shaped))
        takes = {"plain": plain.notes, "again": again.notes, "shaped": shaped}
        takes["wrong"] = add_faults(again, Faults(wrong=0.08), rng)[0].notes
        for take, notes in takes.items():
            (folder / f"{name[:4]}-{take}.mid").write_bytes(midi_bytes(notes))
        verdicts = (
            "plain again Same",
            "plain shaped better",
            "shaped again WORSE",
            "wrong plain 1,5",
            "again wrong -1",
        )
        lines += [
            f"{name[:4]}-{old}.mid;{name[:4]}-{new}.mid;{word}" for old, new, word in map(str.split, verdicts)
        ]
    (folder / "pairs.csv").write_text("\n".join(lines))
    return folder


@pytest.mark.parametrize("name", ["classical", "baroque", "romantic", "objective-ear"])
def test_a_shown_grammar_loads_back_the_same(assess, tmp_path, name):
    (tmp_path / "copy.yaml").write_text(assess("grammar", "show", name).out)
    assert load_grammar(tmp_path / "copy.yaml").model_dump() == load_grammar(name).model_dump()


def test_ratios_are_read_as_ratios(tmp_path):
    grammar = load_grammar(grammar_file(tmp_path, "rhythm:\n  ratios: [3:2, 1, 1/2]"))
    assert (grammar.name, grammar.rhythm.values.tolist()) == ("mine", [0.5, 1, 1.5])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("rhythm:\n  tolerence: 0.2", "did you mean tolerance"),
        ("rhythm:\n  ratios: [1:0]", "expected a ratio of whole numbers"),
        ("rubato:\n  swell: [7, 5]", "give the lower value first"),
        ("\npitch: {table: clasical}", "did you mean classical"),
        ("\npitch: {order: 4}", "the table counts up to 3"),
        ("\npitch: {table: mine.yaml}", "is not a table"),
        ("\nverdict: {model: tree}", "there is no tree"),
        ("\ntrouble: {weights: {ornament: 1}}", "never an error"),
        ("ornaments:\n  rules: {turn: {shapes: [up sideways]}}", 'expected steps such as "up down"'),
    ],
)
def test_a_mistake_is_named_with_its_line(assess, tmp_path, text, said):
    status, _, err = assess("review", OLD, "--grammar", grammar_file(tmp_path, text))
    assert (status, "mine.yaml:4:" in err, said in err) == (1, True, True), err


def test_an_edited_threshold_takes_effect(assess, tmp_path):
    lenient = grammar_file(tmp_path, "trouble: {threshold: 50}")
    assert json.loads(assess("review", OLD, "--grammar", lenient, "--format", "json").out)["trouble"] == []


def test_a_fitted_style_expects_its_own_music_and_can_be_moved(assess, tmp_path):
    for name in ("music", "made"):
        (tmp_path / name).mkdir()
    shutil.copy(FOLDER / "prelude-in-c.mid", tmp_path / "music")
    (tmp_path / "music" / "broken.mid").write_text("?")
    status, _, err = assess("grammar", "fit", tmp_path / "music", "-o", tmp_path / "made" / "bach.yaml")
    assert (status, "broken.mid" in err) == (1, True)
    assert (
        "already exists"
        in assess("grammar", "fit", tmp_path / "music", "-o", tmp_path / "made" / "bach.yaml").err
    )
    (tmp_path / "made").rename(tmp_path / "moved")
    prelude, grammars = read(FOLDER / "prelude-in-c.mid"), ("classical", tmp_path / "moved" / "bach.yaml")
    before, after = (np.log(Hearing(prelude, load_grammar(name)).note_chances).mean() for name in grammars)
    assert after > before + 1


def test_a_sheet_is_read_as_saved_and_grouped_by_shared_takes(judged):
    pairs = read_pairs(judged)
    assert [pair.verdict for pair in pairs] == [0, 1, -1, 1, -1] * 3
    assert len({pair.group for pair in pairs}) == 3


def test_bad_rows_are_all_reported(assess, judged, tmp_path):
    sheet = judged / "bad.csv"
    sheet.write_text("old,new,verdict\nminu-plain.mid,minu-again.mid,beter\nminu-plain.mid,gone.mid,same\n")
    status, _, err = assess("grammar", "fit", "--pairs", sheet, "-o", tmp_path / "out.yaml")
    assert (status, "bad.csv:2:" in err, "did you mean better" in err, "bad.csv:3:" in err) == (
        1,
        True,
        True,
        True,
    )


def test_the_verdict_moves_toward_a_teachers_taste(assess, judged, tmp_path):
    pytest.importorskip("scipy")
    assert assess("grammar", "fit", "--pairs", judged / "pairs.csv", "-o", tmp_path / "mine.yaml").status == 0
    emphasis = load_grammar(tmp_path / "mine.yaml").verdict.without_score.emphasis
    assert max(emphasis, key=lambda name: emphasis[name].weight) in ("dynamic_range", "tune_shaping")
    assert emphasis["dynamic_range"].weight > 1.5


def test_a_fitted_trees_rules_give_back_its_verdicts(assess, judged, tmp_path):
    pytest.importorskip("sklearn")
    tree = tmp_path / "tree.yaml"
    assert assess("grammar", "fit", "--pairs", judged, "--extends", "objective-ear", "-o", tree).status == 0
    result = assess("progress", judged / "prel-wrong.mid", judged / "prel-plain.mid", "--grammar", tree)
    assert result.out.startswith("Better")
    assert "The rule that holds" in result.out


def test_evaluation_counts_every_pair_once(judged, capsys):
    pytest.importorskip("sklearn")
    assert evaluate_progress.run(Namespace(labels=judged, grammar=None, marking=None, format="json")) == 0
    data = json.loads(capsys.readouterr().out)
    default = data["grammars"][0]
    assert [score["name"] for score in data["grammars"]] == ["classical", "objective-ear", "faster is better"]
    assert np.sum(default["confusion"], axis=1).tolist() == [6, 3, 6]
    assert default["accuracy"] == pytest.approx(np.trace(default["confusion"]) / 15)
    margin = 1.96 * np.sqrt(default["accuracy"] * (1 - default["accuracy"]) / 15)
    assert default["interval"][0] == pytest.approx(default["accuracy"] - margin)
    assert len(data["classifiers"]) == 8
