import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.music import hands
from assessor.music.hands import infer_hands
from assessor.music.notes import LEFT, NOTE, RIGHT

MAJOR = [0, 2, 4, 5, 7, 9, 11]
TWINKLE = [0, 0, 7, 7, 9, 9, 7, 5, 5, 4, 4, 2, 2, 0]
ODE = [4, 4, 5, 7, 7, 5, 4, 2, 0, 0, 2, 4, 4, 2, 2]


def scale(lowest, octaves):
    up = [lowest + 12 * octave + step for octave in range(octaves) for step in MAJOR]
    return [*up, lowest + 12 * octaves, *reversed(up)]


def line(pitches, hand, *, step=0.25):
    """One entry for each step: a key, or a chord's keys."""
    rows = [(place * step, key) for place, keys in enumerate(pitches) for key in np.atleast_1d(keys)]
    notes = np.zeros(len(rows), NOTE)
    notes["onset_seconds"], notes["pitch"] = np.transpose(rows)
    notes["duration_seconds"], notes["hand"] = step, hand
    return notes


def played(notes, seed=0):
    random, notes = np.random.default_rng(seed), notes.copy()
    notes["onset_seconds"] += random.normal(0.1, 0.012, len(notes))
    notes["duration_seconds"] *= random.uniform(0.7, 1.2, len(notes))
    return notes


def tangle(count):
    """Notes at random, so that many decisions are close."""
    random, notes = np.random.default_rng(1), np.zeros(count, NOTE)
    notes["onset_seconds"] = np.cumsum(random.choice([0, 0, 0.125, 0.25, 1 / 6, 0.5], count))
    notes["duration_seconds"] = random.choice([0.125, 0.25, 0.5], count)
    notes["pitch"] = 45 + np.cumsum(random.integers(1, 12, count)) % 37
    return notes


TEXTURES = {
    "Alberti bass above middle C": [
        line([72, 76, 79, 77, 76, 74, 72, 72], RIGHT, step=1),
        line([60, 67, 64, 67] * 5 + [62, 67, 65, 67] + [60, 67, 64, 67] * 2, LEFT),
    ],
    "scales an octave apart": [line(scale(48, 3), RIGHT), line(scale(36, 3), LEFT)],
    "low tune over a bass": [line(np.add(ODE, 55), RIGHT, step=0.5), line([43, 38, 43, 38], LEFT, step=2)],
    "waltz": [
        line([76, 79, 77, 74, 72, 76], RIGHT, step=1.5),
        line([48, (55, 60, 64), (55, 60, 64), 43, (55, 59, 65), (55, 59, 65)] * 3, LEFT, step=0.5),
    ],
}


@pytest.mark.parametrize("touch", [np.copy, played])
@pytest.mark.parametrize("name", TEXTURES)
def test_common_textures_are_divided_as_a_pianist_would(name, touch):
    notes = touch(np.concatenate(TEXTURES[name]))
    assert infer_hands(notes).tolist() == notes["hand"].tolist()


@pytest.mark.parametrize("touch", [np.copy, played])
@pytest.mark.parametrize(
    ("pitches", "hand"),
    [
        (scale(60, 1), RIGHT),
        (scale(48, 4), RIGHT),
        (scale(55, 2) * 4, RIGHT),
        (scale(36, 2), LEFT),
        (scale(41, 2), LEFT),
        (np.add(TWINKLE, 58), RIGHT),
        (np.add(ODE, 48), LEFT),
        ([55, 55, 57, 55, 60, 59, 55, 55, 67, 64, 60, 59, 57, 65, 65, 64, 60, 62, 60, 67, 67, 64], RIGHT),
        ([55, 59, 62, 67, 71, 74, 79, 74, 71, 67, 62, 59, 55], RIGHT),
        ([72], RIGHT),
        ([40], LEFT),
    ],
)
def test_a_melody_or_scale_stays_in_one_hand(pitches, hand, touch):
    assert set(infer_hands(touch(line(pitches, hand)))) == {hand}


def test_a_single_line_that_leaps_between_bass_and_treble_takes_both_hands():
    notes = line([36, 43, 72, 76, 79, 76, 41, 48, 72, 77, 81, 77] * 4, RIGHT, step=0.15)
    found = infer_hands(notes)
    assert set(found[notes["pitch"] < 60]) == {LEFT}
    assert np.mean(found[notes["pitch"] > 60] == RIGHT) > 0.5


@given(st.floats(0.2, 5), st.floats(0, 3600))
def test_neither_tempo_nor_leading_silence_matters(stretch, silence):
    notes = tangle(300)
    moved = notes.copy()
    moved["onset_seconds"] = notes["onset_seconds"] * stretch + silence
    moved["duration_seconds"] *= stretch
    assert infer_hands(moved).tolist() == infer_hands(notes).tolist()


def test_the_order_of_rows_does_not_matter():
    notes, order = tangle(300), np.random.default_rng(0).permutation(300)
    assert infer_hands(notes[order]).tolist() == infer_hands(notes)[order].tolist()


def test_blocks_decide_as_the_whole_would(monkeypatch):
    notes = tangle(2500)
    whole = infer_hands(notes)
    monkeypatch.setattr(hands, "BLOCK_NOTES", 600)
    assert infer_hands(notes).tolist() == whole.tolist()


@pytest.mark.filterwarnings("error")
@given(
    st.lists(
        st.tuples(
            st.sampled_from([0, 1e-9, 0.01, 1, 1e5]), st.sampled_from([0, 0.1, 1e5]), st.integers(0, 127)
        )
    )
)
def test_any_notes_get_a_hand_each(rows):
    notes = np.zeros(len(rows), NOTE)
    notes[["onset_seconds", "duration_seconds", "pitch"]] = rows
    result = infer_hands(notes)
    assert len(result) == len(rows) and set(result) <= {RIGHT, LEFT}


@pytest.mark.parametrize("semitones", [-12, 12])
def test_two_hands_are_told_apart_alike_in_any_octave(semitones):
    notes = tangle(300)
    moved = notes.copy()
    moved["pitch"] += semitones
    assert infer_hands(moved).tolist() == infer_hands(notes).tolist()
