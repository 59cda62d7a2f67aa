"""Finding the music files in folders."""

import glob
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from assessor.batch.skipped import KIND_OF_SUFFIX, skipped_summary
from assessor.errors import InputError, NoMusicError
from assessor.music.reading import SUFFIXES

_NOT_MUSIC = ("__MACOSX", "META-INF")
_IN_MUSESCORE = ("Excerpts", "Pictures", "Thumbnails")  # beside a score that MuseScore 4 saved as a folder

Found = str | InputError  # a file's path, or a folder that gave no files and why


def find_music(
    paths: Iterable[str | Path],
    suffixes: tuple[str, ...] = SUFFIXES,
    *,
    on_skipped: Callable[[str], object] | None = None,
) -> list[Found]:
    """The named files as given, and the music files anywhere under the named folders, each path once.

    Folders are listed in natural order. Hidden entries, such as MuseScore's backups, are left out, and a linked
    folder is entered once. `on_skipped` is given lines on any scores that must be converted first.
    """
    found: dict[str, Found] = {}
    skipped: list[str] = []
    others = "" if suffixes == SUFFIXES else ", sound or video"
    for path in (match for typed in paths for match in _matches(str(typed))):
        entries = list(_walk(path, suffixes, skipped)) if os.path.isdir(path) else [path]  # noqa: PTH112 (Path("") is a folder)
        for entry in entries or [NoMusicError(path, f"holds no music files ({', '.join(SUFFIXES)}{others})")]:
            found.setdefault(os.path.normcase(Path(name_of(entry)).absolute()), entry)
    if skipped and on_skipped:
        for line in skipped_summary(sorted(set(skipped), key=natural_key)):
            on_skipped(line)
    return list(found.values())


def name_of(entry: Found) -> str:
    return entry.file if isinstance(entry, InputError) else entry


def natural_key(name: str) -> tuple[list[str | int], str]:
    """Sorts "No. 2" before "no. 10", and "Étude" among the Es, on every system."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name)).casefold()
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", plain))], name


def _matches(typed: str) -> list[str]:
    """Windows shells leave a wildcard for the program to expand."""
    if os.path.lexists(typed) or "*" not in typed:
        return [typed]
    pattern = "*".join(map(glob.escape, typed.split("*")))
    return sorted(glob.glob(pattern), key=natural_key) or [typed]  # noqa: PTH207 (the pattern may be absolute)


def _walk(top: str, suffixes: tuple[str, ...], skipped: list[str]) -> Iterator[Found]:
    entered: set[Path] = set()
    root = Path(top).resolve()
    waiting = [(top, True)]
    while waiting:
        path, is_folder = waiting.pop()
        if not is_folder:
            yield path
            continue
        real = Path(path).resolve()
        if real in entered:
            continue
        entered.add(real)
        try:
            with os.scandir(path) as listing:
                entries = sorted(listing, key=lambda entry: natural_key(entry.name), reverse=True)
        except OSError as error:
            yield InputError(path, f"cannot be read: {error.strerror}")
            continue
        unpacked = any(entry.name.lower().endswith(".mscx") for entry in entries)
        for entry in entries:
            if (
                entry.name.startswith(".")
                or entry.name in _NOT_MUSIC
                or (unpacked and entry.name in _IN_MUSESCORE)
            ):
                continue
            if not os.path.isdir(entry):  # noqa: PTH112 (is_dir raises where access is denied)
                if entry.name.lower().endswith(suffixes):
                    waiting.append((entry.path, False))
                elif Path(entry).suffix.lower() in KIND_OF_SUFFIX:
                    skipped.append(entry.path)
            elif not (entry.is_symlink() and _overlap(Path(entry).resolve(), root)):
                waiting.append((entry.path, True))


def _overlap(target: Path, root: Path) -> bool:
    """Whether a link leads to a folder that is walked under its own name, or to one above the walk."""
    return target.is_relative_to(root) or root.is_relative_to(target)
