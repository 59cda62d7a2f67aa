"""`assess grade`."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain
from typing import TYPE_CHECKING

from assessor.cli.library_options import add_library, add_rubric, read_profiles
from assessor.cli.main import warn
from assessor.cli.options import add_format, add_reading
from assessor.errors import InputError, UsageError

if TYPE_CHECKING:
    from assessor.grading.profile import Profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="music files, or folders of them")
    add_rubric(parser)
    add_reading(parser)
    parser.add_argument("--together", action="store_true", help="the files are the movements of one work")
    parser.add_argument("--explain", action="store_true", help="explain every file, not just list its level")
    parser.add_argument(
        "--second-opinion", metavar="FILE", help="also ask a model from `assess rubric fit --method dbn-elm`"
    )
    add_format(parser)
    add_library(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.grading.rubric import load_rubric
    from assessor.library import placing
    from assessor.library.folders import find_music
    from assessor.music.reading import check_options
    from assessor.reports import grade as report

    check_options(args.tempo, args.hands)
    rubric, second = load_rubric(args.rubric), None
    if args.second_opinion is not None:
        from assessor.grading.second_opinion import load_second_opinion

        second = load_second_opinion(args.second_opinion)
    files = find_music(args.paths)
    if args.together and len(files) > placing.MOST_MOVEMENTS:
        raise UsageError(
            f"--together takes up to {placing.MOST_MOVEMENTS} movements, not {len(files):,} files"
        )
    one_work = args.together or (len(files) == 1 and files[0] in args.paths)

    refused: list[InputError] = []
    with closing(read_profiles(files, args, tempo=args.tempo, hands=args.hands)) as reading:
        profiles = _noting(chain([next(reading)], reading), refused)  # a cluster fails before any output
        results = (placing.grade_together if args.together else placing.grade_each)(profiles, rubric, second)
        if args.format == "json":
            _write(report.grades_json(results))
        elif args.format == "csv":
            _write(report.grades_csv(results, rubric, second_opinion=second is not None))
        elif one_work or args.explain:
            _write(report.explanations(results))
        elif placings := [
            placing.place_profile(one, rubric, second) for one in profiles if not isinstance(one, InputError)
        ]:
            print(report.grades_text(placings))
    sys.stdout.flush()
    for refusal in refused:
        warn(refusal)
    return 1 if refused else 0


def _noting(
    profiles: Iterable["Profile | InputError"], refused: list[InputError]
) -> Iterator["Profile | InputError"]:
    for profile in profiles:
        if isinstance(profile, InputError):
            refused.append(profile)
        yield profile


def _write(pieces: Iterable[str]) -> None:
    """Stream into a file or a pipe. A terminal waits until the progress bar has gone."""
    sys.stdout.writelines(list(pieces) if sys.stdout.isatty() else pieces)
