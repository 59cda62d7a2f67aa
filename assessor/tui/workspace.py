"""What the views share: the folder, and the rubric and grammar in use."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from textual.app import App
from textual.reactive import var

from assessor.tui.formats import GRAMMARS, MARKINGS, RUBRICS, Format, InUse
from assessor.tui.guard import Guarded, report
from assessor.tui.jobs import Job

WATCH_SECONDS = 1.0  # between looks at a YAML file that another editor may change


class Workspace(Guarded, App[None]):
    rubric: var[InUse | None] = var(None)
    grammar: var[InUse | None] = var(None)
    marking: var[InUse | None] = var(None)

    def __init__(self, path: Path, rubric: str | None, grammar: str | None) -> None:
        super().__init__()
        self.start_path = path
        self.folder = path if path.is_dir() else path.parent  # where file dialogs begin
        self._asked = {RUBRICS: rubric, GRAMMARS: grammar, MARKINGS: None}
        self._loading = {form: Job(self) for form in self._asked}
        self._stamps: dict[Path, int | None] = {}

    def on_mount(self) -> None:
        self.set_interval(WATCH_SECONDS, self.reload_changed)

    def need(self, form: Format) -> None:
        """Load the first rubric or grammar, once a view wants it."""
        if form in self._asked:
            asked = self._asked.pop(form)

            def failed(error: Exception) -> None:
                report(self, error)
                if asked is not None:
                    self.use(form, None)

            self._loading[form].start(lambda _: form.load(asked), partial(self.adopt, form), failed)

    def use(
        self, form: Format, source: str | Path | None, failed: Callable[[Exception], object] | None = None
    ) -> None:
        """Switch to a built-in or a file. If it has problems, the one in use stays."""
        self._loading[form].start(lambda _: form.load(source), partial(self.adopt, form), failed)

    def adopt(self, form: Format, loaded: InUse) -> None:
        self._stamps[loaded.path] = _stamp(loaded.path)
        if form is GRAMMARS and self.marking:
            loaded = loaded._replace(value=loaded.value.marked_by(self.marking.value))
        setattr(self, form.name, loaded)
        if form is MARKINGS and self.grammar:
            self.grammar = self.grammar._replace(value=self.grammar.value.marked_by(loaded.value))

    def reload_changed(self) -> None:
        """Follow a file in use that was changed elsewhere. Our own editor does its own watching."""
        for form, used in ((RUBRICS, self.rubric), (GRAMMARS, self.grammar), (MARKINGS, self.marking)):
            if used and not self.open_editor() and (stamp := _stamp(used.path)) != self._stamps[used.path]:
                self._stamps[used.path] = stamp
                self.use(form, used.path)

    def open_editor(self) -> Any:
        return next((screen for screen in self.screen_stack if screen.id == "editor"), None)


def _stamp(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
