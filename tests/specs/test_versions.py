import pytest

from assessor.specs.fields import Strict
from assessor.specs.loading import Kind, load, problems_of
from assessor.specs.parsing import parse_document
from assessor.specs.schema import json_schema
from assessor.specs.versions import move
from assessor.specs.writing import resolved_text, starter_text


class Timing(Strict):
    tolerance: float
    order: int


class Style(Strict):
    timing: Timing


def rename_slack(data):
    move(data, ["slack"], ["tolerance"])


def gather_timing(data):
    for name in ("tolerance", "order"):
        move(data, [name], ["timing", name])


STYLE = Kind("style", "rubrics", Style, migrations=(rename_slack, gather_timing))
WHOLE = {
    1: "version: 1\nslack: 0.1\norder: 3\n",
    2: "version: 2\ntolerance: 0.1\norder: 3\n",
    3: "version: 3\ntiming: {tolerance: 0.1, order: 3}\n",
}
CHILD = {1: "slack: 0.2", 2: "tolerance: 0.2", 3: "timing: {tolerance: 0.2}"}


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(text, name="f.yaml"):
        (tmp_path / name).write_text(text)
        return name

    return write


def problems(name):
    return [str(problem) for problem in problems_of(STYLE, name)]


@pytest.mark.parametrize("text", [*WHOLE.values(), "slack: 0.1\norder: 3", WHOLE[2].replace("2", "'2'")])
def test_every_version_opens_whole(write, text):
    assert load(STYLE, write(text)).timing == Timing(tolerance=0.1, order=3)


@pytest.mark.parametrize("parent", WHOLE)
@pytest.mark.parametrize("child", CHILD)
def test_a_child_and_its_parent_may_be_of_any_versions(write, child, parent):
    write(WHOLE[parent], "base.yaml")
    name = write(f"version: {child}\nextends: base.yaml\n{CHILD[child]}")
    assert load(STYLE, name).timing == Timing(tolerance=0.2, order=3)


def test_a_moved_entry_keeps_its_file_and_line(write):
    write("version: 1\norder: 3\n\nslack: wide", "base.yaml")
    assert problems(write("version: 2\nextends: base.yaml\norder: many")) == [
        'base.yaml:4: timing > tolerance: expected a number, found "wide"',
        'f.yaml:3: timing > order: expected a whole number, found "many"',
    ]


def test_an_old_name_is_unknown_in_a_later_version(write):
    (problem,) = problems(write(WHOLE[3] + "slack: 1"))
    assert problem.startswith("f.yaml:3: slack: unknown setting")


@pytest.mark.parametrize(
    ("version", "end"),
    [("4", "4; upgrade assess to open it"), ("0", "0"), ("1.5", "1.5"), ("true", "true"), ("[1]", "a list")],
)
def test_an_unknown_version_is_refused_in_the_file_that_has_it(write, version, end):
    write(f"new: 1\nversion: {version}", "base.yaml")
    assert problems(write("extends: base.yaml")) == [
        f"base.yaml:2: version: this release reads versions 1 to 3, found {end}"
    ]


def test_files_are_written_in_the_latest_version(write, tmp_path):
    old = load(STYLE, write(WHOLE[1]))
    assert resolved_text(STYLE, old) == "version: 3\ntiming:\n  tolerance: 0.1\n  order: 3\n"
    assert json_schema(STYLE)["properties"]["version"]["enum"] == [1, 2, 3]


@pytest.mark.parametrize("parent", WHOLE)
def test_a_starter_has_the_version_of_the_lines_that_it_offers(write, tmp_path, parent):
    starter = starter_text(STYLE, "base.yaml", tmp_path / write(WHOLE[parent], "base.yaml"))
    _, settings = starter.split("\n\n")
    uncommented = starter.replace(settings, settings.replace("# ", "").replace("0.1", "0.2"))
    assert load(STYLE, write(uncommented)).timing == Timing(tolerance=0.2, order=3)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a: {x: 1, y: 2}", {"a": {"y": 2}, "b": {"c": {"x": 1}}}),
        ("a: {x: 1}\nb: {z: 3}", {"b": {"z": 3, "c": {"x": 1}}}),
        ("a: {x: null}", {"b": {"c": {"x": None}}}),
        ("a: {y: 2}", {"a": {"y": 2}}),
        ("a: 5", {"a": 5}),
        ("a: {x: 1}\nb: 5", {"a": {"x": 1}, "b": 5}),
        ("a: {x: 1}\nb: {c: {x: 2}}", {"a": {"x": 1}, "b": {"c": {"x": 2}}}),
    ],
)
def test_moving_an_entry_loses_nothing(text, expected):
    data, _ = parse_document(text, "f.yaml")
    move(data, ["a", "x"], ["b", "c", "x"])
    assert data == expected
