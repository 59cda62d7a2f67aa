"""The options of commands that read whole folders, and the reading itself."""

import argparse
from collections.abc import Generator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from assessor.cli.completion import builtin_or_file
from assessor.cli.main import warn
from assessor.cli.options import count
from assessor.cli.progress_bar import tracked
from assessor.errors import InputError
from assessor.specs.builtin import DEFAULT_RUBRIC

if TYPE_CHECKING:
    from assessor.batch.crew import Means
    from assessor.grading.profile import Profile
    from assessor.music.bars import BarRange


def add_rubric(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument(
        "--rubric",
        default=DEFAULT_RUBRIC,
        metavar="NAME_OR_PATH",
        help="a built-in rubric or a YAML file (default: henle)",
    )
    option.completer = builtin_or_file("rubrics")  # type: ignore[attr-defined]


def add_library(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=count,
        metavar="N",
        help="processes to use, up to two for each core (default: one for each)",
    )
    parser.add_argument("--no-cache", action="store_true", help="neither use nor keep earlier measurements")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="share the work with this Dask cluster")
    parser.add_argument(
        "--send-recordings",
        action="store_true",
        help="let pupils' takes (MIDI, sound and video) go to the cluster too",
    )


def means(args: argparse.Namespace) -> "Means":
    """From the options of `add_library`, for work on pupils' recordings."""
    from assessor.batch.crew import Means

    if args.scheduler and not args.send_recordings:
        warn("the takes were kept on this machine; --send-recordings sends them to the cluster")
    return Means(args.jobs, not args.no_cache, args.scheduler if args.send_recordings else None)


def read_profiles(
    files: Sequence[str | InputError],
    args: argparse.Namespace,
    *,
    tempo: float | None = None,
    hands: str = "auto",
    bars: "BarRange | None" = None,
    only: Sequence[str] | None = None,
) -> Generator["Profile | InputError", None, None]:
    """Each file's profile in order, under a progress bar."""
    from assessor.batch.profiles import profile_files

    profiles = profile_files(
        files,
        tempo=tempo,
        hands=hands,
        bars=bars,
        only=only,
        jobs=args.jobs,
        cache=not args.no_cache,
        scheduler=args.scheduler,
        send_recordings=args.send_recordings,
    )
    with closing(profiles):
        yield from tracked(profiles, "Reading", len(files))
    warn_kept_here(files, args)


def warn_kept_here(files: Sequence[object], args: argparse.Namespace) -> None:
    midi = any(str(file).lower().endswith((".mid", ".midi")) for file in files)
    if midi and args.scheduler and not args.send_recordings:
        warn(
            "MIDI files were kept on this machine, as they may be recordings; --send-recordings sends them too"
        )
