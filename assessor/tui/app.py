"""The app: its three views, and the rubric and grammar that they share."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen
from textual.theme import Theme

from assessor.tui.formats import GRAMMARS, RUBRICS, Format, InUse
from assessor.tui.jobs import Job, report, reporting

WATCH_SECONDS = 1.0  # between looks at a YAML file that another editor may change

DARK = Theme(
    "ebony",
    primary="#4f9fe0",
    accent="#e8a33d",
    success="#58b878",
    warning="#e0b040",
    error="#e8606c",
    foreground="#e2e2e0",
    background="#16181d",
    surface="#1e2128",
    panel="#2a2f3a",
    variables={"block-cursor-background": "#2d5f8f", "block-cursor-foreground": "#ffffff"},
)
LIGHT = Theme(
    "ivory",
    primary="#1f74c4",
    accent="#d9730d",
    success="#24964f",
    warning="#c08400",
    error="#e0303f",
    foreground="#202225",
    background="#fcfbf7",
    surface="#f1efe8",
    panel="#e2dfd5",
    dark=False,
    variables={"block-cursor-background": "#1f64a8", "block-cursor-foreground": "#ffffff"},
)


def _view(name: str) -> Screen[None]:
    screen: Screen[None] = getattr(import_module(f"assessor.tui.screens.{name}"), f"{name.title()}Screen")()
    return screen


class AssessApp(App[None]):
    TITLE = "assess"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    MODES: ClassVar = {name: partial(_view, name) for name in ("library", "lesson", "history")}
    DEFAULT_MODE = "library"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("1", "view('library')", "Library", show=False),
        Binding("2", "view('lesson')", "Lesson", show=False),
        Binding("3", "view('history')", "History", show=False),
        Binding("question_mark,f1", "help", "Help", show=False),
        Binding("f2", "toggle_theme", "Light or dark", show=False, priority=True),
        Binding("q,ctrl+c", "quit", "Quit", show=False),
    ]

    rubric: var[InUse | None] = var(None)
    grammar: var[InUse | None] = var(None)

    def __init__(
        self, path: Path, *, rubric: str | None = None, grammar: str | None = None, light: bool = False
    ) -> None:
        super().__init__()
        self.start_path = path
        self.folder = path if path.is_dir() else path.parent  # where file dialogs begin
        self._asked = {RUBRICS: rubric, GRAMMARS: grammar}
        self._loading = {form: Job(self) for form in self._asked}
        self._stamps: dict[Path, int | None] = {}
        self.animation_level = "none"
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = (LIGHT if light else DARK).name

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
        setattr(self, form.name, loaded)

    def reload_changed(self) -> None:
        """Follow a file in use that was changed elsewhere. Our own editor does its own watching."""
        for form, used in ((RUBRICS, self.rubric), (GRAMMARS, self.grammar)):
            if used and not self._editor() and (stamp := _stamp(used.path)) != self._stamps[used.path]:
                self._stamps[used.path] = stamp
                self.use(form, used.path)

    def _editor(self) -> Any:
        return next((screen for screen in self.screen_stack if screen.id == "editor"), None)

    async def action_view(self, name: str) -> None:
        if self._editor():
            self.notify("Close the editor first, with Escape.")
        elif name != self.current_mode:
            await self.switch_mode(name)
        else:
            while len(self.screen_stack) > 1:
                await self.pop_screen()

    def action_help(self) -> None:
        from assessor.tui.screens.help import Help

        self.push_screen(Help(self.screen))

    def action_toggle_theme(self) -> None:
        self.theme = (LIGHT if self.current_theme.dark else DARK).name

    async def action_quit(self) -> None:
        if editor := self._editor():
            editor.leave(self.exit)
        else:
            self.exit()

    async def _dispatch_message(self, message: Message) -> None:
        """Textual closes the app when a handler or an action raises, and has no public hook for that."""
        with reporting(self):
            await super()._dispatch_message(message)


def _stamp(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
