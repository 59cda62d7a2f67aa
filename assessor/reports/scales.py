"""Scales as text, JSON and CSV."""

from typing import Any

from assessor.listening.scales.results import Scale, ScalePractice
from assessor.reports.text import csv_text, page, paragraph, section, table
from assessor.reports.views.scales import ALIGN, HEADERS, SPEEDS_HEADING, scales_view

_FIELDS = (
    *("start", "end", "name", "hands", "motion", "octaves", "whole", "tempo"),
    *("unevenness", "tone_unevenness", "legato", "apart_seconds", "wrong_notes"),
)


def scales_text(practice: ScalePractice) -> str:
    view = scales_view(practice)
    return page(
        paragraph(f"{view.title}: {view.summary}"),
        section("To work on", view.advice),
        section("What went well", view.good),
        table(HEADERS, view.rows, align=ALIGN) if view.rows else "",
        section(SPEEDS_HEADING, view.speeds),
        section("Assumed", view.assumed),
    )


def scales_data(practice: ScalePractice) -> dict[str, Any]:
    from assessor.reports.lesson import advice_data

    return {
        "file": practice.file,
        "summary": scales_view(practice).summary,
        "scales": [
            {
                **_measured(scale),
                "guides": [
                    {"board": one.board, "reached": one.reached and one.reached[0], "official": False}
                    for one in scale.guides
                ],
                "advice": list(map(advice_data, scale.advice)),
            }
            for scale in practice.scales
        ],
        "not_heard": list(practice.not_heard),
        "assumed": list(practice.assumed),
    }


def scales_csv(practice: ScalePractice) -> str:
    rows = (
        [practice.file, *_measured(scale).values(), " ".join(one.text for one in scale.advice)]
        for scale in practice.scales
    )
    return csv_text(["file", *_FIELDS, "advice"], rows)


def _measured(scale: Scale) -> dict[str, Any]:
    from assessor.reports.lesson import rounded

    return {name: rounded(getattr(scale, name)) for name in _FIELDS}
