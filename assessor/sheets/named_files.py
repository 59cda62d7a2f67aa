"""The files that a sheet's cells name."""

import os
import re
import unicodedata
from functools import cached_property
from itertools import takewhile
from operator import eq
from pathlib import Path
from urllib.parse import unquote

from assessor.batch.folders import find_music
from assessor.errors import InputError
from assessor.music.reading import SUFFIXES


def beside(sheet: Path, cell: str) -> Path:
    """The file that a cell names, relative to the sheet. Folders may be separated as on Windows."""
    return sheet.parent / _as_path(cell)


class Finder:
    """Finds a file by its path or else, if just one under the sheet's folder fits, by the end of its path."""

    def __init__(self, sheet: Path, suffixes: tuple[str, ...] = SUFFIXES) -> None:
        self._sheet, self._suffixes = sheet, suffixes

    def __call__(self, cell: str) -> Path:
        """Raises InputError if no file fits, or several do."""
        if os.path.lexists(path := beside(self._sheet, cell)):
            return path
        *folders, name = _parts(_as_path(cell))
        shared = {file: _shared_end(folders, own) for file, own in self._by_name.get(name, {}).items()}
        most = max(shared.values(), default=0)
        fitting = [file for file, count in shared.items() if count == most]
        names = ", ".join(file.relative_to(self._sheet.parent).as_posix() for file in fitting[:5])
        if len(fitting) > 1:
            raise InputError(cell, f"could be any of {names}; write out which")
        if not fitting:
            raise InputError(path, "no such file")
        if not most and folders and folders[-1] in self._folders:  # another book's piece of the same name
            raise InputError(path, f"no such file; did you mean {names}?")
        return fitting[0]

    @cached_property
    def _by_name(self) -> dict[str, dict[Path, list[str]]]:
        """Each file and its folders, under its name with the ending and without."""
        index: dict[str, dict[Path, list[str]]] = {}
        for found in find_music([self._sheet.parent], self._suffixes):
            if isinstance(found, str):
                *folders, name = _parts(Path(found).relative_to(self._sheet.parent).as_posix())
                for key in (name, name.rpartition(".")[0]):
                    index.setdefault(key, {})[Path(found)] = folders
        return index

    @cached_property
    def _folders(self) -> set[str]:
        return {name for files in self._by_name.values() for folders in files.values() for name in folders}


def _as_path(cell: str) -> str:
    text = cell.strip().strip('"').replace("\\", "/")
    return unquote(re.sub(r"(?i)^file:/*", "/", text)) if text.lower().startswith("file:/") else text


def _parts(path: str) -> list[str]:
    return unicodedata.normalize("NFC", path).casefold().split("/")


def _shared_end(one: list[str], other: list[str]) -> int:
    return sum(1 for _ in takewhile(bool, map(eq, reversed(one), reversed(other))))
