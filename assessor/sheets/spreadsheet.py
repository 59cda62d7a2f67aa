"""Rows by column name, from a workbook or from CSV as spreadsheets save it."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from assessor.errors import InputError
from assessor.sheets.cells import Record, content, csv_records, is_workbook, separators, tabs, text_lines
from assessor.sheets.named_files import beside
from assessor.specs.problems import Problem, SpecError

MAX_ROWS = 50_000
MAX_TITLE_ROWS = 100

Column = str | tuple[str, ...]  # a name, or the names that it may go by, in order of preference

_WIDEST_HEADER = 2_000  # cells
_SUMS = {"total", "totals", "sum", "average", "mean", "count"}  # a spreadsheet's last row
_PENDING = re.compile(
    r"\?+|(.*[ (])?(t\.?b\.?[acd]\.?|to be (confirmed|decided|determined))[)?]?", re.IGNORECASE
)


class SheetRow(NamedTuple):
    line: int  # from 1
    cells: dict[str, str]  # every column asked for, under its first name; "" if it is empty or absent


class Sheet(NamedTuple):
    rows: list[SheetRow]
    headings: dict[str, str]  # of the columns that were found, as typed


class _Header(NamedTuple):
    line: int
    typed: list[str]
    names: list[str]  # folded
    missing: list[str]  # required columns

    @property
    def rank(self) -> tuple[int, int, int]:
        return len(self.missing), self.line, -len(self.names)


def read_rows(path: Path, required: Sequence[Column], optional: Sequence[Column] = ()) -> list[SheetRow]:
    """The rows below the header that have something in a required column."""
    return read_sheet(path, required, optional).rows


def read_sheet(path: Path, required: Sequence[Column], optional: Sequence[Column] = ()) -> Sheet:
    data, tab = content(path)
    header, records = (
        _in_workbook(path, tabs(path, data, tab), required)
        if is_workbook(data)
        else _in_text(path, text_lines(path, data), required)
    )
    places = {}
    for column in (*required, *optional):
        found = _places(header.names, column)
        if len(found) > 1 and (column in required or header.names[found[0]] == header.names[found[1]]):
            first, second = (header.names[at] for at in found[:2])
            twins = first if first == second else f"{first} and {second}"
            raise SpecError([Problem(str(path), header.line, f"two columns are named {twins}; rename one")])
        places[_names(column)[0]] = found[0] if found else None
    below = (record for record in records if record[0] > header.line)
    rows = _rows(path, below, header.names, places, [_names(column)[0] for column in required])
    return Sheet(
        rows, {name: " ".join(header.typed[at].split()) for name, at in places.items() if at is not None}
    )


def pending(path: Path, row: SheetRow, *columns: str) -> Problem | None:
    """Why a row is passed over, if one of these cells says that it is still to be confirmed."""
    for column in columns:
        if _PENDING.fullmatch(cell := row.cells[column][:100]):
            name = row.cells.get("title") or next(iter(row.cells.values()))
            return Problem(str(path), row.line, f"{name}: its {column} is {cell}")
    return None


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name[:200]).strip(" :#*").casefold()


def _names(column: Column) -> tuple[str, ...]:
    return (column,) if isinstance(column, str) else column


def _places(header: list[str], column: Column) -> list[int]:
    """Where a column is. Failing its very name, one with a remark will do, such as "Tempo (bpm)"."""
    bare = [re.sub(r" ?([(\[]|(/|out of) ?\d).*", "", name) for name in header]
    for spellings in (header, bare):
        for name in map(_folded, _names(column)):
            if name in spellings:
                return [at for at, other in enumerate(spellings) if other == name]
    return []


def _header(records: Iterator[Record], required: Sequence[Column]) -> _Header | None:
    """The first row that has every required column, or else the most of them."""
    best = None
    with suppress(SpecError):  # under a wrong separator, quotation marks need not pair
        for line, cells in islice(records, MAX_TITLE_ROWS):
            names = [_folded(cell) for cell in cells[:_WIDEST_HEADER]]
            missing = [_names(column)[0] for column in required if not _places(names, column)]
            if best is None or len(missing) < len(best.missing):
                best = _Header(line, cells, names, missing)
            if not missing:
                break
    return best


def _best(path: Path, headers: dict[str, _Header | None]) -> tuple[str, _Header]:
    found = [(key, header) for key, header in headers.items() if header]
    if not found:
        raise InputError(path, "is empty")
    key, header = min(found, key=lambda pair: pair[1].rank)
    if header.missing:
        names = ", ".join(name[:30] for name in header.names[:12] if name)
        message = f"expected a column named {' and one named '.join(header.missing)}, found: {names}"
        raise SpecError([Problem(str(path), header.line, message)])
    return key, header


def _in_text(path: Path, lines: list[str], required: Sequence[Column]) -> tuple[_Header, Iterable[Record]]:
    headers = {one: _header(csv_records(path, lines, one), required) for one in separators(lines)}
    if not any(headers.values()):
        next(csv_records(path, lines, ","), None)  # which says why, unless the file is empty
    separator, header = _best(path, headers)
    return header, csv_records(path, lines, separator)


def _in_workbook(
    path: Path, book: dict[str, list[Record]], required: Sequence[Column]
) -> tuple[_Header, Iterable[Record]]:
    headers = {name: _header(iter(records), required) for name, records in book.items()}
    fitting = [name for name, header in headers.items() if header and not header.missing]
    if len(fitting) > 1:
        choice = f'name one, as in "{path.name}#{fitting[0]}"'
        raise InputError(path, f"has these columns on several tabs ({', '.join(fitting[:12])}); {choice}")
    name, header = _best(path, headers)
    return header, book[name]


def _rows(
    path: Path,
    records: Iterator[Record],
    header: list[str],
    places: dict[str, int | None],
    needed: list[str],
) -> list[SheetRow]:
    rows: list[SheetRow] = []
    problems = []
    for count, (line, cells) in enumerate(records, 1):
        if count > MAX_ROWS:
            raise InputError(path, f"is over the limit of {MAX_ROWS:,} rows")
        found = {name: "" if at is None or at >= len(cells) else cells[at] for name, at in places.items()}
        filled = [name for name in needed if found[name]]
        if not filled or all(_folded(found[name]) == header[places[name] or 0] for name in needed):
            continue
        label = found[needed[0]] or cells[0]
        if rows and label.casefold().strip(" :") in _SUMS and not os.path.lexists(beside(path, label)):
            continue
        if cells[0].startswith("# "):  # a comment, unless a title or a file's name starts so
            is_title = len(filled) == len(needed) and all(places[name] for name in needed)
            if not (is_title or os.path.lexists(beside(path, cells[0]))):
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
