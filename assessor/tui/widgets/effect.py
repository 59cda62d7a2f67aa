"""What stands beside the editor."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll

from assessor.tui.widgets.drawing import Drawing


class Effect(Vertical):
    """A pane that compares the edited rubric or grammar with the one that was in use."""

    DEFAULT_CLASSES = "effect"

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Drawing())

    def measure(self, value: Any) -> Any:
        """Work out the effect, off the UI's thread."""
        raise NotImplementedError

    def show(self, measured: Any) -> None:
        raise NotImplementedError

    def outdated(self) -> bool:
        """Whether there is more to measure than there was."""
        return False
