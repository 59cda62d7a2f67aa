"""How a teacher's folders are laid out: which are pupils', which hold shared scores, and where a note is."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from itertools import islice
from pathlib import Path

from assessor.batch.folders import Found, find_music, natural_key
from assessor.errors import InputError, NoMusicError
from assessor.music.readers.sound import SOUND_SUFFIXES
from assessor.music.reading import SUFFIXES, read
from assessor.specs.decoding import decoded
from assessor.studio.date_names import find_date

_SHELF = re.compile(r"(shared ?)?(scores?|library|shelf|repertoire|sheet ?music|sheets|books)")
_NOTE = re.compile(r"((teacher'?s?[ _-]*)?(notes?|comments?)|teacher)\.(txt|md)")
_MOST_NOTE_BYTES = 1 << 16
_LOOKED_AT = 3  # files and subfolders of a folder, for live playing

# Words by which one pupil's takes are filed. Those of the first kind are also people's names.
_ALSO_NAMES = re.compile(r"april|may|june|august|summer|autumn|jan|aria")
_FILING = re.compile(
    r"(january|february|march|july|september|october|november|december|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
    r"|spring|winter|fall|easter|christmas|michaelmas|lent|(mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|week|wk|w|term|semester|year|month|day|lesson|session|grade|level|part|take|half|of|and|in|at|the|st|nd|rd|th"
    r"|old|older|new|newer|before|after|first|second|third|last|this|final|early|earlier|late|later|current|done"
    r"|archive|backup|misc|other|home|homework|school|studio|practice|exam|concert|recital|best|slow|fast"
    r"|document|download|desktop|picture|photo|movie|public|data|report|familie"
    r"|recording|midi|audio|video|phone|keyboard|piano|music|right|left|both|hand|rh|lh|together|separate"
    r"|piece|song|scale|arpeggio|exercise|study|studie|[eé]tude|minuet|waltz|sonata|sonatina|prelude|invention)s?"
)


def is_shelf(name: str) -> bool:
    return bool(_SHELF.fullmatch(" ".join(_words(name))))


def people(names: Iterable[str]) -> list[str]:
    """The folder names that could be people's: not dates, weeks, kinds of file or kinds of piece."""
    left = [name for name in names if _words(name) and not is_shelf(name) and not is_filing(name)]
    return left if any(not _ALSO_NAMES.fullmatch(" ".join(_unfiled(name))) for name in left) else []


def is_filing(name: str) -> bool:
    """Whether a folder is named after a time or a kind of take. A bare number may be a pupil's or a week's."""
    return bool(_words(name) and not _unfiled(name)) or bool(re.search(r"\d", name) and _is_a_date(name))


def _unfiled(name: str) -> list[str]:
    return [word for word in _words(name) if not _FILING.fullmatch(word)]


def _is_a_date(name: str) -> bool:
    return find_date(name, date.today()) is not None


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", name.casefold())


def subfolders(folder: Path) -> list[Path]:
    with suppress(OSError), os.scandir(folder) as listing:
        names = [one.name for one in listing if not one.name.startswith((".", "__")) and os.path.isdir(one)]  # noqa: PTH112
        return [folder / name for name in sorted(names, key=natural_key)]
    return []


def loose_files(folder: Path, suffixes: tuple[str, ...]) -> list[str]:
    """Those in the folder itself."""
    with suppress(OSError), os.scandir(folder) as listing:
        named = (
            one for one in listing if one.name.lower().endswith(suffixes) and not one.name.startswith(".")
        )
        return sorted((one.path for one in named if one.is_file()), key=natural_key)
    return []


def shelf_of(studio: Path, *, loose: bool = True) -> list[Found]:
    """The scores that serve every pupil: in a subfolder such as "scores" and, if `loose`, in the folder itself."""
    found = find_music(one for one in subfolders(studio) if is_shelf(one.name))
    return [
        *loose_files(studio, SUFFIXES * loose),
        *(one for one in found if not isinstance(one, NoMusicError)),
    ]


def shelf_beside(pupil: Path) -> list[Found]:
    """The shelf, if this could be a pupil's folder in a studio."""
    folder = Path(os.path.abspath(pupil))  # noqa: PTH100 (a linked folder belongs where the link is)
    if is_filing(folder.name) or is_shelf(folder.name):
        return []
    studio = folder.parent
    return shelf_of(studio, loose=bool(loose_files(studio, SUFFIXES)) and looks_like_a_studio(studio))


def looks_like_a_studio(folder: Path) -> bool:
    """At a glance: whether two or more of the first subfolders that are named like people, and half, hold playing."""
    names = people(one.name for one in subfolders(folder))[: 2 * _LOOKED_AT]
    needed = max(len(names) // 2, 2)
    found = (name for name in names if _holds_playing(folder / name))
    return len(names) >= needed and len(list(islice(found, needed))) == needed


def _holds_playing(folder: Path) -> bool:
    """Only the folder and a few just under it are looked into, since it may be any folder at all."""
    folders = (folder, *subfolders(folder)[:_LOOKED_AT])
    if any(
        _is_a_date(Path(file).stem)
        for one in folders
        for file in loose_files(one, SOUND_SUFFIXES)[:_LOOKED_AT]
    ):
        return True
    for file in [file for one in folders for file in loose_files(one, (".mid", ".midi"))][:_LOOKED_AT]:
        with suppress(InputError):
            if read(file, hands="right").recorded:
                return True
    return False


def note_files(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(
            path for path in folder.iterdir() if _NOTE.fullmatch(path.name.casefold()) and path.is_file()
        )
    return []


def read_note(path: Path) -> tuple[str, ...]:
    """The teacher's own words, in paragraphs whose lines are kept."""
    try:
        if path.stat().st_size > _MOST_NOTE_BYTES:
            raise InputError(path, f"is too long for a note, at over {_MOST_NOTE_BYTES >> 10} KiB")
        text = decoded(path.read_bytes())
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}") from None
    if text is None or text.startswith("{\\rtf"):
        raise InputError(path, "is not plain text; save it as a text file")
    return tuple(filter(None, map(str.strip, re.split(r"\n\s*\n", "\n".join(text.splitlines())))))
