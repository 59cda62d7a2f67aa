"""A word that runs an action when it is clicked."""

from textual.content import Content
from textual.widgets import Static


class Link(Static):
    """Every link has a key as well, so it takes no focus."""

    ALLOW_SELECT = False
    DEFAULT_CSS = """
    Link { width: auto; height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
    Link:hover { background: $primary 25%; }
    """

    def __init__(self, label: Content, action: str, *, id: str | None = None, classes: str = "") -> None:
        super().__init__(label, id=id, classes=classes)
        self._action = action

    async def on_click(self) -> None:
        await self.app.run_action(self._action)
