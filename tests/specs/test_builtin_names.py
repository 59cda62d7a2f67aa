"""Refitting a built-in moves nobody's own rubric."""

import json
import shutil
from pathlib import Path

import pytest

from assessor.grading.rubric import RUBRIC
from assessor.listening.marking.spec import MARKING
from assessor.specs import builtin
from assessor.specs.loading import find, load
from assessor.specs.writing import relocated, resolved_text
from tests.pinned.doors import VERSION_1
from tests.school import write_piece


@pytest.fixture(autouse=True)
def own_builtins(tmp_path, monkeypatch):
    for folder in ("rubrics", "grammars", "corpora"):
        shutil.copytree(builtin.data_folder(folder), tmp_path / "package" / folder)
    monkeypatch.setattr(builtin, "_PACKAGE", tmp_path / "package")
    monkeypatch.chdir(tmp_path)


def refit(kind, name, **changes):
    file, spec = find(kind, name), load(kind, name)
    kept = file.parent / "editions" / f"{builtin.latest_edition(kind.folder, name)}.yaml"
    kept.parent.mkdir(exist_ok=True)
    kept.write_text(resolved_text(kind, spec))
    file.write_text(resolved_text(kind, spec.model_copy(update=changes)))


@pytest.mark.parametrize("version", ["version: 1\n", ""])
def test_a_version_1_child_keeps_the_released_parent(version):
    Path("mine.yaml").write_text(f"{version}extends: Henle\n")
    refit(RUBRIC, "henle", spread=7)
    assert load(RUBRIC, "mine.yaml") == load(RUBRIC, VERSION_1 / "rubric-frozen.yaml")


def test_a_version_2_child_may_ask_to_follow_every_refit():
    Path("mine.yaml").write_text("version: 2\nextends: henle\n")
    refit(RUBRIC, "henle", spread=7)
    assert load(RUBRIC, "mine.yaml").spread == 7


@pytest.mark.parametrize(
    ("kind", "name", "key"), [(RUBRIC, "syllabus", "spread"), (MARKING, "exam", "same_within")]
)
def test_a_starter_stays_put_and_diff_shows_the_upgrade(assess, kind, name, key):
    assess("rubric", "new", "mine.yaml", "--extends", name)
    before = load(kind, "mine.yaml")
    assert "no earlier edition" in assess("rubric", "diff", "mine.yaml", "--upgrade").out
    refit(kind, name, **{key: 7.0})
    assert load(kind, "mine.yaml") == before
    assert "--upgrade" in assess("rubric", "check", "mine.yaml").out
    (edit,) = json.loads(assess("rubric", "diff", "mine.yaml", "--upgrade", "--format", "json").out)["edits"]
    assert (edit["section"], edit["old"], edit["new"]) == (key, getattr(before, key), 7)


def test_an_upgrade_reaches_through_a_parent_and_names_the_pieces_that_move(assess):
    write_piece(Path("shelf/0.mid"), 0)
    assess("rubric", "new", "school.yaml")
    Path("mine.yaml").write_text("extends: school.yaml")
    refit(RUBRIC, "henle", levels={"1": 0, "2": 0.001}, typical={})
    said = assess("rubric", "diff", "mine.yaml", "shelf", "--upgrade", "--jobs", 1).out
    assert "shelf/0.mid: 1 -> 2" in said and builtin.latest_edition("rubrics", "henle") in said


def test_an_edition_from_a_later_release_is_refused(assess):
    Path("mine.yaml").write_text("extends: henle@99")
    assert "no such edition; this release has henle@1, " in assess("rubric", "check", "mine.yaml").out


def test_a_copy_of_a_built_in_names_its_parents_edition():
    exam = find(MARKING, "exam")
    copy = relocated(MARKING, exam.read_text(), exam, Path("mine.yaml"))
    assert f"\nextends: {builtin.latest_edition(MARKING.folder, 'instructors')}\n" in copy


def test_a_name_that_is_also_a_file_of_the_users_is_ambiguous(assess):
    write_piece(Path("shelf/0.mid"), 0)
    for name in ("syllabus", "henle"):
        Path(f"{name}.yaml").write_text(f"extends: {name}\nspread: 7")
        status, _, err = assess("grade", "shelf/0.mid", "--rubric", name)
        assert status == 1 and f"{name}: is ambiguous; write {name}.yaml for your own file, or {name}@" in err
        assert "is ambiguous" in assess("rubric", "check", name).out
        assert load(RUBRIC, f"{name}.yaml").spread == 7
    Path("child.yaml").write_text("extends: syllabus")
    assert "child.yaml:1: extends: syllabus: is ambiguous" in assess("rubric", "check", "child.yaml").out


def test_defaults_lists_and_stored_files_still_mean_the_built_in(assess):
    write_piece(Path("shelf/0.mid"), 0)
    for name in ("henle", "instructors", "classical"):
        Path(f"{name}.yaml").write_text("not: ours")
    Path("stored.yaml").write_text("version: 1\nextends: henle")
    for command in (
        "grade shelf/0.mid",
        "review shelf/0.mid",
        "rubric list",
        "rubric new",
        "rubric show stored.yaml",
    ):
        assert assess(*command.split()).status == 0, command
