"""What to learn after a piece, from the open library."""

import threading
from functools import partial

from textual.content import Content

from assessor.grading.rubric import Rubric
from assessor.library.criteria import Criteria
from assessor.library.suggestions import Suggestions, suggest
from assessor.music.reading import read
from assessor.reports.grade import level_text
from assessor.reports.suggest import why_text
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
        piece = read(self._after.result.file, **self._after.settings._asdict())
        return suggest((item.result for item in self._items.values()), piece, self._rubric, Criteria())

    def _text(self, found: Suggestions, width: int) -> Content:
        parts = []
        for number, one in enumerate(found.pieces, 1):
            item = self._items[one.grade.file]
            parts += [
                hanging(f"{number} ", plain(item.title, STRONG) + plain(f"  {item.name}", MUTED), width),
                hanging("  ", plain(f"{level_text(one.grade)}. {why_text(one)}"), width),
                Content(),
            ]
        said = "No other piece in this library is just a little harder."
        if found.beyond:
            said += f" The nearest is a big step: {self._items[found.beyond.file].title} ({level_text(found.beyond)})."
        return lines(*parts) if parts else hanging("", plain(said), width)
