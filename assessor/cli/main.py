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
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from assessor.errors import AssessError, UsageError
from assessor.reports.text import printable

COMMANDS = {
    "grade": "how hard a piece is, why, and where",
    "progress": "whether a pupil improved between two takes, and what to practise",
    "review": "one take's measurements and trouble spots",
    "history": "a pupil's takes, grouped by piece, over time",
    "suggest": "what to learn next from a library",
    "notes": "what was read from a file",
    "rubric": "list, write, check, compare and fit difficulty rubrics",
    "grammar": "list, write, check and fit listening grammars",
    "evaluate": "cross-validated accuracy on a labelled corpus",
    "analyze": "how descriptors relate to levels in a labelled corpus",
    "examples": "copy the bundled examples into a folder",
    "completion": "print the script that sets up shell completion",
    "ui": "the terminal UI",
}

EXTRA_OF_MODULE = {
    **dict.fromkeys(("torch", "sklearn", "optuna", "scipy", "matplotlib"), "train"),
    **dict.fromkeys(("dask", "distributed"), "cluster"),
    "verovio": "engrave",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see {self.prog} --help)\n")


def build_parser(wanted: Sequence[str]) -> argparse.ArgumentParser:
    """A parser that lists every command and knows the options of the wanted ones."""
    parser = _Parser(prog="assess", description="Grade piano pieces and judge a pupil's progress.")
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        if name in wanted:
            import_module(f"assessor.cli.{name}").add_arguments(command)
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
    status: int = import_module(f"assessor.cli.{args.command}").run(args)
    sys.stdout.flush()
    return status


def warn(message: object) -> None:
    """Say one line on stderr."""
    print(f"assess: {printable(str(message))}", file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Exit status: 0 done, 1 an input was refused, 2 wrong usage."""
    # The arrays are small, so a BLAS thread pool costs more to start than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and readers make many objects and few cycles, so collecting them rarely saves a fifth of a run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except AssessError as error:
        for problem in getattr(error, "problems", [error]):
            warn(problem)
        return 2 if isinstance(error, UsageError) else 1
    except ModuleNotFoundError as error:
        extra = EXTRA_OF_MODULE.get((error.name or "").partition(".")[0])
        if extra is None:
            raise
        warn(f'this needs the {extra} extra; in the project folder, run: pip install ".[{extra}]"')
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        warn(f"{error.filename}: {error.strerror}" if error.filename else error)
        return 1
    except KeyboardInterrupt:
        return 130
