"""One pupil's folder of takes, piece by piece and over time."""

import threading
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, cast

from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget

from assessor.batch.crew import Means
from assessor.library.history import SeveralPupilsError, history
from assessor.reports.views.history import HistoryView, PieceView, TakeRow, history_view
from assessor.studio.term import History
from assessor.tui.exports import report_writers
from assessor.tui.screens.pick import Pick
from assessor.tui.screens.term_view import TermView, direction
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.findings import lesson_note
from assessor.tui.widgets.listing import Cell, Column, Listing
from assessor.tui.widgets.trends import story
from assessor.tui.widgets.welcome import Welcome
from assessor.tui.words import explained, lines, section
from assessor.words import counted

if TYPE_CHECKING:
    from assessor.tui.screens.lesson import LessonScreen

_OFFERS = {"o": ("Open one pupil's folder", "screen.open")}
_PIECE_COLUMNS = (Column("Piece"), Column("Takes", 5, right=True), Column("Latest", 10), Column("Trend", 11))
_TAKE_COLUMNS = (
    Column("Date", 10),
    Column("Take", keep_end=True),
    Column("Mark", 4, right=True),
    Column("Step", 8),
    Column("Trouble", 7, right=True),
)


class HistoryScreen(TermView):
    NAME = "history"
    HELP_TEXT = (
        "Keep one pupil's recordings in a folder, with the scores if you have them. Takes are grouped by "
        "the music in them, and dated by their names or else by their files' times.",
        "Each chart has a column for each take. Step is the verdict against the take before. "
        "The trend rests on the marks of takes with the same hands and the same part of the piece.",
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "enter", "lesson", "Lesson", key_display="⏎", priority=True, tooltip="Open the take as a lesson"
        ),
        Binding(
            "right", "piece(1)", "Pieces", key_display="← →", priority=True, tooltip="Previous or next piece"
        ),
        Binding("left", "piece(-1)", show=False, priority=True),
        Binding("tab", "focus_next", "Panes", tooltip="Move between the pieces, the trends and the takes"),
        Binding("o", "open", "Open", tooltip="Open a pupil's folder"),
        Binding("d", "dates", "Dates", tooltip="Say how to read a date such as 03-04-2026 in a name"),
        Binding("g", "switch", "Grammar", tooltip="Listen by another style's grammar"),
        Binding("x", "export", "Report", tooltip="Save a report as a web page, text, CSV or JSON"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.history: History | None = None
        self._view: HistoryView | None = None
        self.pieces, self.takes = Listing(_piece_cells, id="pieces"), Listing(_take_cells, id="term-takes")
        self._one_pupil = False

    def body(self) -> Iterable[Widget]:
        term = Container(VerticalScroll(Drawing(), id="story"), self.takes, id="term")
        yield Vertical(self.pieces, term, classes="results hidden")
        yield Welcome(_OFFERS)

    def open(self, folder: Path, *, one_pupil: bool = False, dates: str | None = None) -> None:
        self._folder, self._one_pupil, self._dates = folder, one_pupil, dates or self._dates
        self.rescore()

    def rescore(self) -> None:
        folder, grammar, dates, one_pupil = self._folder, self.in_use, self._dates, self._one_pupil
        if folder is None or grammar is None:
            self._say("How is the term going?", "Open a folder that holds one pupil's recordings.")
            return

        def follow(unwanted: threading.Event) -> History:
            return history(
                folder, grammar=grammar, dates=dates, one_pupil=one_pupil, means=Means(cancel=unwanted)
            )

        self._say("Listening…", f"Every take in {folder.name} is compared with the one before.")
        self._job.start(follow, self._show, self._failed)

    def _failed(self, error: Exception) -> None:
        if isinstance(error, SeveralPupilsError):
            self._folder = None
            self._say("That folder holds several pupils", "Choose one of them in the studio view.")
            self.call_later(self.app.run_action, f"studio({error.file!r})")
        else:
            self._say("✗ That cannot be followed", explained(error))

    def _say(self, heading: str, text: str) -> None:
        self.history = self._view = None
        self.welcome((heading, text))

    def _show(self, term: History) -> None:
        if not term.pieces:
            self._say("✗ No take could be used", explained(term.refused[0]))
            return
        self.history, self._view = term, history_view(term)
        self.pieces.styles.height = len(term.pieces) + 1
        self.pieces.show(self._view.pieces, _PIECE_COLUMNS)
        self.welcome(None)
        self.takes.focus()
        if term.refused:
            self.notify(
                f"{counted(len(term.refused), 'file')} could not be used; the reasons are under the trends.",
                severity="warning",
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.history is not None or action not in ("lesson", "piece", "export", "focus_next")

    def on_listing_highlighted(self, event: Listing.Highlighted) -> None:
        if event.listing is self.pieces and self._view:
            rows = event.item.takes
            self.takes.styles.height = len(rows) + 1
            self.takes.show(rows, _TAKE_COLUMNS, cursor=len(rows))
            self.query_one(Drawing).show(partial(_story, self._view, event.item))

    async def on_listing_chosen(self, event: Listing.Chosen) -> None:
        if event.listing is self.takes:
            await self.action_lesson()

    def action_piece(self, step: int) -> None:
        self.pieces.action_step(step)

    async def action_lesson(self) -> None:
        assert self.history and self._view
        piece = self.history.pieces[self._view.pieces.index(self.pieces.item)]
        take = next(one for one in piece.takes if one.name == self.takes.item.name)
        before = next((one for one in piece.takes if one.name == take.since), None)
        files = {
            "old": before and before.file.path,
            "new": take.file.path,
            "score": take.score and take.score.path,
        }
        await self.app.switch_mode("lesson")
        cast("LessonScreen", self.app.screen).open({role: Path(file) for role, file in files.items() if file})

    def action_open(self) -> None:
        start = self._folder or self.assess.folder
        Pick("Open one pupil's folder", start, (), folders=True).open(self, self.open)

    def action_export(self) -> None:
        assert self._folder
        self.export(f"{self._folder.name}-history", report_writers("history", self.history))


def _story(term: HistoryView, piece: PieceView, width: int) -> Content:
    return lines(
        story(piece, width),
        lesson_note(term.note, width),
        section("Refused", (f"{name}: {cause}" for name, cause in term.refused), width),
        section("Assumed", term.assumed, width),
    )


def _piece_cells(piece: PieceView) -> list[Cell]:
    return [(piece.name, "strong"), str(len(piece.takes)), piece.takes[-1].date, direction(piece.trend)]


def _take_cells(take: TakeRow) -> list[Cell]:
    trouble = "" if take.trouble_spots is None else str(take.trouble_spots)
    return [take.date, take.title, take.mark or "", direction(take.step), trouble]
