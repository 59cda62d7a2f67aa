import pytest
from tabulate import tabulate

from assessor.reports.text import table


@pytest.mark.parametrize("last", ["typical", " padded ", "Für Elise"])
def test_a_table_looks_the_same_whether_or_not_it_needs_tabulate(last):
    headers, rows = ("Demand", "Points", "For"), [("Reach and leaps", "3.13", ""), ("Speed", "1", last)]
    expected = tabulate(rows, headers, disable_numparse=True, colalign=("left", "right", "left"))
    assert table(headers, rows, align="lr") == expected
