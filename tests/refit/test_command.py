import io
import json
import shutil
from pkgutil import resolve_name

import numpy as np
import pytest

from assessor.specs import builtin
from refit import editions
from refit.__main__ import TREE, copy_tree, main, refit
from refit.changes import changes, snapshot
from refit.editing import editing
from refit.steps import STEPS


def test_every_step_names_a_function():
    pytest.importorskip("torch")
    assert all(callable(resolve_name(step.function)) for step in STEPS.values())


def test_a_copy_is_refitted_with_what_there_is(tmp_path, capsys):
    shipped, copy = snapshot(TREE), tmp_path / "copy"
    copy_tree(copy)
    (copy / "corpora/examples/lesson-old.mid").write_bytes(b"MThd")
    assert refit(["passages", "examples"], tmp_path, copy) == 0
    said = capsys.readouterr().out
    assert "passages: not refitted, for lack of hard_bars/index.csv" in said
    assert "corpora/examples/lesson-old.mid: changed" in said
    assert "lesson-new" not in said
    assert snapshot(copy) == shipped == snapshot(TREE)


def test_a_run_that_refits_nothing_fails(tmp_path):
    assert main([str(tmp_path), "--only", "hands"]) == 1


def test_a_copy_never_goes_into_a_folder_that_exists(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path), "--copy", str(tmp_path)])
    assert "does not exist yet" in capsys.readouterr().err
    assert not any(tmp_path.iterdir())


def test_changes_are_counted_and_named():
    def arrays(**named):
        np.savez(packed := io.BytesIO(), **named)
        return packed.getvalue()

    before = {"a.yaml": b"x: {y: [1, 2]}\nold: 3", "b.npz": arrays(p=[1, 2], q=[3]), "c.json": b"{}"}
    after = {"a.yaml": b"x: {y: [1, 5]}", "b.npz": arrays(p=[1, 2], q=[4]), "c.json": b"{}"}
    assert list(changes(before, after)) == [
        "a.yaml: 2 of 3 values changed",
        "  x.y.1: 2 -> 5",
        "  old: 3 -> absent",
        "b.npz: 1 of 2 arrays changed",
    ]


def test_a_refit_keeps_each_released_edition_once(tmp_path, monkeypatch):
    shutil.copytree(builtin.data_folder("rubrics"), rubrics := tmp_path / "rubrics")
    monkeypatch.setattr(builtin, "_PACKAGE", tmp_path)
    monkeypatch.setattr(editions, "RELEASED", tmp_path / "editions.json")
    live = [builtin.latest_edition("rubrics", "henle")]
    live += [builtin.latest_edition("rubrics/marking", name) for name in ("instructors", "exam")]
    released = {edition: editions.fingerprint(edition) for edition in live}
    editions.RELEASED.write_text(json.dumps(released))
    before = set(rubrics.rglob("*.yaml"))
    for spread in (7, 8):
        with editions.keeping_released():
            with editing(rubrics / "henle.yaml") as entries:
                entries.update(spread=spread, rules=[])
            with editing(rubrics / "marking/instructors.yaml") as entries:
                entries["rules"] = []
                for row in entries["measures"].values():
                    row["good"] += 0.01
    assert {path.stem for path in set(rubrics.rglob("*.yaml")) - before} == set(live)
    assert {edition: editions.fingerprint(edition) for edition in live} == released
    assert editions.fingerprint(builtin.latest_edition("rubrics", "henle")) != released[live[0]]
