"""`assess practice TAKE...`."""

import argparse

from assessor.cli.html_report import check_html, save_html
from assessor.cli.library_options import add_library, means
from assessor.cli.main import warn
from assessor.cli.options import add_format, add_grammar, add_html
from assessor.reports.text import formatted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("takes", nargs="+", metavar="TAKE", help="recordings of practice, or folders of them")
    parser.add_argument("--score", metavar="FILE_OR_DIR", help="the piece, or a folder of scores to search")
    parser.add_argument("--all", action="store_true", help="list every passage and attempt")
    add_grammar(parser)
    add_format(parser)
    add_html(parser)
    add_library(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.listening.grammar import load_grammar
    from assessor.reports.practice import practice_csv, practice_data, practice_in_full, practice_text
    from assessor.studio.practice import practice_of

    check_html(args, [*args.takes, args.score, args.grammar])
    result = practice_of(args.takes, args.score, load_grammar(args.grammar), means(args))
    if args.html:
        from assessor.reports.html.practice import practice_page

        save_html(args, practice_page(result))
    for refusal in result.refused:
        warn(refusal)
    text = practice_in_full if args.all else practice_text
    print(formatted(result, args.format, text=text, data=practice_data, rows=practice_csv))
    return 1 if result.refused else 0
