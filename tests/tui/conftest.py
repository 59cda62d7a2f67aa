from dataclasses import replace

import pytest

from assessor.music.writing import midi_bytes
from tests.made_up_music import changed, delayed, perform, row_at, tune

RUBRIC = """\
# Our studio's own scale.
version: 1
descriptors:
  both.length: {weight: 2, easy: 10, hard: 60}  # seconds
  either.pitch_range: {weight: 1, easy: 5, hard: 25}
levels: {Red: 0, Amber: 1, Green: 2}
spread: 0.3
typical:
  both.length: [10, 35, 60]
  either.pitch_range: [7, 15, 24]
"""


def write_score(path, score, title=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(midi_bytes(score.notes, one_track=False, tempo_bpm=120, title=title))


@pytest.fixture
def rubric(tmp_path):
    path = tmp_path / "studio.yaml"
    path.write_text(RUBRIC)
    return path


@pytest.fixture
def shelf(tmp_path):
    """Three pieces, one for each level of the rubric, and a file that is no music."""
    folder = tmp_path / "shelf"
    write_score(folder / "waltz.mid", tune(1, bars=4), "Waltz")
    write_score(folder / "book 2" / "etude.mid", tune(2, bars=16), "Étude")
    write_score(folder / "sonata.mid", tune(3, bars=32), "Sonata")
    (folder / "empty.mid").touch()
    return folder


@pytest.fixture
def pupil(tmp_path):
    """A score, a take with wrong notes in bar 3 and a stop in bar 11, and two clean takes."""
    folder, score = tmp_path / "pupil", tune(4)
    write_score(folder / "score.mid", score, "Tune")
    rough = delayed(perform(score), 41, 4.0)
    for beat in (8, 9, 10):
        rough = changed(rough, row_at(rough, beat), pitch=rough.notes["pitch"][row_at(rough, beat)] + 1)
    takes = {
        "01-05": rough,
        "02-05": perform(score, seed=1, speed=1.03),
        "03-05": perform(score, seed=2, speed=1.07),
    }
    for date, take in takes.items():
        (folder / f"tune 2026-{date}.mid").write_bytes(midi_bytes(take.notes))
    other = replace(perform(tune(9), speed=0.93), file="other")
    (tmp_path / "other.mid").write_bytes(midi_bytes(other.notes))
    return folder
