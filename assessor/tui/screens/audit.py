"""A school's sheet of pieces and levels: audited against the rubric in use, or used to fit one."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from assessor.errors import InputError
from assessor.extras import how_to_install
from assessor.grading.rubric import RUBRIC, Rubric
from assessor.library.audit import Audit, audit_sheet
from assessor.reports.audit import audit_text
from assessor.reports.text import page, section
from assessor.sheets.label_sheets import SHEET_SUFFIXES, OpenChoice, UnclearLevels, Work, level_list
from assessor.sheets.measuring import Measured, Movement, measured, movements
from assessor.specs.lineage import file_kind, lineage
from assessor.specs.saving import save
from assessor.tui.formats import RUBRICS, InUse
from assessor.tui.guard import report
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Ask, Choose, Reading
from assessor.tui.screens.pick import Pick
from assessor.tui.screens.report_view import ReportView
from assessor.tui.widgets.effect import Effect
from assessor.tui.widgets.moved_audit import MovedAudit
from assessor.tui.words import verbatim


class AuditScreen(ReportView):
    NAME, FORMAT = "library", RUBRICS
    REPORT, CANNOT = "audit", "That cannot be audited"
    OFFERS: ClassVar = {
        "o": ("Choose a spreadsheet of files and levels", "screen.pick"),
        "r": ("Choose the rubric that has its levels", "screen.switch"),
        "f": ("Fit a rubric to its levels", "screen.fit"),
    }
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
        self._sheet: Path | None = None
        self._choices: dict[str, str] = {}  # of a column or a scale
        self._profiles: dict[Movement, Measured] = {}
        self._fitting = Job(self)

    def rescore(self) -> None:
        if not self._sheet:
            self.welcome(("Is our syllabus in order?", "Choose your spreadsheet of pieces and levels."))
        elif rubric := self.in_use:
            self.welcome((f"Reading {self._sheet.name}…", ""))
            self.work_out(lambda _: self._audited(rubric))

    def _audited(self, rubric: Rubric) -> Audit:
        assert self._sheet
        return audit_sheet(self._sheet, rubric, measure=self._measure, **self._choices)

    def _measure(self, works: Sequence[Work]) -> list[tuple[Movement, Measured]]:
        known = self._profiles
        known.update(measured(work for work in works if not known.keys() >= set(movements(work))))
        return [(one, known[one]) for work in works for one in movements(work)]

    def failed(self, error: Exception) -> None:
        super().failed(error)
        if isinstance(error, OpenChoice):
            self._ask(error, self.rescore)

    def _ask(self, choice: OpenChoice, then: Callable[[], object]) -> None:
        def chosen(answer: str) -> None:
            self._choices[choice.option] = answer
            then()

        Choose(f"Which {choice.option}?", [(name, name) for name in choice.choices]).open(self, chosen)

    def drawn(self, result: Audit) -> Callable[[int], Content]:
        unused = [f"Line {row.line}: {row.message}" for row in result.refused]
        return verbatim(lambda: page(audit_text(result), section("Not used", unused)))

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
        def done(said: Callable[[], str]) -> None:
            self.assess.use(RUBRICS, path)
            self.app.push_screen(Reading("Fitted", verbatim(said)))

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
    ) -> Callable[[], str]:
        """Write the rubric, and give the report."""
        assert self._sheet
        try:
            from assessor.reports.rubric_file import rubric_text
            from assessor.reports.rubric_fit import fit_header, fit_report
            from assessor.scoring.spec import RubricSpec
            from assessor.training.datasets.labels import load_corpora
            from assessor.training.own_rubric import FitRequest, fit_labels
        except ModuleNotFoundError as error:
            raise InputError("Fitting", f"needs the train extra; {how_to_install('train')}") from error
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
        return partial(fit_report, summary, path.name, "table")

    def effect(self, before: InUse) -> Effect:
        return MovedAudit(self._audited if self._sheet else None)
