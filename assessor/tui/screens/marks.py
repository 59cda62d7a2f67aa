"""The marks of the lesson's takes, or of a folder of them."""

import threading
from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from assessor.batch.crew import Means
from assessor.listening.assignment import Assignment
from assessor.music.reading import read
from assessor.reports.marks import marks_text
from assessor.reports.text import page, section
from assessor.studio.marksheet import MarkSheet, mark_takes
from assessor.tui.formats import MARKINGS, InUse
from assessor.tui.screens.report_view import TakesView
from assessor.tui.widgets.effect import Effect
from assessor.tui.widgets.moved_marks import MovedMarks
from assessor.tui.words import verbatim


class MarksScreen(TakesView):
    NAME, FORMAT = "lesson", MARKINGS
    REPORT, CANNOT = "marks", "That cannot be marked"
    OFFERS: ClassVar = {
        "o": ("Choose a take, or a folder of them", "screen.pick"),
        "s": ("Choose the score, if you have it", "screen.score"),
    }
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

    def rescore(self) -> None:
        grammar, marking, paths, score = self.assess.grammar, self.in_use, self.takes, self.score
        if not paths:
            self.welcome(("What mark would it get?", "Choose one recording, or a folder of a class's."))
        elif grammar and marking:

            def mark(unwanted: threading.Event) -> MarkSheet:
                task = Assignment(grammar.value.marked_by(marking), read(score) if score else None)
                return mark_takes(paths, task, Means(cancel=unwanted))

            self.work_out(mark)

    def drawn(self, result: MarkSheet) -> Callable[[int], Content]:
        return verbatim(lambda: page(marks_text(result), section("Not marked", map(str, result.refused))))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "export" or bool(self.result and self.result.takes)

    def effect(self, before: InUse) -> Effect:
        return MovedMarks(self.result, self.assess.grammar and self.assess.grammar.value)
