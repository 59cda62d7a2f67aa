import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.music.chords import Roll, find_chords


def chords(onsets, *, held=None):
    """The chord of each note. Times are in milliseconds."""
    onsets = np.array(onsets, float)
    roll = None if held is None else Roll(onsets + held, step=100, widest=350)
    return find_chords(onsets, together=40, roll=roll).of_note.tolist()


@pytest.mark.parametrize(
    ("onsets", "expected"),
    [
        ([], []),
        ([5], [0]),
        ([0, 0, 20, 500, 540, 1000, 1041], [0, 0, 0, 1, 1, 2, 3]),
        ([0, 30, 60, 90, 120], [0, 0, 1, 1, 2]),  # a fast run never chains into one chord
    ],
)
def test_notes_struck_together_are_one_chord(onsets, expected):
    assert chords(onsets) == expected


@pytest.mark.parametrize(
    ("onsets", "held", "expected"),
    [
        ([0, 80, 160, 240, 1000], 500, [0, 0, 0, 0, 1]),
        ([0, 80, 160, 240], 90, [0, 1, 2, 3]),  # legato: each key is let go as the next goes down
        ([0, 120, 240], 500, [0, 1, 2]),  # too slow
        ([0, 10, 100, 190, 280, 370], 500, [0, 0, 1, 2, 3, 4]),  # too long
    ],
)
def test_a_roll_is_one_chord_if_it_is_quick_short_and_held(onsets, held, expected):
    assert chords(onsets, held=held) == expected


@given(st.lists(st.integers(0, 100), min_size=1, max_size=40))
def test_a_chord_holds_just_the_notes_near_its_first(gaps):
    onsets = np.cumsum(gaps)
    found = find_chords(onsets, together=40)
    assert found.sizes.sum() == len(onsets)
    assert (onsets - onsets[found.starts][found.of_note] <= 40).all()
    assert (np.diff(onsets[found.starts]) > 40).all()
