import json
import re

import numpy as np
import pytest

from assessor import api
from assessor.listening.grammar import load_grammar
from assessor.tui.takes import Takes
from tests.made_up_music import delayed, perform, row_at, tune
from tests.tui.driving import driven, using

OLD, NEW = "tune 2026-01-05.mid", "tune 2026-02-05.mid"


async def choose_takes(user):
    await user.press("2")
    for key, name in (("s", "score"), ("o", "01-05"), ("n", "02-05")):
        await user.answer(key, name)


@driven
async def test_two_takes_show_the_commands_verdict_and_keys_walk_the_spots(pupil):
    judged = api.progress(pupil / OLD, pupil / NEW, score=pupil / "score.mid")
    async with using(pupil) as user:
        await choose_takes(user)
        assert f"▲ {judged.summary}" in user.text and judged.reasons[0] in user.text
        assert "1 of 2 ✓ Fixed, bar 3" in user.text
        assert "".join(user.lines[5:12]).count("x") == 3
        await user.press("right")
        assert "2 of 2 ✓ Fixed" in user.text and re.search("stop|wait", "".join(user.lines[5:12]))
        await user.click("Rolls", offset=(8, 0))
        assert "1 of 2" in user.text
        rolls = user.screen.rolls
        start, seconds = rolls.start, rolls.seconds
        await user.press("full_stop", "plus")
        assert rolls.start > start and rolls.seconds == pytest.approx(seconds / 1.5)
        await user.press("d")
        assert all(reason in user.text for reason in judged.reasons) and "Trouble spots 2 0" in user.text
        await user.answer("x", "lesson.json")
        assert json.loads((pupil / "lesson.json").read_text())["change"] == pytest.approx(judged.change)
        await user.press("x", "enter")
        assert "<svg" in (pupil / "tune 2026-02-05-report.html").read_text()


@driven
async def test_the_example_lesson_shows_a_pupil_who_improved(tmp_path):
    async with using(tmp_path) as user:
        await user.press("2", "t")
        assert "▲ Better" in user.text and "minuet-in-g" in user.screen.files["score"].name


@driven
async def test_one_take_is_reviewed_and_another_piece_is_refused(pupil):
    async with using(pupil) as user:
        await user.press("2")
        await user.answer("o", "01-05")
        assert api.review(pupil / OLD).summary in user.text
        await user.answer("n", "../other.mid")
        assert "That cannot be judged" in user.text and "other.mid" in user.text
        await user.press("c", "end", "enter")
        assert list(user.screen.files) == ["old"] and "! Trouble" in user.text


@driven
async def test_editing_the_grammar_shows_what_moved(pupil):
    grammar = pupil / "lenient.yaml"
    grammar.write_text("extends: classical\n")
    async with using(pupil, grammar=str(grammar), size=(130, 30)) as user:
        await choose_takes(user)
        await user.press("e")
        assert "changed no verdict" in user.text
        await user.type("trouble: {threshold: 900}\n")
        assert user.screen.effect.heard.view.places == () and "Gone ✓ Fixed, bar 3" in user.text
        await user.press("ctrl+s", "escape")
        assert "No passage here needs stopping at" in user.text


@driven
async def test_history_shows_the_trend_and_opens_a_take_as_a_lesson(pupil):
    async with using(pupil) as user:
        await user.press("3", "o", "enter")
        (piece,) = user.screen.history.pieces
        assert piece.trend == "improving" and f"▲ {piece.summary}" in user.text and "2 → 0" in user.text
        await user.answer("x", "term.csv")
        assert len((pupil / "term.csv").read_text().splitlines()) == 4
        await user.press("up", "enter")
        assert {role: path.name for role, path in user.screen.files.items()} == {
            "old": OLD,
            "new": NEW,
            "score": "score.mid",
        }
        assert "▲ Better" in user.text


def test_the_rolls_line_up_across_a_stop_a_restart_and_another_tempo():
    score = tune(5)
    old, new = perform(score, (0, 24), (16, 64), pause=1.0, speed=0.7), delayed(perform(score), 40, 5.0)
    tracks = Takes((old, new), None).hear(load_grammar()).tracks
    for beat in (3, 30, 39, 40, 60):
        onsets = [take.notes["onset_seconds"][row_at(take, beat)] for take in (old, new)]
        places = [track.to_axis((onset,))[0] for track, onset in zip(tracks, onsets, strict=True)]
        assert places[0] == pytest.approx(places[1], abs=0.15)
    for track, take in zip(tracks, (old, new), strict=True):
        seconds = take.notes["onset_seconds"]
        assert (np.diff(track.to_axis(seconds)) >= np.diff(seconds) - 1e-6).all()  # no time is hidden


@driven
async def test_the_tempo_and_the_bars_that_were_asked_for(pupil):
    async with using(pupil) as user:
        await user.press("2")
        await user.answer("o", "01-05")
        await user.answer("s", "score")
        await user.answer("b", "5-8")
        assert "Bars 5-8" in user.text and "No passage here needs stopping at" in user.text
        await user.answer("a", "180")
        assert "It is too slow" in user.text
