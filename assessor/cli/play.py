"""`assess play FILE`: hear a score or a take on the keyboard."""

import argparse
import sys

from assessor import api
from assessor.cli.keyboard import add_port, list_ports, until_a_key
from assessor.cli.options import add_bars, add_format, tempo
from assessor.errors import UsageError
from assessor.music.note_values import in_note_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a score or a take")
    add_bars(parser)
    parser.add_argument("--score", metavar="FILE", help="the written piece, by which a take's bars are found")
    parser.add_argument(
        "--tempo", type=tempo, metavar="BPM", help=in_note_names("for a score, in quarter notes a minute")
    )
    add_port(parser)
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    if args.list:
        return list_ports("output", args.format)
    if args.file is None:
        raise UsageError("name a score or a take to play")
    with until_a_key() as stop:
        if sys.stdin and sys.stdin.isatty():
            print("Press any key to stop.", file=sys.stderr)
        api.play(args.file, bars=args.bars, score=args.score, tempo=args.tempo, port=args.port, stop=stop)
    return 0
