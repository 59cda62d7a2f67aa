"""A piano near a semitone flat, which sounds as one at pitch does a key lower."""

from dataclasses import replace

import numpy as np
import pytest

from assessor.listening.compare.progress import progress
from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from assessor.listening.scales.expected import parse_expected
from assessor.listening.scales.judging import hear_scales
from assessor.listening.scales.spec import load_patterns
from assessor.music.notes import NOTE
from assessor.music.readers.sound import transcribed
from assessor.music.reading import read_bytes
from assessor.music.writing import midi_bytes

GRAMMAR = load_grammar()
SONG = np.tile([64, 60, 67, 64, 69, 65, 67, 62, 65, 64, 60, 62, 59, 67, 64, 65, 62, 69, 67, 60], 2)
WIDE = np.concatenate([SONG + 12 * octave for octave in range(-2, 3)])
SCALE = np.array([60, 62, 64, 65, 67, 69, 71, 72, 71, 69, 67, 65, 64, 62, 60])
ABOUT_TUNING = {"piano_tuning", "keys_raised", "keys_in_doubt", "transposed"}


def from_keyboard(pitches):
    notes = np.zeros(len(pitches), NOTE)
    notes["pitch"], notes["velocity"], notes["duration_seconds"] = pitches, 60, 0.4
    notes["onset_seconds"] = np.arange(len(pitches)) * 0.47 + np.random.default_rng(0).uniform(
        0, 0.02, len(pitches)
    )
    return read_bytes(midi_bytes(notes), "keyboard.mid")


@pytest.fixture
def heard(sounds, monkeypatch):
    """What is made of some keys on a piano of some tuning, if the network hears the nearest keys rightly."""
    from assessor.audio.intervals import INTERVAL
    from assessor.audio.survey import SHARPEST_CENTS

    def hear(pitches, cents):
        lower = int(cents <= SHARPEST_CENTS - 100)
        rows = [
            (key - lower, index * 0.47, index * 0.47 + 0.4, 60, True) for index, key in enumerate(pitches)
        ]
        found = np.array(rows, INTERVAL), cents + 100 * lower
        monkeypatch.setattr("assessor.audio.transcriber.transcribe", lambda path, threads: found)
        return read_bytes(transcribed("phone.m4a"), "phone.m4a")

    return hear


def told(take):
    return [one.code for one in take.assumptions if one.code in ABOUT_TUNING]


@pytest.mark.parametrize(
    ("pitches", "cents", "named", "said"),
    [
        (SONG, 16, SONG, []),
        (SONG, 26, SONG, []),
        (SONG + 3, -74, SONG + 3, ["keys_raised"]),
        (SONG, -60, SONG, ["piano_tuning"]),
        (SONG, -85, SONG, ["keys_raised"]),
        (SONG, -95, SONG, ["keys_raised"]),
        (SONG, -100, SONG - 1, ["keys_in_doubt"]),
        pytest.param(SONG + 6, 8, SONG + 6, ["keys_in_doubt"], id="on the black keys"),
        pytest.param(SCALE - 1, 8, SCALE - 1, ["keys_in_doubt"], id="the scale of B"),
        pytest.param(WIDE - 1, 8, WIDE - 1, ["keys_in_doubt"], id="not simple"),
    ],
)
def test_a_lone_take_is_raised_only_if_its_key_is_past_belief(heard, pitches, cents, named, said):
    take = heard(pitches, cents)
    assert (take.notes["pitch"].tolist(), told(take)) == (list(named), said)


@pytest.mark.parametrize(
    ("pitches", "cents", "said"),
    [
        (SONG, -100, ["transposed"]),
        (SCALE, -90, ["transposed"]),
        (SONG - 1, 8, ["transposed"]),
        (SONG - 1, 0, []),
    ],
)
def test_the_score_settles_it(heard, pitches, cents, said):
    score = replace(from_keyboard(pitches), source="score")
    take = review(heard(pitches, cents), grammar=GRAMMAR, score=score).take
    assert (take.notes["pitch"].tolist(), told(take)) == (list(pitches), said)


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_takes_it_is_the_flat_one_that_moves(heard, order):
    judged = progress(*(heard(SONG, -100), from_keyboard(SONG))[::order], grammar=GRAMMAR)
    assert judged.old.take.notes["pitch"].tolist() == judged.new.take.notes["pitch"].tolist() == list(SONG)


def test_the_scale_that_was_asked_for_is_not_taken_for_the_one_below(heard):
    spec = load_patterns()
    for take, name in ((heard(SCALE, -90), "C major"), (from_keyboard(SCALE - 1), "B major")):
        assert [one.name for one in hear_scales(take, spec, parse_expected("C major", spec)).scales] == [name]
