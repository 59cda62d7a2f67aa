"""`assess progress OLD NEW`."""

import argparse

from assessor import api
from assessor.cli.html_report import check_html, save_html
from assessor.cli.review import add_listening, asked
from assessor.reports.text import formatted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="the earlier recording")
    parser.add_argument("new", metavar="NEW", help="the later recording of the same piece")
    add_listening(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.reports.progress import progress_csv, progress_data, progress_text

    check_html(args, [args.old, args.new, args.score, args.grammar, args.marking])
    result = api.progress(args.old, args.new, **asked(args))
    if args.html:
        from assessor.reports.html.progress import progress_page

        save_html(args, progress_page(result))
    print(formatted(result, args.format, text=progress_text, data=progress_data, rows=progress_csv))
    return 0
