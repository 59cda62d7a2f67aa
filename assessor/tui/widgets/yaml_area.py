"""A text area that colours YAML, marks the lines that have problems, and completes names and values."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from pygments.lexers.data import YamlLexer
from pygments.token import Token
from rich.style import Style
from rich.text import Text
from textual import events
from textual.widgets import TextArea
from textual.widgets.text_area import Edit, EditResult

from assessor.music.note_values import in_note_names
from assessor.reports.text import printable
from assessor.scoring.completion import Offer, name_at, named, offers
from assessor.scoring.notation import Notation
from assessor.tui.widgets.completions import Completions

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

    def __init__(self, text: str, known: Mapping[str, Notation] = {}) -> None:
        super().__init__(text, soft_wrap=False, show_line_numbers=True, tab_behavior="indent")
        self.indent_width, self.cursor_blink = 2, False
        self.highlight_cursor_line = False  # it would paint over the colours
        self.problem_rows: frozenset[int] = frozenset()
        self.known, self.completions = known, Completions()
        self.levels: Sequence[str] = ()

    def mark(self, rows: Iterable[int]) -> None:
        """Underline these rows, counted from 0."""
        self.problem_rows = frozenset(rows)
        self.notify_style_update()  # drops the drawn lines
        self.refresh()

    async def on_key(self, event: events.Key) -> None:
        """Textual inserts letters at once but acts on arrows later, which jumbles keys that arrive together."""
        if self.completions.offers and event.key in ("tab", "up", "down"):
            event.stop().prevent_default()
            self._choose(event.key)
            return
        self.completions.offer(())
        bound = None if event.is_printable else self.screen.active_bindings.get(event.key)
        if bound and bound.node is self:
            event.stop().prevent_default()
            await self.run_action(bound.binding.action)

    def edit(self, edit: Edit) -> EditResult:
        """Typing a word brings up the offers. One that is already whole needs none."""
        result = super().edit(edit)
        found = self._offers() if len(edit.text) <= 1 and self.known else []
        typed = found and self._before_cursor()[-1][-found[0].replaces :]
        begun = found and found[0].replaces and not any(offer.text == typed for offer in found)
        self.completions.offer(found if begun and not str(typed).replace(".", "").isdigit() else ())
        return result

    def look_up(self) -> None:
        """Offer all that fits at the cursor or, elsewhere, the names that the word before it brings to mind."""
        word = re.split(r"[^\w.]", self._before_cursor()[-1])[-1]
        self.completions.offer(self._offers() or named(word, self.known) or named("", self.known))

    def on_resize(self) -> None:
        """The list takes its room from the text."""
        if self.completions.offers:
            self.call_after_refresh(self.scroll_cursor_visible)

    def on_mouse_down(self) -> None:
        self.completions.offer(())

    def on_blur(self) -> None:
        self.completions.offer(())

    def _before_cursor(self) -> list[str]:
        row, column = self.cursor_location
        return [*self.document.lines[:row], self.document.get_line(row)[:column]]

    def _offers(self) -> list[Offer]:
        return offers(self._before_cursor(), self.known, self.levels)

    def _choose(self, key: str) -> None:
        if key != "tab":
            self.completions.move(1 if key == "down" else -1)
            return
        offer, (row, column) = self.completions.chosen, self.cursor_location
        rest = re.split(r"[^\w.]", self.document.get_line(row)[column:])[0]
        self.replace(
            offer.text,
            (row, column - offer.replaces),
            (row, column + len(rest)),
            maintain_selection_offset=False,
        )

    @property
    def meaning(self) -> str:
        """That of the name at the cursor."""
        row, column = self.cursor_location
        name = name_at(self.document.get_line(row), column, self.known)
        return in_note_names(self.known[name].meaning) if name else ""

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
