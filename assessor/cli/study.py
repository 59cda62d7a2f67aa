"""The corpus that `assess evaluate` and `assess analyze` are given."""

import argparse
from typing import TYPE_CHECKING

from assessor.cli.labels import load_labels
from assessor.errors import UsageError

if TYPE_CHECKING:
    from assessor.training.datasets.study import Study


def load_study(args: argparse.Namespace) -> "Study":
    """A sheet of files and levels, or RubricNet's published table of descriptors."""
    from assessor.training.datasets.descriptor_table import find_table, table_study
    from assessor.training.datasets.study import labelled_study

    table = find_table(args.labels)
    if table is None:
        return labelled_study(load_labels(args))
    if (
        args.column
        or args.levels
        or getattr(args, "also", None)
        or (args.scale or "henle").lower() != "henle"
    ):
        raise UsageError(
            f"{table} holds Henle levels and no music: leave out --column, --levels, --scale and --also"
        )
    return table_study(table)
