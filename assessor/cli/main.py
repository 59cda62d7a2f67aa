# PYTHON_ARGCOMPLETE_OK
"""The `assess` entry point. It imports only the command that was asked for.

Each command is a module of this package with `add_arguments(parser)` and `run(args) -> exit status`.
"""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import NoReturn

from assessor.audio.watching import WATCHER
from assessor.blas import THREADS_VARIABLE
from assessor.cli.progress_bar import progress_bar
from assessor.errors import MOST_LISTED, AssessError, UsageError, and_more, cause_of, wants_traceback
from assessor.music.note_values import NOTE_NAMES_VARIABLE
from assessor.reports.text import printable
from assessor.specs.problems import SpecError

COMMANDS = {
    "grade": "how hard a piece is, why, and where",
    "progress": "whether a pupil improved between two takes, and what to practise",
    "review": "one take's measurements and trouble spots",
    "mark": "marks for one take or a class",
    "practice": "what happened in a stretch of practice",
    "scales": "name and judge scales and arpeggios, with no score",
    "history": "a pupil's takes, grouped by piece, over time",
    "studio": "every pupil, who needs attention, and a page for each family",
    "suggest": "what to learn next from a library",
    "audit": "hold a syllabus sheet against a rubric",
    "transcribe": "save what is heard in a sound or video recording as MIDI",
    "record": "record a take from a MIDI keyboard, and review it",
    "play": "play a score or a take on a MIDI keyboard",
    "notes": "what was read from a file",
    "rubric": "list, write, check, compare and fit difficulty and marking rubrics",
    "grammar": "list, write, check and fit listening grammars",
    "evaluate": "cross-validated accuracy on a labelled corpus",
    "analyze": "how descriptors relate to levels in a labelled corpus",
    "examples": "copy the bundled examples into a folder",
    "completion": "print the script that sets up shell completion",
    "ui": "the terminal UI",
}

_NAMING_NOTES = {
    "grade",
    "suggest",
    "review",
    "progress",
    "mark",
    "history",
    "record",
    "practice",
    "scales",
    "studio",
    "audit",
    "notes",
    "ui",
}

EXTRA_OF_MODULE = {
    **dict.fromkeys(("torch", "sklearn", "optuna", "scipy", "matplotlib"), "train"),
    **dict.fromkeys(("dask", "distributed"), "cluster"),
    "verovio": "engrave",
}

_errors: list[object] = []  # that `warn` was given in this run


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see {self.prog} --help)\n")


def build_parser(wanted: Sequence[str]) -> argparse.ArgumentParser:
    """A parser that knows the wanted commands with their options, or else lists them all."""
    parser = _Parser(prog="assess", description="Grade piano pieces and judge a pupil's progress.")
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name in [name for name in COMMANDS if name in wanted] or COMMANDS:
        summary = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        if name in wanted:
            import_module(f"assessor.cli.{name}").add_arguments(command)
            if name in _NAMING_NOTES:
                command.add_argument(
                    "--note-names",
                    choices=("british", "american"),
                    type=str.lower,
                    help=f"crotchets or quarter notes (default: ${NOTE_NAMES_VARIABLE}, or british)",
                )
    return parser


def _run(argv: Sequence[str]) -> int:
    if "_ARGCOMPLETE" in os.environ:
        import argcomplete

        argcomplete.autocomplete(build_parser(os.environ.get("COMP_LINE", "").split()[1:2]))
    if not argv and sys.stdin.isatty() and sys.stdout.isatty():
        argv = ["ui"]
    parser = build_parser(argv[:1])
    args = parser.parse_args(argv)
    if args.version:
        from importlib.metadata import version

        print(f"assess {version('piano-assessor')}")
        return 0
    if args.command is None:
        parser.print_help()
        return 0
    WATCHER.set(progress_bar)
    with _note_names(getattr(args, "note_names", None)):
        status: int = import_module(f"assessor.cli.{args.command}").run(args)
    return status


@contextmanager
def _note_names(chosen: str | None) -> Iterator[None]:
    """The choice goes in the environment, where worker processes find it too."""
    before = os.environ.get(NOTE_NAMES_VARIABLE, "")
    os.environ[NOTE_NAMES_VARIABLE] = chosen or before
    try:
        yield
    finally:
        os.environ[NOTE_NAMES_VARIABLE] = before


def warn(message: object) -> None:
    """Say one line on stderr. Of errors, which are any message but plain text, only the first few are said."""
    if not isinstance(message, str):
        _errors.append(message)
        if len(_errors) > MOST_LISTED:
            return
    with suppress(OSError):
        print(f"assess: {printable(str(message))}", file=sys.stderr)


def _count_the_rest(*, at_least: bool = False) -> None:
    if len(_errors) > MOST_LISTED:
        warn(and_more(len(_errors), at_least=at_least))
    _errors.clear()


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Exit status: 0 done, 1 an input was refused, 2 wrong usage."""
    os.environ.setdefault(THREADS_VARIABLE, "1")  # before numpy is imported, so that no pool is even started
    # Pydantic would open every installed package in search of plugins, and none is wanted.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Imports and readers make many objects and few cycles, so collecting them rarely saves a fifth of a run.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # Once it has freed a block this large, glibc reuses the memory of arrays instead of asking for new pages.
    bytes(16 << 20)
    try:
        try:
            _open_streams()
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            _count_the_rest()
            _flush()
    except AssessError as error:
        problems = getattr(error, "problems", [error])
        for problem in problems:
            warn(problem)
        _count_the_rest(at_least=isinstance(error, SpecError) and error.stopped_early)
        return 2 if isinstance(error, UsageError) else 1
    except BrokenPipeError:  # the reader has all that it wants, as with `head`
        return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        missing = (error.name or "").partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
        if extra := EXTRA_OF_MODULE.get(missing):
            from assessor.extras import how_to_install

            warn(f"this needs the {extra} extra; {how_to_install(extra)}")
            return 1
        if wants_traceback() and not isinstance(error, OSError):
            raise
        error.__traceback__ = None  # frees what the command held, in case memory ran out
        warn(f"{missing} is not installed; install assess again" if missing else cause_of(error))
        return 1


def _open_streams() -> None:
    """Python sets a stream to None if it was closed before the start."""
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: PTH123, SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115
    if sys.stdout is None:
        raise AssessError("standard output is closed, so there is nowhere to put the result")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _flush() -> None:
    """What cannot be written is dropped, or Python would try again at exit and complain."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
