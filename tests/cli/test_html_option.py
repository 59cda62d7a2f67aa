import json

import pytest

from tests.made_up_music import perform, tune
from tests.reports.pages import parsed, rows, saved, words

COMMANDS = {
    "grade": (["a.mid"], "Difficulty report"),
    "review": (["a.mid"], "Lesson report"),
    "progress": (["a.mid", "b.mid"], "Progress report"),
    "history": (["."], "Term report"),
}


@pytest.fixture(autouse=True)
def lessons(tmp_path, monkeypatch):
    for seed, name in enumerate("ab"):
        saved(perform(tune(), seed=seed), tmp_path / f"{name}.mid")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_page_is_written_beside_the_usual_output_and_replaced_only_by_force(assess, tmp_path, command):
    inputs, kind = COMMANDS[command]
    page, arguments = tmp_path / "page.html", [command, *inputs, "--format", "json"]
    page.write_text("mine")
    refusal = assess(*arguments, "--html", "page.html")
    assert (refusal.status, refusal.out, page.read_text()) == (1, "", "mine")
    assert "already exists" in refusal.err
    done = assess(*arguments, "--html", "page.html", "--force")
    assert (done.status, json.loads(done.out)) == (0, json.loads(assess(*arguments).out))
    assert words(parsed(page.read_text(encoding="utf-8")), "//p[@class='kind']") == [kind]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("destination", ["a.mid", "link.html"])
def test_an_input_is_never_replaced(assess, tmp_path, command, destination):
    before = (tmp_path / "a.mid").read_bytes()
    (tmp_path / "link.html").symlink_to("a.mid")
    assert assess(command, *COMMANDS[command][0], "--html", destination, "--force").status == 1
    assert (tmp_path / "a.mid").read_bytes() == before


@pytest.mark.parametrize("command", ["grade", "review"])
def test_nor_is_an_input_with_an_odd_name(assess, tmp_path, command):
    (tmp_path / "a.mid").rename("take")
    assert (
        "one of the files to be read" in assess(command, "take", "--html", tmp_path / "take", "--force").err
    )
    assert (tmp_path / "take").read_bytes().startswith(b"MThd")


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("destination", "cause"), [("nowhere/page.html", "folder does not exist"), (".", "is a folder")]
)
def test_the_destination_is_checked_before_any_input_is_read(assess, command, destination, cause):
    outcome = assess(command, *(f"missing/{name}" for name in COMMANDS[command][0]), "--html", destination)
    assert (outcome.status, outcome.err.count("\n")) == (1, 1)
    assert cause in outcome.err


def test_a_folder_with_a_refused_file_still_gets_its_page(assess, tmp_path):
    (tmp_path / "empty.mid").touch()
    assert assess("grade", tmp_path, "--html", "page.html").status == 1
    tree = parsed((tmp_path / "page.html").read_text(encoding="utf-8"))
    assert words(tree, "//article//h1") == ["a.mid", "b.mid"]
    assert rows(tree, "Files that could not be used") == [["empty.mid", "is empty"]]


def test_no_page_is_written_when_nothing_could_be_graded(assess, tmp_path):
    assert assess("grade", "missing.mid", "--html", "page.html").status == 1
    assert not (tmp_path / "page.html").exists()
