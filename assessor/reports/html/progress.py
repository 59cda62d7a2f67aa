"""The page for two takes of one piece."""

from assessor.listening.results import Progress
from assessor.reports.html.lesson import lesson_page
from assessor.reports.views.lesson import progress_view


def progress_page(progress: Progress) -> str:
    return lesson_page("progress.html", progress_view(progress), progress)
