import os

import pytest

from assessor.errors import InputError
from assessor.grading.rubric import RUBRIC
from assessor.listening.grammar import load_grammar
from assessor.specs.fields import Strict, Text
from assessor.specs.loading import MAX_ANCESTORS, Kind, load, problems_of
from assessor.specs.problems import MAX_PROBLEMS
from assessor.specs.saving import OWN, save
from assessor.specs.schema import json_schema
from assessor.specs.writing import relocated


class Timing(Strict):
    tolerance: float
    order: int


class Style(Strict):
    name: Text = ""
    timing: Timing


STYLE = Kind("style", "rubrics", Style)
WHOLE = "version: 1\ntiming:\n  tolerance: 0.1\n  order: 3\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "base.yaml").write_text(WHOLE)
    return tmp_path


def problems(folder, text):
    (folder / "f.yaml").write_text(text)
    return [str(problem) for problem in problems_of(STYLE, "f.yaml")]


@pytest.mark.parametrize("parent", ["../base.yaml", "..\\base.yaml", "../base"])
def test_extends_is_relative_to_the_file_that_names_it(folder, parent):
    (folder / "inner").mkdir()
    (folder / "inner" / "child.yaml").write_text(f"extends: {parent}\nname: 1.50\ntiming: {{order: 4}}")
    assert load(STYLE, "inner/child.yaml") == Style(name="1.50", timing=Timing(tolerance=0.1, order=4))


def test_every_problem_comes_at_once_in_file_order(folder):
    text = "nmae: x\ntiming:\n  tolerance: 0,1\n  order: '3'\n  order: 4\n"
    assert problems(folder, text) == [
        "f.yaml:1: nmae: unknown setting; did you mean name?",
        'f.yaml:3: timing > tolerance: expected a number, found "0,1"; use a decimal point',
        'f.yaml:4: timing > order: expected a whole number, found "3"; remove the quotation marks',
        "f.yaml:5: order appears twice; the first is on line 4",
    ]


@pytest.mark.parametrize(
    ("timing", "message"),
    [
        ("{tolerance: 0,5, order: 3}", "use a decimal point, not a comma"),
        ("{tolerance: 1, order:3}", "put a space after the colon"),
        ("{tolerance: true, order: 3}", "expected a number, found true"),
        ("{tolerance: 1e999, order: 3}", "expected a number of ordinary size"),
        ("{tolerance: 1, order: 2.5}", "expected a whole number, found 2.5"),
        ("{tolerance: 1}", "order is missing"),
        ("[1]", "found a list"),
    ],
)
def test_a_typing_slip_is_named(folder, timing, message):
    assert message in "\n".join(problems(folder, f"timing: {timing}"))


def test_a_parents_problem_is_placed_in_the_parent(folder):
    (folder / "base.yaml").write_text(WHOLE.replace("0.1", "wide"))
    assert problems(folder, "extends: base.yaml\ntiming: {order: 2}") == [
        'base.yaml:3: timing > tolerance: expected a number, found "wide"'
    ]


def test_a_missing_parent_does_not_hide_the_files_own_problems(folder):
    assert problems(folder, "extends: henel\ntiming: {ordr: 2}") == [
        "f.yaml:1: extends: henel: no such file or built-in style; did you mean henle?",
        "f.yaml:2: timing > ordr: unknown setting; did you mean order?",
    ]


def test_a_cycle_is_named(folder):
    (folder / "base.yaml").write_text("extends: f.yaml")
    assert problems(folder, "extends: base.yaml") == [
        "base.yaml:1: extends: f.yaml: makes a cycle: f.yaml -> base.yaml -> f.yaml"
    ]


def test_a_chain_is_limited(folder):
    (folder / "0.yaml").write_text(WHOLE)
    for number in range(1, MAX_ANCESTORS + 2):
        (folder / f"{number}.yaml").write_text(f"extends: {number - 1}.yaml")
    assert load(STYLE, f"{MAX_ANCESTORS}.yaml").timing.order == 3
    assert "beyond the limit" in str(problems_of(STYLE, f"{MAX_ANCESTORS + 1}.yaml"))


@pytest.mark.parametrize("parent", ["[a, b]", "x" * 5000, '"a\\0b"', ".", "true"])
def test_an_impossible_parent_is_one_problem(folder, parent):
    (problem,) = problems(folder, f"extends: {parent}")
    assert problem.startswith("f.yaml:1: extends: ")


def test_a_later_version_is_refused_before_anything_else(folder):
    assert problems(folder, "version: 2\nnew: 1") == [
        "f.yaml:1: version: this release reads version 1, found 2; upgrade assess to open it"
    ]


def test_a_flood_of_problems_is_cut_short(folder):
    assert len(problems(folder, WHOLE + "".join(f"key{n}: 1\n" for n in range(20_000)))) == MAX_PROBLEMS


def test_the_schema_needs_every_entry_only_without_extends():
    jsonschema = pytest.importorskip("jsonschema")
    validator = jsonschema.Draft7Validator(json_schema(STYLE))
    assert validator.is_valid({"version": 1, "name": 3, "timing": {"tolerance": 0.1, "order": 3}})
    assert validator.is_valid({"extends": "base.yaml", "timing": {"order": 3}})
    assert not validator.is_valid({"timing": {"order": 3}})
    assert not validator.is_valid({"extends": "base.yaml", "timing": {"ordr": 3}})
    assert not validator.is_valid({"extends": "base.yaml", "timing": {"order": "three"}})


def test_saving_replaces_a_file_only_when_asked_and_leaves_nothing_behind(folder):
    with pytest.raises(InputError, match="already exists"):
        save(folder / "base.yaml", "new", OWN, overwrite=False)
    assert (folder / "base.yaml").read_text() == WHOLE
    (folder / "base.yaml").chmod(0o600)
    (folder / "link.yaml").symlink_to("base.yaml")
    save(folder / "link.yaml", "new", OWN, overwrite=True)
    assert (folder / "base.yaml").read_text() == "new"
    assert (folder / "base.yaml").stat().st_mode & 0o777 == 0o600
    assert sorted(path.name for path in folder.iterdir()) == ["base.yaml", "link.yaml"]


@pytest.mark.parametrize(
    ("name", "cause"), [(".", "is a folder"), ("no/f.yaml", "folder does not exist"), ("x" * 300, "too long")]
)
def test_an_impossible_destination_is_refused(folder, name, cause):
    with pytest.raises(InputError, match=cause):
        save(folder / name, "text", OWN, overwrite=True)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_only_an_ordinary_file_is_ever_replaced(folder):
    os.mkfifo(folder / "pipe")
    with pytest.raises(InputError, match="is a pipe or a device"):
        save(folder / "pipe", "text", OWN, overwrite=True)


@pytest.mark.parametrize(
    "text",
    ["extends: {}  # mine\nspread: 1\n", "extends:\n  {}\nspread: 1\n", "{{spread: 1, extends:\t{}}}\n"],
)
def test_a_file_that_is_saved_elsewhere_keeps_its_parent_and_its_layout(text, tmp_path):
    (tmp_path / "école.yaml").write_text("extends: henle\n")
    moved = relocated(
        RUBRIC, text.format("école.yaml"), tmp_path / "own.yaml", tmp_path / "shelf" / "own.yaml"
    )
    assert moved == text.format('"../école.yaml"')


def test_settings_are_frozen_and_equal_only_with_their_private_attributes():
    grammar = load_grammar()
    assert grammar == load_grammar() != grammar.named("other")
    with pytest.raises(AttributeError, match="frozen"):
        grammar.shortest.notes = 1
