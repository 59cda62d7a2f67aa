"""A folder of pieces, graded. This is the first screen, so it imports nothing heavy until it is drawn."""

import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input, Static

from assessor.errors import InputError, NoMusicError
from assessor.tui.formats import RUBRICS, InUse
from assessor.tui.guard import reporting
from assessor.tui.jobs import Job
from assessor.tui.screens.view import View
from assessor.tui.widgets.effect import Effect
from assessor.tui.widgets.listing import Cell, Column, Listing
from assessor.tui.widgets.welcome import Welcome
from assessor.tui.words import MUTED, explained, fitted, hanging, plain
from assessor.words import counted

if TYPE_CHECKING:
    from assessor.tui.shelf import Item, Scores, Shelf

_FILL_SECONDS = 0.25
_ORDERS = {
    "Easiest first": ("Level", False),
    "Hardest first": ("Level", True),
    "By title": ("Piece", False),
    "By file name": ("File", False),
}
_OFFERS = {
    "t": ("Try the examples", "screen.examples"),
    "o": ("Open a folder of scores or MIDI files", "screen.open"),
    "2": ("Compare two takes of a pupil's", "app.view('lesson')"),
    "3": ("Follow a pupil through a term", "app.view('history')"),
}


def _rows() -> ModuleType:
    return import_module("assessor.tui.widgets.shelf_rows")


class LibraryScreen(View):
    NAME, FORMAT = "library", RUBRICS
    AUTO_FOCUS = "Listing"
    HELP_TEXT = (
        "Every score and MIDI file in the folder and its subfolders, with its level. Likely is the range that "
        "a publisher's level would probably fall in, and Points is the sum that the level comes from.",
        "A file that could not be read is marked ✗, with the reason. A * marks a tempo, hands or bars that you set.",
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "enter", "explain", "Why", key_display="⏎", priority=True, tooltip="Why the piece has its level"
        ),
        Binding(
            "slash",
            "search",
            "Search",
            priority=True,
            tooltip="Search titles, composers and files; Esc clears",
        ),
        Binding("l", "level", "Level", tooltip="Show one level, or the refused files"),
        Binding("s", "sort", "Sort", tooltip="Sort; or click a heading"),
        Binding("o", "open", "Open", tooltip="Open another folder or piece"),
        Binding("r", "switch", "Rubric", tooltip="Grade by another rubric"),
        Binding("e", "edit", "Edit rubric", tooltip="Edit the rubric and watch the levels move"),
        Binding("a", "audit", "Audit", tooltip="Audit a syllabus sheet, or fit a rubric to it"),
        Binding("x", "export", "Export", tooltip="Save the rows shown as CSV, JSON or a web page"),
        Binding("t", "examples", "Examples", show=False, tooltip="Try the examples"),
        Binding("escape", "clear", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.shelf: Shelf | None = None
        self.scores: Scores | None = None
        self.listing = Listing(self._cells)
        self._job, self._label, self._reading = Job(self), "", False
        self._pending: Path | None = None  # a piece to explain as soon as it is graded
        self._order = ("Level", False)
        self._level: str | None = None  # the only one shown; "" for the refused files

    def body(self) -> Iterable[Widget]:
        yield Static(id="status", classes="line results")
        yield Input(placeholder="Part of a title or file name", id="search", classes="hidden", compact=True)
        yield self.listing.add_class("results")
        yield Static(id="detail", classes="detail results")
        yield Welcome(_OFFERS).add_class("hidden")

    def on_mount(self) -> None:
        self.query_one("#status", Static).update("Looking for music…")
        self.call_after_refresh(self.open, self.assess.start_path)
        self.set_interval(_FILL_SECONDS, self._fill)

    def open(self, path: Path, files: Sequence[Path] = ()) -> None:
        """A folder or one piece. `files` stand for the examples, which lie in `path`."""
        self._label = "Examples" if files else path.resolve().name or str(path)
        self._pending = None if path.is_dir() else path
        if not files:
            self.assess.folder = path.parent if self._pending else path
        self.shelf = self.scores = self._level = None
        self._reading = True
        self.welcome(None)
        self.action_clear()
        self.listing.show([], [Column()])

        def begin(shelf: "Shelf") -> None:
            self.shelf = shelf
            self._job.start(lambda cancel: shelf.read(files or [path], cancel), self._finished, self._failed)

        def empty_shelf(_: threading.Event) -> "Shelf":
            from assessor.tui.shelf import Shelf

            _rows()
            return Shelf(path)

        self._job.start(empty_shelf, begin, self._failed)

    def _fill(self) -> None:
        with reporting(self):
            if self._reading and self.shelf and self.shelf.collect():
                self.rescore()

    def _finished(self, _: None) -> None:
        self._fill()
        self._reading = False
        self.rescore()
        if self.shelf and self.shelf.skipped:
            self.notify("\n".join(self.shelf.skipped), timeout=15, markup=False)

    def _failed(self, error: Exception) -> None:
        self._reading = False
        empty = isinstance(error, NoMusicError)
        text = f"There are no scores or MIDI files in {self._label}." if empty else explained(error)
        text = " ".join([text, *(self.shelf.skipped if self.shelf else ())])
        self.welcome(("How hard is this piece? Has my pupil improved?", text))
        self.set_focus(None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs_pieces = action in ("explain", "search", "level", "sort", "export")
        return not needs_pieces or self.query_one(Welcome).has_class("hidden")

    def rescore(self) -> None:
        if not (self.shelf and self.in_use):
            return
        self.scores = self.shelf.scores(self.in_use)
        self._list(keep_place=True)
        if self._pending and self.listing.items:
            self._pending = None
            if not isinstance(self.shelf.items[0].result, InputError):
                self.action_explain()

    def on_screen_resume(self) -> None:
        self.rescore()

    def _list(self, *, keep_place: bool = False) -> None:
        if not (self.shelf and self.scores):
            return
        names, (order, reverse) = self.in_use.levels, self._order
        indices = {name: index for index, name in enumerate(names)} | {"": -1}
        self._level = self._level if self._level in indices else None
        search, level = self.query_one(Input).value, indices.get(self._level)
        rows = self.shelf.rows(self.scores, search=search, level=level, order=order, reverse=reverse)
        columns = _rows().columns(self.in_use, order, reverse=reverse)
        stays = keep_place and self.listing.cursor > 0 and self.listing.item in rows
        self.listing.show(rows, columns, cursor=rows.index(self.listing.item) if stays else 0)
        self._say_status(len(rows), filtered=bool(search) or level is not None)

    def _say_status(self, shown: int, *, filtered: bool) -> None:
        assert self.shelf and self.scores
        count, refused = len(self.scores.levels), self.scores.levels.count(-1)
        facts = [counted(count - refused, "piece")]
        if self._reading:
            facts = [
                f"grading, {count:,} of {self.shelf.expected:,}"
                if self.shelf.expected
                else "looking for music…"
            ]
        facts += [f"{refused:,} refused"] if refused else []
        if filtered:
            which = {None: "", "": " refused"}.get(self._level, f" at level {self._level}")
            facts.append(f"showing {shown:,}{which} (Esc for all)")
        label = plain(fitted(self._label, 24), "bold")
        self.query_one("#status", Static).update(label + plain("  " + " · ".join(facts)))

    def _cells(self, row: int) -> list[Cell]:
        assert self.shelf
        cells: list[Cell] = _rows().cells(
            self.shelf.items[row], self.in_use, with_folder=self.has_class("-wide")
        )
        return cells

    @property
    def item(self) -> "Item | None":
        return self.shelf.items[self.listing.item] if self.shelf and self.listing.items else None

    def on_listing_highlighted(self) -> None:
        nothing = plain("" if self._reading else "No piece matches.", MUTED)
        said = _rows().detail(self.item, max(self.size.width - 2, 20)) if self.item else nothing
        self.query_one("#detail", Static).update(said, layout=False)

    def on_listing_chosen(self) -> None:
        self.action_explain()

    def action_explain(self) -> None:
        from assessor.tui.screens.dialogs import Reading
        from assessor.tui.screens.piece import PieceScreen

        if self.focused is self.query_one(Input):
            self.set_focus(self.listing)
        elif not (self.shelf and (item := self.item) and self.is_active):
            return
        elif isinstance(item.result, InputError):
            reason = plain(f"{item.name}: {item.result.cause}")
            self.app.push_screen(Reading("Refused", lambda width: hanging("✗ ", reason, width)))
        else:
            self.app.push_screen(PieceScreen(self.shelf, item))

    def action_search(self) -> None:
        self.set_focus(self.query_one(Input).remove_class("hidden"))

    def on_input_changed(self) -> None:
        self._list()

    def key_down(self) -> None:
        self.listing.focus()

    def action_clear(self) -> None:
        self._level = None
        self.query_one(Input).add_class("hidden").value = ""
        self.listing.focus()
        self._list(keep_place=True)

    def action_level(self) -> None:
        from assessor.tui.screens.dialogs import Choose

        if not self.scores:
            return
        counts, width = Counter(self.scores.levels), max(*map(len, self.in_use.levels), 7)
        named = [*((index, name, name) for index, name in enumerate(self.in_use.levels)), (-1, "Refused", "")]
        options = [
            (f"{label:<{width}} {counts[index]:>6,}", [name]) for index, label, name in named if counts[index]
        ]

        def chosen(answer: list[str | None]) -> None:
            self._level = answer[0]
            self._list()

        everything = (f"{'All':<{width}} {counts.total():>6,}", [None])
        Choose("Show which level?", [everything, *options], current=[self._level]).open(self, chosen)

    def action_sort(self) -> None:
        from assessor.tui.screens.dialogs import Choose

        Choose("Sort", list(_ORDERS.items()), current=self._order).open(self, self._sort)

    def on_listing_header_clicked(self, event: Listing.HeaderClicked) -> None:
        order = _rows().ORDERS[event.column]
        self._sort((order, self._order == (order, False)))

    def _sort(self, order: tuple[str, bool]) -> None:
        self._order = order
        self._list()

    def action_open(self) -> None:
        from assessor.music.reading import SUFFIXES
        from assessor.tui.screens.pick import Pick

        Pick("Open a folder or a piece", self.assess.folder, SUFFIXES, folders=True).open(self, self.open)

    def action_audit(self) -> None:
        from assessor.tui.screens.audit import AuditScreen

        self.app.push_screen(AuditScreen())

    def action_examples(self) -> None:
        from assessor.music.examples import FOLDER, examples

        self.open(FOLDER, [example.path for example in examples()])

    def action_export(self) -> None:
        from assessor.tui.exports import library_writers

        if self.shelf and self.listing.items:
            results = [self.shelf.items[row].result for row in self.listing.items]
            self.export("levels", library_writers(results, self.in_use))

    def effect(self, before: InUse) -> Effect:
        from assessor.tui.widgets.moved_pieces import MovedPieces

        return MovedPieces(self.shelf, before.value)
