"""`assess history DIR`."""

import argparse
from pathlib import Path

from assessor.cli.html_report import check_html, save_html
from assessor.cli.library_options import add_library, means
from assessor.cli.main import warn
from assessor.cli.options import add_format, add_html
from assessor.cli.term_options import add_term
from assessor.library.history import history
from assessor.listening.grammar import load_grammar
from assessor.reports.history import history_csv, history_data, history_text
from assessor.reports.text import formatted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="one pupil's recordings, and any scores")
    add_term(parser)
    add_format(parser)
    add_html(parser)
    add_library(parser)


def run(args: argparse.Namespace) -> int:
    check_html(args, [args.grammar, args.marking])
    grammar = load_grammar(args.grammar, args.marking)
    result = history(
        args.folder, grammar=grammar, dates=args.dates, one_pupil=args.one_pupil, means=means(args)
    )
    if args.html and result.pieces:
        from assessor.reports.html.history import history_page

        save_html(args, history_page(result))
    for refusal in result.refused:
        warn(refusal)
    if report := formatted(result, args.format, text=history_text, data=history_data, rows=history_csv):
        print(report)
    return 1 if result.refused else 0
