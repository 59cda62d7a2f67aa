"""A rubric or grammar as YAML, beside what each edit does."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.widgets import Footer, Static

from assessor.errors import InputError
from assessor.specs.lineage import ancestors, file_kind
from assessor.specs.problems import Problem, SpecError
from assessor.specs.writing import relocated
from assessor.tui.draft import Draft
from assessor.tui.formats import Format, InUse
from assessor.tui.guard import report, reporting
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Choose
from assessor.tui.screens.full_screen import FullScreen
from assessor.tui.widgets.effect import Effect
from assessor.tui.widgets.yaml_area import YamlArea
from assessor.tui.words import BAD, GOOD, MUTED, WARN, fitted, plain
from assessor.tui.workspace import WATCH_SECONDS
from assessor.words import counted


class EditorScreen(FullScreen):
    AUTO_FOCUS = "YamlArea"
    HELP_TEXT = (
        "Each keystroke is checked and, if it is sound, applied to the library or lesson that you came from. "
        "While there is a problem its line is underlined, and the last good version stays in use.",
        "Nothing is written until you save, and a text with a problem never replaces a sound file. "
        "A built-in file is saved as a copy, which is then the one in use.",
        "As you type a descriptor, a value or a level, those that fit are listed, and tab takes one. "
        "F3 lists them at any time, and finds a descriptor by a word of its meaning.",
        "^z undoes and ^y redoes.",
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close", "Close", priority=True, tooltip="Close, asking about unsaved edits"),
        Binding("ctrl+s", "save", "Save", tooltip="Save, with every comment"),
        Binding("ctrl+o", "save_as", "Save as", tooltip="Save under another name"),
        Binding("f8", "problem", "Next problem", tooltip="Go to the next problem"),
        Binding("f3", "look_up", "Look up", tooltip="List the descriptors or values that fit here"),
        Binding("f4", "app.focus_next", "Results", tooltip="Move between the text and the results"),
        Binding("f1", "app.help", "Help"),
    ]

    def __init__(self, form: Format, draft: Draft, effect: Effect) -> None:
        super().__init__(id="editor")
        self._form, self.draft, self.effect = form, draft, effect
        self.area = YamlArea(draft.saved, form.parts().known)
        self._doubts: list[Problem] = []
        self.problems: list[Problem] = []
        self._clean = self.area.text  # the area evens out line endings
        self._good: InUse | None = None
        self._checking, self._measuring = Job(self), Job(self)
        self._conflict = False

    @property
    def unsaved(self) -> bool:
        return self.area.text != self._clean

    def compose(self) -> ComposeResult:
        yield Static(id="file", classes="line")
        source = Vertical(self.area, self.area.completions, Static(id="problems"), id="source")
        yield Container(source, self.effect, id="split")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._good = getattr(self.app, self._form.name)
        self._measure()
        self.on_text_area_changed()
        self.set_interval(WATCH_SECONDS, self.look_at_disk)

    def on_text_area_changed(self) -> None:
        text, path = self.area.text, self.draft.path
        self._say_file()
        self._checking.start(
            lambda _: (self._form.parse(text, path), self._form.doubts(text, path)),
            self._passed,
            self._refused,
        )

    def _passed(self, checked: tuple[InUse, list[Problem]]) -> None:
        self._good, self._doubts = checked
        value = self._good.value
        self.area.levels = getattr(getattr(value, "scorer", value), "levels", ())
        self._measure()
        self._mark([])

    def _refused(self, error: Exception) -> None:
        if not isinstance(error, SpecError):
            raise error
        self._mark(error.problems)

    def _measure(self) -> None:
        def measure(_: threading.Event) -> Any:
            return self.effect.measure(good and good.value)

        good = self._good
        self._measuring.start(measure, self.effect.show)

    def _row(self, problem: Problem) -> int | None:
        """Where in this text a problem is. It may lie in a file that this one extends."""
        if problem.line is None or problem.file != str(self.draft.path):
            return None
        return min(problem.line, self.area.document.line_count) - 1

    def _mark(self, problems: list[Problem]) -> None:
        if problems != self.problems:
            self.problems = problems
            self.area.mark(row for row in map(self._row, problems) if row is not None)
        self.on_text_area_selection_changed()

    def on_text_area_selection_changed(self) -> None:
        """Spell out the problem on the cursor's line, or else the first."""
        said = plain("✓ No problems  ", GOOD) + plain(self.area.meaning or self.area.hidden_comment, MUTED)
        for doubt in self._doubts[:1]:
            place = Path(doubt.file).name if self._row(doubt) is None else f"Line {doubt.line}"
            said = plain(f"! {place}: {doubt.message}", WARN)
        if self.problems:
            here = self.area.cursor_location[0]
            problem = next((one for one in self.problems if self._row(one) == here), self.problems[0])
            place = f"Line {problem.line}"
            if self._row(problem) is None:
                place = Path(problem.file).name + (f", line {problem.line}" if problem.line else "")
            among = f" (1 of {counted(len(self.problems), 'problem')})" if len(self.problems) > 1 else ""
            said = plain(f"✗ {place}{among}: {problem.message}", BAD)
            said += plain("  The last good version is in use.", MUTED)
        self.query_one("#problems", Static).update(said, layout=False)

    def _say_file(self) -> None:
        said = plain(fitted(self.draft.path.name, 30), "bold")
        if self._form.is_builtin(self.draft.path):
            said += plain(f"  a built-in {self._form.name}: saving makes your own copy", MUTED)
        said += plain("  ● unsaved" * self.unsaved + "  ! changed in another editor" * self._conflict, WARN)
        self.query_one("#file", Static).update(said, layout=False)

    def action_look_up(self) -> None:
        self.area.focus().look_up()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self.area.known) if action == "look_up" else super().check_action(action, parameters)

    def action_problem(self) -> None:
        if rows := sorted(self.area.problem_rows):
            self.area.move_cursor(
                (next((row for row in rows if row > self.area.cursor_location[0]), rows[0]), 0)
            )
            self.area.focus()

    def look_at_disk(self) -> None:
        """Follow another editor while there is nothing here to lose; otherwise only say so."""
        if self.effect.outdated():
            self._measure()
        try:
            changed = self.draft.changed_elsewhere()
            if changed and not self.unsaved and self.is_active:
                self._reload()
            else:
                self._conflict = changed
        except (InputError, OSError):
            self._conflict = True
        with reporting(self):
            self._say_file()

    def _reload(self) -> None:
        self.draft.load()
        self._replace(self.draft.saved)
        self._clean, self._conflict = self.area.text, False
        self.notify("Loaded the changes from the other editor.")

    def _replace(self, text: str) -> None:
        """As an edit, so that undo brings back what was here."""
        cursor = self.area.cursor_location
        self.area.history.checkpoint()
        self.area.replace(text, (0, 0), self.area.document.end)
        self.area.move_cursor(self.area.clamp_visitable(cursor))

    def action_save(self, then: Callable[[], object] = lambda: None) -> None:
        if self._form.is_builtin(self.draft.path):
            self.action_save_as(then)
        elif self.draft.changed_elsewhere():
            options = [
                ("Save mine under another name", lambda: self.action_save_as(then)),
                ("Replace theirs with mine", lambda: self._write(self.draft.path, True, then)),
                ("Load theirs (undo brings mine back)", self._reload),
            ]
            text = f"{self.draft.path.name} was changed in another editor after you opened it."
            Choose("Two versions", options, text=text).open(self, lambda act: act())
        else:
            self._write(self.draft.path, True, then)

    def action_save_as(self, then: Callable[[], object] = lambda: None) -> None:
        name = (
            f"my-{self.draft.path.stem}"
            if self._form.is_builtin(self.draft.path)
            else f"{self.draft.path.stem}-2"
        )
        kind = self._form.parts().kind
        self.ask_destination(
            name,
            dict.fromkeys((".yaml", ".yml"), file_kind(kind)),
            lambda path, overwrite: self._write(path, overwrite, then),
            ancestors(kind, self.area.text, self.draft.path),
        )

    def _write(self, path: Path, overwrite: bool, then: Callable[[], object]) -> None:
        if self._form.is_builtin(path):
            report(
                self, InputError(path.name, "cannot be saved among the built-in files; choose another folder")
            )
            return
        text = relocated(self._form.parts().kind, self.area.text, self.draft.path, path)
        problem = self._first_problem(lambda: self._form.parse(text, path))
        if problem and self._would_harm(path):
            options = [
                ("Keep editing", self.action_problem),
                ("Save it under another name", lambda: self.action_save_as(then)),
            ]
            said = f"As {path.name}, this text could not be used: {problem.message}"
            Choose("Not saved", options, text=said).open(self, lambda act: act())
            return
        self.draft.save(text, path, overwrite=overwrite)
        if text != self.area.text:
            self._replace(text)
        self._clean, self._conflict = self.area.text, False
        self.on_text_area_changed()
        self.app.notify(
            plain(f"Saved {path.name}{', which has problems' * bool(problem)}").plain, markup=False
        )
        then()

    def _would_harm(self, path: Path) -> bool:
        """Whether a text that fails at `path` would replace a sound file there, or is sound where it is now."""
        replaces_sound = not self._first_problem(lambda: self._form.load(path))
        return replaces_sound or not self._first_problem(
            lambda: self._form.parse(self.area.text, self.draft.path)
        )

    @staticmethod
    def _first_problem(read: Callable[[], InUse]) -> Problem | None:
        try:
            read()
        except SpecError as error:
            return error.problems[0]
        return None

    def action_close(self) -> None:
        if self.area.completions.offers:
            self.area.completions.offer(())
        else:
            self.leave(self._close)

    def _close(self) -> None:
        """Whatever the file now holds is the version to use, if it is sound."""
        if self.is_active:
            self.app.pop_screen()
            self.assess.use(self._form, self.draft.path)

    def leave(self, then: Callable[[], object]) -> None:
        """Call `then` once nothing would be lost, or the user has said that it may be."""
        if not self.unsaved:
            then()
        elif self.is_active:
            options = [
                ("Save them", lambda: self.action_save(then)),
                ("Keep editing", lambda: None),
                ("Throw them away", then),
            ]
            Choose("Your edits are not saved", options).open(self, lambda act: act())
        else:
            self.notify("There are unsaved edits. Close this dialog first.")
