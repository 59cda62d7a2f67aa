"""What every view shares: the bars, the rubric or grammar in use, and saving a result."""

import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Footer, Static

from assessor.reports.text import printable
from assessor.tui.exports import Writers
from assessor.tui.formats import Format, InUse
from assessor.tui.guard import report, reporting
from assessor.tui.jobs import Job
from assessor.tui.screens.full_screen import FullScreen
from assessor.tui.transcribing import Transcribing
from assessor.tui.widgets.effect import Effect
from assessor.tui.widgets.top_bar import TopBar
from assessor.tui.widgets.welcome import Welcome
from assessor.tui.words import plain


class View(FullScreen):
    """A screen whose results follow the app's rubric or grammar."""

    NAME: ClassVar[str]  # the tab that it lies under
    FORMAT: ClassVar[Format]

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def rescore(self) -> None:
        """The rubric or grammar has arrived or changed."""
        raise NotImplementedError

    def effect(self, before: InUse) -> Effect:
        """The pane that shows, beside the editor, what an edit does to this view. By default it has no takes."""
        from assessor.tui.widgets.moved_verdict import MovedVerdict

        return MovedVerdict(None, None, before.value.marking)

    @property
    def in_use(self) -> Any:
        """The Rubric or Grammar, or None until the first has loaded."""
        used = getattr(self.app, self.FORMAT.name)
        return used and used.value

    def compose(self) -> ComposeResult:
        yield TopBar(self.NAME)
        yield from self.body()
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.watch(self.app, self.FORMAT.name, self._switched)
        self.call_after_refresh(self.assess.need, self.FORMAT)

    def _switched(self, used: InUse | None) -> None:
        if used:
            with reporting(self):
                self.query_one("#in-use", Static).update(plain(f"{self.FORMAT.name}: {used.name}"))
                self.rescore()

    def welcome(self, said: tuple[str, str] | None) -> None:
        """Show a heading and a sentence in place of the results or, with None, the results again."""
        if said:
            self.query_one(Welcome).say(*said)
        self.query_one(Welcome).set_class(not said, "hidden")
        self.query(".results").set_class(bool(said), "hidden")
        self.refresh_bindings()

    def on_transcribing(self, event: Transcribing) -> None:
        if not event.over.is_set():
            self.query_one(Welcome).say(f"{event.label}…", event.bar)

    def action_switch(self) -> None:
        from assessor.tui.screens.dialogs import Choose
        from assessor.tui.screens.pick import Pick

        form, used = self.FORMAT, getattr(self.app, self.FORMAT.name)
        options: list[tuple[str, str | Path]] = [(name, name) for name in form.builtins()]
        own = used and not form.is_builtin(used.path)
        options += [(used.path.name, used.path)] if own else []

        def chosen(source: str | Path) -> None:
            if source == "":
                Pick(f"Choose a {form.name}", self.assess.folder, (".yaml", ".yml")).open(self, chosen)
            else:
                self.assess.use(form, source, lambda error: self._mend(source, error))

        current = used and (used.path if own else used.name)
        Choose(form.name.title(), [*options, ("A file of your own…", "")], current=current).open(self, chosen)

    def _mend(self, source: str | Path, error: Exception) -> None:
        """A file with problems opens in the editor, which shows them at their lines."""
        if isinstance(source, Path) and source.is_file():
            self.action_edit(source)
        else:
            report(self, error)

    def action_edit(self, path: Path | None = None) -> None:
        from assessor.tui.draft import Draft
        from assessor.tui.screens.editor import EditorScreen

        if used := getattr(self.app, self.FORMAT.name):
            self.app.push_screen(EditorScreen(self.FORMAT, Draft(path or used.path), self.effect(used)))

    def export(self, name: str, writers: Writers) -> None:
        """Save a result in the format that the file's ending names. The first is offered."""
        from assessor.specs.saving import CSV, HTML, JSON, TEXT, save

        kinds = {".html": HTML, ".txt": TEXT, ".csv": CSV, ".json": JSON}

        def write(path: Path, overwrite: bool) -> None:
            ending = path.suffix.lower()

            def work(_: threading.Event) -> None:
                text = writers[ending]()
                ended = text.rstrip("\n") + "\n" if isinstance(text, str) else text
                save(path, ended, kinds[ending], overwrite=overwrite)

            Job(self.app).start(
                work, lambda _: self.app.notify(printable(f"Saved {path.name}"), markup=False)
            )

        self.ask_destination(name, {ending: kinds[ending] for ending in writers}, write)
