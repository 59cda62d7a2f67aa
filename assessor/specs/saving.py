"""Writing a user's file whole or not at all, and never over another unasked."""

import os
import shutil
from pathlib import Path

from assessor.errors import InputError


def check_writable(path: Path, *, overwrite: bool) -> None:
    """Refuse a destination before any slow work is spent on it."""
    if path.is_dir():
        raise InputError(path, "is a folder; give a file name")
    if path.exists() and not overwrite:
        raise InputError(path, "already exists; choose another name, or add --force to replace it")
    if not path.parent.is_dir():
        raise InputError(path, "its folder does not exist")


def save(path: Path, content: str | bytes, *, overwrite: bool) -> None:
    """Write through a neighbouring temporary file, so that a crash leaves the old content intact."""
    check_writable(path, overwrite=overwrite)
    target = path.resolve()
    partial = target.with_name(f".{target.name}.{os.urandom(4).hex()}.partial")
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
