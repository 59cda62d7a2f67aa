import json
import threading
from concurrent.futures import CancelledError
from pathlib import Path

import numpy as np
import pytest

from assessor.batch import workers
from assessor.batch.crew import Crew, Means
from assessor.music.readers import sound
from assessor.music.writing import midi_bytes
from tests.library.takes import MINUET, halting, weekly


def test_two_recordings_go_to_workers_and_each_is_refused_by_name(sounds, tmp_path, monkeypatch):
    monkeypatch.setattr("assessor.audio.transcriber.transcribe", lambda *_, **__: pytest.fail("heard here"))
    files = [str(sounds.write(tmp_path / name, np.zeros(9000))) for name in ("a.wav", "b.flac")]
    with Crew(Means(jobs=2)) as crew:
        refusals = map(crew.loader(files), files)
    assert [(one.file, one.cause[:9]) for one in refusals] == [(file, "is silent") for file in files]


def test_a_folder_is_transcribed_and_its_transcriptions_are_no_further_takes(assess, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    midi = midi_bytes(halting(MINUET).notes, remark=sound._HEARD.format(440))
    monkeypatch.setattr(sound, "transcribed", lambda *_: midi)
    for name in ("Ann/a.wav", "Bo/a.wav", "Bo/b.wav", "Bo/b.m4a"):
        (path := tmp_path / "takes" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"RIFF....WAVE")
    status, out, err = assess("transcribe", "takes", "-o", "heard", "--format", "json", "--jobs", 1)
    assert [Path(take["output"]).as_posix() for take in json.loads(out)] == [
        "heard/Ann/a.mid",
        "heard/Bo/a.mid",
    ]
    assert (status, err.count("as another recording would; rename one")) == (1, 2)
    assert "is no folder" in assess("transcribe", "takes", "-o", "all.mid").err
    assert assess("transcribe", "takes/Ann").status == 0
    assert "already exists" in assess("transcribe", "takes/Ann").err
    marked = json.loads(assess("mark", "takes/Ann", "--format", "json").out)
    assert [Path(take["file"]).name for take in marked] == ["a.wav"]


@pytest.mark.parametrize("command", ["mark", "practice", "history", "studio"])
def test_one_job_hears_on_one_thread_and_no_cache_keeps_nothing(command, assess, tmp_path, monkeypatch):
    weekly(tmp_path / "elsewhere", "Gavotte", [halting(MINUET)])
    (take,) = (tmp_path / "elsewhere").iterdir()
    (tmp_path / "studio/Ann").mkdir(parents=True)
    (tmp_path / "studio/Ann/Gavotte 2026-03-04.wav").write_bytes(b"RIFF....WAVE")
    asked = []
    monkeypatch.setattr(sound, "transcribed", lambda _, threads: asked.append(threads) or take.read_bytes())
    line = [command, tmp_path / ("studio" if command == "studio" else "studio/Ann"), "--jobs", 1]
    assert [assess(*line, *cache).status for cache in (["--no-cache"], [], [], ["--no-cache"])] == [0] * 4
    assert asked == [1, 1, 1]


def test_workers_give_a_class_the_same_marks(assess, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "MANY_FILES", 2)
    weekly(tmp_path, "Gavotte", [halting(MINUET, 8, 20), halting(MINUET)])
    (tmp_path / "empty.mid").touch()
    alone = assess("mark", tmp_path, "--format", "json", "--jobs", 1)
    monkeypatch.setattr("assessor.studio.marksheet.review", lambda *_, **__: pytest.fail("marked here"))
    assert assess("mark", tmp_path, "--format", "json", "--jobs", 2) == alone
    assert (alone.status, len(json.loads(alone.out))) == (1, 3)


def test_a_cancelled_run_gives_no_half_result():
    (cancel := threading.Event()).set()
    with Crew(Means(cancel=cancel)) as crew, pytest.raises(CancelledError):
        list(crew.outcomes("Reading", [workers.Task("a", result=1)], 1))
