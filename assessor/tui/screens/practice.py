"""A stretch of practice, taken apart."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from assessor.batch.crew import Means
from assessor.listening.practice.results import Practice
from assessor.music.reading import SUFFIXES, TAKE_SUFFIXES
from assessor.reports.practice import practice_csv, practice_data, practice_in_full
from assessor.reports.text import json_text, table
from assessor.reports.views.lesson_note import ADVICE_HEADING, PRAISE_HEADING
from assessor.reports.views.practice import PieceView, PracticeView, practice_view
from assessor.studio.practice import practice_of
from assessor.tui.formats import GRAMMARS
from assessor.tui.jobs import Job
from assessor.tui.screens.pick import Pick
from assessor.tui.screens.view import View
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.practice_chart import practice_chart
from assessor.tui.widgets.welcome import Welcome
from assessor.tui.words import MUTED, STRONG, explained, hanging, lines, plain, section

_OFFERS = {
    "o": ("Choose a recording, or a folder of them", "screen.pick"),
    "s": ("Choose the score, or a folder of scores", "screen.score"),
}
_CHART_LINES = 9


class PracticeScreen(View):
    NAME, FORMAT = "lesson", GRAMMARS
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

    def __init__(self, takes: list[Path], score: Path | None) -> None:
        super().__init__()
        self._paths, self._score, self._job = takes, score, Job(self)
        self.practice: Practice | None = None

    def body(self) -> Iterable[Widget]:
        yield VerticalScroll(Drawing(id="practice"), classes="results hidden")
        yield Welcome(_OFFERS)

    def rescore(self) -> None:
        grammar, paths, score = self.in_use, self._paths, self._score
        self.practice = None
        if not paths:
            self.welcome(("How was the time spent?", "Choose a recording of practice, stops and all."))
        elif grammar:
            self.welcome(("Listening…", "A long recording takes a few seconds."))
            self._job.start(
                lambda unwanted: practice_of(paths, score, grammar, Means(cancel=unwanted)),
                self._show,
                self._failed,
            )

    def _failed(self, error: Exception) -> None:
        self.welcome(("✗ That cannot be taken apart", explained(error)))

    def _show(self, practice: Practice) -> None:
        self.practice = practice
        self.query_one("#practice", Drawing).show(partial(_page, practice_view(practice)))
        self.welcome(None)
        self.query_one(VerticalScroll).focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "export" or self.practice is not None

    def _open(self, takes: list[Path], score: Path | None) -> None:
        self._paths, self._score = takes, score
        self.rescore()

    def action_pick(self) -> None:
        Pick("Choose a recording or a folder", self.assess.folder, TAKE_SUFFIXES, folders=True).open(
            self, lambda path: self._open([path], self._score)
        )

    def action_score(self) -> None:
        Pick("Choose a score or a folder", self.assess.folder, SUFFIXES, folders=True).open(
            self, partial(self._open, self._paths)
        )

    def action_export(self) -> None:
        from assessor.reports.html.practice import practice_page

        practice = self.practice
        assert practice
        writers = {".html": practice_page, ".txt": practice_in_full, ".csv": practice_csv}
        writers[".json"] = lambda practice: json_text(practice_data(practice))
        self.export("practice", {ending: partial(write, practice) for ending, write in writers.items()})


def _page(view: PracticeView, width: int) -> Content:
    """The first piece's chart comes before the advice, so that both are on the first screen."""
    charts = [_piece(piece, width, named=len(view.pieces) > 1) for piece in view.pieces]
    tables = [_passages(piece) for piece in view.pieces]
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


def _passages(piece: PieceView) -> Content:
    headers, rows, align = piece.passages
    return lines(*map(plain, table(headers, rows, align=align).split("\n")), Content())
