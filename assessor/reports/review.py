"""One take's review as text, JSON and CSV."""

from typing import Any

from assessor.listening.catalogue import METRICS
from assessor.listening.results import Review
from assessor.reports.award import award_data
from assessor.reports.lesson import advice_data, lesson_text, rounded, trouble_data
from assessor.reports.text import csv_text, paragraph
from assessor.reports.views.lesson import review_view
from assessor.reports.views.names import file_name


def review_text(review: Review) -> str:
    view = review_view(review)
    return lesson_text(view, paragraph(f"{file_name(review.file)}: {view.summary}"))


def review_data(review: Review) -> dict[str, Any]:
    return {
        "file": review.file,
        "grammar": review.grammar,
        "score": review.score.file if review.score else None,
        "summary": review.summary,
        "too_short": review.too_short,
        "mark": review.mark and award_data(review.mark),
        "advice": [advice_data(one) for one in review.advice],
        "strengths": [{"topic": one.topic, "text": one.text} for one in review.strengths],
        "assumed": list(review.assumed),
        "metrics": {name: rounded(value) for name, value in review.metrics.items()},
        "findings": [
            {
                "kind": finding.kind,
                "start": rounded(finding.start),
                "end": rounded(finding.end),
                "bar": finding.bar,
                "hand": finding.hand,
                "detail": finding.detail,
                "strength": rounded(finding.strength),
            }
            for finding in review.findings
        ],
        "trouble": [trouble_data(spot) for spot in review.trouble],
    }


def review_csv(review: Review) -> str:
    """A row for each metric, piece of advice, strength, trouble spot and finding, told apart by `record`."""
    file = review.file
    rows: list[list[object]] = [
        [file, "metric", name, rounded(value), None, None, None, None, METRICS[name].label]
        for name, value in review.metrics.items()
    ]
    rows += [
        [
            file,
            "advice",
            one.topic,
            *map(rounded, (one.weight, one.start, one.end)),
            one.first_bar,
            one.hand,
            one.text,
        ]
        for one in review.advice
    ]
    rows += [
        [file, "strength", one.topic, None, None, None, None, None, one.text] for one in review.strengths
    ]
    rows += [
        [
            file,
            "trouble",
            None,
            *map(rounded, (spot.severity, spot.start, spot.end)),
            spot.first_bar,
            None,
            spot.why,
        ]
        for spot in review.trouble
    ]
    rows += [
        [
            file,
            "finding",
            one.kind,
            *map(rounded, (one.strength, one.start, one.end)),
            one.bar,
            one.hand,
            one.detail,
        ]
        for one in review.findings
    ]
    return csv_text(["file", "record", "name", "value", "start", "end", "bar", "hand", "text"], rows)
