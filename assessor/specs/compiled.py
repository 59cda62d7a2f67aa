"""What a shipped YAML file was read as, kept as JSON beside Python's bytecode, since it changes only when the code does.

A later start then needs neither the YAML parser nor the checks. A read-only installation keeps it in the user's cache,
and where nothing can be kept, the file is read again.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source, source_hash
from pathlib import Path
from typing import Any, TypeVar

from assessor.specs.fields import CLASSES, Strict

FOLDER = Path(cache_from_source(__file__)).parent
_CLASS = "$class"
_ASIDE = ("__pycache__", "cli", "tui", "training")  # nothing that is kept depends on these

Read = TypeVar("Read")


def compiled(source: Path, read: Callable[[], Read], *, part: str = "") -> Read:
    """What `read` makes of a shipped file and those beside it: settings or plain data."""
    kept = kept_folder() / f"{source.parent.name}.{source.stem}.{part or 'whole'}.json"
    stamp = code_stamp() + _stamp(_files(source.parent))
    with suppress(OSError, ValueError, KeyError):
        seal, _, content = kept.read_bytes().partition(b"\n")
        if seal == _seal(stamp, content):
            return json.loads(content, object_hook=_revived)
    value = read()
    content = json.dumps(
        value, default=lambda settings: {_CLASS: _name(settings), **dict(iter(settings))}
    ).encode()
    partial = kept.with_suffix(f".{os.urandom(4).hex()}")
    with suppress(OSError):
        try:
            partial.touch(kept.parent.stat().st_mode & 0o666)  # as private as its folder
            partial.write_bytes(_seal(stamp, content) + b"\n" + content)
            partial.replace(kept)
        finally:
            partial.unlink(missing_ok=True)
    return value


def kept_folder() -> Path:
    if os.access(FOLDER, os.W_OK):
        return FOLDER
    from assessor.cache import cache_folder, make_private

    own = cache_folder() / "built-in"
    return own if make_private(own.parent) and make_private(own) else FOLDER


def _seal(stamp: bytes, content: bytes) -> bytes:
    return source_hash(stamp + content).hex().encode()


def _name(settings: Strict) -> str:
    return f"{type(settings).__module__}.{type(settings).__qualname__}"


def _revived(entries: dict[str, Any]) -> Any:
    return CLASSES[entries.pop(_CLASS)].model_construct(**entries) if _CLASS in entries else entries


@cache
def code_stamp() -> bytes:
    return _stamp(_modules(Path(__file__).parents[1]))


def _stamp(files: Iterable[os.DirEntry[str]]) -> bytes:
    """It changes with any of the files, by the test that Python puts to its own bytecode."""
    try:
        states = sorted((file.path, file.stat().st_size, file.stat().st_mtime_ns) for file in files)
    except OSError:  # one has just gone, so nothing that was kept can be trusted
        return os.urandom(8)
    return source_hash(repr(states).encode())


def _files(folder: Path) -> Iterator[os.DirEntry[str]]:
    return (entry for entry in os.scandir(folder) if entry.is_file())


def _modules(folder: str | Path) -> Iterator[os.DirEntry[str]]:
    for entry in os.scandir(folder):
        if entry.name.endswith(".py") and entry.is_file():
            yield entry
        elif entry.name not in _ASIDE and entry.is_dir():
            yield from _modules(entry.path)
