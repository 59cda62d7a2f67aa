import pytest

from tests.library.takes import MINUET, halting, save_score, weekly
from tests.made_up_music import perform, tune
from tests.tui.driving import driven, using


@pytest.fixture
def studio(tmp_path):
    folder = tmp_path / "studio"
    save_score(folder / "scores/minuet.mid", MINUET)
    save_score(folder / "scores/long.mid", tune(7, bars=24))
    weekly(folder / "Ana", "Minuet", [halting(MINUET, 8, 20, 32), perform(MINUET)])
    weekly(folder / "Ben", "Minuet", [perform(MINUET), halting(MINUET, 8, 20, 32)])
    return folder


@driven
async def test_a_studio_opens_on_its_pupils_and_leads_to_their_takes(studio, rubric):
    async with using(studio, rubric=str(rubric)) as user:
        assert "Ben needs attention. 1 of 2 pupils is improving." in user.text
        assert "Minuet is slipping" in user.text
        await user.press("f", "enter")
        assert sorted(path.name for path in studio.glob("Families */*")) == ["Ana.html", "Ben.html"]
        await user.press("down")
        await user.answer("n", studio / "scores")
        await user.press("enter")
        assert "long.mid" in user.text
        await user.press("escape", "enter")
        assert "Improving: the take of 2026-01-08" in user.text


@driven
async def test_history_hands_several_pupils_to_the_studio(studio, shelf):
    async with using(shelf) as user:
        await user.press("3")
        await user.answer("o", studio)
        await user.press("enter")
        assert "Ben needs attention." in user.text
