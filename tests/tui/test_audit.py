import json

import pytest

from tests.library.test_audit import RUBRIC
from tests.school import write_school
from tests.tui.driving import driven, using


@driven
async def test_a_sheet_is_audited_and_follows_the_editor(tmp_path):
    sheet = write_school(tmp_path, each=2)
    sheet.write_text(sheet.read_text().replace("3-0.mid,Book 3", "3-0.mid,Book 2"))
    (tmp_path / "ours.yaml").write_text(RUBRIC)
    async with using(tmp_path, rubric=str(tmp_path / "ours.yaml")) as user:
        await user.press("a")
        await user.answer("o", "labels.csv")
        assert "1 of 6 pieces is misplaced" in user.text
        await user.answer("x", "audit.json")
        assert sum(row["misplaced"] for row in json.loads((tmp_path / "audit.json").read_text())) == 1
        await user.press("e")
        await user.type("spread: 2\n")
        assert "No piece is misplaced" in user.text


@driven
async def test_fitting_asks_what_the_sheet_leaves_open_and_its_rubric_is_then_in_use(tmp_path):
    pytest.importorskip("scipy")
    sheet = write_school(tmp_path, each=3)
    text = sheet.read_text().replace("level", "Grade,Level")
    for book, name in enumerate(("Red", "Amber", "Green"), 1):
        text = text.replace(f"Book {book}", f"{name},7")
    sheet.write_text(text)
    async with using(tmp_path) as user:
        await user.press("a")
        await user.answer("f", "labels.csv")
        await user.press("enter")
        assert "Which column?" in user.text
        await user.press("enter")
        assert "Red; Amber; Green" in user.text
        await user.press("enter")
        assert "Wrote labels-fitted.yaml" in user.text
        await user.press("escape")
        assert "No piece is misplaced (9 checked). The rubric (labels-fitted) agrees" in user.text
