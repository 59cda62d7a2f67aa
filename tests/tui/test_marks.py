import json

import pytest

from assessor import api
from tests.tui.driving import driven, using
from tests.tui.test_lesson import NEW, OLD, choose_takes


@driven
async def test_the_lessons_takes_are_marked_by_a_rubric_that_can_be_switched_and_edited(pupil):
    sheet = api.mark([pupil / OLD, pupil / NEW], score=pupil / "score.mid", marking="exam")
    async with using(pupil) as user:
        await choose_takes(user)
        await user.press("m")
        assert "2 takes" in user.text and "out of 100" in user.text
        await user.press("r", "up", "enter")
        assert "out of 30" in user.text
        await user.answer("x", "marks.json")
        totals = [one["total"] for one in json.loads((pupil / "marks.json").read_text())]
        assert totals == pytest.approx([one.mark.total for one in sheet.takes])
        await user.press("e")
        assert "No problems" in user.text and "changed no mark" in user.text
        user.screen.area.insert("attempt: 15\n", (0, 0))
        await user.press("right")
        assert f"{sheet.takes[0].mark.summary} →" in user.text
        await user.press("ctrl+z", "escape", "escape")
        assert user.screen.heard.result.marks[0].out_of == 30
