"""The options of commands that follow pupils' folders."""

import argparse
from typing import TYPE_CHECKING

from assessor.cli.main import warn
from assessor.cli.options import add_marking
from assessor.cli.progress_bar import progress_bar
from assessor.specs.builtin import DEFAULT_GRAMMAR
from assessor.studio.date_names import ORDERS

if TYPE_CHECKING:
    from assessor.studio.sitting import Means


def add_listening(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--grammar", default=DEFAULT_GRAMMAR, metavar="NAME_OR_PATH", help="default: %(default)s"
    )
    add_marking(parser)
    parser.add_argument(
        "--one-pupil",
        action="store_true",
        help="a pupil's subfolders are all theirs, whatever they are called",
    )
    parser.add_argument(
        "--dates", choices=ORDERS, type=str.lower, help="how to read a date such as 03-04-2026 in a name"
    )


def means(args: argparse.Namespace) -> "Means":
    """From the options of `add_library`."""
    from assessor.studio.sitting import Means

    if args.scheduler and not args.send_recordings:
        warn("the takes were kept on this machine; --send-recordings sends them to the cluster")
    return Means(args.jobs, not args.no_cache, args.scheduler if args.send_recordings else None, progress_bar)
