"""Follow a page's commands as its reader would."""

import io
import os
import re
import shlex
import shutil
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from assessor.cli.main import main

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def run(line: str, status: int = 0) -> str:
    """What a line of shell prints. Installing and the terminal UI are passed over."""
    command, _, file = line.partition(" > ")
    out, err = io.StringIO(), io.StringIO()
    match shlex.split(command, comments=True):
        case ["cd", folder]:
            os.chdir(folder)
        case ["mkdir", "-p", *folders]:
            for folder in folders:
                Path(folder).mkdir(parents=True)
        case ["cp", source, target]:
            shutil.copy(source, target)
        case ["assess", *arguments] if arguments[:1] != ["ui"]:
            with redirect_stdout(out), redirect_stderr(err):
                assert main(arguments) == status, f"{line}\n{out.getvalue()}{err.getvalue()}"
    if file:
        Path(file).write_text(out.getvalue(), encoding="utf-8")
    return out.getvalue()


def _shown_again(shown: str) -> str:
    """A command with its output. If that ends in `...`, as many paragraphs are kept as were shown."""
    line, _, before = shown.partition("\n")
    output = run(line)
    if before.endswith("...\n"):
        output = "\n\n".join(output.rstrip().split("\n\n")[: before.count("\n\n") + 1]) + "\n...\n"
    return f"$ {line}\n{output}"


def _block_again(block: re.Match[str]) -> str:
    language, text = block.groups()
    if language == "console":
        text = "".join(map(_shown_again, re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]))
    elif language == "sh":
        for line in text.splitlines():
            run(line)
    return f"```{language}\n{text}```"


def rerun(page: str, folder: Path) -> str:
    """The page with the output that its `console` blocks give today, starting in an empty folder."""
    settings = {"ASSESS_CACHE_DIR": str(folder / ".cache"), "ASSESS_NOTE_NAMES": "british"}
    with chdir(folder), patch.dict(os.environ, settings):
        return BLOCK.sub(_block_again, page)
