"""The table that RubricNet's authors published: descriptors, Henle levels and splits, with no music."""

from pathlib import Path

import numpy as np

from assessor.errors import InputError
from assessor.grading.descriptors.catalogue import COLUMN, NAMES, RUBRICNET
from assessor.sheets.spreadsheet import read_rows
from assessor.specs.problems import Problem, SpecError
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.descriptor_columns import DESCRIPTORS
from assessor.training.datasets.study import Split, Study

TABLE_NAME = "descriptors.csv"
_COLUMNS = [f"{name[0]}h_{name.partition('.')[2]}".replace("_ioi", "_ioi_seconds") for name in RUBRICNET]
_SPLITS = [f"split_{number}" for number in range(5)]
_PARTS = ("train", "val", "test")


def find_table(path: Path) -> Path | None:
    """The table that a path stands for, if it is one or is a folder with one and no index."""
    if path.is_dir():
        return (
            path / TABLE_NAME if (path / TABLE_NAME).is_file() and not (path / "index.csv").exists() else None
        )
    return path if path.name == TABLE_NAME else None


def table_study(path: Path) -> Study:
    """The table's works, on its own splits."""
    rows = read_rows(path, ["id", "henle", *_COLUMNS, *_SPLITS])
    numbers = np.zeros((len(rows), 1 + len(_COLUMNS)))
    for row, (line, cells) in enumerate(rows):
        try:
            numbers[row] = [int(cells["henle"]), *(float(cells[name].replace(",", ".")) for name in _COLUMNS)]
        except ValueError:
            numbers[row] = np.nan
        if not np.isfinite(numbers[row]).all():
            raise SpecError([Problem(str(path), line, "expected a number for the level and each descriptor")])
    parts = np.array([[row.cells[name].casefold() for name in _SPLITS] for row in rows]).T
    for name, part in zip(_SPLITS, parts, strict=True):
        if set(part) != set(_PARTS):
            raise InputError(path, f"column {name} must hold each of {', '.join(_PARTS)}, and nothing else")
    values = np.full((len(rows), 1, len(NAMES)), np.nan)
    values[:, 0, [COLUMN[name] for name in RUBRICNET]] = numbers[:, 1:]
    level_numbers, levels = np.unique(numbers[:, 0], return_inverse=True)
    ids = tuple(row.cells["id"] for row in rows)
    level_names = tuple(f"{number:g}" for number in level_numbers)
    corpus = Corpus(level_names, levels, np.array(ids), ids, ((),) * len(rows), tuple(values), DESCRIPTORS)
    splits = tuple(Split(part != "test", part == "test", part == "val") for part in parts)
    return Study(str(path), corpus, (), splits, ("The descriptors are the table's own, not measured here.",))
