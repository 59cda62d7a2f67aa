"""Choosing a file or a folder, by walking to it or typing its path."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input, Static

from assessor.batch.folders import natural_key
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Dialog
from assessor.tui.widgets.listing import Cell, Column, Listing
from assessor.tui.words import BAD, explained, fitted, plain


class Entry(NamedTuple):
    label: str
    path: Path
    enters: bool  # it is a folder to look into, not an answer


def typed_path(text: str, folder: Path) -> Path:
    """A path as typed, or as a terminal pastes a dropped file."""
    return folder / os.path.expanduser(text.strip().strip("'\"").replace("\\ ", " "))  # noqa: PTH111 (never raises)


def entries(folder: Path, typed: str, suffixes: tuple[str, ...], folders: bool) -> tuple[Path, list[Entry]]:
    """The folder that the typed text points into, and what matches the rest of the text there."""
    target = Path(os.path.normpath(typed_path(typed, folder).absolute()))
    whole = not typed.strip() or typed.endswith(("/", os.sep, "~", ".."))
    inside, word = (target, "") if whole or target == target.parent else (target.parent, target.name)
    with os.scandir(inside) as listing:
        names = [entry.name for entry in listing if word.casefold() in entry.name.casefold()]
    found = []
    for name in names:
        is_folder = os.path.isdir(inside / name)  # noqa: PTH112 (Path.is_dir raises where access is denied)
        if name == word or (name[0] != "." and (is_folder or name.lower().endswith(suffixes))):
            found.append(Entry(name + os.sep * is_folder, inside / name, is_folder))
    found.sort(key=lambda entry: (entry.path.name != word, not entry.enters, natural_key(entry.label)))
    if word:
        return inside, found
    here = [Entry("✓ Open this folder", inside, False)] if folders else []
    return inside, [*here, Entry("↑ Up one folder", inside.parent, True), *found]


class Pick(Dialog[Path]):
    KEYS = "↑↓ Enter chooses · Esc cancels"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("pageup", "step(-10)"),
        Binding("pagedown", "step(10)"),
    ]

    def __init__(
        self, heading: str, folder: Path, suffixes: tuple[str, ...], *, folders: bool = False
    ) -> None:
        """With `folders`, a folder can be the answer too."""
        super().__init__(heading)
        self._folder, self._suffixes, self._folders = folder, suffixes, folders
        self._job, self._listed, self._entered = Job(self), False, False
        self._listing = Listing(_cells, one_click=True).add_class("-led")
        self._listing.can_focus = False

    def body(self) -> Iterable[Widget]:
        yield Static(classes="line")
        yield Input(placeholder="Type part of a name, or a path", compact=True)
        yield self._listing

    def on_mount(self) -> None:
        self._list()

    def on_input_changed(self) -> None:
        self._list()

    def _list(self) -> None:
        folder, typed, self._listed = self._folder, self.query_one(Input).value, False
        self._job.start(
            lambda _: entries(folder, typed, self._suffixes, self._folders), self._show, self._fail
        )

    def _show(self, listed: tuple[Path, list[Entry]]) -> None:
        self.query_one(Static).update(plain(fitted(str(listed[0]), 66, keep_end=True), "bold"))
        self._listing.show(listed[1], [Column()])
        self._listed = True
        if self._entered:
            self.on_input_submitted()

    def _fail(self, error: Exception) -> None:
        said = (
            f"That folder cannot be opened: {error.strerror}"
            if isinstance(error, OSError)
            else explained(error)
        )
        self.query_one(Static).update(plain(said, BAD))
        back = [] if self.query_one(Input).value else [Entry("↑ Back", self._folder.absolute().parent, True)]
        self._listing.show(back, [Column()])
        self._listed, self._entered = True, False

    def action_step(self, rows: int) -> None:
        self._listing.action_step(rows)

    def on_input_submitted(self) -> None:
        """Enter that outruns the listing waits for it."""
        self._entered = not self._listed
        if self._listed:
            self._listing.action_choose()

    def on_listing_chosen(self, event: Listing.Chosen) -> None:
        if not event.item.enters:
            self.answer(event.item.path)
            return
        self._folder = event.item.path
        with self.prevent(Input.Changed):
            self.query_one(Input).value = ""
        self._list()


def _cells(entry: Entry) -> list[Cell]:
    return [(entry.label, "strong") if entry.enters else entry.label]
