"""The errors that users see. Each says in one line what is wrong and where."""

from pathlib import Path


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
