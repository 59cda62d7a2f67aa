"""A take's mark as data."""

from typing import Any

from assessor.listening.award import Award
from assessor.reports.lesson import rounded


def award_data(mark: Award) -> dict[str, Any]:
    return {
        "total": rounded(mark.total),
        "out_of": mark.out_of,
        "band": mark.band,
        "criteria": [
            {"name": one.name, "points": rounded(one.points), "out_of": one.out_of} for one in mark.criteria
        ],
        "marking": mark.marking,
        "measures": [
            {
                "name": line.metric.name,
                "criterion": line.criterion,
                **{key: rounded(getattr(line, key)) for key in ("value", "points", "out_of")},
            }
            for line in mark.lines
        ],
        "left_out": list(mark.left_out),
        "not_measured": [metric.name for metric in mark.unmeasured],
        "rules": list(mark.rules),
    }
