"""Views that show one report on some takes, and can save it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from assessor.music.reading import SUFFIXES, TAKE_SUFFIXES
from assessor.tui.exports import Writers, report_writers
from assessor.tui.jobs import Job, Work
from assessor.tui.screens.pick import Pick
from assessor.tui.screens.view import View
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.welcome import Welcome
from assessor.tui.words import explained


class ReportView(View):
    REPORT: ClassVar[str]  # the name of its modules in `reports`
    OFFERS: ClassVar[Mapping[str, tuple[str, str]]]
    CANNOT: ClassVar[str]  # the heading of a refusal

    def __init__(self) -> None:
        super().__init__()
        self.result: Any = None
        self._job = Job(self)

    def drawn(self, result: Any) -> Callable[[int], Content]:
        """The report, for any width."""
        raise NotImplementedError

    def writers(self) -> Writers:
        return report_writers(self.REPORT, self.result)

    def body(self) -> Iterable[Widget]:
        yield VerticalScroll(Drawing(id=self.REPORT), classes="results hidden")
        yield Welcome(self.OFFERS)

    def work_out(self, work: Work[Any]) -> None:
        self._job.start(work, self._show, self.failed)

    def failed(self, error: Exception) -> None:
        self.result = None
        self.welcome((f"✗ {self.CANNOT}", explained(error)))

    def _show(self, result: Any) -> None:
        self.result = result
        self.query_one(Drawing).show(self.drawn(result))
        self.welcome(None)
        self.query_one(VerticalScroll).focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "export" or bool(self.result)

    def action_export(self) -> None:
        self.export(self.REPORT, self.writers())


class TakesView(ReportView):
    """Of takes or a folder of them, and perhaps a score."""

    SEARCHES: ClassVar[bool] = False  # whether the score may be a folder

    def __init__(self, takes: list[Path], score: Path | None) -> None:
        super().__init__()
        self.takes, self.score = takes, score

    def _open(self, takes: list[Path], score: Path | None) -> None:
        self.takes, self.score = takes, score
        self.rescore()

    def action_pick(self) -> None:
        Pick("Choose a take or a folder", self.assess.folder, TAKE_SUFFIXES, folders=True).open(
            self, lambda path: self._open([path], self.score)
        )

    def action_score(self) -> None:
        heading = "Choose a score or a folder" if self.SEARCHES else "Choose the score"
        Pick(heading, self.assess.folder, SUFFIXES, folders=self.SEARCHES).open(
            self, partial(self._open, self.takes)
        )
