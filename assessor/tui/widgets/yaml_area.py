"""A text area that colours YAML and marks the lines that have problems."""

from collections.abc import Iterable
from functools import lru_cache
from typing import ClassVar

from pygments.lexers.data import YamlLexer
from pygments.token import Token
from rich.style import Style
from rich.text import Text
from textual import events
from textual.widgets import TextArea

from assessor.reports.text import printable

_INKS = {Token.Comment: "comment", Token.Name.Tag: "key", Token.Literal: "value", Token.Name: "value"}
_LONGEST_LINE = 500  # characters that are coloured
_LEXER = YamlLexer()


@lru_cache(maxsize=1024)
def _spans(line: str) -> list[tuple[str, int, int]]:
    return [
        (ink, start, start + len(text))
        for start, token, text in _LEXER.get_tokens_unprocessed(line[:_LONGEST_LINE] + "\n")
        if (ink := next((ink for kind, ink in _INKS.items() if token in kind), None))
    ]


class YamlArea(TextArea):
    """Pygments, which Textual already needs, colours each line, so no tree-sitter is installed."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {f"yaml--{ink}" for ink in (*_INKS.values(), "problem")}
    DEFAULT_CSS = """
    YamlArea {
        & > .yaml--comment { color: $text-muted; }
        & > .yaml--key { color: $text-primary; }
        & > .yaml--value { color: $text-accent; }
        & > .yaml--problem { color: $text-error; }
    }
    """

    def __init__(self, text: str) -> None:
        super().__init__(text, soft_wrap=False, show_line_numbers=True, tab_behavior="indent")
        self.indent_width, self.cursor_blink = 2, False
        self.highlight_cursor_line = False  # it would paint over the colours
        self.problem_rows: frozenset[int] = frozenset()

    def mark(self, rows: Iterable[int]) -> None:
        """Underline these rows, counted from 0."""
        self.problem_rows = frozenset(rows)
        self.notify_style_update()  # drops the drawn lines
        self.refresh()

    async def on_key(self, event: events.Key) -> None:
        """Textual inserts letters at once but acts on arrows later, which jumbles keys that arrive together."""
        bound = None if event.is_printable else self.screen.active_bindings.get(event.key)
        if bound and bound.node is self:
            event.stop().prevent_default()
            await self.run_action(bound.binding.action)

    @property
    def hidden_comment(self) -> str:
        """The comment on the cursor's line, if the line runs off the screen. Comments explain the settings."""
        line = self.document.get_line(self.cursor_location[0])
        starts = [start for ink, start, _ in _spans(line) if ink == "comment"]
        return line[starts[0] :] if starts and len(line) >= self.size.width - self.gutter_width else ""

    def get_line(self, line_index: int) -> Text:
        line = super().get_line(line_index)
        line.plain = "\t".join(map(printable, line.plain.split("\t")))
        if line_index in self.problem_rows:
            line.stylize(self._ink("problem") + Style(bold=True, underline=True))
        else:
            for ink, start, end in _spans(line.plain):
                line.stylize(self._ink(ink), start, end)
        return line

    def _ink(self, name: str) -> Style:
        return Style(color=self.get_component_rich_style(f"yaml--{name}").color)
