"""Writing a user's file whole or not at all. Only a file of the same kind is ever replaced, and only when asked."""

import errno
import os
import re
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from assessor.errors import InputError

_HEAD_BYTES = 1 << 16
_NOT_PROSE = re.compile(rb"[\0-\x08]|\A\W*[<{%]|\*\*kern|^(K|version|extends):", re.MULTILINE)


class FileKind(NamedTuple):
    """What is being written, and so what it may replace."""

    name: str  # "a MIDI file"
    holds: Callable[[Path], bool]  # whether an existing file is one


def head(path: Path) -> bytes:
    """Enough of a file to tell its kind."""
    with path.open("rb") as stream:
        return stream.read(_HEAD_BYTES).removeprefix(b"\xef\xbb\xbf")


def plain_text(path: Path, *suffixes: str) -> bool:
    """Whether a file has one of these endings, and nothing in it that marks another format."""
    return path.suffix.lower() in suffixes and not _NOT_PROSE.search(head(path))


def _kind(name: str, start: bytes | None, *suffixes: str) -> FileKind:
    """Known by how it starts, or as plain text with one of these endings."""
    return FileKind(
        name, lambda path: bool(start and re.match(start, head(path))) or plain_text(path, *suffixes)
    )


MIDI = _kind("a MIDI file", rb"MThd")
HTML = _kind(
    "a web page", rb"(?is)\s*(<!--.*?-->\s*)?<(!doctype html|html|head|body|h1|p)\b", ".html", ".htm"
)
JSON = _kind("a JSON file", rb'\s*(\[\s*)?(\{\s*["}]|\])', ".json")
CSV = _kind("a CSV file", None, ".csv")
TEXT = _kind("a text file", None, ".txt")
PNG = _kind("a PNG picture", rb"\x89PNG", ".png")
ARRAYS = _kind("a fitted table", rb"(?s)PK\x03\x04.{26}[\w.]+\.npy", ".npz")
OWN = FileKind(
    "the file being edited", lambda path: True
)  # for writing back what was read from the same file


def check_writable(path: Path, kind: FileKind, *, overwrite: bool, inputs: Iterable[object] = ()) -> None:
    """Refuse a destination before any slow work is spent on it. Whatever in `inputs` is no path is passed over."""
    try:
        if _exists(path):
            _check_replaceable(path, kind, inputs)
            if not overwrite:
                raise InputError(path, "already exists; choose another name, or add --force to replace it")
        if not path.parent.is_dir():
            raise InputError(path, "its folder does not exist")
    except OSError as error:
        raise _unwritable(path, error) from error
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise InputError(path, "cannot be written: it or its folder is read-only")


def save(
    path: Path,
    content: str | bytes | Iterable[str],
    kind: FileKind,
    *,
    overwrite: bool,
    inputs: Iterable[object] = (),
) -> None:
    """Write through a neighbouring temporary file, so that a crash leaves the old content intact."""
    check_writable(path, kind, overwrite=overwrite, inputs=inputs)
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".assess-{os.urandom(6).hex()}.partial")
    try:
        with partial.open("wb") as stream:
            for part in [content] if isinstance(content, str | bytes) else content:
                stream.write(part.encode() if isinstance(part, str) else part)
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        raise _unwritable(path, error) from error
    finally:
        if partial.exists():
            partial.unlink()


def _exists(path: Path) -> bool:
    """Unlike `Path.exists`, this raises on a loop of links."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def _check_replaceable(path: Path, kind: FileKind, inputs: Iterable[object]) -> None:
    if path.is_dir():
        raise InputError(path, "is a folder; give a file name")
    if not path.is_file():
        raise InputError(path, "is a pipe or a device; give a file name")
    if any(_same(path, one) for one in inputs if isinstance(one, str | Path)):
        raise InputError(path, "is one of the files to be read; choose another name")
    if path.stat().st_size and not kind.holds(path.resolve()):
        raise InputError(path, f"already exists and is not {kind.name}, so it is kept; choose another name")


def _same(destination: Path, source: str | Path) -> bool:
    with suppress(OSError, ValueError):
        return destination.samefile(source)
    return False


def _unwritable(path: Path, error: OSError) -> InputError:
    if error.errno == errno.ELOOP:
        return InputError(path, "is a link that leads back to itself")
    return InputError(path, f"cannot be written: {error.strerror}")
