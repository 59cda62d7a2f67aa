"""The page of a take's scales."""

from assessor.listening.scales.results import ScalePractice
from assessor.reports.html.rendering import render
from assessor.reports.views.scales import ALIGN, HEADERS, SPEEDS_HEADING, scales_view


def scales_page(practice: ScalePractice) -> str:
    view = scales_view(practice)
    return render("scales.html", view=view, headers=HEADERS, align=ALIGN, speeds_heading=SPEEDS_HEADING)
