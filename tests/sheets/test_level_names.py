import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.sheets.level_names import UnclearOrder, identity, natural_order

ORDERS = [
    ["Book 8", "Book 9", "Book 10"],
    ["Level 1", "Level 2A", "Level 2B", "Level 3"],
    ["Grade 3-", "Grade 3", "Grade 3+", "Grade 4"],
    ["1", "1.25", "2", "2,5"],
    ["3", "3/4", "4"],
    ["-1", "0", "1"],
    ["Stage III", "Stage IV", "Stage V", "Stage IX"],
    ["1st year", "2nd year", "3rd year"],
    ["Book 1 unit 2", "Book 1 unit 10", "Book 2 unit 1"],
    ["Stufe 1", "Stufe 2"],
    ["100", "200", "300"],
]


@given(st.data())
def test_the_order_does_not_depend_on_the_order_of_the_rows(data):
    for order in ORDERS:
        assert natural_order(data.draw(st.permutations(order * 2))) == order


@pytest.mark.parametrize(
    "spellings",
    [("Book 1", "book  1", "BOOK1", "Book 01"), ("3", "3.0", "3,00", "03", "3.0E+00"), ("2A", "2 a")],
)
def test_spellings_of_one_level_are_one_level(spellings):
    assert {identity(name) for name in spellings} == {identity(spellings[0])}
    assert natural_order(spellings) == [spellings[0]]


@pytest.mark.parametrize(
    ("names", "order"),
    [
        (["4", "1", "2.0"], ["1", "2", "3", "4"]),
        (["Book 3", "Book 1"], ["Book 1", "Book 2", "Book 3"]),
        (["10", "40"], ["10", "20", "30", "40"]),
    ],
)
def test_a_skipped_number_is_still_a_level(names, order):
    assert natural_order(names) == order


@pytest.mark.parametrize(
    "names",
    [
        ["Easy", "Medium", "Hard"],
        ["A", "B", "C"],
        ["Initial", "Grade 1", "Grade 2"],
        ["Book 1", "Grade 2"],
        ["1", "2", "03-Apr"],
        ["1.2", "1.10"],
        ["1.1", "1.10"],
        ["1", "2", "33"],
        [str(number) for number in range(100)],
    ],
)
def test_an_unclear_order_is_never_guessed(names):
    with pytest.raises(UnclearOrder):
        natural_order(names)
