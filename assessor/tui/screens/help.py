"""What the screen underneath shows, and its keys."""

from typing import Any

from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen

from assessor.tui.screens.dialogs import Reading
from assessor.tui.words import KEY, STRONG, hanging, lines, plain

_EVERYWHERE = {
    "1 2 3 4": "Library, Lesson, History, Studio",
    "? F1": "This help",
    "F2": "Light or dark",
    "q ^q": "Quit",
    "mouse": "Click rows, headings, tabs and the keys in the footer; the wheel scrolls",
}


class Help(Reading):
    def __init__(self, about: Screen[Any]) -> None:
        super().__init__("Help", self._text)
        self._paragraphs = getattr(about, "HELP_TEXT", ())
        self._keys = {
            about.app.get_key_display(binding): binding.tooltip
            for binding in about.BINDINGS
            if isinstance(binding, Binding) and binding.tooltip
        }

    def _text(self, width: int) -> Content:
        parts = []
        for paragraph in self._paragraphs:
            parts += [hanging("", plain(paragraph), width), Content()]
        for heading, keys in (("Keys here", self._keys), ("Everywhere", _EVERYWHERE)):
            rows = (hanging(f"{key:<8}", plain(does), width).stylize(KEY, 0, 8) for key, does in keys.items())
            parts += [plain(heading, STRONG), *rows, Content()]
        return lines(*parts)
