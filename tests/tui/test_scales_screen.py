import json

from assessor import api
from assessor.reports.scales import scales_text
from tests.listening.test_scales import D_WITH_C_NATURALS, saved
from tests.tui.driving import driven, using


@driven
async def test_a_takes_scales_are_judged_against_what_was_asked_for_and_saved(tmp_path):
    saved(tmp_path / "d.mid", D_WITH_C_NATURALS)
    async with using(tmp_path) as user:
        await user.press("2", "k")
        assert "How were the scales?" in user.text
        await user.answer("o", "d.mid")
        assert "C natural instead of C sharp" in user.text
        await user.answer("a", "g major")
        assert "G major was asked for" in user.text
        await user.answer("x", "scales.json")
    assert json.loads((tmp_path / "scales.json").read_text())["not_heard"] == ["G major"]


@driven
async def test_a_narrow_screen_wraps_the_report_and_loses_no_word(tmp_path):
    saved(tmp_path / "d.mid", D_WITH_C_NATURALS)
    async with using(tmp_path, size=(70, 50)) as user:
        await user.press("2", "k")
        await user.answer("o", "d.mid")
        assert set(scales_text(api.scales(tmp_path / "d.mid")).replace("-", " ").split()) <= set(
            user.text.replace("-", " ").split()
        )
