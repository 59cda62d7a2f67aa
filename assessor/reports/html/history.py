"""The page for a pupil's term."""

from typing import NamedTuple

from markupsafe import Markup

from assessor.listening.results import Review
from assessor.reports.html import roll
from assessor.reports.html.marked_bars import troubled_bars
from assessor.reports.html.music import engraved
from assessor.reports.html.rendering import render
from assessor.reports.html.trends import level_chart, measure_chart
from assessor.reports.views.history import PieceView, history_view
from assessor.studio.term import History

_MOST_DRAWN = 8  # pieces with a piano roll and music: those last played


class _LatestTake(NamedTuple):
    chart: roll.RollChart
    legend: dict[str, str]
    music: Markup  # the lines of the score that hold the stubborn passages


def history_page(history: History) -> str:
    view = history_view(history)
    by_date = sorted(enumerate(view.pieces), key=lambda entry: entry[1].takes[-1].date)
    latest = {
        piece: _latest_take(piece, history.pieces[index].latest.review, index)
        for index, piece in by_date[-_MOST_DRAWN:]
    }
    return render(
        "history.html", view=view, latest=latest, level_chart=level_chart, measure_chart=measure_chart
    )


def _latest_take(piece: PieceView, review: Review, index: int) -> _LatestTake:
    (chart,) = roll.wholes([piece.latest])
    music = engraved(*troubled_bars(review, piece.stubborn.featured), excerpts=True, place=index)
    return _LatestTake(chart, roll.legend([chart]), music)
