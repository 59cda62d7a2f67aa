"""Options that several commands share."""

import argparse
from pathlib import Path

from assessor.music.note_values import in_note_names
from assessor.specs.builtin import DEFAULT_GRAMMAR


def add_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", choices=("table", "json", "csv"), type=str.lower, default="table", help="default: table"
    )


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace the output file if it exists")


def add_html(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write a self-contained report")
    add_force(parser)


def add_grammar(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--grammar", default=DEFAULT_GRAMMAR, metavar="NAME_OR_PATH", help="default: %(default)s"
    )


def add_marking(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--marking", metavar="NAME_OR_PATH", help="a marking rubric (default: instructors)")


def add_reading(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--tempo", type=tempo, metavar="BPM", help=in_note_names("opening tempo, in quarter notes a minute")
    )
    parser.add_argument(
        "--hands",
        default="auto",
        metavar="HOW",
        help="auto (default), infer, swap, right, left, or the right hand's lowest key, such as C4",
    )


def add_bars(parser: argparse.ArgumentParser) -> None:
    """`parse_bars` reads the text."""
    parser.add_argument("--bars", metavar="A-B", help="only these bars of the score, such as 9-16")


def tempo(text: str) -> float:
    """A tempo option. The readers check its range."""
    return float(text.replace(",", "."))


def count(text: str) -> int:
    """An option that takes a whole number from 1 up."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)
