"""What goes wrong around a command gets one line, and never Python's own words."""

import errno
import io
import subprocess
import sys
from pathlib import Path

import pytest

from assessor import api
from assessor.batch.workers import attempt
from assessor.errors import MOST_LISTED
from assessor.music.examples import FOLDER

TAKE = FOLDER / "lesson-old.mid"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


def in_shell(redirection, *arguments):
    program = "from assessor.cli.main import main; raise SystemExit(main())"
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-c", program, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@posix
def test_closed_streams():
    done = in_shell(">&-", "notes", TAKE)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "standard output is closed" in done.stderr
    done = in_shell("<&-", "ui")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "needs a terminal" in done.stderr
    assert "usage" in in_shell("<&-").stdout
    done = in_shell("2>&-", "grade", "missing.mid")
    assert (done.returncode, done.stdout) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [["--version"], ["notes", TAKE, "--format", "json"]])
def test_a_full_disk_under_the_output(arguments):
    done = in_shell(">/dev/full", *arguments)
    assert (done.returncode, done.stderr) == (1, "assess: the disk is full\n")


def test_a_full_disk_leaves_the_old_file_whole(assess, tmp_path, monkeypatch):
    class Filling(io.FileIO):
        def write(self, content):
            super().write(content[:100])
            raise OSError(errno.ENOSPC, "No space left on device")

    def opened(path, mode="r", *rest, usual=Path.open, **options):
        fills = mode == "wb" and path.parent == tmp_path
        return Filling(path, mode) if fills else usual(path, mode, *rest, **options)

    (page := tmp_path / "page.html").write_text("<html>")
    monkeypatch.setattr(Path, "open", opened)
    status, _, err = assess("review", TAKE, "--html", page, "--force")
    assert (status, err) == (1, f"assess: {page}: cannot be written: No space left on device\n")
    assert (list(tmp_path.iterdir()), page.read_text()) == ([page], "<html>")


@pytest.mark.parametrize(
    "command",
    [
        "grade loop",
        "review loop",
        "history loop",
        "grade TAKE --rubric loop",
        "grade TAKE --second-opinion loop",
        "review TAKE --html loop --force",
        "review TAKE --html loop/page.html",
        "rubric new loop --force",
        "examples loop",
    ],
)
def test_a_loop_of_links(assess, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    Path("loop").symlink_to("loop")
    status, _, err = assess(*(TAKE if word == "TAKE" else word for word in command.split()))
    assert (status, err.count("\n")) == (1, 1) and err.startswith("assess: loop")


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (MemoryError("Unable to allocate 1 GiB"), "not enough memory"),
        (ImportError("libx.so: failed to map segment from shared object"), "not enough memory"),
        (KeyError("odd"), "a fault of its own"),
    ],
)
def test_an_unforeseen_failure(assess, monkeypatch, error, said):
    def fail(*arguments, **options):
        raise error

    monkeypatch.delenv("ASSESS_TRACEBACK")
    monkeypatch.setattr(api, "review", fail)
    status, _, err = assess("review", TAKE)
    assert (status, err.count("\n")) == (1, 1)
    for line in (err, attempt(fail).cause):
        assert said in line and "Error" not in line and str(error) not in line


def test_long_lists_of_errors_end_with_a_count(assess, tmp_path):
    for number in range(MOST_LISTED + 7):
        (tmp_path / f"{number}.mid").touch()
    lines = assess("grade", tmp_path, "--jobs", "1").err.splitlines()
    assert (len(lines), lines[-1]) == (MOST_LISTED + 1, "assess: and 7 more")
    (rubric := tmp_path / "long.yaml").write_text(
        "extends: henle\n" + "".join(f"key{n}: 1\n" for n in range(999))
    )
    for said in (assess("grade", TAKE, "--rubric", rubric).err, assess("rubric", "check", rubric).out):
        assert said.count("\n") == MOST_LISTED + 1 and said.endswith("and at least 170 more\n")
