"""The library's table: its columns, an item's row, and the lines that spell out the chosen one."""

from pathlib import Path

from textual.content import Content

from assessor.errors import InputError
from assessor.grading.grade import brief_grade
from assessor.grading.rubric import Rubric
from assessor.reports.views.shelf import piece_view
from assessor.tui.shelf import Item
from assessor.tui.widgets.listing import Cell, Column
from assessor.tui.words import BAD, MUTED, fitted, lines, plain

ORDERS = ("Level", "Level", "Points", "Piece", "File")  # what a click on each heading sorts by

_LONGEST_LEVEL = 14


def columns(rubric: Rubric, order: str, *, reverse: bool) -> list[Column]:
    widest = min(max(map(len, rubric.levels)), _LONGEST_LEVEL)
    unsorted = [
        Column("Level", max(widest + 2, 7)),
        Column("Likely", 2 * widest + 4),
        Column("Points", 8, right=True),
        Column("Piece", shares=4),
        Column("File", keep_end=True, shares=3),
    ]
    arrow = " ↓" if reverse else " ↑"
    return [one._replace(heading=one.heading + arrow * (one.heading == order)) for one in unsorted]


def cells(item: Item, rubric: Rubric, *, with_folder: bool) -> list[Cell]:
    name = (item.name if with_folder else Path(item.name).name, "muted")
    if isinstance(item.result, InputError):
        return [("✗", "bad"), "", "", (item.result.cause, "bad"), name]
    piece = piece_view(brief_grade(item.result, rubric))
    return [(piece.level + " *" * item.adjusted, "strong"), piece.likely, piece.score, item.caption, name]


def detail(item: Item, width: int) -> Content:
    if isinstance(item.result, InputError):
        return plain(f"✗ {Path(item.name).name}: {item.result.cause}", BAD)
    return lines(
        plain(fitted(item.caption, width), "bold"), plain(fitted(item.name, width, keep_end=True), MUTED)
    )
