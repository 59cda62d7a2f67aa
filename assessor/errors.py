"""The errors that users see. Each says in one line what is wrong and where."""

import errno
import os
import re
from pathlib import Path

MOST_LISTED = 30  # errors; the rest are counted

_SYSTEM_CAUSES = {
    errno.ELOOP: "is a link that leads back to itself",
    errno.ENOSPC: "the disk is full",
}
# How libraries, threads and native code fail when memory runs out.
_LOADING = (ImportError, OSError, RuntimeError)
_NO_MEMORY = re.compile(r"allocate memory|failed to map segment|can't start new thread|bad_alloc")


class AssessError(Exception):
    """The root of every refusal."""


class InputError(AssessError):
    """A file that cannot be used, and why."""

    def __init__(self, file: str | Path, cause: str) -> None:
        super().__init__(str(file), cause)
        self.file = str(file)
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}"


class NoMusicError(InputError):
    """A folder with nothing to read in it."""


class UsageError(AssessError):
    """Options that make no sense together."""


class OptionError(UsageError):
    """A value that one option cannot take. `cause` follows the option's name, which is each interface's own."""

    def __init__(self, option: str, cause: str) -> None:
        super().__init__(option, cause)
        self.option = option
        self.cause = cause

    def __str__(self) -> str:
        return f"--{self.option} {self.cause}"


def and_more(errors: int, *, at_least: bool = False) -> str:
    """The line that ends a list of errors which was cut short."""
    return f"and {'at least ' * at_least}{errors - MOST_LISTED:,} more"


def wants_traceback() -> bool:
    return bool(os.environ.get("ASSESS_TRACEBACK"))


def cause_of(error: BaseException) -> str:
    """A failure that nothing foresaw, in words for a user. It never quotes a Python error."""
    if isinstance(error, RuntimeError) and isinstance(error.__context__, OSError):
        error = error.__context__  # as `Path.resolve` reports a loop of links
    if isinstance(error, MemoryError) or (isinstance(error, _LOADING) and _NO_MEMORY.search(str(error))):
        return "there is not enough memory; close other programs, or try a shorter file"
    if isinstance(error, OSError) and error.strerror:
        cause = _SYSTEM_CAUSES.get(error.errno or 0, error.strerror)
        return f"{error.filename}: {cause}" if error.filename else cause
    return "assess met a fault of its own; to report it, run again with ASSESS_TRACEBACK=1"
