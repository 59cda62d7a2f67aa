import csv
import io
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from assessor.errors import UsageError
from assessor.library.preferences import semitones
from assessor.music.writing import midi_bytes
from tests.pieces import line, score

# Speed alone sets the level, and a level is about one note a second wide.
RUBRIC = """
version: 1
descriptors:
  right.usual_speed: {weight: 10, easy: 0, hard: 8}
levels: {A: 0, B: 2.7, C: 3.8, D: 5, E: 6.2, F: 7.3}
"""


def write(name, speed, *, tune, interval=0):
    melody = 60 + np.random.default_rng(tune).integers(0, 12, 96)
    strikes = [(pitch, pitch + interval) if interval else pitch for pitch in melody]
    notes = score(line(strikes), line([40, 45] * 12, beats=4), bpm=60 * speed).notes
    Path(name).write_bytes(midi_bytes(notes, one_track=False, tempo_bpm=60 * speed))


@pytest.fixture
def suggest(tmp_path, monkeypatch, assess):
    monkeypatch.chdir(tmp_path)
    Path("shelf").mkdir()
    Path("speed.yaml").write_text(RUBRIC)
    write("shelf/now.mid", 3.2, tune=0)
    for tune, (name, speed) in enumerate({"easier": 2.5, "half": 3.7, "whole": 4.3, "far": 6.5}.items(), 1):
        write(f"shelf/{name}.mid", speed, tune=tune)
    return lambda *options: assess(
        "suggest", "shelf", "--after", "shelf/now.mid", "--rubric", "speed.yaml", *options
    )


def names(suggest, *options):
    return [
        Path(one["file"]).stem for one in json.loads(suggest("--format", "json", *options).out)["suggestions"]
    ]


def test_a_little_harder_comes_first_with_the_reason(suggest):
    assert names(suggest) == ["half", "whole"]
    assert names(suggest, "--step", "1", "--count", "1") == ["whole"]
    text = " ".join(suggest().out.split())
    assert text.startswith("After shelf/now.mid (C), try shelf/half.mid.")
    assert "a step harder. It is quicker." in text
    assert [row["level"] for row in csv.DictReader(io.StringIO(suggest("--format", "csv").out))] == ["C", "D"]


def test_no_piece_comes_twice_from_other_files(suggest):
    write("shelf/now but faster.mid", 3.7, tune=0)
    write("shelf/half but faster.mid", 3.9, tune=2)
    shutil.copy("shelf/whole.mid", "shelf/z.mid")
    assert names(suggest) == ["half", "whole"]


def test_a_skill_is_required_and_a_stretch_is_a_limit(suggest):
    write("shelf/octaves.mid", 4.0, tune=9, interval=12)
    assert names(suggest, "--skill", "Octaves") == ["octaves"]
    assert "It works on octaves in " in " ".join(suggest("--skill", "octaves").out.split())
    assert names(suggest, "--max-stretch", "octave") == ["half", "octaves", "whole"]
    assert names(suggest, "--max-stretch", "11") == ["half", "whole"]
    text = " ".join(suggest("--skill", "octaves", "--max-stretch", "7th").out.split())
    assert "that works on octaves and stays within a major seventh" in text


def test_chords_beyond_any_hand_are_never_offered_to_a_small_one_in_silence(suggest):
    write("shelf/twelfths.mid", 4.0, tune=9, interval=19)
    assert "96 chords wider than a tenth must be rolled" in " ".join(suggest().out.split())
    assert names(suggest, "--max-stretch", "octave") == ["half", "whole"]


def test_with_nothing_near_the_big_step_is_named(suggest):
    Path("shelf/half.mid").unlink()
    Path("shelf/whole.mid").write_bytes(b"")
    status, out, err = suggest()
    assert (status, err) == (1, f"assess: {Path('shelf/whole.mid')}: is empty\n")
    assert f"The nearest is much harder: {Path('shelf/far.mid')} (F)." in " ".join(out.split())


def test_a_misspelt_skill_gets_the_nearest(suggest):
    assert suggest("--skill", "leeps") == (2, "", "assess: --skill leeps is unknown; did you mean leaps?\n")


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("12", 12),
        ("9 semitones", 9),
        ("An Octave", 12),
        ("minor-7th", 10),
        ("3rd", 4),
        ("ninth", 14),
        ("8th", 12),
    ],
)
def test_stretches_are_read_as_musicians_say_them(text, size):
    assert semitones(text) == size


@pytest.mark.parametrize("text", ["", "-3", "minor fifth", "wide"])
def test_other_stretches_are_refused(text):
    with pytest.raises(UsageError, match="--max-stretch takes"):
        semitones(text)
