"""The cells of a workbook or of a CSV file, as text."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from assessor.errors import InputError
from assessor.specs.decoding import decoded
from assessor.specs.problems import Problem, SpecError

MAX_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_CELLS = 20_000_000  # in the rectangle that a tab's cells span

_SEPARATORS = ",;\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls

Record = tuple[int, list[str]]  # the row, or the line on which it starts, from 1; and its cells


def content(path: Path) -> tuple[bytes, str]:
    """A file's bytes, and the tab that its name asks for, as in `book.xlsx#Piano`."""
    tab = ""
    if not path.exists() and (named := re.fullmatch(r"(?i)(.+\.(?:xls[xmb]?|ods))#(.+)", path.name)):
        path, tab = path.with_name(named[1]), named[2]
    if not path.is_file():
        raise InputError(path, "is not a spreadsheet" if path.exists() else "no such file")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(path, f"is over the limit of {MAX_BYTES:,} bytes")
    return path.read_bytes(), tab


def is_workbook(data: bytes) -> bool:
    return data.startswith(_WORKBOOKS)


def tabs(path: Path, data: bytes, wanted: str) -> dict[str, list[Record]]:
    """The wanted tab, or else every visible one. A cell that is merged downwards counts in each of its rows."""
    import python_calamine as calamine

    found = {}
    try:
        if data.startswith(_WORKBOOKS[0]):
            members = zipfile.ZipFile(io.BytesIO(data)).infolist()
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise InputError(path, f"unpacks to over the limit of {MAX_UNPACKED_BYTES:,} bytes")
        book = calamine.load_workbook(io.BytesIO(data))
        has_merges = b"opendocument" not in data[:100]  # the library does not tell those of an .ods
        for about in book.sheets_metadata:
            is_shown = about.visible == calamine.SheetVisibleEnum.Visible
            if not (about.name.casefold() == wanted.casefold() if wanted else is_shown):
                continue
            tab = book.get_sheet_by_name(about.name, load_merged_cells=has_merges)
            if tab.height * tab.width > MAX_CELLS:
                raise InputError(path, f"spans over {MAX_CELLS:,} cells; look for a stray cell far down")
            top, left = tab.start or (0, 0)
            rows = tab.to_python()
            for (first, column), (last, _) in tab.merged_cell_ranges if has_merges else ():
                if first >= top and 0 <= column - left < tab.width:
                    for row in rows[first - top + 1 : last - top + 1]:
                        row[column - left] = rows[first - top][column - left]
            found[about.name] = list(_tidied(enumerate(rows, top + 1)))
    except calamine.PasswordError as error:
        raise InputError(path, "is locked with a password; save a copy without one") from error
    except (calamine.CalamineError, zipfile.BadZipFile, OSError) as error:
        raise InputError(path, "is not a readable workbook; save it as .xlsx, .ods or CSV") from error
    if wanted and not found:
        raise InputError(path, f"has no such tab; it has {', '.join(book.sheet_names)}")
    return found


def text_lines(path: Path, data: bytes) -> list[str]:
    if (text := decoded(data)) is None:
        raise InputError(path, 'is neither a workbook nor readable text; save it as .xlsx or "CSV UTF-8"')
    return io.StringIO(text, newline=None).readlines()


def separators(lines: list[str]) -> str:
    """Those that the lines may use."""
    declared = re.match(r'"?sep=(.)"?[\s,;]*$', lines[0], re.IGNORECASE) if lines else None
    return (declared[1] if declared and declared[1] not in '" ' else "") + _SEPARATORS


def csv_records(path: Path, lines: list[str], separator: str) -> Iterator[Record]:
    return _tidied(_parsed(path, lines, separator))


def _parsed(path: Path, lines: list[str], separator: str) -> Iterator[Record]:
    """The blank lines added at the end make a record of their own, unless an open quote swallows them."""
    reader = csv.reader([*lines, "\n", "\n"], delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells and reader.line_num == len(lines) + 2:
                raise SpecError(
                    [Problem(str(path), line, 'a quotation mark (") opens here and never closes')]
                )
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        cause = "is not a readable CSV file; look for a quotation mark that is never closed"
        raise SpecError([Problem(str(path), line, cause)]) from error


def _tidied(rows: Iterable[tuple[int, Iterable[object]]]) -> Iterator[Record]:
    for line, values in rows:
        if any(cells := [_text(value) if value != "" else "" for value in values]):
            yield line, cells


def _text(value: object) -> str:
    """A workbook stores the level 3 as 3.0."""
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    return text.replace("\u200b", "").replace("\ufeff", "").strip()
