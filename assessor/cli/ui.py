"""`assess ui [PATH]`."""

import argparse
import sys
from pathlib import Path

from assessor.errors import InputError, UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        type=Path,
        default=Path(),
        metavar="PATH",
        help="a folder or a piece; default: here",
    )
    parser.add_argument("--rubric", metavar="NAME_OR_PATH", help="the rubric to start with")
    parser.add_argument("--grammar", metavar="NAME_OR_PATH", help="the grammar to start with")
    parser.add_argument("--light", action="store_true", help="start with dark text on a light ground")


def run(args: argparse.Namespace) -> int:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UsageError("the UI needs a terminal; in a script, use a command such as assess grade")
    if not args.path.exists():
        raise InputError(args.path, "no such file or folder")
    from assessor.tui.app import AssessApp

    app = AssessApp(args.path, rubric=args.rubric, grammar=args.grammar, light=args.light)
    app.run()
    return app.return_code or 0
