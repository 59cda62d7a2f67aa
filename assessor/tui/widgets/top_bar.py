"""The line above every view: the views, the rubric or grammar in use, help and quit."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from assessor.tui.widgets.link import Link
from assessor.tui.words import KEY, plain


def keyed(key: str, label: str) -> Content:
    return plain(key, KEY) + plain(f" {label}")


class TopBar(Horizontal):
    DEFAULT_CSS = """
    TopBar { height: 1; dock: top; background: $panel; }
    TopBar .current { background: $background; text-style: bold underline; }
    TopBar #in-use { width: 1fr; text-align: right; color: $text-muted; }
    """

    def __init__(self, view: str) -> None:
        super().__init__()
        self._view = view

    def compose(self) -> ComposeResult:
        for key, name in enumerate(self.app.MODES, 1):
            classes = "current" if name == self._view else ""
            yield Link(keyed(str(key), name.title()), f"app.view('{name}')", id=f"to-{name}", classes=classes)
        yield Static(id="in-use", classes="line")
        yield Link(keyed("?", "Help"), "app.help")
        yield Link(keyed("q", "Quit"), "app.quit")
