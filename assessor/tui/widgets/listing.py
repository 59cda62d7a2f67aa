"""A table that formats only the rows on screen. Textual's DataTable measures every cell on each change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from assessor.tui.words import explained, fitted

Cell = str | tuple[str, str]  # text, or text and one of the inks: strong, good, bad, muted


class Column(NamedTuple):
    heading: str = ""
    width: int = 0  # 0 shares what the others leave
    right: bool = False
    keep_end: bool = False
    shares: int = 1


class Listing(ScrollView, can_focus=True):
    """`cells` turns an item into a row. There is a header if the first or the last column has a heading."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"listing--{part}" for part in ("header", "cursor", "strong", "good", "bad", "muted")
    }
    DEFAULT_CSS = """
    Listing {
        height: 1fr; overflow-x: hidden;
        & > .listing--header { text-style: bold; color: $text-primary; background: $surface; }
        & > .listing--cursor { background: $panel; color: $foreground; }
        &:focus > .listing--cursor, &.-led > .listing--cursor {
            background: $block-cursor-background; color: $block-cursor-foreground;
        }
        & > .listing--strong { text-style: bold; }
        & > .listing--good { color: $text-success; }
        & > .listing--bad { color: $text-error; }
        & > .listing--muted { color: $text-muted; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", show=False),
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "step(-1_000_000_000)", show=False),
        Binding("end", "step(1_000_000_000)", show=False),
    ]

    @dataclass
    class _Row(Message):
        listing: "Listing"
        item: Any

        @property
        def control(self) -> "Listing":
            return self.listing

    class Highlighted(_Row):
        """The cursor is on an item, or on None in an empty table."""

    class Chosen(_Row):
        """Enter was pressed on an item, or it was clicked."""

    @dataclass
    class HeaderClicked(Message):
        column: int

    def __init__(
        self, cells: Callable[[Any], Sequence[Cell]], *, id: str | None = None, one_click: bool = False
    ) -> None:
        """Without `one_click`, a first click moves the cursor and a second chooses."""
        super().__init__(id=id)
        self._cells, self._one_click = cells, one_click
        self.columns: Sequence[Column] = [Column()]
        self.items: Sequence[Any] = []
        self.cursor = 0

    @property
    def item(self) -> Any:
        return self.items[self.cursor] if self.items else None

    @property
    def _header_rows(self) -> int:
        return int(bool(self.columns[0].heading or self.columns[-1].heading))

    def show(self, items: Sequence[Any], columns: Sequence[Column], *, cursor: int = 0) -> None:
        self.items, self.columns = items, columns
        self.virtual_size = Size(0, len(items) + self._header_rows)
        self.move_to(cursor)

    def move_to(self, row: int) -> None:
        self.cursor = max(0, min(row, len(self.items) - 1))
        self._reveal()
        self.refresh()
        self.post_message(self.Highlighted(self, self.item))

    def _reveal(self) -> None:
        if (visible := self.size.height - self._header_rows) > 0:
            top = min(max(self.scroll_offset.y, self.cursor - visible + 1), self.cursor)
            self.scroll_to(y=top, animate=False, immediate=True, force=True)

    def on_resize(self) -> None:
        self._reveal()

    def action_step(self, rows: int) -> None:
        self.move_to(self.cursor + rows)

    def action_page(self, pages: int) -> None:
        self.action_step(pages * max(self.size.height - 2, 1))

    def action_choose(self) -> None:
        if self.items:
            self.post_message(self.Chosen(self, self.item))

    def on_click(self, event: events.Click) -> None:
        row = self.scroll_offset.y + event.y - self._header_rows
        if event.y < self._header_rows:
            edge = 1
            for column, width in enumerate(self._widths()):
                edge += width + 2
                if event.x < edge:
                    self.post_message(self.HeaderClicked(column))
                    break
        elif row < len(self.items):
            again = row == self.cursor
            self.move_to(row)
            if again or self._one_click:
                self.action_choose()

    def _widths(self) -> list[int]:
        spare = self.scrollable_content_region.width - 1 - sum(column.width + 2 for column in self.columns)
        shares = sum(column.shares for column in self.columns if not column.width)
        return [column.width or max(spare * column.shares // shares, 4) for column in self.columns]

    def _ink(self, name: str) -> Style:
        style = self.get_component_rich_style(f"listing--{name}")
        return Style(color=style.color, bold=style.bold)

    def render_line(self, y: int) -> Strip:
        row, style = self.scroll_offset.y + y - self._header_rows, self.rich_style
        cells: Sequence[Cell]
        is_cursor = y >= self._header_rows and row == self.cursor
        if y < self._header_rows:
            cells = [column.heading for column in self.columns]
            style += self.get_component_rich_style("listing--header")
        elif row < len(self.items):
            try:
                cells = self._cells(self.items[row])
            except Exception as error:
                cells = [(explained(error), "bad")] * len(self.columns)
        else:
            return Strip.blank(self.size.width, style)
        if is_cursor:
            style += self.get_component_rich_style("listing--cursor")
        segments = [Segment("▸ " if is_cursor else "  ", style)]
        for cell, column, width in zip(cells, self.columns, self._widths(), strict=False):
            text, ink = (cell, "") if isinstance(cell, str) else cell
            text = fitted(text, width, keep_end=column.keep_end)
            padding = " " * (width - cell_len(text))
            inked = self._ink(ink) if ink and not is_cursor else None
            segments.append(
                Segment(f"{padding}{text}  " if column.right else f"{text}{padding}  ", style + inked)
            )
        return Strip(segments).adjust_cell_length(self.size.width, style)
