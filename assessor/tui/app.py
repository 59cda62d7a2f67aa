"""The app: its four views, its themes and the keys that work everywhere."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, cast

from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import Theme

from assessor.tui.workspace import Workspace

if TYPE_CHECKING:
    from assessor.tui.screens.studio import StudioScreen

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


class AssessApp(Workspace):
    TITLE = "assess"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    MODES: ClassVar = {name: partial(_view, name) for name in ("library", "lesson", "history", "studio")}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("1", "view('library')", "Library", show=False),
        Binding("2", "view('lesson')", "Lesson", show=False),
        Binding("3", "view('history')", "History", show=False),
        Binding("4", "view('studio')", "Studio", show=False),
        Binding("question_mark,f1", "help", "Help", show=False),
        Binding("f2", "toggle_theme", "Light or dark", show=False, priority=True),
        Binding("q,ctrl+c", "quit", "Quit", show=False),
    ]

    def __init__(
        self, path: Path, *, rubric: str | None = None, grammar: str | None = None, light: bool = False
    ) -> None:
        from assessor.studio.layout import looks_like_a_studio

        is_studio = path.is_dir() and looks_like_a_studio(path)
        self.DEFAULT_MODE = "studio" if is_studio else "library"  # type: ignore[misc]
        super().__init__(path, rubric, grammar)
        self.animation_level = "none"
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = (LIGHT if light else DARK).name

    async def action_view(self, name: str) -> None:
        if self.open_editor():
            self.notify("Close the editor first, with Escape.")
        elif name != self.current_mode:
            await self.switch_mode(name)
        else:
            while len(self.screen_stack) > 1:
                await self.pop_screen()

    async def action_studio(self, folder: str) -> None:
        await self.switch_mode("studio")
        cast("StudioScreen", self.screen).open(Path(folder))

    def action_help(self) -> None:
        from assessor.tui.screens.help import Help

        self.push_screen(Help(self.screen))

    def action_toggle_theme(self) -> None:
        self.theme = (LIGHT if self.current_theme.dark else DARK).name

    async def action_quit(self) -> None:
        if editor := self.open_editor():
            editor.leave(self.exit)
        else:
            self.exit()
