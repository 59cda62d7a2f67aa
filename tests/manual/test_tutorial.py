"""The tutorial, step by step as it is written. In its output, `...` stands for any text."""

import re
import shlex
from pathlib import Path

import pytest

TUTORIAL = Path(__file__).parents[2] / "docs/designers/tutorial.md"
STEP = re.compile(r"```(\w+)\n(.*?)```|Change `([^`]+)` to `([^`]+)`", re.DOTALL)


def test_the_tutorial_runs_from_start_to_end(assess, tmp_path, monkeypatch):
    pytest.importorskip("scipy")
    monkeypatch.chdir(tmp_path)
    ours = Path("ours.yaml")

    def run(line):
        command, _, output = line.partition(" > ")
        program, *arguments = shlex.split(command)
        if program == "cd":
            return monkeypatch.chdir(*arguments)
        status, out, err = assess(*arguments)
        assert program == "assess" and status == ("there is no level" in out), (line, out, err)
        if output:
            Path(output).write_text(out)
        return " ".join(out.split())

    for language, block, old, new in STEP.findall(TUTORIAL.read_text()):
        if old:
            ours.write_text(ours.read_text().replace(old, new))
        elif language == "yaml":
            ours.write_text(block)
        elif language == "sh":
            for line in block.splitlines():
                run(line)
        else:
            for shown in block.split("$ ")[1:]:
                line, _, expected = shown.partition("\n")
                parts = (re.escape(" ".join(part.split())) for part in expected.split("..."))
                assert re.match(".*".join(parts), run(line)), line
    assert Path("audit.html").is_file()
    assert "compound time" in Path("next-year.yaml").read_text()
