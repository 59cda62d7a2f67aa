"""Decoding, and the refusals that come before the model is run."""

import io
import os
import pickle
import subprocess
import sys
import zipfile
from datetime import datetime
from functools import cache

import numpy as np
import pytest

from assessor.audio.checkpoint import read_checkpoint
from assessor.batch.folders import find_music
from assessor.errors import InputError
from assessor.extras import how_to_install
from assessor.music.readers.sound import is_sound, made_at
from assessor.music.reading import TAKE_SUFFIXES

SECONDS = 3.8
SAVED = {  # with the writer's options
    **{f"a.{ending}": {} for ending in ("m4a", "mov", "mp3", "aac", "wav", "flac", "aiff", "caf")},
    **{f"a.{ending}": {} for ending in ("avi", "wma", "ogg", "opus", "webm", "mkv")},
    "index first.m4a": {"movflags": "faststart"},
    "index first.mov": {"movflags": "faststart"},
    "browser.mp4": {"movflags": "empty_moov", "frag_duration": "1000000"},
    "browser.webm": {"live": "1"},
    "headerless.mp3": {"write_xing": "0", "id3v2_version": "0"},
    "long.wav": {"rf64": "always"},
}


@pytest.fixture(scope="module")
def chords(sounds):
    return sounds.strings([(0.5 + index, 0.8, pitch + index) for index in range(3) for pitch in (48, 64, 67)])


@pytest.fixture(scope="module")
def saved(sounds, chords, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")

    @cache
    def save(name):
        codec = "libopus" if name.endswith(("ogg", "opus", "webm", "mkv")) else None
        tags = {"title": "Anna at home"}
        return sounds.write(folder / name, chords, codec, rate=48_000, tags=tags, options=SAVED[name])

    return save


def refusal(assess, path):
    done = assess("review", path)
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)
    return done.err.removeprefix(f"assess: {path}: ")


def decoded_seconds(path):
    from assessor.audio.decoding import check_ending, samples

    check_ending(path)
    return sum(map(len, samples(path, 8000))) / 8000


@pytest.mark.parametrize("name", SAVED)
def test_each_format_is_known_by_its_content_and_refused_only_if_cut_off(saved, tmp_path, name):
    path, whole = tmp_path / "http: no ending", saved(name).read_bytes()
    path.write_bytes(whole + b"TAG" + bytes(125))
    assert is_sound(path)
    assert decoded_seconds(path) == pytest.approx(SECONDS, abs=0.1)
    path.write_bytes(whole[: len(whole) // 2 - 7])
    with pytest.raises(InputError, match="is cut off"):
        decoded_seconds(path)


def test_tags_need_not_be_utf8(saved, tmp_path):
    (tmp_path / "a.wav").write_bytes(saved("a.wav").read_bytes().replace(b"Anna", b"Zo\xeb "))
    assert decoded_seconds(tmp_path / "a.wav") == pytest.approx(SECONDS, abs=0.1)
    assert made_at(tmp_path / "a.wav") is None


def test_a_cut_off_file_gets_one_line(saved, assess, tmp_path):
    (tmp_path / "a.opus").write_bytes(saved("a.opus").read_bytes()[:15_000])
    assert refusal(assess, tmp_path / "a.opus") == "is cut off before its end; copy it from the phone again\n"


def test_a_flac_with_no_stated_length_is_known_to_be_cut_by_its_last_frame(saved, tmp_path):
    data, path = bytearray(saved("a.flac").read_bytes()), tmp_path / "a.flac"
    data[22:26] = bytes(4)
    path.write_bytes(data)
    assert decoded_seconds(path) == pytest.approx(SECONDS, abs=0.1)
    path.write_bytes(data[: len(data) // 2])
    with pytest.raises(InputError, match="is cut off"):
        decoded_seconds(path)


@pytest.mark.parametrize(
    ("name", "as_saved"),
    [
        pytest.param("a.opus", lambda data: data[: data.rindex(b"OggS")], id="no end-of-stream page"),
        pytest.param("a.wav", lambda data: data[:4] + b"\xff" * 4 + data[8:], id="written to a pipe"),
        pytest.param(
            "a.wav",
            lambda data: data[:4] + (len(data) + 36).to_bytes(4, "little") + data[8:],
            id="miscounted",
        ),
        pytest.param("a.m4a", lambda data: data + b"a maker's trailer", id="trailer"),
        pytest.param("a.aac", lambda data: data + bytes(3000), id="padded"),
    ],
)
def test_a_recorders_untidy_ending_is_no_cut(saved, tmp_path, name, as_saved):
    (tmp_path / name).write_bytes(as_saved(saved(name).read_bytes()))
    assert decoded_seconds(tmp_path / name) > SECONDS - 1


def test_an_mp3_may_stop_in_mid_frame_once_the_playing_is_over(sounds, chords, tmp_path):
    path = sounds.write(tmp_path / "a.mp3", np.pad(chords, (0, sounds.RATE)), options={"write_xing": "0"})
    path.write_bytes(path.read_bytes()[:-300])
    assert decoded_seconds(path) > SECONDS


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


@pytest.mark.parametrize("cents", [-65, -50, -20, 0, 16])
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


def test_a_note_too_short_to_ring_is_kept_amid_playing_or_in_a_chord(sounds):
    from assessor.audio.transcriber import played

    talk, chord, ringing, staccato = [0.2, 0.9, 0.91, 3.5], [4.0, 4.01, 4.02], [5.0, 7.0], [6.0]
    starts = np.sort([*talk, *chord, *ringing, *staccato, 8.0])
    rings = np.isin(starts, ringing)
    kept = played(starts, starts + np.where(rings, 0.5, 0.04), rings)
    assert starts[kept].tolist() == sorted(chord + ringing + staccato)


@pytest.mark.parametrize(
    ("rings", "kept"),
    [("xxx.xxxxxx", 10), ("x.x..xx.x..x.x.xx.", 0), ("xxxxx", 0), ("", 0)],
    ids=["staccato", "a level voice", "a few blips", "nothing"],
)
def test_brief_strikes_are_playing_only_if_they_are_many_and_most_ring(sounds, rings, kept):
    from assessor.audio.transcriber import played

    starts = 0.4 * np.arange(len(rings))
    assert played(starts, starts + 0.04, np.array([one == "x" for one in rings], bool)).sum() == kept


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


@pytest.mark.parametrize("name", ["a.m4a", "a.aac", "a.opus", "headerless.mp3", "browser.webm"])
def test_an_excerpt_is_the_stretch_that_was_asked_for(saved, tmp_path, name):
    from assessor.audio.decoding import excerpt, samples

    (tmp_path / "b.mp3").write_bytes(cut := excerpt(saved(name), 1.75, 2.75))
    heard, whole = (np.concatenate(list(samples(path, 8000))) for path in (tmp_path / "b.mp3", saved(name)))
    assert np.correlate(whole, heard).argmax() / 8000 == pytest.approx(1.75, abs=0.005)
    assert len(heard) / 8000 == pytest.approx(1, abs=0.05)
    assert len(cut) < 7500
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
    assert refusal(assess, tmp_path / "take.m4a").endswith(' install ".[audio]"\n')


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
@pytest.mark.parametrize("activated", [True, False])
def test_the_command_installs_into_the_python_that_is_running(tmp_path, monkeypatch, activated):
    (tmp_path / "pip").touch(0o755)
    monkeypatch.setattr("sys.executable", str(tmp_path / "python"))
    monkeypatch.setenv("PATH", str(tmp_path) if activated else os.defpath)
    pip = "pip" if activated else tmp_path / "pip"
    assert how_to_install("audio").endswith(f'run: {pip} install ".[audio]"')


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
