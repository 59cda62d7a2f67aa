"""`assess practice`, and what the other commands make of a stretch of practice."""

import csv
import io
import json

import pytest

import assessor
from assessor.music.notes import LEFT
from assessor.music.writing import midi_bytes
from tests.made_up_music import tune
from tests.made_up_practice import bars, session

SCORE = tune(1, bars=32)


@pytest.fixture
def folder(tmp_path):
    """Two scores and a recording that practises one of them."""
    for name, score in (("tune", SCORE), ("other", tune(2))):
        content = midi_bytes(score.notes, one_track=False, tempo_bpm=120, title=f"<b>{name}")
        (tmp_path / f"{name}.mid").write_bytes(content)
    take = session(bars(SCORE, 1, 8, hand=LEFT), *[bars(SCORE, 21, 24, wrong=3)] * 14, bars(SCORE, 1, 28))
    (tmp_path / "take.mid").write_bytes(midi_bytes(take.notes))
    return tmp_path


def test_the_summary_names_the_best_run_the_untouched_bars_and_the_habit(assess, folder):
    status, out, err = assess("practice", folder / "take.mid", "--score", folder)
    assert (status, err) == (0, "")
    assert out.startswith(
        "4 minutes of practice: 16 attempts at <b>tune.\nBest run-through: bars 1-28, at 2:45-3:41"
    )
    assert "Never touched: bars 29-32." in out
    assert "Bars 21-24 were repeated 14 times" in out
    assert (
        assess("practice", folder, "--score", folder).out == out
    )  # from the cache, and passing over the scores


def test_json_csv_and_the_api_agree(assess, folder):
    arguments = ("practice", folder / "take.mid", "--score", folder / "tune.mid", "--format")
    data = json.loads(assess(*arguments, "json").out)
    rows = list(csv.DictReader(io.StringIO(assess(*arguments, "csv").out)))
    practice = assessor.practice(folder / "take.mid", score=folder / "tune.mid")
    first = {
        "file": str(folder / "take.mid"),
        "score": str(folder / "tune.mid"),
        "first_bar": "1",
        "hands": "left",
    }
    assert first.items() <= data["attempts"][0].items()
    assert first.items() <= rows[0].items()
    assert len(rows) == len(data["attempts"]) == len(practice.attempts) == 16
    assert {"first_bar": "21", "last_bar": "24", "attempts": 15}.items() <= data["passages"][-2].items()
    assert (data["best"]["last_bar"], data["advice"][0]["cause"]) == ("28", "repeats_no_cleaner")
    assert data["pieces"][0]["untouched"] == [{"first_bar": "29", "last_bar": "32"}]


def test_the_page_draws_each_attempt_and_keeps_text_as_text(assess, folder):
    assess("practice", folder / "take.mid", "--score", folder, "--html", folder / "page.html")
    page = (folder / "page.html").read_text()
    assert page.count("<polyline") == 16
    assert "&lt;b&gt;tune" in page
    assert "<b>" not in page


def test_a_bad_file_costs_only_itself(assess, folder):
    (folder / "empty.mid").touch()
    status, out, err = assess("practice", folder / "empty.mid", folder / "take.mid")
    assert (status, err) == (1, f"assess: {folder / 'empty.mid'}: is empty\n")
    assert "Without a score" in out
    assert assess("practice", folder / "take.mid", "--score", folder / "none.mxl").err.endswith(
        "no such file\n"
    )


def test_a_single_note_is_too_little(assess, folder):
    (folder / "note.mid").write_bytes(midi_bytes(bars(SCORE, 1, 1)[:1]))
    for score in ((), ("--score", folder)):
        status, out, _ = assess(
            "practice", folder / "note.mid", *score, "--html", folder / "page.html", "--force"
        )
        assert (status, out.splitlines()[0]) == (0, "There is too little playing to take apart.")


def test_many_pieces_and_passages_still_fit_one_screen(assess, tmp_path):
    scores = [tune(seed, bars=24) for seed in range(9)]
    for seed, score in enumerate(scores):
        (tmp_path / f"{seed}.mid").write_bytes(midi_bytes(score.notes, one_track=False, tempo_bpm=120))
    take = session(*(bars(score, first, first + 5, wrong=4) for score in scores for first in (1, 13) * 2))
    (tmp_path / "take.mid").write_bytes(midi_bytes(take.notes))
    lines = assess("practice", tmp_path / "take.mid", "--score", tmp_path).out.splitlines()
    assert "36 attempts at 9 pieces" in lines[0]
    assert (len(lines) < 24, max(map(len, lines)) <= 80, lines[-1]) == (
        True,
        True,
        "There is more with --all.",
    )
    assert (
        len(assess("practice", tmp_path / "take.mid", "--score", tmp_path, "--all").out.splitlines())
        > 36 + 18
    )


@pytest.mark.parametrize("command", ["review", "mark", "progress"])
def test_other_commands_judge_the_best_run_through_and_say_so(assess, folder, command):
    takes = [folder / "take.mid"] * (1 + (command == "progress"))
    out = " ".join(assess(command, *takes, "--score", folder / "tune.mid").out.split())
    assert "take.mid is 4 minutes of practice, so only its best run-through is judged: bars 1-28" in out


def test_a_folder_is_taken_in_order_of_date_and_named_files_as_given(assess, folder):
    (week := folder / "week").mkdir()
    later, earlier = week / "2 April 2026.mid", week / "30 March 2026.mid"
    later.write_bytes(midi_bytes(session(*[bars(SCORE, 17, 24)] * 3).notes))
    earlier.write_bytes(midi_bytes(session(*[bars(SCORE, 17, 24, wrong=4)] * 3).notes))
    score = folder / "tune.mid"
    assert assessor.practice([week], score=score).passages[0].trend == "improving"
    assert assessor.practice([later, earlier], score=score).passages[0].trend == "slipping"
    assert "in this order: 30 March 2026.mid and 2 April 2026.mid." in " ".join(
        assess("practice", week, "--score", score).out.split()
    )
