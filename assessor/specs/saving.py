"""Writing a user's file whole or not at all, and never over another unasked."""

import os
import shutil
from pathlib import Path

from assessor.errors import InputError


def check_writable(path: Path, *, overwrite: bool) -> None:
    """Refuse a destination before any slow work is spent on it."""
    try:
        if path.is_dir():
            raise InputError(path, "is a folder; give a file name")
        if path.exists() and not path.is_file():
            raise InputError(path, "is a pipe or a device; give a file name")
        if path.exists() and not overwrite:
            raise InputError(path, "already exists; choose another name, or add --force to replace it")
        if not path.parent.is_dir():
            raise InputError(path, "its folder does not exist")
    except OSError as error:
        raise InputError(path, f"cannot be written: {error.strerror}") from error
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise InputError(path, "cannot be written: it or its folder is read-only")


def save(path: Path, content: str | bytes, *, overwrite: bool) -> None:
    """Write through a neighbouring temporary file, so that a crash leaves the old content intact."""
    check_writable(path, overwrite=overwrite)
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".assess-{os.urandom(6).hex()}.partial")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        raise InputError(path, f"cannot be written: {error.strerror}") from error
    finally:
        if partial.exists():
            partial.unlink()
