"""`assess review TAKE`."""

import argparse
from typing import Any

from assessor import api
from assessor.cli.html_report import check_html, save_html
from assessor.cli.options import add_bars, add_format, add_grammar, add_html, add_marking, tempo
from assessor.music.note_values import in_note_names
from assessor.reports.text import formatted


def add_listening(parser: argparse.ArgumentParser) -> None:
    """The options that `review` and `progress` share."""
    parser.add_argument("--score", metavar="FILE", help="the written piece, to find wrong notes by bar")
    parser.add_argument(
        "--tempo",
        type=tempo,
        metavar="BPM",
        help=in_note_names("the tempo asked for, in quarter notes a minute"),
    )
    add_bars(parser)
    add_grammar(parser)
    add_marking(parser)
    add_format(parser)
    add_html(parser)


def asked(args: argparse.Namespace) -> dict[str, Any]:
    """Those options, as the API takes them."""
    return {name: getattr(args, name) for name in ("score", "grammar", "tempo", "bars", "marking")}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("take", metavar="TAKE", help="a recording: MIDI, sound or video")
    add_listening(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.reports.review import review_csv, review_data, review_text

    check_html(args, [args.take, args.score, args.grammar, args.marking])
    result = api.review(args.take, **asked(args))
    if args.html:
        from assessor.reports.html.review import review_page

        save_html(args, review_page(result))
    print(formatted(result, args.format, text=review_text, data=review_data, rows=review_csv))
    return 0
