import os
import subprocess
import sys

import pytest

from assessor.grading.rubric import RUBRIC
from assessor.listening.grammar import GRAMMAR
from assessor.listening.marking.spec import MARKING
from assessor.listening.scales.spec import PATTERNS
from assessor.music.examples import FOLDER
from assessor.scoring.spec import Row
from assessor.specs import compiled as module
from assessor.specs.builtin import builtin_names
from assessor.specs.compiled import compiled
from assessor.specs.loading import find, load, parse

ROW = Row(weight=1, easy=0, hard=2)


@pytest.fixture
def kept(tmp_path, monkeypatch):
    (folder := tmp_path / "kept").mkdir()
    monkeypatch.setattr(module, "FOLDER", folder)
    return folder


@pytest.fixture
def source(tmp_path):
    (file := tmp_path / "rows.yaml").write_text("first")
    return file


@pytest.mark.parametrize("kind", [RUBRIC, MARKING, GRAMMAR, PATTERNS], ids=lambda kind: kind.name)
def test_a_built_in_comes_back_exactly_as_it_was_checked(kind, kept):
    names = builtin_names(kind.folder)
    for name in names:
        path = find(kind, name)
        load(kind, name)
        assert repr(load(kind, name)) == repr(parse(kind, path.read_bytes(), path))
    assert len(list(kept.iterdir())) >= len(names) > 0


def test_a_file_is_read_again_only_when_it_or_a_neighbour_or_the_code_changes(kept, source, monkeypatch):
    assert compiled(source, lambda: {"row": ROW}) == compiled(source, pytest.fail) == {"row": ROW}
    source.write_text("second")
    assert compiled(source, lambda: 2) == 2
    source.with_name("parent.yaml").touch()
    assert compiled(source, lambda: 3) == 3
    monkeypatch.setattr(module, "code_stamp", lambda: b"another release")
    assert compiled(source, lambda: 4) == 4
    assert len(list(kept.iterdir())) == 1


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda was: was[:-3], lambda was: was.replace(b"2.0", b"3.0")]
)
def test_a_damaged_copy_is_replaced(kept, source, damage):
    compiled(source, lambda: ROW)
    (file,) = kept.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert compiled(source, lambda: ROW) == compiled(source, pytest.fail) == ROW


def test_the_users_cache_stands_in_for_a_folder_that_cannot_be_written(kept, source, tmp_path, monkeypatch):
    kept.rmdir()
    monkeypatch.setenv("ASSESS_CACHE_DIR", str(tmp_path / "cache"))
    assert compiled(source, lambda: ROW) == compiled(source, pytest.fail) == ROW
    assert len(list(tmp_path.glob("cache/*/built-in/*.json"))) == 1 and not kept.exists()


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_copy_is_as_private_as_its_folder(kept, source):
    kept.chmod(0o700)
    compiled(source, lambda: ROW)
    assert [file.stat().st_mode & 0o077 for file in kept.iterdir()] == [0]


def test_it_works_where_nothing_can_be_kept(kept, source, monkeypatch):
    kept.rmdir()
    monkeypatch.setenv("ASSESS_CACHE_DIR", str(source))
    assert [compiled(source, lambda: 1), compiled(source, lambda: 2)] == [1, 2]
    assert not kept.exists()


def test_a_second_start_needs_neither_the_parser_nor_the_checks(tmp_path):
    program = (
        "import sys, pathlib, assessor.specs.compiled as kept; kept.FOLDER = pathlib.Path(sys.argv[1]);"
        "import assessor; assessor.grade(sys.argv[2]); assessor.review(sys.argv[2]);"
        "print(*sorted({'yaml', 'pydantic', 'pydantic_core'} & set(sys.modules)))"
    )
    command = [sys.executable, "-c", program, tmp_path, min(FOLDER.rglob("*.mid"))]
    loaded = [subprocess.check_output(command, text=True).split() for _ in range(2)]
    assert loaded == [["pydantic_core", "yaml"], []]
