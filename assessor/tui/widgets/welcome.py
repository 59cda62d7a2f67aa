"""What a view shows before it has anything to show."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from assessor.tui.widgets.link import Link
from assessor.tui.widgets.top_bar import keyed
from assessor.tui.words import STRONG, lines, plain


class Welcome(Vertical):
    def __init__(self, offers: Mapping[str, tuple[str, str]]) -> None:
        """`offers` has a label and an action for each key."""
        super().__init__()
        self._offers = offers
        self._text = Static()

    def compose(self) -> ComposeResult:
        yield self._text
        for key, (label, action) in self._offers.items():
            yield Link(keyed(key, f" {label}"), action, id=f"offer-{key}")

    def say(self, heading: str, text: str) -> None:
        self._text.update(lines(plain(heading, STRONG), plain(""), plain(text)))
