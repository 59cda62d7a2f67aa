"""Decoding, and the refusals that come before the model is run."""

import io
import os
import pickle
import subprocess
import sys
import zipfile
from datetime import datetime

import numpy as np
import pytest

from assessor.audio.checkpoint import read_checkpoint
from assessor.batch.folders import find_music
from assessor.music.readers.sound import is_sound, made_at
from assessor.music.reading import TAKE_SUFFIXES

FORMATS = {
    **dict.fromkeys(("m4a", "mov", "mp4", "mp3", "aac", "wav", "flac", "aiff", "caf", "avi", "wma")),
    **dict.fromkeys(("ogg", "opus", "webm", "mkv"), "libopus"),
}


@pytest.fixture(scope="module")
def chords(sounds):
    return sounds.strings([(0.5 + index, 0.8, pitch + index) for index in range(5) for pitch in (48, 64, 67)])


def refusal(assess, path):
    done = assess("review", path)
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)
    return done.err.removeprefix(f"assess: {path}: ")


@pytest.mark.parametrize("ending", FORMATS)
def test_each_format_is_known_by_its_content_and_decoded_whole(sounds, chords, tmp_path, ending):
    from assessor.audio.decoding import samples

    path = sounds.write(tmp_path / f"a.{ending}", chords, FORMATS[ending], rate=48_000)
    path = path.rename(tmp_path / "http: no ending")
    assert is_sound(path)
    assert sum(map(len, samples(path, 8000))) / 8000 == pytest.approx(len(chords) / sounds.RATE, abs=0.1)


@pytest.mark.parametrize(
    ("name", "options"),
    [("a.m4a", {}), ("a.m4a", {"movflags": "faststart"}), ("a.mp3", {}), ("a.wav", {}), ("a.flac", {})],
)
def test_a_cut_off_file_is_refused(sounds, chords, assess, tmp_path, name, options):
    path = sounds.write(tmp_path / name, chords, options=options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert refusal(assess, path).startswith("is cut off")


def test_each_unusable_recording_gets_its_line(sounds, chords, assess, tmp_path, monkeypatch):
    hiss = np.random.default_rng(0).normal(0, 0.05, len(chords))
    assert refusal(assess, sounds.write(tmp_path / "a.m4a", chords * 0)).startswith("is silent")
    assert refusal(assess, sounds.write(tmp_path / "b.m4a", hiss)).startswith("holds no piano playing")
    assert refusal(assess, sounds.write(tmp_path / "c.mov", None, video=True)) == "is a video with no sound\n"
    for name in ("d.m4a", "d.wav"):
        assert "clipped" in refusal(assess, sounds.write(tmp_path / name, np.clip(chords * 20, -1, 1)))
    monkeypatch.setattr("assessor.audio.decoding.LIMIT_HOURS", 0.001)
    for name in ("e.m4a", "e.aac"):  # the second declares no length
        assert "longer than the limit" in refusal(assess, sounds.write(tmp_path / name, chords))


@pytest.mark.parametrize("cents", [-75, -50, -20, 0, 15])
def test_the_tuning_is_found_over_mains_hum(sounds, cents):
    from assessor.audio.survey import survey

    sound = sounds.strings([(index / 2, 0.5, 55 + 2 * index) for index in range(6)], cents=cents, seconds=20)
    found = survey([sound + 0.02 * np.sin(2 * np.pi * 100 * np.arange(len(sound)) / sounds.RATE)])
    assert found.cents == pytest.approx(cents, abs=4)


def test_silence_is_skipped(sounds):
    from assessor.audio.transcriber import plan_windows

    tones = np.concatenate([np.arange(1000, 2000, 8), np.arange(9000, 9100, 8)])
    windows = plan_windows(tones, 20_000)
    assert [any(start < tone < end for start, end in windows) for tone in tones] == [True] * len(tones)
    assert len(windows) == 3
    assert sum(end - start for start, end in windows) < 1400


def test_windows_are_joined_without_doubling_or_losing_a_strike(sounds):
    from assessor.audio.intervals import INTERVAL
    from assessor.audio.transcriber import Window, join_windows

    first = [(48, 10, 200, 60, True), (60, 168.5, 190, 60, True), (62, 130, 150, 60, True)]
    second = [(48, 0, 150, 60, False), (60, 31.9, 90, 60, True), (62, 3, 14, 60, True), (64, 5, 40, 60, True)]
    joined = join_windows(
        [Window(0, 200), Window(136, 336)], [np.array(one, INTERVAL) for one in (first, second)]
    )
    assert joined[["key", "start", "end"]].tolist() == [
        (48, 10, 286),
        (62, 130, 150),
        (64, 141, 176),
        (60, 168.5, 226),
    ]


def test_the_best_intervals_are_those_of_a_full_search(sounds):
    from assessor.audio.intervals import best_intervals

    random = np.random.default_rng(0)
    starts, ends, alone = (
        random.normal(-0.7, 1, (150, 3)),
        random.normal(0.7, 1, (150, 3)),
        random.normal(-1, 1, 150),
    )
    scores = starts @ ends.T * (np.arange(150) - np.arange(150)[:, None]) + np.diag(alone)
    best = np.zeros(151)
    for start in reversed(range(150)):
        best[start] = max([best[start + 1], *(best[start + 1 : 150] + scores[start, start + 1 :])]) + max(
            alone[start], 0
        )
    assert sum(scores[pair] for pair in best_intervals(starts, ends, alone)) == pytest.approx(best[0])


def test_an_excerpt_is_the_stretch_that_was_asked_for(sounds, chords, tmp_path):
    from assessor.audio.decoding import excerpt, samples

    source = sounds.write(tmp_path / "a.m4a", chords, tags={"title": "Anna at home"})
    (tmp_path / "b.mp3").write_bytes(cut := excerpt(source, 2.25, 4.25))
    heard = np.concatenate(list(samples(tmp_path / "b.mp3", sounds.RATE)))
    assert np.corrcoef(heard[:80_000], chords[round(2.25 * sounds.RATE) :][:80_000])[0, 1] > 0.9
    assert len(heard) / sounds.RATE == pytest.approx(2, abs=0.05)
    assert len(cut) < 14_000
    assert b"Anna" not in cut


@pytest.mark.parametrize(
    ("tags", "when"),
    [
        ({"com.apple.quicktime.creationdate": "2026-03-04T23:30:00-0800"}, datetime(2026, 3, 4, 23, 30)),
        ({"creation_time": "1970-01-02T00:00:00Z"}, None),
        ({"date": "2026"}, None),
    ],
)
def test_a_recordings_own_date(sounds, chords, tmp_path, tags, when):
    options = {"movflags": "use_metadata_tags"}
    assert made_at(sounds.write(tmp_path / "a.mov", chords[:9000], tags=tags, options=options)) == when


def test_without_the_extra_the_command_that_installs_it_is_given(assess, tmp_path, monkeypatch):
    monkeypatch.setattr("assessor.music.readers.sound.can_hear", lambda: False)
    (tmp_path / "take.m4a").write_bytes(b"\0\0\0\x1cftypM4A ")
    assert refusal(assess, tmp_path / "take.m4a").endswith('run: pip install ".[audio]"\n')


def test_only_folders_of_takes_list_sound(tmp_path):
    for name in ("piece.mid", "piece.MP3"):
        (tmp_path / name).touch()
    assert find_music([tmp_path]) == [str(tmp_path / "piece.mid")]
    assert len(find_music([tmp_path], TAKE_SUFFIXES)) == 2


def test_the_runtimes_telemetry_is_off_before_it_is_imported():
    code = "import os, sys, assessor.audio; print(os.environ['ORT_DISABLE_TELEMETRY'], 'onnxruntime' in sys.modules)"
    clean = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    assert subprocess.check_output([sys.executable, "-c", code], env=clean, text=True).split() == [
        "1",
        "False",
    ]


def test_a_checkpoint_cannot_name_code():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("model/data.pkl", pickle.dumps(print))
    with pytest.raises(pickle.UnpicklingError, match=r"builtins\.print"):
        read_checkpoint(file)
