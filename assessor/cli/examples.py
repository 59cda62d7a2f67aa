"""`assess examples`: list the bundled music, or copy it into a folder."""

import argparse
from pathlib import Path

from assessor.cli import options
from assessor.errors import UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, metavar="DIR", help="leave it out to list the examples"
    )
    parser.add_argument(
        "--school", action="store_true", help="copy a made-up school instead: a syllabus sheet and its scores"
    )
    options.add_format(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.music.examples import FOLDER, SCHOOL, copy_examples, examples
    from assessor.reports.examples import copies_report, examples_report

    if args.school and args.folder is None:
        raise UsageError("--school needs a folder to copy into")
    if args.folder is None:
        print(examples_report(examples(), args.format))
    else:
        print(copies_report(copy_examples(args.folder, SCHOOL if args.school else FOLDER), args.format))
    return 0
