"""What holds for every page of the manual."""

import re
import shlex
from pathlib import Path

import pytest

from assessor.cli.main import build_parser

ROOT = Path(__file__).parents[2]
PAGES = {
    page.relative_to(ROOT).as_posix(): page.read_text(encoding="utf-8")
    for page in [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/**/*.md"))]
}
FIGURES = "".join(text for name, text in PAGES.items() if name.count("/") == 1)  # the contributors' pages
every_page = pytest.mark.parametrize("name", PAGES)


def links(name):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[name]):
        yield ((ROOT / name).parent / target).resolve() if target else ROOT / name, anchor


@every_page
def test_links_lead_somewhere(name):
    for linked, anchor in links(name):
        assert linked.exists(), linked
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


def test_the_readme_links_to_every_page():
    linked = {page for page, _ in links("README.md")}
    assert [
        name for name in PAGES if name.startswith("docs/") and (ROOT / name).resolve() not in linked
    ] == []


def test_the_pages_that_code_and_data_name_exist():
    folders = ("assessor", "benchmarks", "corpora", "grammars", "refit", "rubrics")
    files = [file for one in folders for file in (ROOT / one).rglob("*") if file.suffix in (".py", ".yaml")]
    named = {
        page for file in files for page in re.findall(r"docs/[\w/-]+\.md", file.read_text(encoding="utf-8"))
    }
    assert named and named <= PAGES.keys()


@every_page
def test_commands_are_spelt_as_the_program_takes_them(name):
    """Also those that no test can run as written, for want of a keyboard, a cluster or the research data."""
    for line in re.findall(r"^assess (.*)", PAGES[name], re.M) + re.findall(
        r"`assess (\w+ DATA.*?)`", PAGES[name]
    ):
        arguments = shlex.split(line.partition(" > ")[0], comments=True)
        assert build_parser(arguments[:1]).parse_args(arguments).command
    for module in re.findall(r"python -m ([\w.]+)", PAGES[name]):
        path = ROOT / module.replace(".", "/")
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), module


def test_no_user_is_sent_to_the_research_data():
    for name, text in PAGES.items():
        if name.count("/") != 1:
            assert not re.search(r"\.\./shared|\bDATA\b|benchmarks[./]", text), name


def test_the_readmes_figures_are_those_of_the_accuracy_and_speed_pages():
    headlines = PAGES["README.md"].split("## How good it is")[1].split("\n## ")[0]
    figures = re.findall(r"\d[\d.]*%|\d+\.\d+", headlines)
    assert figures and [figure for figure in figures if figure not in FIGURES] == []
