"""The page for one take."""

from assessor.listening.results import Review
from assessor.reports.html.lesson import lesson_page
from assessor.reports.views.lesson import review_view


def review_page(review: Review) -> str:
    return lesson_page("review.html", review_view(review), review)
