"""The page of marks for one take or a class."""

from assessor.reports.html.rendering import render
from assessor.reports.views.marks import LINE_HEADERS, marks_view
from assessor.studio.marksheet import MarkSheet


def marks_page(sheet: MarkSheet) -> str:
    return render("marks.html", view=marks_view(sheet), line_headers=LINE_HEADERS)
