import re
import subprocess
import sys
from pathlib import Path

import pytest

import assessor

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_documented_program_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    [program] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.S)
    exec(program)
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("1 ")
    assert any(line.startswith("better ") for line in lines)
    assert lines[-1].startswith("missing.mid: ")


def test_a_refusal_names_the_file_and_the_cause(tmp_path):
    (tmp_path / "empty.mid").touch()
    with pytest.raises(assessor.InputError) as refusal:
        assessor.grade(tmp_path / "empty.mid")
    assert refusal.value.file == str(tmp_path / "empty.mid")
    assert "empty" in refusal.value.cause


def test_importing_the_package_loads_no_library():
    program = "import sys, assessor; print({'numpy', 'pydantic', 'yaml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_in_the_manual_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
