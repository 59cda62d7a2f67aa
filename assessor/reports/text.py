"""Plain output that keeps users' text as text: tables, JSON and CSV."""

import csv
import io
import json
import re
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from typing import TypeVar

from assessor.errors import InputError

Result = TypeVar("Result")

WIDTH = 80
_ROOM = ContextVar("room", default=WIDTH)

# Control characters, the marks that reorder text, and the stand-ins for undecodable bytes in file names.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line of text that cannot steer a terminal."""
    return _UNPRINTABLE.sub("?", text.replace("\n", " ").replace("\t", " "))


def narrowed(write: Callable[[], str], width: int) -> str:
    """The text that `write` gives on a page of at most this width."""
    before = _ROOM.set(min(width, WIDTH))
    try:
        return write()
    finally:
        _ROOM.reset(before)


def paragraph(text: str, *, indent: str = "", bullet: str = "") -> str:
    """Text wrapped to the page. A long word, such as a path, stays whole."""
    return textwrap.fill(
        printable(text),
        _ROOM.get(),
        initial_indent=indent + bullet,
        subsequent_indent=indent + " " * len(bullet),
        break_long_words=False,
        break_on_hyphens=False,
    )


def section(heading: str, sentences: Iterable[str]) -> str:
    """A heading over a list, or nothing if the list is empty."""
    lines = [paragraph(sentence, indent="  ", bullet="- ") for sentence in sentences]
    return "\n".join([printable(heading), *lines]) if lines else ""


def page(*blocks: str) -> str:
    """Blocks with a blank line between them, leaving out the empty ones."""
    return "\n\n".join(block for block in blocks if block)


def table(headers: Sequence[str], rows: Iterable[Sequence[object]], *, align: str = "") -> str:
    """Rows under headers, with the widest columns wrapped until the table fits the page.

    `align` has an `l` or an `r` for each column, and is all left by default. None prints as a dash.
    """
    cells = [["-" if cell is None else printable(str(cell)) or " " for cell in row] for row in rows]
    names = [printable(header) for header in headers]
    if not cells:
        return "  ".join(names)
    needed = [max(len(row[column]) for row in cells) for column in range(len(names))]
    floors = [len(name) + 2 for name in names]  # tabulate pads each header by two
    widths = [max(pair) for pair in zip(needed, floors, strict=True)]
    for _ in range(sum(widths) + 2 * (len(widths) - 1) - _ROOM.get()):
        slack = [width if width > max(floor, 8) else 0 for width, floor in zip(widths, floors, strict=True)]
        if any(slack):
            widths[slack.index(max(slack))] -= 1
    wrapped = [
        [
            cell if len(cell) <= width else textwrap.fill(cell, width)
            for cell, width in zip(row, widths, strict=True)
        ]
        for row in cells
    ]
    align = align.ljust(len(names), "l")
    if wrapped == cells and all(cell.isascii() for row in (names, *cells) for cell in row):
        return _plain_table(names, cells, align)
    from tabulate import tabulate

    sides = ["right" if side == "r" else "left" for side in align]
    return tabulate(wrapped, names, disable_numparse=True, colalign=sides)


def _plain_table(headers: Sequence[str], rows: Iterable[Sequence[str]], align: str) -> str:
    """What tabulate makes of cells that need no wrapping. Importing it would be a tenth of one grade's time."""
    columns = []
    for side, header, column in zip(align, headers, zip(*rows, strict=True), strict=False):
        cells = [cell.strip() for cell in column]
        width = max(len(header) + 2, *map(len, cells))
        pad = str.rjust if side == "r" else str.ljust
        columns.append([pad(cell, width) for cell in (header, "-" * width, *cells)])
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))


def json_text(data: object) -> str:
    """Strict JSON in ASCII, so that it is safe on any terminal."""
    return json.dumps(data, indent=2, allow_nan=False)


def csv_text(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """CSV in which no text cell can be taken for a spreadsheet formula. Numbers stay numbers."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(map(_inert, headers))
    writer.writerows(map(_inert, row) for row in rows)
    return out.getvalue().removesuffix("\n")


def records_csv(columns: Sequence[str], records: Iterable[Mapping[str, object]]) -> str:
    """Some keys of JSON data as CSV. A list becomes one cell."""
    rows = (map(record.get, columns) for record in records)
    return csv_text(
        columns, (["; ".join(one) if isinstance(one, list) else one for one in row] for row in rows)
    )


def rows_as(form: str, headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Rows as `csv`, or as `json` with an object for each."""
    if form == "csv":
        return csv_text(headers, rows)
    return json_text([dict(zip(headers, row, strict=True)) for row in rows])


def refusal_data(refusal: InputError) -> dict[str, str]:
    return {"file": refusal.file, "error": refusal.cause}


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def formatted(
    result: Result,
    form: str,
    *,
    text: Callable[[Result], str],
    data: Callable[[Result], object],
    rows: Callable[[Result], str],
) -> str:
    """A result in the form that `--format` names. `data` gives its JSON data and `rows` its CSV."""
    if form == "json":
        return json_text(data(result))
    return rows(result) if form == "csv" else text(result)
