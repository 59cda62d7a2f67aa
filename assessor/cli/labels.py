"""The options of the commands that read a spreadsheet of files and levels."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from assessor.cli.library_options import add_library, warn_kept_here
from assessor.cli.main import warn
from assessor.cli.progress_bar import tracked
from assessor.specs.problems import Problem

if TYPE_CHECKING:
    from assessor.sheets.label_sheets import Work
    from assessor.sheets.measuring import Measured, Movement
    from assessor.training.datasets.labels import Corpora


def add_sheet(parser: argparse.ArgumentParser, metavar: str) -> None:
    parser.add_argument(
        "labels",
        type=Path,
        metavar=metavar,
        help="a workbook or CSV with file and level columns, or a folder's index.csv",
    )
    parser.add_argument(
        "--column", metavar="NAME", help="the column of levels (default: level, grade or henle)"
    )
    parser.add_argument("--scale", metavar="NAME", help="which rows, if a scale column names several scales")


def add_labels(parser: argparse.ArgumentParser, *, related: bool = True) -> None:
    """LABELS and the options that say how to read it. `related` adds --also."""
    add_sheet(parser, "LABELS")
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


def load_labels(args: argparse.Namespace, base_levels: Sequence[str] = ()) -> "Corpora":
    """Read and measure what the options name, and warn of the rows that were left out."""
    from assessor.training.datasets.labels import load_corpora

    corpora = load_corpora(
        args.labels,
        column=args.column,
        scale=args.scale,
        levels=args.levels,
        base_levels=base_levels,
        other_scales="also" in args,
        also=getattr(args, "also", ()),
        skip_unreadable=args.skip_unreadable,
        measure=lambda works: measure_works(works, args),
    )
    warn_left_out(corpora.skipped)
    for labels in (corpora.labels, *corpora.related_labels):
        warn_left_out(labels.pending)
    return corpora


def measure_works(
    works: Sequence["Work"], args: argparse.Namespace
) -> Iterator[tuple["Movement", "Measured"]]:
    from assessor.sheets.measuring import measured

    yield from measured(
        works,
        lambda found, count: tracked(found, "Reading", count),
        jobs=args.jobs,
        cache=not args.no_cache,
        scheduler=args.scheduler,
        send_recordings=args.send_recordings,
    )
    warn_kept_here([file for work in works for file in work.files], args)


def warn_left_out(rows: Iterable[Problem]) -> None:
    for row in rows:
        warn(row._replace(file=f"left out {row.file}"))


def _names(text: str) -> list[str]:
    from assessor.sheets.label_sheets import level_list

    return level_list(text)
