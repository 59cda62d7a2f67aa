"""`assess transcribe AUDIO...`: keep what was heard as MIDI files."""

import argparse
from functools import partial
from pathlib import Path

from assessor.cli import options
from assessor.cli.library_options import add_library, means
from assessor.cli.main import warn
from assessor.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "recordings",
        nargs="+",
        metavar="AUDIO",
        help="sound or video recordings of a piano, or folders of them",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="PATH",
        help="the MIDI file or, for several, a folder (default: AUDIO's name, ending in .mid)",
    )
    options.add_force(parser)
    options.add_format(parser)
    add_library(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.reports.text import formatted
    from assessor.reports.transcription import saved, saved_csv, saved_data, saved_text
    from assessor.studio.transcripts import destinations, transcribe_all

    outputs = destinations(args.recordings, args.output)
    alone = list(outputs) == args.recordings[:1]
    if args.output and not args.output.is_dir():
        if alone:
            outputs = dict.fromkeys(outputs, args.output)
        elif args.output.exists() or args.output.suffix.lower() in (".mid", ".midi"):
            raise InputError(args.output, "is no folder, and several recordings need one")
    takes = transcribe_all(outputs, overwrite=args.force, make_folders=not alone, means=means(args))
    views = []
    for take, output in zip(takes, outputs.values(), strict=True):
        if isinstance(take, InputError):
            warn(take)
        else:
            views.append(saved(take, output))
    if views:
        data = partial(saved_data, alone=alone)
        print(formatted(views, args.format, text=saved_text, data=data, rows=saved_csv))
    return 0 if len(views) == len(takes) else 1
