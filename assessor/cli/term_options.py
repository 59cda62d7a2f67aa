"""The options of commands that follow pupils' folders."""

import argparse

from assessor.cli.options import add_grammar, add_marking
from assessor.studio.date_names import ORDERS


def add_term(parser: argparse.ArgumentParser) -> None:
    add_grammar(parser)
    add_marking(parser)
    parser.add_argument(
        "--one-pupil",
        action="store_true",
        help="a pupil's subfolders are all theirs, whatever they are called",
    )
    parser.add_argument(
        "--dates", choices=ORDERS, type=str.lower, help="how to read a date such as 03-04-2026 in a name"
    )
