"""What an edit of the rubric does to an audit."""

from collections.abc import Callable

from textual.content import Content

from assessor.errors import AssessError
from assessor.grading.rubric import Rubric
from assessor.library.audit import Audit
from assessor.reports.views.audit import audit_view
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.effect import Effect
from assessor.tui.words import explained, hanging, lines, plain


class MovedAudit(Effect):
    def __init__(self, audit: Callable[[Rubric], Audit] | None) -> None:
        super().__init__()
        self._audit = audit

    def measure(self, value: Rubric) -> list[str]:
        if not self._audit:
            return ["Open a sheet to see what your edits do to its audit."]
        try:
            view = audit_view(self._audit(value))
        except AssessError as error:
            return [explained(error)]
        return [view.answer, *(one.heading for one in view.misplaced), *view.steps]

    def show(self, measured: list[str]) -> None:
        def draw(width: int) -> Content:
            answer, *rest = measured
            return lines(
                hanging("", plain(answer, "bold"), width), *(hanging("• ", plain(one), width) for one in rest)
            )

        self.query_one(Drawing).show(draw)
