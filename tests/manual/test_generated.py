"""The reference, and the output that the guides show, are those of today's code."""

import pytest

from docs.generate import COMMAND, PAGES, ROOT, TRANSCRIBED, reference_page
from docs.transcripts import rerun


@pytest.mark.parametrize("name", PAGES)
def test_the_reference_is_current(name):
    page = (ROOT / f"docs/reference/{name}.md").read_text(encoding="utf-8")
    assert page == reference_page(name), f"run {COMMAND}"


@pytest.mark.parametrize("name", TRANSCRIBED)
def test_the_output_shown_is_current(name, tmp_path):
    page = (ROOT / name).read_text(encoding="utf-8")
    assert page == rerun(page, tmp_path), f"run {COMMAND}"
