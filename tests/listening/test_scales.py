import csv
import io
import json
import re
from pathlib import Path

import mido
import numpy as np
import pytest

from assessor import api
from assessor.cli.main import main
from assessor.errors import OptionError
from assessor.listening.scales.expected import parse_expected
from assessor.listening.scales.judging import hear_scales
from assessor.listening.scales.spec import load_patterns
from assessor.music.examples import FOLDER
from assessor.music.performance import PEDAL, Trust
from assessor.specs.problems import SpecError
from benchmarks.simulated_scales import OCTAVES, line, pitches, take

C_MAJOR = pitches("major", 60)
D_WITH_C_NATURALS = [pitch - (pitch % 12 == 1) for pitch in pitches("major", 62)]
THUMB_UNDER = [3, 7, 10]  # F, C and F on the way up


def heard(*lines, expect="", **fields):
    spec = load_patterns()
    return hear_scales(take(*lines, **fields), spec, parse_expected(expect, spec)).scales


def raised(*lines, **options):
    (scale,) = heard(*lines, **options)
    return [(one.topic, one.cause, one.hand) for one in scale.advice]


def changed(usual, places, value):
    values = np.full(len(C_MAJOR), float(usual))
    values[places] = value
    return values


def saved(path, keys):
    midi, rng = mido.MidiFile(), np.random.default_rng(0)
    track = midi.add_track()
    for key in keys:
        track.append(mido.Message("note_on", note=key, velocity=int(rng.integers(58, 70)), time=3))
        track.append(mido.Message("note_off", note=key, time=int(rng.integers(275, 300))))
    midi.save(path)
    return path


@pytest.mark.parametrize("kind", OCTAVES)
def test_every_key_is_named_and_a_good_scale_gets_no_advice(kind):
    names = "C C# D Eb E F F# G G# A Bb B" if "minor" in kind else "C Db D Eb E F F# G Ab A Bb B"
    for key, name in enumerate(names.split()):
        octaves = 1 + key % 3
        (scale,) = heard(*(line(pitches(kind, low + key, octaves)) for low in (36, 48)))
        assert (scale.name, scale.hands, scale.motion) == (f"{name} {kind}", "both", "similar")
        assert (scale.octaves, scale.tempo, scale.advice) == (octaves, pytest.approx(100), ())


def test_contrary_motion_may_start_on_one_shared_key():
    (scale,) = heard(line(C_MAJOR), line(pitches("major", 60, falling=True))[1:-1])
    assert (scale.name, scale.motion, scale.advice) == ("C major", "contrary", ())


def test_scales_that_follow_each_other_are_told_apart():
    keys = [*pitches("major", 36), *pitches("harmonic minor", 69), *pitches("melodic minor", 69)[1:]]
    assert [(one.name, one.hands, one.advice) for one in heard(line(keys))] == [
        ("C major", "left", ()),
        ("A harmonic minor", "right", ()),
        ("A melodic minor", "right", ()),
    ]


@pytest.mark.parametrize("expect", ["", "D major"])
def test_a_forgotten_sharp_is_a_wrong_note_in_the_right_key(expect):
    (scale,) = heard(line(D_WITH_C_NATURALS), expect=expect)
    (advice,) = scale.advice
    assert (scale.name, advice.cause) == ("D major", "key_signature")
    assert advice.words.heard == "The right hand plays C natural instead of C sharp, 4 times."


def test_what_was_asked_for_decides_what_is_wrong():
    (scale,) = heard(line(pitches("natural minor", 68)), expect="g sharp harmonic minor")
    assert scale.name == "G# harmonic minor" and "F sharp instead of F double sharp" in scale.advice[0].text
    assert raised(line(C_MAJOR), expect="G major") == [("notes", "not_asked", None)]
    assert raised(line(C_MAJOR), expect="C major, 3 octaves") == [("notes", "not_asked", None)]
    assert raised(line(C_MAJOR, held=0.3), expect="C major staccato") == []


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Bb major", "Bb major"),
        ("bb", "Bb major"),
        ("B-flat Maj", "Bb major"),
        ("f sharp harmonic minor", "F# harmonic minor"),
        ("F#m", "F# minor"),
        ("bbm", "Bb minor"),
        ("a minor melodic scale", "A melodic minor"),
        ("E♭ arpeggio", "Eb major arpeggio"),
        ("B broken chords", "B major broken chord"),
        ("chromatic on D", "D chromatic"),
        ("chromatic", "chromatic"),
        ("C major, contrary motion, two octaves", "C major"),
    ],
)
def test_names_are_read_as_people_type_them(typed, name):
    assert [one.name for one in parse_expected(typed, load_patterns())] == [name]


@pytest.mark.parametrize("typed", ["H major", "D majr", "scale", "C D major"])
def test_an_unknown_name_is_refused(typed):
    with pytest.raises(OptionError, match=typed):
        parse_expected(typed, load_patterns())


@pytest.mark.parametrize(
    ("notes", "advice"),
    [
        (line(C_MAJOR[:10] + C_MAJOR), ("pauses", "restarts")),
        (line(C_MAJOR[:3] + C_MAJOR), ("pauses", "restarts")),
        (line(C_MAJOR[:20] + C_MAJOR[14:]), ("pauses", "restarts")),
        (np.delete(line(C_MAJOR), 9), ("notes", "slips")),
        (line(C_MAJOR[:-6]), ("notes", "unfinished")),
        (line(C_MAJOR, changed(0.3, 8, 2.5)), ("pauses", "stops")),
        (line(C_MAJOR, changed(0.3, np.subtract(THUMB_UNDER, 1), 0.39)), ("rhythm", "thumb")),
        (line(C_MAJOR, changed(0.3, 4, 0.48)), ("rhythm", "uneven")),
        (line(C_MAJOR, changed(0.24, slice(0, None, 2), 0.36)), ("rhythm", "uneven")),
        (line(C_MAJOR, np.linspace(0.4, 0.25, 29)), ("rhythm", "speeds_up")),
        (line(C_MAJOR, velocities=changed(60, [*THUMB_UNDER, 18, 21, 25], 80)), ("dynamics", "thumb")),
        (line(C_MAJOR, velocities=changed(50, slice(0, None, 3), 85)), ("dynamics", "uneven")),
        (line(C_MAJOR, held=0.5), ("articulation", "legato")),
        (line(C_MAJOR, held=changed(1, [2, 6, 9, 18, 21, 25], 0.5)), ("articulation", "thumb")),
        (line(C_MAJOR, held=2.2), ("articulation", "overlap")),
    ],
)
def test_each_fault_is_raised_alone(notes, advice):
    assert raised(notes) == [(*advice, "right")]


def test_shaping_and_a_held_top_note_are_no_faults():
    swell = 40 + 3 * (14 - abs(np.arange(29) - 14))
    assert raised(line(C_MAJOR, changed(0.3, 14, 0.6), velocities=swell)) == []


def test_the_hands_are_held_against_each_other():
    left = pitches("major", 48)
    assert raised(line(C_MAJOR), line(left, start=1.07)) == [("rhythm", "hands_together", "left")]
    assert raised(line(C_MAJOR), line(left, velocities=90)) == [("balance", None, "left")]
    assert raised(line(C_MAJOR), np.delete(line(left), [17, 18])) == [("notes", "slips", "left")]


def test_only_what_the_recording_shows_is_judged():
    rough = line(C_MAJOR, velocities=changed(50, slice(0, None, 3), 85), held=0.5)
    pedal = np.array([(0.0, 127)], PEDAL)
    assert {topic for topic, *_ in raised(rough, pedal=pedal)} == {"dynamics", "articulation", "pedal"}
    (scale,) = heard(rough, pedal=pedal, trust=Trust(0, 0.6, 0.6))
    assert (scale.advice, scale.legato, scale.tone_unevenness) == ((), None, None)


@pytest.mark.parametrize("name", ["lesson-new.mid", "clementi-sonatina.musicxml", "prelude-in-c.mid"])
def test_a_piece_is_not_scale_practice(name):
    assert api.scales(FOLDER / name).scales == ()


def test_any_notes_at_all_can_be_heard():
    rng = np.random.default_rng(1)
    for size in (1, 2, 5, 6, *[29] * 40):
        keys = np.array(C_MAJOR[:size]) + rng.choice([0] * 8 + [1, -12], size)
        scales = heard(line(keys, rng.choice([0, 0.01, 0.3, 0.3, 0.3, 3], size)), expect="C major")
        assert all(one.start <= one.end and all(advice.text for advice in one.advice) for one in scales)


def test_review_hands_a_scale_over_and_does_not_praise_it(tmp_path):
    review = api.review(saved(tmp_path / "d.mid", D_WITH_C_NATURALS))
    assert review.summary == "This is scale practice (D major): use assess scales to judge it."
    assert "C natural instead of C sharp" in review.advice[0].text
    assert (review.strengths, review.mark) == ((), None)
    assert [one.cause for one in api.mark(tmp_path / "d.mid").entries] == [
        "is scale practice, which gets no mark; use assess scales"
    ]


def test_the_command_writes_every_format(tmp_path, capsys):
    file, page = str(saved(tmp_path / "d.mid", D_WITH_C_NATURALS)), tmp_path / "d.html"

    def run(*options):
        assert main(["scales", file, *options]) == 0
        return capsys.readouterr().out

    text = run("--html", str(page), "--expect", "D major", "--expect", "B minor")
    assert "ABRSM 2025-26, scales: a tempo of 99 is fast enough for Grade 4 (100)" in text
    assert "unofficial" in text and "As asked" not in text
    assert "not heard: B minor" in " ".join(text.split())
    assert "C natural instead of C sharp" in page.read_text()
    (scale,) = json.loads(run("--format", "json", "--hand", "left"))["scales"]
    assert (scale["name"], scale["hands"], scale["octaves"]) == ("D major", "left", 2)
    (row,) = csv.DictReader(io.StringIO(run("--format", "csv")))
    assert (row["name"], row["wrong_notes"]) == ("D major", "4")


def test_the_manuals_own_pattern_is_recognised(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/designers/grammars.md").read_text(encoding="utf-8")
    (tmp_path / "mine.yaml").write_text(re.findall(r"```yaml\n(.*?)```", manual, re.S)[-1])
    file = saved(tmp_path / "take.mid", [62, 64, 66, 69, 71, 74, 71, 69, 66, 64, 62])
    (scale,) = api.scales(file, expect="d pentatonic", patterns=tmp_path / "mine.yaml").scales
    assert (scale.name, scale.advice) == ("D major pentatonic", ())


def test_mistakes_in_patterns_have_their_lines(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "extends: standard\npatterns:\n  one:\n    intervals: [P1, P3]\n    fingering: majr\n  two: {}\n"
    )
    with pytest.raises(SpecError) as caught:
        load_patterns(tmp_path / "mine.yaml")
    assert sorted(one.line for one in caught.value.problems) == [4, 5, 6]
