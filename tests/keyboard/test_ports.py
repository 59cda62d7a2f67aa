import asyncio
import json
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import mido
import pytest

import assessor
from assessor.keyboard.ports import choose
from assessor.keyboard.recording import record
from assessor.music.examples import FOLDER
from assessor.music.reading import read
from tests.keyboard.stand_in import strike, until
from tests.tui.driving import driven, using

TUNE = [60, 62, 64, 65, 67, 65, 64, 62, 60]
ODE = FOLDER / "ode-to-joy.abc"


def pitches(path):
    return read(path).notes["pitch"].tolist() if path.exists() and path.stat().st_size else []


@contextmanager
def recording(path, *options, stdin=subprocess.DEVNULL):
    command = [sys.executable, "-m", "assessor", "record", path, "--format", "json", *options]
    with subprocess.Popen(
        command, stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            assert run.stderr.readline() == "Recording from Stand-in:keys.\n"
            yield run
        finally:
            run.kill()


def test_ports_are_listed_and_one_is_picked_by_part_of_its_name(assess, jack, keys, tmp_path):
    assert json.loads(assess("record", "--list", "--format", "json").out) == [{"port": "Stand-in:keys"}]
    with jack.open_output("organ", client_name="Other"):
        assert choose("input", "ORG").name == "Other:organ"
        status, _, said = assess("record", tmp_path / "a.mid")
    assert status == 2 and "'Stand-in:keys' and 'Other:organ'" in said


def test_no_keyboard_is_one_line(assess, jack, tmp_path):
    said = "assess: no MIDI keyboard was found; plug one in and switch it on\n"
    assert assess("record", tmp_path / "a.mid") == (1, "", said)


def test_a_take_is_never_replaced(assess, tmp_path):
    take = tmp_path / "a.mid"
    take.write_bytes(b"MThd")
    status, _, said = assess("record", take, "--force")
    assert (status, take.read_bytes()) == (1, b"MThd") and "never replaced" in said


def test_silence_ends_a_take_that_starts_at_its_first_note_and_keeps_the_pedals(keys, tmp_path):
    with recording(tmp_path / "a.mid", "--silence", "2") as run:
        keys.send(mido.Message("control_change", control=64, value=127))
        keys.send(mido.Message("control_change", control=67, value=90))
        keys.send(mido.Message("clock"))
        strike(keys, TUNE)
        keys.send(mido.Message("control_change", control=64, value=0))
        review = json.loads(run.communicate(timeout=60)[0])
    take = read(tmp_path / "a.mid")
    assert review["metrics"]["notes"] == len(TUNE)
    assert take.notes["pitch"].tolist() == TUNE and take.notes["onset_seconds"][0] == 0
    assert take.pedal["depth"].tolist() == [127, 0] and take.soft_pedal["depth"].tolist() == [90]


@pytest.mark.parametrize("ending", ["key", "ctrl-c", "kill", "unplug"])
def test_however_it_ends_the_take_is_kept(keys, tmp_path, ending):
    take, (keyboard, terminal) = tmp_path / "a.mid", os.openpty()
    with recording(take, "--silence", "600", stdin=terminal) as run:
        strike(keys, TUNE)
        until(lambda: pitches(take) == TUNE)
        {
            "key": lambda: os.write(keyboard, b"x"),
            "ctrl-c": lambda: run.send_signal(signal.SIGINT),
            "kill": run.kill,
            "unplug": keys.close,
        }[ending]()
        out, said = run.communicate(timeout=60)
    os.close(keyboard), os.close(terminal)
    assert pitches(take) == TUNE
    if ending != "kill":
        assert run.returncode == 0 and json.loads(out)["metrics"]["notes"] == len(TUNE)
        assert ("was unplugged" in said) == (ending == "unplug")


def test_the_bar_is_followed_and_a_name_taken_meanwhile_is_left_alone(keys, tmp_path):
    score, stop, shown = read(ODE), threading.Event(), []
    first_bars = score.notes[score.notes["bar"] < 4]
    with ThreadPoolExecutor() as thread:
        made = thread.submit(
            record, tmp_path / "a.mid", choose("input"), score=score, stop=stop, show=shown.append
        )
        try:
            until(lambda: shown)
            (tmp_path / "a.mid").write_text("another take")
            strike(keys, first_bars["pitch"])
            until(lambda: shown[-1].notes == len(first_bars))
        finally:
            stop.set()
    assert shown[-1].bar == "4"
    assert made.result().file.name == "a (2).mid" and (tmp_path / "a.mid").read_text() == "another take"


def test_nothing_played_writes_nothing(keys, tmp_path):
    stop = threading.Event()
    stop.set()
    with pytest.raises(assessor.InputError, match="nothing was played"):
        assessor.record(tmp_path / "a.mid", stop=stop)
    assert not list(tmp_path.iterdir())


def test_play_sends_the_bars_and_leaves_nothing_down(assess, speaker):
    score, heard = read(ODE), []
    speaker.callback = heard.append
    assert assess("play", ODE, "--bars", "2-3", "--tempo", "600").status == 0
    until(lambda: heard and heard[-1].is_cc(64))
    wanted = score.notes["pitch"][(score.notes["bar"] == 1) | (score.notes["bar"] == 2)].tolist()
    assert [one.note for one in heard if one.type == "note_on"] == wanted
    assert sorted(one.note for one in heard if one.type == "note_off") == sorted(wanted)


@driven
async def test_the_ui_files_a_take_under_its_pupil_and_piece(keys, tmp_path):
    (tmp_path / "Ana").mkdir()
    async with using(tmp_path) as user:
        await user.press("2")
        await user.answer("r", "ana")
        await user.type("Ode/joy")
        await user.pilot.press("enter")
        await asyncio.to_thread(until, lambda: "Waiting for the first note" in user.text)
        await asyncio.to_thread(strike, keys, TUNE)
        await asyncio.to_thread(until, lambda: "9 notes" in user.text)
        await user.press("q")
        (take,) = (tmp_path / "Ana").iterdir()
        assert take.name.startswith("Ode joy 20") and pitches(take) == TUNE
        assert user.screen.files == {"new": take}


@driven
async def test_the_ui_plays_a_spot_until_a_key_stops_it(speaker, tmp_path):
    heard = []
    speaker.callback = heard.append
    async with using(tmp_path) as user:
        await user.press("2", "t", "p")
        assert all(label in user.text for label in ("Old take", "New take", "As written"))
        await user.pilot.press("enter")
        await asyncio.to_thread(until, lambda: any(one.type == "note_on" for one in heard))
        await user.press("x")
        assert "Any key stops" not in user.text
    until(lambda: heard[-1].is_cc(64))
    down, up = ([one.note for one in heard if one.type == kind] for kind in ("note_on", "note_off"))
    assert set(down) == set(up)
