"""Files of format version 1 open whole. `test_examples.py` holds them to their stored results."""

import json
import shutil
from functools import cache

import pytest
import yaml

from tests.pinned import results
from tests.pinned.doors import EXAMPLES, VERSION_1, answer, printed
from tests.pinned.examples import PIECES, STORED_GRAMMARS, STORED_RUBRICS, grades, lessons

# Settings that a migration moves: the place in a version 1 file, and the place today.
MOVED: dict[str, str] = {}

# Those that it turns into others or withdraws, which tests/listening/test_grammar_versions.py follows.
MIGRATED = ("/terms/", "/long_notes", "/speed_limit", "/notes_first", "/blame_written")
MIGRATED += ("/rubato/pedalled", "/pedal_chords", "/swell_chords")

NO_SETTINGS = ("version", "extends", "description")
CHILDREN = [file for file in (*STORED_RUBRICS, *STORED_GRAMMARS) if "\nextends:" in file.read_text()]


def kind_of(file):
    return file.name.partition("-")[0]


def stored(file):
    """A file's entries, with `1:3` as text and not as a number in base 60."""
    return typed(yaml.load(file.read_text(), yaml.CBaseLoader))


def typed(value):
    if isinstance(value, dict):
        return {key: typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item) for item in value]
    try:
        return json.loads(value or "null")
    except ValueError:
        return value


def settings(entries, place=""):
    """Each value by its place, such as `/score/slight`. Lists are numbered."""
    if not isinstance(entries, dict | list):
        return {place: entries}
    inside = entries.items() if isinstance(entries, dict) else enumerate(entries)
    return {path: value for key, item in inside for path, value in settings(item, f"{place}/{key}").items()}


@cache
def outcome(file):
    cases = grades("--rubric", file, pieces=PIECES[1:5]) if kind_of(file) == "rubric" else lessons(file)
    return [run() for run in cases.values()]


@pytest.fixture
def copies(tmp_path):
    return shutil.copytree(VERSION_1, tmp_path / "elsewhere")


def test_no_stored_file_has_gone():
    assert (len(STORED_RUBRICS), len(STORED_GRAMMARS), len(CHILDREN)) == (4, 6, 6)


@pytest.mark.parametrize("file", [*STORED_RUBRICS, *STORED_GRAMMARS], ids=lambda file: file.stem)
def test_every_stored_setting_is_kept(file):
    printed(kind_of(file), "check", file)
    shown = settings(answer(kind_of(file), "show", file))
    entries = {key: value for key, value in stored(file).items() if key not in ("version", "extends")}
    for place, value in settings(entries).items():
        if any(part in place for part in MIGRATED):
            continue
        today = MOVED.get(place, place)
        if value is None:
            assert shown.get(today) is None, place
            assert not [path for path in shown if path.startswith(f"{today}/")], place
        elif place == "/pitch/table":
            assert shown[today].endswith(value)
        else:
            assert shown.get(today) == value, place


@pytest.mark.parametrize(
    ("file", "section"),
    [
        pytest.param(file, section, id=f"{file.stem}: {section}")
        for file in CHILDREN
        for section in stored(file)
        if section not in NO_SETTINGS
    ],
)
def test_every_section_of_a_child_takes_effect(file, section, copies):
    entries = stored(file)
    del entries[section]
    (copies / file.name).write_text(yaml.safe_dump(entries, sort_keys=False))
    assert outcome(copies / file.name) != outcome(file)


@pytest.mark.parametrize("name", ["rubric-child.yaml", "grammar-style.yaml", "grammar-fitted-verdict.yaml"])
def test_files_that_belong_together_can_be_moved_together(name, copies):
    assert outcome(copies / name) == outcome(VERSION_1 / name)


def test_a_second_opinion_comes_from_the_stored_weights(tmp_path):
    model = json.loads((VERSION_1 / "dbn-elm.json").read_text())
    model["output"] = [row[::-1] for row in model["output"]]
    (tmp_path / "upside-down.json").write_text(json.dumps(model))
    piece = EXAMPLES / "moonlight-finale.krn"
    assert results.second_opinion(piece, VERSION_1 / "dbn-elm.json") == "Book 3"
    assert results.second_opinion(piece, tmp_path / "upside-down.json") == "Book 1"
