"""Rows by column name, from CSV as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from assessor.errors import InputError
from assessor.specs.problems import Problem, SpecError

MAX_BYTES = 10_000_000
MAX_ROWS = 50_000
MAX_TITLE_ROWS = 100

Column = str | tuple[str, ...]  # a name, or the names that it may go by, in order of preference

_LONGEST_HEADER = 50_000  # characters
_SEPARATORS = ",;\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
_SAVE_AS = 'save it as "CSV UTF-8"'

_Record = tuple[int, list[str]]  # the line on which it starts, and its cells


class SheetRow(NamedTuple):
    line: int  # from 1
    cells: dict[str, str]  # every column asked for, under its first name; "" if it is empty or absent


def read_rows(path: Path, required: Sequence[Column], optional: Sequence[Column] = ()) -> list[SheetRow]:
    """The rows below the header that have something in a required column."""
    lines = io.StringIO(_text(path), newline=None).readlines()
    try:
        separator, start, header = _header(path, lines, required)
        places = {_names(column)[0]: _place(header, column) for column in (*required, *optional)}
        for name in {header[place] for place in places.values() if place is not None}:
            if header.count(name) > 1:
                raise SpecError([Problem(str(path), start, f"two columns are named {name}; rename one")])
        records = (record for record in _records(path, lines, separator) if record[0] > start)
        return _rows(path, records, header, places, [_names(column)[0] for column in required])
    except csv.Error as error:
        raise InputError(
            path, "is not a readable CSV file; look for a quotation mark that is never closed"
        ) from error


def beside(sheet: Path, cell: str) -> Path:
    """The file that a cell names, relative to the sheet. Folders may be separated as on Windows."""
    return sheet.parent / cell.strip().strip('"').replace("\\", "/")


def _text(path: Path) -> str:
    if not path.is_file():
        raise InputError(path, "is not a CSV file" if path.exists() else "no such file")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(path, f"is over the limit of {MAX_BYTES:,} bytes")
    data = path.read_bytes()
    if data.startswith(_WORKBOOKS):
        raise InputError(path, f"is a workbook, not CSV; open it in your spreadsheet and {_SAVE_AS}")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise InputError(path, f"is not UTF-8 text; {_SAVE_AS}")
    return text


def _records(path: Path, lines: list[str], separator: str) -> Iterator[_Record]:
    """The blank lines added at the end make a record of their own, unless an open quote swallows them."""
    reader = csv.reader([*lines, "\n", "\n"], delimiter=separator, skipinitialspace=True)
    line = 1
    for cells in reader:
        if cells and reader.line_num == len(lines) + 2:
            raise SpecError([Problem(str(path), line, 'a quotation mark (") opens here and never closes')])
        if any(cleaned := [cell.replace("\u200b", "").replace("\ufeff", "").strip() for cell in cells]):
            yield line, cleaned
        line = reader.line_num + 1


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name).strip(" :#*").casefold()


def _names(column: Column) -> tuple[str, ...]:
    return (column,) if isinstance(column, str) else column


def _place(header: list[str], column: Column) -> int | None:
    return next((header.index(name) for name in map(_folded, _names(column)) if name in header), None)


def _header(path: Path, lines: list[str], required: Sequence[Column]) -> tuple[str, int, list[str]]:
    """The separator, line and names of the first row that has every required column."""
    declared = re.match(r'"?sep=(.)"?[\s,;]*$', lines[0], re.IGNORECASE) if lines else None
    candidates = []
    for separator in (declared[1] if declared and declared[1] not in '" ' else "") + _SEPARATORS:
        for line, text in enumerate(islice(lines, MAX_TITLE_ROWS), 1):
            cells = next(csv.reader([text[:_LONGEST_HEADER]], delimiter=separator, skipinitialspace=True), [])
            names = [_folded(cell) for cell in cells]
            missing = [_names(column)[0] for column in required if _place(names, column) is None]
            if any(names):
                candidates.append((len(missing), line, -len(names), separator, names, missing))
    if not candidates:
        raise InputError(path, "is empty")
    _, line, _, separator, names, missing = min(candidates)
    if missing:
        found = ", ".join(name[:30] for name in names[:12] if name)
        message = f"expected a column named {' and one named '.join(missing)}, found: {found}"
        raise SpecError([Problem(str(path), line, message)])
    return separator, line, names


def _rows(
    path: Path,
    records: Iterator[_Record],
    header: list[str],
    places: dict[str, int | None],
    needed: list[str],
) -> list[SheetRow]:
    rows, problems = [], []
    for count, (line, cells) in enumerate(records, 1):
        if count > MAX_ROWS:
            raise InputError(path, f"is over the limit of {MAX_ROWS:,} rows")
        found = {name: "" if at is None or at >= len(cells) else cells[at] for name, at in places.items()}
        is_header = all(_folded(found[name]) == header[places[name] or 0] for name in needed)
        if is_header or not any(found[name] for name in needed) or _is_comment(cells):
            continue
        if any(cells[len(header) :]):
            message = (
                "has more cells than the header; put quotation marks around a cell with a separator in it"
            )
            problems.append(Problem(str(path), line, message))
        rows.append(SheetRow(line, found))
    if problems:
        raise SpecError(problems)
    if not rows:
        raise InputError(path, "has no rows below its header")
    return rows


def _is_comment(cells: list[str]) -> bool:
    return cells[0].startswith("# ")
