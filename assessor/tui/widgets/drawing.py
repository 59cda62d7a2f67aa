"""Text that is laid out for the width that it gets."""

from collections.abc import Callable

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from assessor.tui.words import BAD, explained, plain


class Drawing(Widget):
    DEFAULT_CSS = "Drawing { height: auto; text-wrap: nowrap; text-overflow: clip; }"

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw: Callable[[int], Content] = lambda width: Content()
        self._drawn: dict[int, Content] = {}

    def show(self, draw: Callable[[int], Content]) -> None:
        self._draw, self._drawn = draw, {}
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._at(width).plain.count("\n") + 1

    def render(self) -> Content:
        return self._at(self.size.width)

    def _at(self, width: int) -> Content:
        if width not in self._drawn:
            try:
                self._drawn[width] = self._draw(max(width, 30))
            except Exception as error:
                self._drawn[width] = plain(explained(error), BAD)
        return self._drawn[width]
