"""Every pupil of a studio, and who needs attention."""

import os
import threading
from collections.abc import Iterable
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import ClassVar, cast

from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget

from assessor.batch.crew import Means
from assessor.library.studio import studio
from assessor.reports.views.studio import PupilView, StudioView, studio_view, went_well
from assessor.studio.layout import looks_like_a_studio
from assessor.studio.pupils import Pupil, Studio
from assessor.tui.exports import report_writers
from assessor.tui.formats import RUBRICS
from assessor.tui.jobs import Job
from assessor.tui.screens.history import HistoryScreen
from assessor.tui.screens.pick import Pick
from assessor.tui.screens.term_view import TermView, direction
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.listing import Cell, Column, Listing
from assessor.tui.widgets.welcome import Welcome
from assessor.tui.words import explained, hanging, lines, plain, section
from assessor.words import counted

_OFFERS = {"o": ("Open a folder that has a subfolder for each pupil", "screen.open")}
_COLUMNS = (
    Column("Pupil"),
    Column("Level", 9),
    Column("Pieces", 6, right=True),
    Column("Practice", 11, right=True),
    Column("Latest", 10),
    Column("Trend", 11),
)


class StudioScreen(TermView):
    NAME = "studio"
    HELP_TEXT = (
        'Keep a subfolder for each pupil, and the scores that they share in one called "scores". '
        "A note.txt in a pupil's folder goes on their family's page.",
        "Those who need attention come first, marked with !. Levels are by the Library view's rubric.",
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "enter", "history", "Takes", key_display="⏎", priority=True, tooltip="Open the pupil's history"
        ),
        Binding("n", "next", "Next", tooltip="Choose the pupil's next pieces from a folder of scores"),
        Binding("f", "families", "Families", tooltip="Save a page for each family"),
        Binding("x", "export", "Report", tooltip="Save your own report as a web page, text, CSV or JSON"),
        Binding("o", "open", "Open", tooltip="Open a studio's folder"),
        Binding("d", "dates", "Dates", tooltip="Say how to read a date such as 03-04-2026 in a name"),
        Binding("g", "switch", "Grammar", tooltip="Listen by another style's grammar"),
        Binding("tab", "focus_next", "Panes", show=False, tooltip="Move between the list and the pupil"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.studio: Studio | None = None
        self._view: StudioView | None = None
        self.pupils = Listing(_cells, id="pupils")

    def body(self) -> Iterable[Widget]:
        detail = VerticalScroll(Drawing(id="detail"), id="pupil")
        yield Vertical(Drawing(id="answer"), self.pupils, detail, classes="results hidden")
        yield Welcome(_OFFERS)

    def on_mount(self) -> None:
        if looks_like_a_studio(self.assess.folder):
            self._folder = self.assess.folder
        self.watch(self.app, RUBRICS.name, self.rescore, init=False)
        self.call_after_refresh(self.assess.need, RUBRICS)

    def open(self, folder: Path) -> None:
        self._folder = folder
        self.rescore()

    def rescore(self) -> None:
        folder, grammar, rubric, dates = self._folder, self.in_use, self.assess.rubric, self._dates
        if folder is None:
            self._say("How is everyone doing?", "Open the folder that holds your pupils' folders.")
        elif grammar and rubric:

            def follow(unwanted: threading.Event) -> Studio:
                means = Means(cancel=unwanted)
                return studio(folder, grammar=grammar, rubric=rubric.value, dates=dates, means=means)

            self._say("Listening…", "Only takes that are new since the last time are heard.")
            self._job.start(
                follow,
                self._show,
                lambda error: self._say("✗ That cannot be opened as a studio", explained(error)),
            )

    def _say(self, heading: str, text: str) -> None:
        self.studio = self._view = None
        self.welcome((heading, text))

    def _show(self, found: Studio) -> None:
        self.studio, self._view = found, (view := studio_view(found))
        self.query_one("#answer", Drawing).show(partial(hanging, "", plain(view.answer, "bold")))
        self.pupils.styles.height = len(view.pupils) + 1
        self.pupils.show(view.pupils, _COLUMNS, cursor=self.pupils.cursor)
        self.welcome(None)
        self.pupils.focus()
        if found.refused:
            said = (
                f"{counted(len(found.refused), 'file')} could not be used; the reasons are under each pupil."
            )
            self.notify(said, severity="warning")

    @property
    def _pupil(self) -> Pupil:
        assert self.studio
        return next(pupil for pupil in self.studio.pupils if pupil.name == self.pupils.item.row.name)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.studio is not None or action not in (
            "history",
            "next",
            "families",
            "export",
            "focus_next",
        )

    def on_listing_highlighted(self, event: Listing.Highlighted) -> None:
        if self.studio and event.item:
            self.query_one("#detail", Drawing).show(
                partial(_detail, self.studio, self._pupil, self.pupils.item)
            )

    async def on_listing_chosen(self) -> None:
        await self.action_history()

    async def action_history(self) -> None:
        folder = Path(self._pupil.history.folder)
        await self.app.switch_mode("history")
        cast(HistoryScreen, self.app.screen).open(folder, one_pupil=True, dates=self._dates)

    def action_next(self) -> None:
        from assessor.tui.screens.next_pieces import NextForPupil

        pupil = self._pupil
        assert self._folder
        Pick("Choose a folder of scores", self._folder, (), folders=True).open(
            self, lambda library: self.app.push_screen(NextForPupil(library, pupil))
        )

    def action_families(self) -> None:
        from assessor.reports.html.studio import save_family_pages

        found, root = self.studio, self._folder
        assert found and root

        def save(parent: Path) -> None:
            """Into a new folder, so that no page that was sent is ever replaced."""
            names = (f"Families {date.today()}" + f" ({copy})" * (copy > 1) for copy in count(1))
            folder = next(parent / name for name in names if not os.path.lexists(parent / name))
            Job(self.app).start(
                lambda _: save_family_pages(found, folder, overwrite=False),
                lambda pages: self.app.notify(
                    f"Saved {counted(pages, 'page')} in {folder.name}", markup=False
                ),
            )

        Pick("Where should the folder of pages go?", root, (), folders=True).open(self, save)

    def action_open(self) -> None:
        Pick("Open a studio's folder", self._folder or self.assess.folder, (), folders=True).open(
            self, self.open
        )

    def action_export(self) -> None:
        self.export("studio", report_writers("studio", self.studio))


def _cells(pupil: PupilView) -> list[Cell]:
    row = pupil.row
    name = (f"! {row.name}", "bad") if pupil.attention else (f"  {row.name}", "strong")
    return [
        name,
        row.level or "",
        str(row.pieces),
        row.practice or "",
        row.latest or "",
        direction(row.trend),
    ]


def _detail(found: Studio, pupil: Pupil, view: PupilView, width: int) -> Content:
    pieces = (f"{piece.name}: {piece.summary}" for piece in pupil.pieces[::-1])
    refused = (f"{Path(one.file).name}: {one.cause}" for one in (*pupil.history.refused, *found.unread))
    return lines(
        section("Needs attention", view.attention, width),
        section("Lasting habits", view.habits, width),
        section("Pieces", filter(None, [*pieces, view.level]), width),
        section("What went well", went_well(pupil), width),
        section("Refused", refused, width),
        section("Assumed", found.assumed, width),
    )
