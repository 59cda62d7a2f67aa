"""What to learn after a piece, from the open library."""

import threading
from functools import partial

from textual.content import Content

from assessor.grading.rubric import Rubric
from assessor.library.preferences import Preferences
from assessor.library.suggestions import Suggestions, suggest
from assessor.reports.views.suggestions import suggestions_view
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Reading
from assessor.tui.shelf import Item, Shelf
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.words import BAD, MUTED, STRONG, explained, hanging, lines, plain


class NextPieces(Reading):
    def __init__(self, shelf: Shelf, after: Item, rubric: Rubric) -> None:
        super().__init__("What to learn next", lambda width: plain("Looking…", MUTED))
        self._items = {item.result.file: item for item in shelf.items}
        self._after, self._rubric = after, rubric

    def on_mount(self) -> None:
        show = self.query_one(Drawing).show
        Job(self).start(
            self._find,
            lambda found: show(partial(self._text, found)),
            lambda error: show(partial(hanging, "✗ ", plain(explained(error), BAD))),
        )

    def _find(self, _: threading.Event) -> Suggestions:
        piece = self._after.settings.read(self._after.result.file)
        return suggest((item.result for item in self._items.values()), piece, self._rubric, Preferences())

    def _text(self, found: Suggestions, width: int) -> Content:
        view = suggestions_view(found, names={file: item.title for file, item in self._items.items()})
        parts = []
        for number, one in enumerate(view.pieces, 1):
            item = self._items[one.file]
            parts += [
                hanging(f"{number} ", plain(item.title, STRONG) + plain(f"  {item.name}", MUTED), width),
                hanging("  ", plain(one.reason), width),
                Content(),
            ]
        return lines(*parts) if parts else hanging("", plain(view.answer), width)
