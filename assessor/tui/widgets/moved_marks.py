"""Beside the marking rubric's editor: the takes marked again, and which marks changed."""

from pathlib import Path

from textual.content import Content

from assessor.listening.grammar import Grammar
from assessor.listening.marking.rubric import Marking
from assessor.reports.marks import moved_marks
from assessor.studio.marksheet import MarkSheet
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.effect import Effect
from assessor.tui.words import BAD, MUTED, hanging, lines, plain


class MovedMarks(Effect):
    DEFAULT_CSS = "MovedMarks { padding: 0 1; }"

    def __init__(self, before: MarkSheet | None, grammar: Grammar | None) -> None:
        super().__init__()
        self._before, self._grammar = before, grammar

    def measure(self, value: Marking) -> list[Content]:
        if not (self._before and self._grammar):
            return [plain("Choose takes to see what your edits do.", MUTED)]
        after = self._before.marked_again(self._grammar.marked_by(value))
        said = [
            plain(f"{Path(old.file).name}: ", "bold") + plain(f"{old.mark.summary} → {new.mark.summary}")
            for old, new in moved_marks(self._before, after)
        ]
        said += [plain(str(error), BAD) for error in after.refused if error not in self._before.refused]
        return said or [plain("Your edits have changed no mark.", MUTED)]

    def show(self, measured: list[Content]) -> None:
        self.query_one(Drawing).show(lambda width: lines(*(hanging("", one, width) for one in measured)))
