"""`assess grade`."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from assessor.cli.html_report import check_html, save_html
from assessor.cli.library_options import add_library, add_rubric, read_profiles
from assessor.cli.main import warn
from assessor.cli.options import add_bars, add_format, add_html, add_reading
from assessor.errors import InputError, UsageError

if TYPE_CHECKING:
    from assessor.grading.profile import Profile
    from assessor.grading.rubric import Rubric
    from assessor.grading.second_opinion import SecondOpinion


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="music files, or folders of them")
    add_rubric(parser)
    add_reading(parser)
    add_bars(parser)
    parser.add_argument(
        "--all", action="store_true", help="list each row of the rubric, not just its families"
    )
    parser.add_argument(
        "--together", action="store_true", help="grade up to 500 files as one work, by its hardest movement"
    )
    parser.add_argument("--explain", action="store_true", help="explain every file, not just list its level")
    parser.add_argument(
        "--second-opinion", metavar="FILE", help="also ask a model from `assess rubric fit --method dbn-elm`"
    )
    add_format(parser)
    add_html(parser)
    add_library(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.batch.folders import find_music
    from assessor.grading.grade import MOST_MOVEMENTS
    from assessor.grading.rubric import load_rubric
    from assessor.music.bars import parse_bars
    from assessor.music.reading import check_options

    check_options(args.tempo, args.hands)
    bars = None if args.bars is None else parse_bars(args.bars)
    rubric, second = load_rubric(args.rubric), None
    if args.second_opinion is not None:
        from assessor.grading.second_opinion import load_second_opinion

        second = load_second_opinion(args.second_opinion)
    files = find_music(args.paths, on_skipped=warn)
    if args.together and len(files) > MOST_MOVEMENTS:
        raise UsageError(f"--together takes up to {MOST_MOVEMENTS} movements, not {len(files):,} files")
    check_html(args, [*files, args.rubric, args.second_opinion])

    explain = args.together or (len(files) == 1 and files[0] in args.paths) or args.explain or args.all
    only = None if explain or second or args.format != "table" else rubric.needs
    refused: list[InputError] = []
    read = partial(read_profiles, args=args, tempo=args.tempo, hands=args.hands, bars=bars)
    reading = read(files, only=only)
    if args.html:
        from assessor.batch.profiles import profiles_with_pieces
        from assessor.reports.html.shelf import MOST_EXPLAINED, Shelf

        shelf = Shelf(rubric, second, together=args.together)
        if shelf.may_engrave(len(files)):
            only, reading = None, profiles_with_pieces(files, tempo=args.tempo, hands=args.hands, bars=bars)
        elif len(files) <= MOST_EXPLAINED:
            only, reading = None, read(files)
    with closing(reading):
        first = next(reading)  # so that a cluster is refused before any output
        profiles = _noting(chain([first], reading), refused)
        if args.html:
            profiles = shelf.noting(profiles)
        output = _output(profiles, rubric, second, args, explain=explain, several=len(files) > 1)
        if args.html or sys.stdout.isatty():
            output = iter(
                list(output)
            )  # after the progress bar, and after the report in case the pipe closes
        if args.html and only and len(files) - len(refused) <= MOST_EXPLAINED:
            shelf = Shelf(rubric)  # so many were refused that the page explains the rest
            list(shelf.noting(read(files)))
        if args.html and (page := shelf.page()):
            save_html(args, page)
        sys.stdout.writelines(output)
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


def _output(
    profiles: Iterable["Profile | InputError"],
    rubric: "Rubric",
    second: "SecondOpinion | None",
    args: argparse.Namespace,
    *,
    explain: bool,
    several: bool,
) -> Iterator[str]:
    from assessor.grading.grade import brief_grade, grade_each, grade_together
    from assessor.reports.grade import explanations, grades_csv, grades_json, grades_text

    results = (grade_together if args.together else grade_each)(profiles, rubric, second)
    if several and args.format != "table" and not (args.together or second or args.no_cache):
        from assessor.reports.grade_exports import library_csv, library_json

        yield from (library_json if args.format == "json" else library_csv)(profiles, rubric)
    elif args.format == "json":
        yield from grades_json(results)
    elif args.format == "csv":
        yield from grades_csv(results, rubric, second_opinion=second is not None)
    elif explain:
        yield from explanations(results, every_row=args.all)
    elif placings := [
        brief_grade(one, rubric, second) for one in profiles if not isinstance(one, InputError)
    ]:
        yield grades_text(placings) + "\n"
