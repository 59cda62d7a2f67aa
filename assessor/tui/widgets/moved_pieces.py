"""Beside the rubric editor: the library rescored, with the pieces that changed level first."""

from pathlib import Path
from typing import NamedTuple

from textual.app import ComposeResult
from textual.widgets import Static

from assessor.grading.profile import Profile
from assessor.grading.rubric import Rubric
from assessor.grading.rubric_diff import move
from assessor.reports.rubric_diff import why_moved
from assessor.tui.shelf import REFUSED, Scores, Shelf
from assessor.tui.widgets.effect import Effect
from assessor.tui.widgets.listing import Cell, Column, Listing
from assessor.tui.words import MUTED, plain
from assessor.words import counted


class Rescored(NamedTuple):
    rubric: Rubric
    before: Scores
    after: Scores
    signs: dict[int, str]  # for each item that moved: up, down, or to a level that the old rubric lacks
    rows: list[int]
    version: int  # of the shelf


class MovedPieces(Effect):
    def __init__(self, shelf: Shelf | None, before: Rubric) -> None:
        super().__init__()
        self._shelf, self._before = shelf or Shelf(Path()), before
        self.rescored: Rescored | None = None
        self.listing = Listing(self._cells)

    def compose(self) -> ComposeResult:
        yield Static(id="moved", classes="line")
        yield self.listing
        yield Static(id="why", classes="detail")

    def outdated(self) -> bool:
        return self.rescored is not None and self.rescored.version != self._shelf.version

    def measure(self, value: Rubric) -> Rescored:
        version, before, after = (
            self._shelf.version,
            self._shelf.scores(self._before),
            self._shelf.scores(value),
        )
        places = {name: index for index, name in enumerate(self._before.levels)}
        on_old_scale = [places.get(name) for name in value.levels]
        rows = [row for row, level in enumerate(before.levels) if level != REFUSED]
        signs = {
            row: "→" if place is None else "▲" if place > before.levels[row] else "▼"
            for row in rows
            if (place := on_old_scale[after.levels[row]]) != before.levels[row]
        }
        rows.sort(
            key=lambda row: (
                row not in signs,
                -abs(after.points[row] - before.points[row]),
                after.points[row],
            )
        )
        return Rescored(value, before, after, signs, rows, version)

    def show(self, measured: Rescored) -> None:
        same_rubric = self.rescored is not None and self.rescored.rubric is measured.rubric
        self.rescored = measured
        signs, pieces = list(measured.signs.values()), counted(len(measured.rows), "piece")
        words = {"▲": "up", "▼": "down", "→": "to a new level"}
        ways = ", ".join(f"{signs.count(sign):,} {word}" for sign, word in words.items() if sign in signs)
        said = (
            f"{len(signs):,} of {pieces} moved: {ways}" if signs else f"No level has changed among {pieces}"
        )
        if not measured.rows:
            said = "Open a library to see what your edits do"
        self.query_one("#moved", Static).update(plain(said, "bold"), layout=False)
        was, now = (min(max(map(len, one.levels)), 10) for one in (self._before, measured.rubric))
        columns = [
            Column("Was", max(was, 3)),
            Column("Now", max(now + 2, 3)),
            Column("Points", 6, right=True),
        ]
        self.listing.show(
            measured.rows, [*columns, Column("Piece")], cursor=self.listing.cursor * same_rubric
        )

    def _cells(self, row: int) -> list[Cell]:
        assert self.rescored
        rubric, before, after, signs, *_ = self.rescored
        shift, now = after.points[row] - before.points[row], rubric.levels[after.levels[row]]
        return [
            self._before.levels[before.levels[row]],
            (f"{signs[row]} {now}", "strong") if row in signs else (f"  {now}", "muted"),
            f"{shift:+z.2f}",
            self._shelf.items[row].title,
        ]

    def on_listing_highlighted(self) -> None:
        row, said = self.listing.item, ""
        if self.rescored and row is not None:
            item = self._shelf.items[row]
            assert isinstance(item.result, Profile)
            moved = move(item.result, self._before, self.rescored.rubric)
            said = " ".join(why_moved(moved)) if moved else item.name
        self.query_one("#why", Static).update(plain(said, MUTED), layout=False)
