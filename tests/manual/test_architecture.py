"""The architecture's additions of a mark, a descriptor and a metric work when they are made as it shows."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROGRAM = """
import assessor
from assessor.music.reading import read

print(*(mark.kind for mark in read("tune.abc").marks))
print(assessor.grade("corpora/examples/minuet-in-g.musicxml", rubric="rubric.yaml").descriptors[0].value)
print(assessor.review("corpora/examples/lesson-old.mid").metrics["longest_gap"])
"""


def test_the_three_examples_work(tmp_path):
    for folder in ("assessor", "corpora", "grammars", "rubrics"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    for name, diff in re.findall(r"`(assessor/\S+\.py)`[^#]*?```diff\n(.*?)```", page, re.S):
        code = (tmp_path / name).read_text(encoding="utf-8")
        for hunk in diff.split("@@\n"):
            old, new = (
                "".join(line[1:] for line in hunk.splitlines(True) if line[0] != sign) for sign in "+-"
            )
            assert old in code, f"{name} no longer has what docs/architecture.md shows"
            code = code.replace(old, new)
        (tmp_path / name).write_text(code, encoding="utf-8")
    (tmp_path / "tune.abc").write_text('X:1\nL:1/4\nK:C\nCD"^morendo"EF|]\n')
    (tmp_path / "rubric.yaml").write_text(
        "descriptors: {both.shared_strikes: {weight: 1, easy: 0, hard: 99}}\nlevels: {Easy: 0, Hard: 0.5}"
    )
    output = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=tmp_path, text=True)
    marks, shared, longest = output.splitlines()
    assert "morendo" in marks.split() and 30 < float(shared) < 60 and 2 < float(longest) < 4
