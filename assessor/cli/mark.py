"""`assess mark TAKE...`."""

import argparse

from assessor.cli.html_report import check_html, save_html
from assessor.cli.library_options import add_library, means
from assessor.cli.main import warn
from assessor.cli.review import add_listening
from assessor.reports.text import formatted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "takes", nargs="+", metavar="TAKE", help="recordings of one piece, or folders of them"
    )
    add_listening(parser)
    add_library(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.listening.assignment import Assignment
    from assessor.reports.marks import marks_csv, marks_data, marks_text
    from assessor.studio.marksheet import mark_takes

    check_html(args, [*args.takes, args.score, args.grammar, args.marking])
    task = Assignment.read(args.score, args.grammar, args.tempo, args.bars, args.marking)
    sheet = mark_takes(args.takes, task, means(args))
    if args.html and sheet.takes:
        from assessor.reports.html.marks import marks_page

        save_html(args, marks_page(sheet))
    for refusal in sheet.refused:
        warn(refusal)
    if report := formatted(sheet, args.format, text=marks_text, data=marks_data, rows=marks_csv):
        print(report)
    return 1 if sheet.refused else 0
