"""Whole screens at 80 by 24, as text. After a change of layout, run with UPDATE_SCREENS=1 and read the diff."""

import os
from pathlib import Path

import pytest

from tests.tui.driving import driven, using

SCREENS = {"library": (), "filter": ("l",), "editor": ("e",)}


@pytest.mark.parametrize("name", SCREENS)
@driven
async def test_layout(name, shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await user.press(*SCREENS[name])
        *body, footer = user.lines  # Textual draws the footer in its own way
    stored = Path(__file__).parent / "screens" / f"{name}.txt"
    if os.environ.get("UPDATE_SCREENS"):
        stored.write_text("\n".join(body) + "\n", encoding="utf-8")
    assert body == stored.read_text(encoding="utf-8").splitlines()
    assert footer.endswith("Help" if name == "editor" else "Export")
