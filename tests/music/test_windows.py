import numpy as np
import pytest

from assessor.music.windows import distinct, in_blocks, running_sum


@pytest.mark.parametrize("count", [0, 5, 8192, 20_000])
def test_blocks_give_what_the_whole_gives(count):
    values = np.random.default_rng(0).integers(0, 99, count)
    assert np.array_equal(in_blocks(lambda some: running_sum(some, 30), values, 30), running_sum(values, 30))


def test_distinct_values_are_numpys():
    for values in (np.zeros(0, int), np.array([[3, 1], [3, 2]]), np.array([0.5, 0.5])):
        assert distinct(values).tolist() == np.unique(values).tolist()
