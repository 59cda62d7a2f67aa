"""A stretch of practice, taken apart."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from assessor.batch.crew import Means
from assessor.listening.practice.results import Practice
from assessor.reports.practice import practice_in_full
from assessor.reports.text import table
from assessor.reports.views.lesson_note import ADVICE_HEADING, PRAISE_HEADING
from assessor.reports.views.practice import PieceView, PracticeView, practice_view
from assessor.studio.practice import practice_of
from assessor.tui.exports import Writers
from assessor.tui.formats import GRAMMARS
from assessor.tui.screens.report_view import TakesView
from assessor.tui.widgets.practice_chart import practice_chart
from assessor.tui.words import MUTED, STRONG, hanging, lines, plain, section, verbatim

_CHART_LINES = 9


class PracticeScreen(TakesView):
    NAME, FORMAT = "lesson", GRAMMARS
    REPORT, CANNOT, SEARCHES = "practice", "That cannot be taken apart", True
    OFFERS: ClassVar = {
        "o": ("Choose a recording, or a folder of them", "screen.pick"),
        "s": ("Choose the score, or a folder of scores", "screen.score"),
    }
    HELP_TEXT = (
        "In each chart the piece runs upward and time to the right, so a run-through climbs and a drill stays "
        "level. R and L are one hand alone. The heavy line under the chart marks the best run-through.",
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.pop_screen", "Back"),
        Binding("o", "pick", "Recording", tooltip="Choose a recording, or a folder of them"),
        Binding("s", "score", "Score", tooltip="Choose the score, or a folder of scores"),
        Binding("g", "switch", "Grammar", tooltip="Listen by another style's grammar"),
        Binding("x", "export", "Report", tooltip="Save a report as a web page, text, CSV or JSON"),
    ]

    def rescore(self) -> None:
        grammar, paths, score = self.in_use, self.takes, self.score
        self.result = None
        if not paths:
            self.welcome(("How was the time spent?", "Choose a recording of practice, stops and all."))
        elif grammar:
            self.welcome(("Listening…", "A long recording takes a few seconds."))
            self.work_out(lambda unwanted: practice_of(paths, score, grammar, Means(cancel=unwanted)))

    def drawn(self, result: Practice) -> Callable[[int], Content]:
        return partial(_page, practice_view(result))

    def writers(self) -> Writers:
        return super().writers() | {".txt": partial(practice_in_full, self.result)}


def _page(view: PracticeView, width: int) -> Content:
    """The first piece's chart comes before the advice, so that both are on the first screen."""
    charts = [_piece(piece, width, named=len(view.pieces) > 1) for piece in view.pieces]
    tables = [_passages(piece, width) for piece in view.pieces]
    return lines(
        hanging("", plain(view.summary, "bold"), width),
        *charts[:1],
        section(ADVICE_HEADING, view.advice, width),
        section(PRAISE_HEADING, view.strengths, width),
        *tables[:1],
        *(part for pair in zip(charts[1:], tables[1:], strict=True) for part in pair),
        section("Not used", (f"{name}: {cause}" for name, cause in view.refused), width),
        section("Assumed", view.assumed, width),
    )


def _piece(piece: PieceView, width: int, *, named: bool) -> Content:
    return lines(
        plain(f"{piece.name}, {piece.time}", STRONG) if named else None,
        *(hanging("", plain(one), width) for one in (piece.best, piece.untouched) if one),
        plain(piece.chart.title, MUTED),
        practice_chart(piece.chart, width, _CHART_LINES),
    )


def _passages(piece: PieceView, width: int) -> Content:
    headers, rows, align = piece.passages
    return lines(verbatim(partial(table, headers, rows, align=align))(width), Content())
