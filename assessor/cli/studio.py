"""`assess studio DIR`."""

import argparse
from pathlib import Path

from assessor.cli.html_report import check_html, save_html
from assessor.cli.library_options import add_library, add_rubric, means
from assessor.cli.main import warn
from assessor.cli.options import add_force, add_format
from assessor.cli.term_options import add_term


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="holds a subfolder for each pupil")
    add_rubric(parser)
    add_term(parser)
    add_format(parser)
    parser.add_argument(
        "--html",
        type=Path,
        metavar="PATH",
        help="a folder for the families' pages; or NAME.html for your own, with theirs in NAME-families",
    )
    add_force(parser)
    add_library(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.grading.rubric import load_rubric
    from assessor.library.studio import studio
    from assessor.listening.grammar import load_grammar
    from assessor.reports.studio import studio_csv, studio_data, studio_text
    from assessor.reports.text import formatted
    from assessor.studio.layout import subfolders

    if families := args.html:
        from assessor.reports.html.studio import check_family_folder, save_family_pages, studio_page

        if args.html.suffix.lower() in (".html", ".htm"):
            check_html(args)
            families = args.html.with_name(f"{args.html.stem}-families")
        check_family_folder(families, (one.name for one in subfolders(args.folder)), overwrite=args.force)
    grammar, rubric = load_grammar(args.grammar, args.marking), load_rubric(args.rubric)
    result = studio(
        args.folder,
        grammar=grammar,
        rubric=rubric,
        dates=args.dates,
        one_pupil=args.one_pupil,
        means=means(args),
    )
    if families:
        save_family_pages(result, families, overwrite=args.force)
        if families != args.html:
            save_html(args, studio_page(result))
    for refusal in result.refused:
        warn(refusal)
    print(formatted(result, args.format, text=studio_text, data=studio_data, rows=studio_csv))
    return 1 if result.refused else 0
