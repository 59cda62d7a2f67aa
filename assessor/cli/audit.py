"""`assess audit SHEET --rubric RUBRIC`."""

import argparse

from assessor.cli.completion import builtin_or_file
from assessor.cli.html_report import check_html, save_html
from assessor.cli.labels import add_sheet, measure_works, warn_left_out
from assessor.cli.library_options import add_library
from assessor.cli.options import add_format, add_html
from assessor.reports.text import formatted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_sheet(parser, "SHEET")
    rubric = parser.add_argument(
        "--rubric", required=True, metavar="NAME_OR_PATH", help="one that has the sheet's levels"
    )
    rubric.completer = builtin_or_file("rubrics")  # type: ignore[attr-defined]
    add_format(parser)
    parser.add_argument(
        "--by",
        choices=("piece", "level"),
        type=str.lower,
        default="piece",
        help="what each entry of JSON or CSV is about (default: piece)",
    )
    add_html(parser)
    add_library(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.grading.rubric import load_rubric
    from assessor.library.audit import audit_sheet
    from assessor.reports.audit import audit_csv, audit_data, audit_text, levels_csv, levels_data

    check_html(args, [args.labels, args.rubric])
    audit = audit_sheet(
        args.labels,
        load_rubric(args.rubric),
        column=args.column,
        scale=args.scale,
        measure=lambda works: measure_works(works, args),
    )
    if args.html:
        from assessor.reports.html.audit import audit_page

        save_html(args, audit_page(audit))
    warn_left_out([*audit.labels.pending, *audit.refused])
    data, rows = (audit_data, audit_csv) if args.by == "piece" else (levels_data, levels_csv)
    print(formatted(audit, args.format, text=audit_text, data=data, rows=rows))
    return 1 if audit.refused else 0
