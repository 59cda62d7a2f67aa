"""The marks of the lesson's takes, or of a folder of them."""

import threading
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget

from assessor.batch.crew import Means
from assessor.listening.assignment import Assignment
from assessor.music.reading import SUFFIXES, TAKE_SUFFIXES, read
from assessor.reports.marks import marks_csv, marks_data, marks_text
from assessor.reports.text import json_text, page, section
from assessor.studio.marksheet import MarkSheet, mark_takes
from assessor.tui.formats import MARKINGS, InUse
from assessor.tui.jobs import Job
from assessor.tui.screens.pick import Pick
from assessor.tui.screens.view import View
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.effect import Effect
from assessor.tui.widgets.moved_marks import MovedMarks
from assessor.tui.widgets.welcome import Welcome
from assessor.tui.words import explained, lines, plain

_OFFERS = {
    "o": ("Choose a take, or a folder of them", "screen.pick"),
    "s": ("Choose the score, if you have it", "screen.score"),
}


class MarksScreen(View):
    NAME, FORMAT = "lesson", MARKINGS
    HELP_TEXT = (
        "Each take is marked by itself. Open a folder to mark a class that plays one piece.",
        "The marking rubric that you choose here also gives the marks and verdicts of the other views.",
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.pop_screen", "Back"),
        Binding("o", "pick", "Takes", tooltip="Choose a take, or a folder of them"),
        Binding("s", "score", "Score", tooltip="Choose the score"),
        Binding("r", "switch", "Rubric", tooltip="Mark by another rubric"),
        Binding("e", "edit", "Edit", tooltip="Edit the marking rubric and watch the marks move"),
        Binding("x", "export", "Report", tooltip="Save the marks as a web page, text, CSV or JSON"),
    ]

    def __init__(self, takes: list[Path], score: Path | None) -> None:
        super().__init__()
        self._paths, self._score, self._job = takes, score, Job(self)
        self.sheet: MarkSheet | None = None

    def body(self) -> Iterable[Widget]:
        yield VerticalScroll(Drawing(id="marks"), classes="results hidden")
        yield Welcome(_OFFERS)

    def rescore(self) -> None:
        grammar, marking, paths, score = self.assess.grammar, self.in_use, self._paths, self._score
        if not paths:
            self.welcome(("What mark would it get?", "Choose one recording, or a folder of a class's."))
        elif grammar and marking:

            def mark(unwanted: threading.Event) -> MarkSheet:
                task = Assignment(grammar.value.marked_by(marking), read(score) if score else None)
                return mark_takes(paths, task, Means(cancel=unwanted))

            self._job.start(mark, self._show, self._failed)

    def _failed(self, error: Exception) -> None:
        self.sheet = None
        self.welcome(("✗ That cannot be marked", explained(error)))

    def _show(self, sheet: MarkSheet) -> None:
        self.sheet = sheet
        text = page(marks_text(sheet), section("Not marked", map(str, sheet.refused)))
        self.query_one("#marks", Drawing).show(lambda width: lines(*map(plain, text.split("\n"))))
        self.welcome(None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "export" or bool(self.sheet and self.sheet.takes)

    def _open(self, takes: list[Path], score: Path | None) -> None:
        self._paths, self._score = takes, score
        self.rescore()

    def action_pick(self) -> None:
        Pick("Choose a take or a folder", self.assess.folder, TAKE_SUFFIXES, folders=True).open(
            self, lambda path: self._open([path], self._score)
        )

    def action_score(self) -> None:
        Pick("Choose the score", self.assess.folder, SUFFIXES).open(self, partial(self._open, self._paths))

    def action_export(self) -> None:
        from assessor.reports.html.marks import marks_page

        sheet = self.sheet
        assert sheet
        writers = {".html": marks_page, ".txt": marks_text, ".csv": marks_csv}
        writers[".json"] = lambda sheet: json_text(marks_data(sheet))
        self.export("marks", {ending: partial(write, sheet) for ending, write in writers.items()})

    def effect(self, before: InUse) -> Effect:
        return MovedMarks(self.sheet, self.assess.grammar and self.assess.grammar.value)
