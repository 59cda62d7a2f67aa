from assessor.reports.text import summary_table, table


def test_a_summary_looks_like_any_other_table():
    headers, rows = ("Demand", "Points", "For"), [("Reach and leaps", "3.13", ""), ("Speed", "1", "typical")]
    assert summary_table(headers, rows, align="lrl") == table(headers, rows, align="lrl")
