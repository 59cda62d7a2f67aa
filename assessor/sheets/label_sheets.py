"""What a spreadsheet of files and levels says, before any music is read."""

import os
import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from assessor.errors import InputError, OptionError, UsageError
from assessor.sheets.level_names import MAX_LEVELS, UnclearOrder, identity, natural_order, tidy
from assessor.sheets.spreadsheet import SheetRow, beside, read_rows
from assessor.specs.problems import Problem, SpecError, suggestion

FILE = ("file", "files", "file name", "filename", "path")
LEVEL = ("level", "grade", "henle")
MAX_FILES = 100_000

_NO_LEVEL = re.compile(r"[-?\u2013\u2014]*|#?n/?a|null|nan|#[a-z/0]+[!?]", re.IGNORECASE)
_SUMS = {"total", "totals", "sum", "average", "mean", "count"}  # a spreadsheet's last row
_MOST_HINTS = 30


class Work(NamedTuple):
    line: int
    title: str
    files: tuple[Path, ...]  # the movements
    level: int  # an index of the level names
    group: str  # "" if the sheet gives none


@dataclass(frozen=True)
class Labels:
    """The rows of one scale."""

    sheet: Path
    scale: str  # from the scale column, or "henle" if that column holds the levels; otherwise ""
    level_names: tuple[str, ...]  # easiest first
    works: tuple[Work, ...]
    problems: tuple[Problem, ...]  # of the rows that are not among the works

    def keeping(self, wanted: Callable[[Work], bool]) -> "Labels":
        return replace(self, works=tuple(filter(wanted, self.works)))


def sheet_of(path: Path) -> Path:
    """A folder stands for its index.csv."""
    return path / "index.csv" if path.is_dir() else path


def read_labels(
    path: Path,
    *,
    column: str | None = None,
    scale: str | None = None,
    levels: Sequence[str] = (),
    any_scale: bool = False,
) -> list[Labels]:
    """Each scale of a sheet, the chosen one first. `levels` is that scale's order, easiest first."""
    sheet = sheet_of(path)
    level_column = LEVEL if column is None else (column,)
    rows = read_rows(sheet, [FILE, level_column], ["group", "title", "scale", "henle"])
    if sum(1 + row.cells["file"].count(";") for row in rows) > MAX_FILES:
        raise InputError(sheet, f"is over the limit of {MAX_FILES:,} files")
    unnamed = "henle" if all(row.cells["henle"] == row.cells[level_column[0]] for row in rows) else ""
    by_scale: dict[str, list[SheetRow]] = {}
    for line, cells in rows:
        level = cells[level_column[0]]
        row = SheetRow(line, {**cells, "level": "" if _NO_LEVEL.fullmatch(level) else level})
        by_scale.setdefault(_scale_name(cells["scale"] or unnamed), []).append(row)
    if any_scale:
        return [_labels(sheet, name, rows, (), "number them") for name, rows in by_scale.items()]
    chosen = _chosen_scale(sheet, scale, list(by_scale))
    return [
        _labels(sheet, chosen, by_scale.pop(chosen), levels, 'give them easiest first: --levels "A,B,C"'),
        *(_labels(sheet, name, rows, (), "number them") for name, rows in by_scale.items()),
    ]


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
        raise UsageError(f"{sheet} has several scales; choose with --scale: {names}")
    if _scale_name(scale) not in scales:
        raise UsageError(f"{sheet} has no scale {scale}{suggestion(scale, scales)}")
    return _scale_name(scale)


def _labels(sheet: Path, scale: str, rows: list[SheetRow], given: Sequence[str], remedy: str) -> Labels:
    usable, problems = _usable(sheet, rows)
    try:
        names = _given_order(given) or natural_order(row.cells["level"] for row, _ in usable)
    except UnclearOrder as error:
        unclear = Problem(str(sheet), None, f"{error}; correct them, or {remedy}")
        raise SpecError([unclear, *problems]) from error
    index, works = {identity(name): number for number, name in enumerate(names)}, []
    for (line, cells), files in usable:
        if (level := index.get(identity(cells["level"]))) is None:
            hint = suggestion(cells["level"], names) if len(problems) < _MOST_HINTS else ""
            problems.append(Problem(str(sheet), line, f"{cells['level']} is not in --levels{hint}"))
        else:
            title = cells["title"] or " + ".join(file.name for file in files)
            works.append(Work(line, title, files, level, identity(cells["group"])))
    return Labels(sheet, scale, tuple(names), tuple(works), tuple(problems))


def _usable(
    sheet: Path, rows: list[SheetRow]
) -> tuple[list[tuple[SheetRow, tuple[Path, ...]]], list[Problem]]:
    """The rows that have a level and whose files exist. Only these say what the levels are."""
    usable: list[tuple[SheetRow, tuple[Path, ...]]] = []
    problems: list[Problem] = []
    for row in rows:
        files = _files(sheet, row.cells["file"])
        missing = [file for file in files if not os.path.lexists(file)]
        if missing and usable and row.cells["file"].casefold().strip(" :") in _SUMS:
            continue
        causes = [
            f"{file}: no such file{_nearest(file) if len(problems) < _MOST_HINTS else ''}" for file in missing
        ]
        if not files:
            causes.append("names no file")
        elif not row.cells["level"]:
            causes.append(f"{row.cells['file']}: has no level")
        problems += [Problem(str(sheet), row.line, cause) for cause in causes]
        if not causes:
            usable.append((row, files))
    return usable, problems


def _nearest(file: Path) -> str:
    """A hint for a name that lacks its ending, or differs only in letter case or in how accents are stored."""

    def folded(name: str) -> str:
        return unicodedata.normalize("NFC", name).casefold()

    with suppress(OSError, ValueError):
        for other in sorted(file.parent.iterdir()):
            if folded(file.name) in (folded(other.name), folded(other.stem)):
                return f"; did you mean {other.name}?"
    return ""


def _given_order(given: Sequence[str]) -> list[str]:
    names = [tidy(name) for name in given if name.strip()]
    if len(names) > MAX_LEVELS:
        raise OptionError("levels", f"takes at most {MAX_LEVELS} levels")
    keys = [identity(name) for name in names]
    if twice := [name for name, key in zip(names, keys, strict=True) if keys.count(key) > 1]:
        raise OptionError("levels", f"has {twice[0]} twice")
    return names


def _files(sheet: Path, cell: str) -> tuple[Path, ...]:
    """Semicolons separate a work's movements, unless they are part of one file's name."""
    is_one = os.path.isfile(beside(sheet, cell))  # noqa: PTH113 (Path.is_file raises on a long name)
    parts = [cell] if is_one else cell.split(";")
    return tuple(beside(sheet, part) for part in parts if part.strip())
