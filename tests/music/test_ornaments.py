import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.music.ornaments import DOWN, UP, Shape, Steps

C, C_SHARP, D, E, G = 60, 61, 62, 64, 67


def steps(keys, *, gap=0.1, **settings):
    return Steps(gap * np.arange(len(keys)), np.array(keys), **{"widest_step": 2, "look_ahead": 1} | settings)


def trills(keys, **settings):
    return sorted(steps(keys, **settings).trills(fewest_notes=4, slowest_seconds=0.15).tolist())


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ([C], []),
        ([C, D, C], []),
        ([G, C, D, C, D, C, G], [[1, 2, 3, 4], [2, 3, 4, 5]]),
        ([C, D, C, D, E, D, E], [[0, 1, 2, 3], [3, 4, 5, 6]]),
        ([C, E, C, E], []),
        ([C, C, C, C], []),
        ([C, D, C_SHARP, D], []),
    ],
)
def test_a_trill_alternates_between_two_neighbouring_keys(keys, expected):
    assert trills(keys) == expected


@pytest.mark.parametrize(
    ("settings", "count"),
    [
        ({"gap": 0.2}, 0),
        ({"gap": 0.01, "fastest_seconds": 0.02}, 0),
        ({"widest_step": 1}, 0),
        ({"held_seconds": np.full(4, 0.15), "overlap_seconds": 0.08}, 1),
        ({"held_seconds": np.full(4, 0.5), "overlap_seconds": 0.08}, 0),
    ],
)
def test_each_setting_limits_what_is_a_trill(settings, count):
    assert len(trills([C, D, C, D], **settings)) == count


def test_the_other_hand_may_play_between_if_the_caller_looks_ahead():
    keys = [C, 36, D, C, 43, D]
    assert trills(keys, gap=0.05) == []
    assert trills(keys, gap=0.05, look_ahead=2) == [[0, 2, 3, 5]]


def test_a_shape_that_does_not_repeat_is_played_once_on_any_keys():
    keys = steps([G, D, E, D, C, D, E])
    assert keys.openings(Shape([UP, DOWN, DOWN, UP])).tolist() == [[1, 2, 3, 4, 5]]
    assert steps([C, D, C_SHARP]).openings(Shape([UP, DOWN])).tolist() == [[0, 1, 2]]
    assert steps([C, D, C, D]).openings(Shape([UP, DOWN], fewest_notes=4)).tolist() == []


def test_a_repeating_shape_that_cannot_return_is_still_heard_once():
    assert steps([C, D, E]).openings(Shape([UP, UP], repeats=True)).tolist() == [[0, 1, 2]]


def test_a_trill_goes_on_until_it_leaves_its_keys_or_meets_another_ornament():
    keys, shape = steps([C, D, C, D, C, D, C_SHARP]), Shape([UP, DOWN], repeats=True, fewest_notes=4)
    assert keys.whole(shape, [0, 1, 2, 3], taken=np.zeros(7, bool)) == [0, 1, 2, 3, 4, 5]
    assert keys.whole(shape, [0, 1, 2, 3], taken=np.arange(7) == 5) == [0, 1, 2, 3, 4]


@given(st.lists(st.integers(C, E), min_size=1, max_size=40))
def test_trills_are_found_wherever_they_are(keys):
    fours = [keys[first : first + 4] for first in range(len(keys) - 3)]
    expected = [first for first, (a, b, c, d) in enumerate(fours) if (a, b) == (c, d) and 0 < abs(a - b) <= 2]
    assert [row[0] for row in trills(keys)] == expected
