import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from assessor.grading.descriptors.sequences import entropy_bits, lz_complexity, patterns, running, top_mean

symbols = st.lists(st.integers(0, 2), min_size=1, max_size=80)


def lz_by_definition(sequence):
    text, phrases, start = "".join(map(str, sequence)), 0, 0
    while start < len(text):
        end = start + 1
        while end <= len(text) and text[start:end] in text[: end - 1]:
            end += 1
        phrases, start = phrases + 1, end
    return phrases


def test_lz_of_the_textbook_example():
    assert lz_complexity([int(bit) for bit in "0001101001000101"]) == 6


@settings(max_examples=300)
@given(symbols)
def test_lz_matches_its_definition(sequence):
    assert lz_complexity(sequence) == lz_by_definition(sequence)


@given(symbols, st.integers(1, 20))
def test_running_maximum_looks_back_over_the_window(sequence, length):
    expected = [max(sequence[max(0, end - length) : end]) for end in range(1, len(sequence) + 1)]
    assert running(np.maximum, np.array(sequence), length).tolist() == expected


@given(symbols, st.integers(1, 12))
def test_patterns_are_equal_just_where_the_runs_are(sequence, length):
    runs = [tuple(sequence[end - length : end]) for end in range(length, len(sequence) + 1)]
    codes = patterns(np.array(sequence), length)[length - 1 :].tolist()
    assert len(set(runs)) == len(set(codes)) == len(set(zip(runs, codes, strict=True)))


def test_entropy_and_top_mean():
    assert entropy_bits(np.array([60, 62, 64, 65])) == 2
    assert top_mean(np.arange(20.0), 0.1) == 18.5
    assert top_mean(np.array([3.0]), 0.1) == 3
