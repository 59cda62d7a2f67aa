"""`assess notes`: what was read from a file."""

import argparse

from assessor.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="MIDI, MusicXML, MuseScore, Humdrum kern, ABC or MEI")
    parser.add_argument("--all", action="store_true", help="list every note in the table, not only the first")
    options.add_reading(parser)
    options.add_format(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.music.reading import read
    from assessor.reports import notes as report

    piece = read(args.file, tempo=args.tempo, hands=args.hands)
    if args.format == "json":
        print(report.notes_json(piece))
    elif args.format == "csv":
        from assessor.cli.main import warn

        for sentence in piece.assumed:
            warn(f"{piece.file}: {sentence}")
        print(report.notes_csv(piece))
    else:
        print(report.notes_page(piece, every_note=args.all))
    return 0
