"""`assess transcribe AUDIO`: keep what was heard as a MIDI file."""

import argparse
from pathlib import Path

from assessor import api
from assessor.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recording", type=Path, metavar="AUDIO", help="a sound or video recording of a piano")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="TAKE.mid", help="default: AUDIO's name, ending in .mid"
    )
    options.add_force(parser)
    options.add_format(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.reports.text import formatted
    from assessor.reports.transcription import Saved, saved, saved_csv, saved_text

    output = args.output or args.recording.parent / f"{args.recording.stem}.mid"
    view = saved(api.transcribe(args.recording, output, overwrite=args.force), output)
    print(formatted(view, args.format, text=saved_text, data=Saved._asdict, rows=saved_csv))
    return 0
