"""A school's sheet of pieces and levels: audited against the rubric in use, or used to fit one."""

import threading
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from assessor.errors import InputError
from assessor.grading.rubric import RUBRIC, Rubric
from assessor.library.audit import Audit, audit_sheet
from assessor.reports.audit import audit_csv, audit_data, audit_text
from assessor.reports.text import json_text, page, section
from assessor.sheets.label_sheets import SHEET_SUFFIXES, OpenChoice, UnclearLevels, Work, level_list
from assessor.sheets.measuring import Measured, Movement, measured, movements
from assessor.specs.lineage import file_kind, lineage
from assessor.specs.saving import save
from assessor.tui.formats import RUBRICS, InUse
from assessor.tui.guard import report
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Ask, Choose, Reading
from assessor.tui.screens.pick import Pick
from assessor.tui.screens.view import View
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.effect import Effect
from assessor.tui.widgets.moved_audit import MovedAudit
from assessor.tui.widgets.welcome import Welcome
from assessor.tui.words import explained, lines, plain

_OFFERS = {
    "o": ("Choose a spreadsheet of files and levels", "screen.pick"),
    "r": ("Choose the rubric that has its levels", "screen.switch"),
    "f": ("Fit a rubric to its levels", "screen.fit"),
}


def _drawn(text: str, width: int) -> Content:
    return lines(*map(plain, text.split("\n")))


class AuditScreen(View):
    NAME, FORMAT = "library", RUBRICS
    HELP_TEXT = (
        "The sheet is a workbook or CSV with a file and a level for each piece. It is held against the rubric in "
        "use, which must have the sheet's levels.",
        "Fitting writes a rubric that follows the sheet. It starts from the rubric in use if that is your own.",
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.pop_screen", "Back"),
        Binding("o", "pick", "Sheet", tooltip="Choose a spreadsheet of files and levels"),
        Binding("r", "switch", "Rubric", tooltip="Audit against another rubric"),
        Binding("e", "edit", "Edit", tooltip="Edit the rubric and watch the audit change"),
        Binding("f", "fit", "Fit", tooltip="Fit a rubric to the sheet's levels"),
        Binding("x", "export", "Report", tooltip="Save the audit as a web page, text, CSV or JSON"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.audit: Audit | None = None
        self._sheet: Path | None = None
        self._choices: dict[str, str] = {}  # of a column or a scale
        self._profiles: dict[Movement, Measured] = {}
        self._auditing, self._fitting = Job(self), Job(self)

    def body(self) -> Iterable[Widget]:
        yield VerticalScroll(Drawing(id="audit"), classes="results hidden")
        yield Welcome(_OFFERS)

    def rescore(self) -> None:
        if not self._sheet:
            self.welcome(("Is our syllabus in order?", "Choose your spreadsheet of pieces and levels."))
        elif rubric := self.in_use:
            self.welcome((f"Reading {self._sheet.name}…", ""))
            self._auditing.start(lambda _: self._audited(rubric), self._show, self._failed)

    def _audited(self, rubric: Rubric) -> Audit:
        assert self._sheet
        return audit_sheet(self._sheet, rubric, measure=self._measure, **self._choices)

    def _measure(self, works: Sequence[Work]) -> list[tuple[Movement, Measured]]:
        known = self._profiles
        known.update(measured(work for work in works if not known.keys() >= set(movements(work))))
        return [(one, known[one]) for work in works for one in movements(work)]

    def _failed(self, error: Exception) -> None:
        self.audit = None
        self.welcome(("✗ That cannot be audited", explained(error)))
        if isinstance(error, OpenChoice):
            self._ask(error, self.rescore)

    def _ask(self, choice: OpenChoice, then: Callable[[], object]) -> None:
        def chosen(answer: str) -> None:
            self._choices[choice.option] = answer
            then()

        Choose(f"Which {choice.option}?", [(name, name) for name in choice.choices]).open(self, chosen)

    def _show(self, audit: Audit) -> None:
        self.audit = audit
        unused = (f"Line {row.line}: {row.message}" for row in audit.refused)
        self.query_one("#audit", Drawing).show(
            partial(_drawn, page(audit_text(audit), section("Not used", unused)))
        )
        self.welcome(None)
        self.query_one(VerticalScroll).focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "export" or bool(self.audit)

    def action_pick(self, then: Callable[[], object] | None = None) -> None:
        def chosen(path: Path) -> None:
            self._sheet, self._choices, self._profiles = path, {}, {}
            (then or self.rescore)()

        Pick("Choose a spreadsheet", self.assess.folder, SHEET_SUFFIXES).open(self, chosen)

    def action_fit(self) -> None:
        if not self._sheet:
            self.action_pick(self.action_fit)
        elif used := self.assess.rubric:
            kinds = dict.fromkeys((".yaml", ".yml"), file_kind(RUBRIC))
            base = None if RUBRICS.is_builtin(used.path) else used.value
            fit = partial(self._fit, base, ())
            self.ask_destination(f"{self._sheet.stem}-fitted", kinds, fit, lineage(RUBRIC, used.path))

    def _fit(self, base: Rubric | None, levels: Sequence[str], path: Path, overwrite: bool) -> None:
        def done(said: str) -> None:
            self.assess.use(RUBRICS, path)
            self.app.push_screen(Reading("Fitted", partial(_drawn, said)))

        def failed(error: Exception) -> None:
            if isinstance(error, OpenChoice):
                self._ask(error, partial(self._fit, base, levels, path, overwrite))
            elif isinstance(error, UnclearLevels):
                text = "Put the sheet's levels in order, easiest first."
                Ask("Levels", text, level_list, value="; ".join(error.names)).open(
                    self, lambda order: self._fit(base, order, path, overwrite)
                )
            else:
                report(self, error)

        self.notify("Fitting…")
        self._fitting.start(partial(self._fitted, base, levels, path, overwrite), done, failed)

    def _fitted(
        self,
        base: Rubric | None,
        levels: Sequence[str],
        path: Path,
        overwrite: bool,
        unwanted: threading.Event,
    ) -> str:
        """Write the rubric, and give the report."""
        assert self._sheet
        try:
            from assessor.reports.rubric_file import rubric_text
            from assessor.reports.rubric_fit import fit_header, fit_report
            from assessor.scoring.spec import RubricSpec
            from assessor.training.datasets.labels import load_corpora
            from assessor.training.own_rubric import FitRequest, fit_labels
        except ModuleNotFoundError as error:
            raise InputError("Fitting", 'needs the train extra: pip install ".[train]"') from error
        corpora = load_corpora(
            self._sheet,
            column=self._choices.get("column"),
            scale=self._choices.get("scale"),
            levels=levels,
            base_levels=base.levels if base else (),
            measure=self._measure,
        )
        spec, summary = fit_labels(corpora, FitRequest(base=base))
        assert isinstance(spec, RubricSpec)
        if not unwanted.is_set():
            save(path, rubric_text(spec, header=fit_header(summary)), file_kind(RUBRIC), overwrite=overwrite)
        return fit_report(summary, path.name, "table")

    def action_export(self) -> None:
        from assessor.reports.html.audit import audit_page

        audit = self.audit
        assert audit
        writers = {".html": audit_page, ".txt": audit_text, ".csv": audit_csv}
        writers[".json"] = lambda audit: json_text(audit_data(audit))
        self.export("audit", {ending: partial(write, audit) for ending, write in writers.items()})

    def effect(self, before: InUse) -> Effect:
        return MovedAudit(self._audited if self._sheet else None)
