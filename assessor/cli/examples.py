"""`assess examples`: list the bundled music, or copy it into a folder."""

import argparse
from pathlib import Path

from assessor.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, metavar="DIR", help="leave it out to list the examples"
    )
    options.add_format(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.music.examples import copy_examples, examples
    from assessor.reports.examples import copies_report, examples_report

    if args.folder is None:
        print(examples_report(examples(), args.format))
    else:
        print(copies_report(copy_examples(args.folder), args.format))
    return 0
