"""What a spreadsheet of files and levels says, before any music is read."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from assessor.errors import InputError, UsageError
from assessor.specs.problems import Problem, suggestion
from assessor.training.level_names import MAX_LEVELS, UnclearOrder, identity, natural_order, tidy
from assessor.training.spreadsheet import SheetRow, beside, read_rows

FILE = ("file", "files", "file name", "filename", "path")
LEVEL = ("level", "grade", "henle")

_NO_LEVEL = {"", "-", "--", "?", "n/a", "#n/a", "na", "null", "none", "nan", "\N{EN DASH}", "\N{EM DASH}"}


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
    scale: str  # "" if the sheet has no such column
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
    by_scale: dict[str, list[SheetRow]] = {}
    for line, cells in read_rows(sheet, [FILE, level_column], ["group", "title", "scale"]):
        level = cells[level_column[0]]
        row = SheetRow(line, {**cells, "level": "" if level.casefold() in _NO_LEVEL else level})
        by_scale.setdefault(_scale_name(cells["scale"]), []).append(row)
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
    try:
        names = _given_order(given) or natural_order(filter(None, (row.cells["level"] for row in rows)))
    except UnclearOrder as error:
        raise InputError(sheet, f"{error}; correct them, or {remedy}") from error
    index = {identity(name): number for number, name in enumerate(names)}
    works, problems = [], []
    for line, cells in rows:
        level, files = cells["level"], _files(sheet, cells["file"])
        if not files:
            problems.append(Problem(str(sheet), line, "names no file"))
        elif not level:
            problems.append(Problem(str(sheet), line, f"{cells['file']}: has no level"))
        elif identity(level) not in index:
            problems.append(
                Problem(str(sheet), line, f"{level} is not in --levels{suggestion(level, names)}")
            )
        else:
            title = cells["title"] or " + ".join(file.name for file in files)
            works.append(Work(line, title, files, index[identity(level)], identity(cells["group"])))
    return Labels(sheet, scale, tuple(names), tuple(works), tuple(problems))


def _given_order(given: Sequence[str]) -> list[str]:
    names = [tidy(name) for name in given if name.strip()]
    if len(names) > MAX_LEVELS:
        raise UsageError(f"--levels takes at most {MAX_LEVELS} levels")
    keys = [identity(name) for name in names]
    if twice := [name for name, key in zip(names, keys, strict=True) if keys.count(key) > 1]:
        raise UsageError(f"--levels has {twice[0]} twice")
    return names


def _files(sheet: Path, cell: str) -> tuple[Path, ...]:
    """Semicolons separate a work's movements, unless they are part of one file's name."""
    is_one = os.path.isfile(beside(sheet, cell))  # noqa: PTH113 (Path.is_file raises on a long name)
    parts = [cell] if is_one else cell.split(";")
    return tuple(beside(sheet, part) for part in parts if part.strip())
