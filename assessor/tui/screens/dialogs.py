"""Small questions. Each is dismissed with None by Escape."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, Static

from assessor.errors import AssessError
from assessor.tui.guard import Guarded, reporting
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.listing import Column, Listing
from assessor.tui.words import explained, plain

Answer = TypeVar("Answer")


class Dialog(Guarded, ModalScreen[Answer | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel")]
    KEYS = "Enter accepts · Esc cancels"

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        box = Vertical(*self.body())
        box.border_title, box.border_subtitle = plain(self.heading), plain(self.KEYS)
        yield box

    def action_cancel(self) -> None:
        self.answer(None)

    def answer(self, answer: Answer | None) -> None:
        """Close, unless a key that was typed just before has already done so."""
        if self.is_active:
            self.dismiss(answer)

    def open(self, on: Widget, then: Callable[[Answer], object]) -> None:
        """Ask, and act on the answer if there is one."""

        def answered(answer: Answer | None) -> None:
            if answer is not None:
                with reporting(on):
                    then(answer)

        on.app.push_screen(self, answered)


class Choose(Dialog[Any]):
    """One of several (label, answer) pairs."""

    KEYS = "↑↓ Enter chooses · Esc cancels"

    def __init__(
        self, heading: str, options: Sequence[tuple[str, Any]], *, current: Any = None, text: str = ""
    ) -> None:
        super().__init__(heading)
        self._options, self._text = options, text
        self._first = next((row for row, (_, answer) in enumerate(options) if answer == current), 0)

    def body(self) -> Iterable[Widget]:
        if self._text:
            yield Static(plain(self._text))
        yield Listing(lambda option: [option[0]], one_click=True)

    def on_mount(self) -> None:
        listing = self.query_one(Listing)
        listing.styles.height = len(self._options)
        listing.show(self._options, [Column()], cursor=self._first)

    def on_listing_chosen(self, event: Listing.Chosen) -> None:
        self.answer(event.item[1])


class Ask(Dialog[Any]):
    """A line of text. `convert` makes the answer of it, or raises the AssessError to show under it."""

    def __init__(self, heading: str, text: str, convert: Callable[[str], Any], *, value: str = "") -> None:
        super().__init__(heading)
        self._text, self._convert, self._value = text, convert, value

    def body(self) -> Iterable[Widget]:
        yield Static(plain(self._text))
        yield Input(plain(self._value).plain, compact=True)
        yield Static(classes="problem")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.answer(self._convert(event.value.strip()))
        except (AssessError, OSError) as error:
            self.query_one(".problem", Static).update(plain(explained(error)))


class Reading(Dialog[None]):
    """Something to read."""

    KEYS = "↑↓ scroll · Esc closes"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,enter,question_mark,f1", "cancel")]

    def __init__(self, heading: str, draw: Callable[[int], Content]) -> None:
        super().__init__(heading)
        self._draw = draw

    def body(self) -> Iterable[Widget]:
        drawing = Drawing()
        drawing.show(self._draw)
        yield VerticalScroll(drawing)
