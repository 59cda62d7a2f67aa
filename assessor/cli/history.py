"""`assess history DIR`."""

import argparse
from pathlib import Path

from assessor.cli.html_report import check_html, save_html
from assessor.cli.main import warn
from assessor.cli.options import add_format, add_html, add_marking
from assessor.cli.progress_bar import progress_bar
from assessor.library.history import history
from assessor.listening.grammar import DEFAULT_GRAMMAR, load_grammar
from assessor.reports.history import history_csv, history_data, history_text
from assessor.reports.text import json_text
from assessor.studio.date_names import ORDERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="one pupil's recordings, and any scores")
    parser.add_argument(
        "--grammar", default=DEFAULT_GRAMMAR, metavar="NAME_OR_PATH", help="default: %(default)s"
    )
    parser.add_argument(
        "--dates", choices=ORDERS, type=str.lower, help="how to read a date such as 03-04-2026 in a name"
    )
    add_marking(parser)
    add_format(parser)
    add_html(parser)


def run(args: argparse.Namespace) -> int:
    check_html(args, [args.grammar, args.marking])
    grammar = load_grammar(args.grammar, args.marking)
    with progress_bar("Takes", None) as advance:
        result = history(args.folder, grammar=grammar, dates=args.dates, on_take=advance)
    if args.html and result.pieces:
        from assessor.reports.html.history import history_page

        save_html(args, history_page(result))
    for refusal in result.refused:
        warn(refusal)
    if args.format == "json":
        print(json_text(history_data(result)))
    elif args.format == "csv":
        print(history_csv(result))
    elif result.pieces:
        print(history_text(result))
    return 1 if result.refused else 0
