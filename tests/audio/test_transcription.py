"""The real model, on a few seconds of sound that the tests make."""

import json
import os
import shutil
from contextlib import contextmanager

import numpy as np
import pytest

import assessor
from assessor.audio.watching import WATCHER
from assessor.music.reading import read
from assessor.music.writing import midi_bytes
from tests.made_up_music import perform, tune
from tests.tui.driving import driven, using

TUNE = [(0.3 + 0.4 * index, 0.35, pitch) for index, pitch in enumerate((60, 62, 64, 65, 67, 69, 71, 72))]
START = 6.0


def voice(seconds, rate):
    """Syllables whose pitch glides, as in speech."""
    time = np.arange(round(seconds * rate)) / rate
    phase = 2 * np.pi * np.cumsum(120 + 25 * np.sin(4.4 * time) + 12 * np.sin(11 * time)) / rate
    return 0.1 * sum(np.sin(k * phase) / k for k in range(1, 20)) * np.maximum(np.sin(19 * time), 0)


@pytest.fixture(scope="module")
def video(sounds, tmp_path_factory):
    """Talk, a pause, and then a scale on a piano 60 cents flat. It comes with a cache that has heard it."""
    folder = tmp_path_factory.mktemp("video")
    talk = np.pad(voice(2, sounds.RATE), (0, round((START - 2) * sounds.RATE)))
    sound = np.concatenate([talk, sounds.strings(TUNE, cents=-60)])
    tags = {"creation_time": "2026-03-04T12:00:00Z"}
    path, steps = sounds.write(folder / "scale.mov", sound, video=True, tags=tags), []

    @contextmanager
    def watcher(label, total):
        yield lambda: steps.append((label, total))

    token = WATCHER.set(watcher)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ASSESS_CACHE_DIR", str(folder / "cache"))
        read(path)
    WATCHER.reset(token)
    assert steps == [("Listening to scale.mov", 100)] * 100
    return path


@pytest.fixture
def heard(video, monkeypatch):
    monkeypatch.setenv("ASSESS_CACHE_DIR", str(video.parent / "cache"))
    monkeypatch.setattr(
        "assessor.audio.transcriber.transcribe", lambda *_, **__: pytest.fail("transcribed twice")
    )
    return video


def test_a_flat_piano_is_heard_at_its_keys_and_the_talk_is_not(heard):
    take = assessor.transcribe(heard)
    assert take.notes["pitch"].tolist() == [pitch for _, _, pitch in TUNE]
    assert take.notes["onset_seconds"] == pytest.approx([START + onset for onset, _, _ in TUNE], abs=0.05)
    assert take.source == "audio"
    assert any("cents flat (A = 425 Hz)" in sentence for sentence in take.assumed)


def test_the_saved_midi_is_the_same_take_and_is_not_overwritten(heard, assess, tmp_path):
    output = tmp_path / "take.mid"
    done = assess("transcribe", heard, "--output", output, "--format", "json")
    assert json.loads(done.out)["notes"] == len(TUNE)
    saved, direct = read(output), read(heard)
    assert (saved.source, saved.trust, saved.assumed) == ("audio", direct.trust, direct.assumed)
    assert (saved.notes == direct.notes).all()
    assert "already exists" in assess("transcribe", heard, "--output", output).err
    assert "Heard 8 notes from 0:06" in assess("transcribe", heard, "--output", output, "--force").out
    assert "is not a sound or video" in assess("transcribe", output, "--output", tmp_path / "b.mid").err
    assert assess("transcribe", heard, "--output", heard, "--force").status == 1


def test_history_mixes_sound_with_midi_and_takes_the_recordings_own_date(heard, assess, tmp_path):
    shutil.copy(heard, tmp_path / "IMG_0042.MOV")
    assessor.transcribe(heard, tmp_path / "2026-03-09.mid")
    pieces = json.loads(assess("history", tmp_path, "--format", "json").out)["pieces"]
    dates = {(take["date"][:7], take["dated_by"]) for piece in pieces for take in piece["takes"]}
    assert dates == {("2026-03", "recording"), ("2026-03", "name")}


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_the_cache_is_private(video):
    assert {path.stat().st_mode & 0o077 for path in (video.parent / "cache").rglob("*")} == {0}


def test_notes_are_heard_once_across_windows(sounds, tmp_path, monkeypatch):
    monkeypatch.setattr("assessor.audio.transcriber._LONGEST", 218)
    played = [(0.3 + 0.3 * index, 0.25, (60, 64, 67, 72, 69, 65)[index % 6]) for index in range(20)]
    notes = read(sounds.write(tmp_path / "long.wav", sounds.strings(played))).notes
    assert notes["pitch"].tolist() == [pitch for _, _, pitch in played]
    assert notes["onset_seconds"] == pytest.approx([onset for onset, _, _ in played], abs=0.03)


def test_speech_is_refused(sounds, assess, tmp_path):
    done = assess("review", sounds.write(tmp_path / "talk.m4a", voice(3, sounds.RATE)))
    assert done == (1, "", f"assess: {tmp_path / 'talk.m4a'}: holds no piano playing that could be heard\n")


@driven
async def test_the_ui_takes_a_video_and_shows_how_far_it_has_listened(video, monkeypatch):
    said = []
    monkeypatch.setattr("assessor.tui.widgets.welcome.Welcome.say", lambda _, *words: said.append(words))

    def transcribed(path, threads=None):
        with WATCHER.get()("Listening to scale.mov", 2) as advance:
            advance()
        return midi_bytes(perform(tune(1)).notes)

    monkeypatch.setattr("assessor.music.readers.sound.transcribed", transcribed)
    async with using(video.parent) as user:
        await user.press("2")
        await user.answer("n", "scale")
        assert user.screen.heard.result.file == str(video)
        await user.press("w", "enter")
    assert len(read(video.with_suffix(".mid")).notes) == len(tune(1).notes)
    assert ("Listening to scale.mov…", "█" * 15 + "░" * 15 + " 50%") in said
