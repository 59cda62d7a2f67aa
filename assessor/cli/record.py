"""`assess record TAKE.mid`: play straight in from a keyboard, and hear what a teacher would say."""

import argparse
import sys
from pathlib import Path

from assessor.cli import review
from assessor.cli.html_report import check_html
from assessor.cli.keyboard import add_port, list_ports, until_a_key
from assessor.errors import UsageError
from assessor.reports.text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("take", nargs="?", type=Path, metavar="TAKE.mid", help="a new file for the take")
    add_port(parser)
    parser.add_argument(
        "--silence", type=float, metavar="SECONDS", help="stop after this long with no note (default: 10)"
    )
    review.add_listening(parser)


def run(args: argparse.Namespace) -> int:
    if args.list:
        return list_ports("input", args.format)
    if args.take is None:
        raise UsageError("name a new file for the take, such as: assess record monday.mid")
    from assessor.keyboard.ports import choose
    from assessor.keyboard.recording import SILENCE_SECONDS, Playing, check_new, record
    from assessor.listening.assignment import Assignment
    from assessor.reports.views.recording import invitation, playing_line, saved_line

    silence = SILENCE_SECONDS if args.silence is None else args.silence
    check_new(args.take, silence)
    if args.html and args.html.resolve() == args.take.resolve():
        raise UsageError("the take and the report need different names")
    check_html(args, [args.score, args.grammar, args.marking])
    score = Assignment.read(args.score, args.grammar, args.tempo, args.bars, args.marking).score
    port, shown = choose("input", args.port), list[str | None]()

    def show(playing: Playing) -> None:
        if not shown:
            print(printable(f"Recording from {port.name}."), invitation(silence), sep="\n", file=sys.stderr)
        if sys.stderr.isatty():
            print(f"\r{printable(playing_line(playing))}\x1b[K", end="", file=sys.stderr, flush=True)
        elif playing.bar not in (None, *shown[-1:]):
            print(printable(playing_line(playing)), file=sys.stderr)
        shown[:] = [playing.bar]

    with until_a_key() as stop:
        try:
            made = record(args.take, port, score=score, silence_seconds=silence, stop=stop, show=show)
        finally:
            print("\r\x1b[K" * sys.stderr.isatty(), end="", file=sys.stderr)
    print(printable(saved_line(made)), file=sys.stderr)
    args.take = made.file
    return review.run(args)
