import pytest

from assessor import api
from assessor.reports.views.grade import grade_view
from tests.tui.driving import driven, using


@driven
async def test_a_file_opens_its_piece_with_the_commands_grade(shelf):
    grade = api.grade(shelf / "sonata.mid")
    async with using(shelf / "sonata.mid", size=(140, 70)) as user:
        assert f"Level {grade.level} of" in user.text and f"{grade.score:.2f} points" in user.text
        first, last = grade.hardest[0].first_bar, grade.hardest[0].last_bar
        place = f"bar {first}" if first == last else f"bars {first}-{last}"
        assert f"1 {place}" in user.text and f"The hardest place is {place}" in user.text
        await user.press("escape")
        assert "1 piece" in user.text


@driven
async def test_tempo_and_hands_regrade_the_piece_and_its_row(shelf, rubric):
    file = shelf / "sonata.mid"
    async with using(file, rubric=str(rubric)) as user:
        await user.answer("t", "9000")
        assert "Tempo takes" in user.text
        await user.press("escape")
        await user.answer("t", "240")
        assert user.screen.grade.score == api.grade(file, rubric=rubric, tempo=240).score
        assert "Amber · ● ·" in user.text and "crotchet = 240" in user.text
        await user.press("h", "end", "enter")
        await user.type("C5")
        await user.press("enter")
        both = api.grade(file, rubric=rubric, tempo=240, hands="C5")
        assert user.screen.grade.score == both.score and "hands split at C5" in user.text
        await user.press("escape")
        assert f"{both.level} *" in user.lines[3] and f"{both.score:.2f}" in user.lines[3]


@driven
async def test_bars_grade_a_part_and_all_lists_each_row(shelf):
    file = shelf / "sonata.mid"
    async with using(file, size=(140, 70)) as user:
        assert "reach and leaps" in user.text and "R: right hand" not in user.text
        await user.answer("b", "2-5")
        assert user.screen.grade.score == api.grade(file, bars="2-5").score != api.grade(file).score
        await user.press("a")
        assert "bars 2-5 ·" in user.text and "R: right hand" in user.text


@driven
async def test_an_assumption_names_the_key_that_changes_it(tmp_path):
    file = tmp_path / "tune.abc"
    file.write_text("X:1\nL:1/4\nK:C\n" + "CDEF|GABc|" * 4)
    assert "with --tempo." in " ".join(api.grade(file).assumed)
    async with using(file, size=(100, 90)) as user:
        assert "with the t key." in user.text and "--tempo" not in user.text


@driven
async def test_what_next_and_the_report(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await user.click("Listing", offset=(10, 2))
        await user.click("Listing", offset=(10, 2))
        await user.press("n")
        assert "1 Sonata sonata.mid" in user.text
        await user.press("escape", "x", "enter")
        assert "Amber" in (shelf / "etude.html").read_text()


def test_the_bars_show_each_hand_and_add_up_to_the_score(shelf, rubric):
    grade = api.grade(shelf / "sonata.mid")
    assert sum(one.points for one in grade_view(grade).rubric.measures) == pytest.approx(grade.score)
    grade = api.grade(shelf / "sonata.mid", rubric=rubric)
    right, left = next(one.hands for one in grade_view(grade).rubric.measures if len(one.hands) == 2)
    assert (right.hand, right.value, left.hand, left.value) == (
        "right",
        "16 semitones",
        "left",
        "11 semitones",
    )
    assert (right.share, left.share, right.typical_share) == pytest.approx((0.550, 0.310, 0.858), abs=0.001)
