"""The page for a pupil's term."""

from typing import NamedTuple

from markupsafe import Markup

from assessor.reports.html import roll
from assessor.reports.html.marked_bars import troubled_bars
from assessor.reports.html.music import engraved
from assessor.reports.html.rendering import render
from assessor.reports.html.trends import marks_chart, measure_chart
from assessor.reports.views.history import PieceView, history_view, latest_roll
from assessor.studio.term import History, PieceHistory

_MOST_DRAWN = 8  # pieces with a piano roll and music: those last played


class _LatestTake(NamedTuple):
    chart: roll.RollChart
    legend: dict[str, str]
    shaded: bool  # whether it has trouble spots
    music: Markup  # the lines of the score that hold the stubborn passages


def history_page(history: History) -> str:
    view = history_view(history)
    by_date = sorted(enumerate(view.pieces), key=lambda entry: entry[1].takes[-1].date)
    latest = {
        piece: _latest_take(piece, history.pieces[index], index) for index, piece in by_date[-_MOST_DRAWN:]
    }
    return render(
        "history.html", view=view, latest=latest, marks_chart=marks_chart, measure_chart=measure_chart
    )


def _latest_take(view: PieceView, piece: PieceHistory, index: int) -> _LatestTake:
    (chart,) = roll.wholes([latest_roll(piece, view)])
    music = engraved(*troubled_bars(piece.latest.review, view.stubborn.featured), excerpts=True, place=index)
    return _LatestTake(chart, roll.legend([chart]), bool(piece.latest.trouble_spots), music)
