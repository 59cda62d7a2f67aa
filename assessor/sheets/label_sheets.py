"""What a spreadsheet of files and levels says, before any music is read."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from assessor.errors import InputError, OptionError, UsageError
from assessor.sheets.level_names import (
    MAX_LEVELS,
    UnclearOrder,
    among,
    identity,
    natural_order,
    spelt_out,
    tidy,
    woven_into,
)
from assessor.sheets.named_files import Finder, beside
from assessor.sheets.spreadsheet import Column, Sheet, SheetRow, pending, read_sheet
from assessor.sheets.tempos import TEMPO, tempo_of
from assessor.specs.problems import Problem, SpecError, suggestion

FILE = ("file", "files", "file name", "filename", "path", "file path", "score file", "music file", "score")
LEVEL = ("level", "grade", "henle")
SHEET_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv")
MAX_FILES = 100_000

_TITLE = ("title", "piece")
_NO_LEVEL = re.compile(r"[-\u2013\u2014]*|#?n/?a|null|nan|#[a-z/0]+[!?]", re.IGNORECASE)
_MOST_HINTS = 30


class OpenChoice(UsageError):
    """A sheet with several columns of levels, or several scales."""

    def __init__(self, message: str, option: str, choices: Sequence[str]) -> None:
        super().__init__(message)
        self.option, self.choices = option, choices


class UnclearLevels(SpecError):
    """Levels whose order must be given."""

    def __init__(self, problems: Sequence[Problem], names: Sequence[str]) -> None:
        super().__init__(problems)
        self.names = names


class Work(NamedTuple):
    line: int
    title: str
    files: tuple[Path, ...]  # the movements
    level: int  # an index of the level names
    group: str  # "" if the sheet gives none
    tempos: tuple[float | None, ...]  # of each movement, where the sheet gives one


@dataclass(frozen=True)
class Labels:
    """The rows of one scale."""

    sheet: Path
    scale: str  # from the scale column, or "henle" if that column holds the levels; otherwise ""
    level_names: tuple[str, ...]  # easiest first
    works: tuple[Work, ...]
    problems: tuple[Problem, ...]  # of the rows that cannot be used
    pending: tuple[Problem, ...]  # the rows that are still to be confirmed
    filled_down: int  # rows that have the level of the row above
    renamed: tuple[tuple[str, str], ...]  # such as "Grade 3", taken as a scale's bare "3"

    def keeping(self, wanted: Callable[[Work], bool]) -> "Labels":
        return replace(self, works=tuple(filter(wanted, self.works)))


class Order(NamedTuple):
    """What is known of the levels besides the sheet."""

    names: Sequence[str] = ()  # easiest first
    source: str = ""  # what gives them, if they are the only levels that the sheet may use
    remedy: str = "number them"


def sheet_of(path: Path) -> Path:
    """A folder stands for its index.csv."""
    return path / "index.csv" if path.is_dir() else path


def level_list(text: str) -> list[str]:
    """Semicolons separate names that have commas in them."""
    return text.split(";" if ";" in text else ",")


def asked_order(levels: Sequence[str], base_levels: Sequence[str] = ()) -> Order:
    """The levels that were given, or else those of the rubric that is being refitted."""
    names = [tidy(name) for name in levels if name.strip()]
    if len(names) > MAX_LEVELS:
        raise OptionError("levels", f"takes at most {MAX_LEVELS} levels")
    keys = [identity(name) for name in names]
    if twice := [name for name, key in zip(names, keys, strict=True) if keys.count(key) > 1]:
        raise OptionError("levels", f"has {twice[0]} twice")
    return Order(names or base_levels, "--levels" * bool(names), 'give them easiest first: --levels "A,B,C"')


def read_labels(
    path: Path, order: Order | None, *, column: str | None = None, scale: str | None = None
) -> list[Labels]:
    """Each scale of a sheet. The chosen one comes first, in the `order`; with no order, none is chosen."""
    sheet = sheet_of(path)
    rows = _level_rows(sheet, column)
    if sum(1 + row.cells["file"].count(";") for row in rows) > MAX_FILES:
        raise InputError(sheet, f"is over the limit of {MAX_FILES:,} files")
    unnamed = "henle" if all(row.cells["henle"] == row.cells["level"] for row in rows) else ""
    by_scale: dict[str, list[SheetRow]] = {}
    for row in rows:
        by_scale.setdefault(_scale_name(row.cells["scale"] or unnamed), []).append(row)
    orders = dict.fromkeys(by_scale, Order())
    if order:
        chosen = _chosen_scale(sheet, scale, list(by_scale))
        orders = {chosen: order} | orders | {chosen: order}
    find = Finder(sheet)
    return [_labels(sheet, name, by_scale[name], known, find) for name, known in orders.items()]


def _level_rows(sheet: Path, column: str | None) -> list[SheetRow]:
    """The rows, with the column of levels under the name `level`."""
    levels = LEVEL if column is None else (column,)
    others: list[Column] = ["group", _TITLE, "scale", "henle", TEMPO, *["grade"] * (column is None)]
    found = read_sheet(sheet, [FILE, levels], others)
    if column is None:
        _check_one_column(sheet, found)
    return [SheetRow(line, {**cells, "level": cells[levels[0]]}) for line, cells in found.rows]


def _check_one_column(sheet: Path, found: Sheet) -> None:
    if any(
        cells["grade"] and identity(cells["grade"]) != identity(cells["level"]) for _, cells in found.rows
    ):
        grade, level = found.headings["grade"], found.headings["level"]
        message = f"{sheet} has the columns {grade} and {level}; say which to use with --column"
        raise OpenChoice(message, "column", (grade, level))


def _scale_name(cell: str) -> str:
    """The PSyllabus data set's name for the exam-syllabus scale is taken as ours."""
    return "syllabus" if cell.casefold() == "psyllabus" else cell.casefold()


def _chosen_scale(sheet: Path, scale: str | None, scales: list[str]) -> str:
    if scale is None and len(scales) == 1:
        return scales[0]
    if scales == [""]:
        raise UsageError(f"{sheet} has no scale column, so leave out --scale")
    if scale is None:
        names = ", ".join(name or "(empty)" for name in scales[:12])
        raise OpenChoice(f"{sheet} has several scales; choose with --scale: {names}", "scale", scales)
    if _scale_name(scale) not in scales:
        raise UsageError(f"{sheet} has no scale {scale}{suggestion(scale, scales)}")
    return _scale_name(scale)


def _labels(sheet: Path, scale: str, rows: list[SheetRow], order: Order, find: Finder) -> Labels:
    """Only the rows that can be used say what the levels are."""
    usable: list[tuple[str, Work]] = []
    problems, waiting = [], []
    filled = _filled_down(sheet, rows)
    for row in filled:
        if problem := pending(sheet, row, "level", "file"):
            waiting.append(problem)
        else:
            work, causes = _work(sheet, row, find)
            problems += [Problem(str(sheet), row.line, cause) for cause in causes]
            usable += [(row.cells["level"], work)] * (not causes)
    spellings = list(dict.fromkeys(level for level, _ in usable))
    try:
        names, known_as = _named(spellings, order)
    except UnclearOrder as error:
        unclear = Problem(str(sheet), None, f"{error}; correct them, or {order.remedy}")
        raise UnclearLevels(
            [unclear, *problems], list({identity(name): name for name in spellings}.values())
        ) from error
    index, works = {identity(name): number for number, name in enumerate(names)}, []
    for typed, work in usable:
        if (level := index.get(identity(known_as[typed]))) is None:
            hint = suggestion(typed, names) if len(problems) < _MOST_HINTS else ""
            problems.append(Problem(str(sheet), work.line, f"{typed} is not in {order.source}{hint}"))
        else:
            works.append(work._replace(level=level))
    if usable and not works:
        own, known = (", ".join(some[:12]) for some in (spellings, names))
        raise InputError(sheet, f"none of its levels ({own}) is in {order.source} ({known})")
    renamed = tuple(
        (typed, name) for typed, name in known_as.items() if name.isdigit() and not tidy(typed).isdigit()
    )
    blank = {row.line for row in rows if not row.cells["level"]}
    carried = sum(work.line in blank for work in works)
    return Labels(sheet, scale, tuple(names), tuple(works), tuple(problems), tuple(waiting), carried, renamed)


def _filled_down(sheet: Path, rows: list[SheetRow]) -> list[SheetRow]:
    """Merged cells, saved as CSV or .ods, give each level just once, at the head of its rows or above them."""
    written = [
        identity(row.cells["level"])
        for row in rows
        if row.cells["level"] and not pending(sheet, row, "level")
    ]
    blanks = sum(not row.cells["level"] for row in rows)
    if (
        not rows[0].cells["level"]
        or len(set(written)) < len(written)
        or 2 * blanks < len(written)
        or blanks < 2
    ):
        return rows
    filled, level = [], ""
    for line, cells in rows:
        level = cells["level"] or level
        if cells["file"] or cells["title"]:
            filled.append(SheetRow(line, {**cells, "level": level}))
    return filled


def _work(sheet: Path, row: SheetRow, find: Finder) -> tuple[Work, list[str]]:
    """A row's work, not yet with its level, and what is wrong with the row."""
    cells, files, causes = row.cells, [], []
    names = _file_names(sheet, cells["file"])
    for name in names:
        try:
            files.append(find(name))
        except InputError as error:
            causes.append(str(error))
    if not names:
        causes.append("names no file")
    elif _NO_LEVEL.fullmatch(cells["level"]):
        causes.append(f"{cells['file']}: has no level")
    tempos: list[float | None] = []
    try:
        tempos = [tempo_of(part.strip()) for part in cells["tempo"].split(";")]
    except ValueError as error:
        causes.append(str(error))
    if not any(tempos):
        tempos = [None] * len(names)
    elif names and len(tempos) != len(names):
        causes.append("expected a tempo for each of its files, with ; between them")
    title = " ".join(cells["title"].split()) or " + ".join(file.name for file in files)
    return Work(row.line, title, tuple(files), 0, identity(cells["group"]), tuple(tempos)), causes


def _file_names(sheet: Path, cell: str) -> list[str]:
    """Semicolons separate a work's movements, unless they are part of one file's name."""
    parts = [cell] if ";" in cell and os.path.lexists(beside(sheet, cell)) else cell.split(";")
    return [part for part in parts if part.strip()]


def _named(typed: list[str], order: Order) -> tuple[list[str], dict[str, str]]:
    """The levels from the easiest, and which of them each spelling stands for."""
    full = spelt_out(typed, order.names)
    loosely = {name: among(full[name], order.names) or full[name] for name in typed}
    if order.source:
        return list(order.names), loosely
    own = full if all(map(str.isdigit, order.names)) else loosely  # a school's grades are not Henle's 1 to 9
    if set(map(identity, own.values())) & set(map(identity, order.names)):
        return woven_into(loosely.values(), order.names), loosely
    return natural_order(full.values()), full
