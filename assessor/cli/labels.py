"""The options of the commands that read a spreadsheet of files and levels."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from assessor.cli.library_options import add_library, read_profiles
from assessor.cli.main import warn

if TYPE_CHECKING:
    from assessor.training.datasets.labels import Corpora


def add_labels(parser: argparse.ArgumentParser, *, related: bool = True) -> None:
    """LABELS and the options that say how to read it. `related` adds --also."""
    parser.add_argument(
        "labels", type=Path, metavar="LABELS", help="CSV with file and level columns, or a folder's index.csv"
    )
    parser.add_argument(
        "--column", metavar="NAME", help="the column of levels (default: level, grade or henle)"
    )
    parser.add_argument("--scale", metavar="NAME", help="which rows, if a scale column names several scales")
    parser.add_argument(
        "--levels", type=_names, default=(), metavar="A,B,C", help="the levels, easiest first"
    )
    parser.add_argument("--skip-unreadable", action="store_true", help="go on without the unusable rows")
    if related:
        parser.add_argument(
            "--also",
            type=Path,
            action="append",
            default=[],
            metavar="LABELS",
            help="pieces on another scale that help to shape the rubric; may be repeated",
        )
    add_library(parser)


def load_labels(args: argparse.Namespace) -> "Corpora":
    """Read and measure what the options name, and warn of the rows that were left out."""
    from assessor.training.datasets.labels import load_corpora

    corpora = load_corpora(
        args.labels,
        column=args.column,
        scale=args.scale,
        levels=args.levels,
        other_scales="also" in args,
        also=getattr(args, "also", ()),
        skip_unreadable=args.skip_unreadable,
        measure=lambda files: read_profiles(files, args),
    )
    for problem in corpora.skipped:
        warn(problem._replace(file=f"left out {problem.file}"))
    return corpora


def _names(text: str) -> list[str]:
    """Semicolons separate names that have commas in them."""
    return text.split(";" if ";" in text else ",")
