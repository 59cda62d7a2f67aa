"""`assess scales TAKE`."""

import argparse

from assessor import api
from assessor.cli.html_report import check_html, save_html
from assessor.cli.options import add_format, add_html
from assessor.reports.text import formatted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("take", metavar="TAKE", help="a recording: MIDI, sound or video")
    parser.add_argument(
        "--expect",
        action="append",
        default=[],
        metavar="NAME",
        help='what was asked for, such as "Bb major staccato, G minor 2 octaves"',
    )
    parser.add_argument(
        "--hand",
        choices=("right", "left"),
        type=str.lower,
        help="the hand that plays alone (default: left, if mostly below middle C)",
    )
    parser.add_argument("--patterns", default="standard", metavar="FILE", help="your own patterns, in YAML")
    add_format(parser)
    add_html(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.reports.scales import scales_csv, scales_data, scales_text

    check_html(args, [args.take, args.patterns])
    result = api.scales(args.take, expect=", ".join(args.expect), hand=args.hand, patterns=args.patterns)
    if args.html:
        from assessor.reports.html.scales import scales_page

        save_html(args, scales_page(result))
    print(formatted(result, args.format, text=scales_text, data=scales_data, rows=scales_csv))
    return 0
