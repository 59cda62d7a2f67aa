from assessor.music.notes import LEFT
from assessor.music.writing import midi_bytes
from tests.made_up_music import tune
from tests.made_up_practice import bars, session
from tests.tui.driving import driven, using


@driven
async def test_practice_is_drawn_as_bars_against_time(pupil):
    score = tune(4)
    take = session(bars(score, 1, 8, hand=LEFT), *[bars(score, 9, 12, wrong=3)] * 7, bars(score, 1, 14))
    (pupil / "practice.mid").write_bytes(midi_bytes(take.notes))
    async with using(pupil) as user:
        await user.press("2", "P")
        assert "How was the time spent?" in user.text
        await user.answer("o", pupil / "practice.mid")
        assert "Passages played, against time" in user.text
        await user.answer("s", pupil / "score.mid")
        assert "9 attempts at Tune." in user.text
        assert "Never touched: bars 15-16." in user.text
        assert "Bars 9-12 were repeated 7 times" in user.text
        assert any(line.startswith(" 1┤LL") for line in user.lines), user.lines
        await user.answer("x", pupil / "practice.html")
        assert "<polyline" in (pupil / "practice.html").read_text()


@driven
async def test_a_broken_grammar_opens_in_the_editor(pupil):
    (pupil / "own.yaml").write_text("extends: classical\nno_such_key: 1\n")
    async with using(pupil) as user:
        await user.press("2", "P", "g", "end", "enter")
        await user.type(pupil / "own.yaml")
        await user.press("enter")
        assert user.screen.problems[0].line == 2
