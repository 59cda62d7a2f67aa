"""`--force` replaces only a file of the kind being written, and never an input."""

import os
import shutil
from pathlib import Path

import pytest

from assessor.errors import InputError
from assessor.music.examples import FOLDER
from assessor.specs import saving
from assessor.specs.builtin import data_folder

MUSIC = sorted(path.name for path in FOLDER.iterdir() if path.suffix != ".yaml")
TEXTS = {
    "elder.yaml": "extends: henle\n",
    "base.yaml": "extends: elder.yaml\ndescription: Ours\n",
    "other.yaml": "extends: henle\nspread: 1\n",
    "slipped.yaml": "extends: henle\nlevels: [\n",
    "old-style.yaml": "extends: classical\npitch: {table: new.ngrams.npz}\n",
    "style.yaml": "extends: old-style.yaml\npitch: {table: baroque}\n",
    "starter.yaml": "# Mine\nextends: classical\n",
    "pupils.yaml": "ana: Tuesday\nben: Friday\n",
    "labels.csv": "file,level\nprelude-in-c.mid,1\n",
    "notes.txt": "Ana needs a new book",
    "page.html": "<!DOCTYPE html><title>Report</title>",
    "opinion.json": '{"model": "dbn-elm"}',
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    shutil.copy(data_folder("corpora") / "ngrams/baroque.npz", tmp_path / "new.ngrams.npz")
    for name, text in TEXTS.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)


def refusal(assess, *arguments):
    before = {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}
    outcome = assess(*arguments, "--force")
    assert before == {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}
    assert (outcome.status, outcome.err.count("\n")) == (1, 1)
    return outcome.err


@pytest.mark.parametrize(
    ("command", "ending", "own"),
    [
        ("rubric new", ".yaml", {"elder.yaml", "base.yaml", "other.yaml", "slipped.yaml"}),
        ("grammar new", ".yaml", {"old-style.yaml", "style.yaml", "starter.yaml"}),
        ("review lesson-old.mid --html", ".html", {"page.html"}),
    ],
)
def test_only_a_file_of_the_same_kind_is_replaced(assess, command, ending, own):
    for name in sorted({*MUSIC, *TEXTS} - own):
        assert "choose another name" in refusal(assess, *command.split(), name)
    for name in MUSIC:
        shutil.copy(name, f"misnamed{ending}")
        assert "so it is kept" in refusal(assess, *command.split(), f"misnamed{ending}")
    for name in own:
        assert assess(*command.split(), name, "--force").status == 0
        assert Path(name).read_text(encoding="utf-8") != TEXTS[name]


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
@pytest.mark.parametrize(
    ("command", "needed"),
    [
        ("rubric new --extends base.yaml", "base.yaml"),
        ("rubric new --extends base.yaml", "elder.yaml"),
        ("grammar new --extends style.yaml", "old-style.yaml"),
        ("grammar fit . --extends style.yaml", "old-style.yaml"),
        ("rubric fit labels.csv --base base.yaml", "base.yaml"),
        ("rubric fit labels.csv --base base.yaml", "elder.yaml"),
        ("rubric fit labels.csv", "labels.csv"),
    ],
)
def test_an_input_is_kept_under_any_name(assess, command, needed, link):
    if "fit" in command:
        pytest.importorskip("sklearn")
    if link:
        link(needed, needed := "link.yaml")
    assert "one of the files to be read" in refusal(assess, *command.split(), "--output", needed)


@pytest.mark.parametrize("parent", ["old-style.yaml", "style.yaml"])
def test_a_fit_keeps_the_tables_of_the_grammars_that_it_extends(assess, parent):
    pytest.importorskip("sklearn")
    said = refusal(assess, "grammar", "fit", ".", "--extends", parent, "--output", "new.yaml")
    assert "new.ngrams.npz: is one of the files to be read" in said


@pytest.mark.parametrize(
    ("kind", "own"),
    [
        (saving.MIDI, {name for name in MUSIC if name.endswith(".mid")}),
        (saving.JSON, {"opinion.json"}),
        (saving.CSV, {"labels.csv"}),
        (saving.TEXT, {"notes.txt"}),
        (saving.ARRAYS, {"new.ngrams.npz"}),
        (saving.PNG, set()),
    ],
)
def test_each_kind_knows_its_own(kind, own):
    assert {path.name for path in Path().iterdir() if kind.holds(path)} == own


def test_a_loop_of_links_is_named_and_kept():
    Path("loop.mid").symlink_to("loop.mid")
    with pytest.raises(InputError, match="leads back to itself"):
        saving.save(Path("loop.mid"), b"MThd", saving.MIDI, overwrite=True)
    assert Path("loop.mid").is_symlink()
