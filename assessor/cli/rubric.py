"""`assess rubric ...`."""

import argparse

from assessor.batch.folders import find_music
from assessor.cli import rubric_fit
from assessor.cli.library_options import add_library, read_profiles
from assessor.cli.main import warn
from assessor.cli.options import add_format
from assessor.cli.spec_commands import SpecCommands, run
from assessor.errors import InputError
from assessor.grading.rubric import DEFAULT_RUBRIC, RUBRIC, load_rubric
from assessor.grading.rubric_diff import move
from assessor.reports.catalogue import catalogue_report
from assessor.reports.rubric_diff import diff_report
from assessor.reports.rubric_file import rubric_starter, rubric_summary, rubric_text
from assessor.scoring.edits import edits

__all__ = ["add_arguments", "run"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = SpecCommands(RUBRIC, DEFAULT_RUBRIC, rubric_text, rubric_starter, rubric_summary).mount(parser)
    for name in ("list", "show"):
        commands.parsers[name].add_argument(
            "--descriptors",
            action="store_const",
            dest="action",
            const=_catalogue,
            default=commands.parsers[name].get_default("action"),
            help="give the catalogue instead: every descriptor, its unit, meaning and typical values",
        )

    diff = commands.add("diff", "which pieces change level between two rubrics, and why", _diff)
    diff.add_argument("old", metavar="A", help="a built-in name or a file")
    diff.add_argument("new", metavar="B", help="likewise")
    diff.add_argument("paths", nargs="*", metavar="DIR", help="folders or files of music")
    add_library(diff)
    add_format(diff)

    rubric_fit.add_arguments(commands.add("fit", "fit a rubric to your own levels", rubric_fit.run))


def _catalogue(args: argparse.Namespace) -> int:
    print(catalogue_report(args.format))
    return 0


def _diff(args: argparse.Namespace) -> int:
    old, new = load_rubric(args.old), load_rubric(args.new)
    files = find_music(args.paths, on_skipped=warn)
    moves, refused = [], []
    for profile in read_profiles(files, args):
        if isinstance(profile, InputError):
            warn(profile)
            refused.append(profile)
        elif moved := move(profile, old, new):
            moves.append(moved)
    print(diff_report(edits(old.spec, new.spec), moves, len(files) - len(refused), refused, args.format))
    return 1 if refused else 0
