"""`assess rubric ...`."""

import argparse

from assessor.batch.folders import find_music
from assessor.cli import rubric_fit
from assessor.cli.library_options import add_library, means, read_profiles
from assessor.cli.main import warn
from assessor.cli.options import add_format
from assessor.cli.spec_commands import SpecCommands, SpecFormat, run
from assessor.errors import InputError, UsageError
from assessor.grading.rubric import DEFAULT_RUBRIC, RUBRIC, Rubric, load_rubric
from assessor.grading.rubric_diff import move
from assessor.listening.marking.spec import DEFAULT_MARKING, MARKING
from assessor.reports.catalogue import catalogue_report
from assessor.reports.marking_file import marking_starter, marking_summary, marking_text, measures_report
from assessor.reports.rubric_diff import diff_report, upgrade_text
from assessor.reports.rubric_file import rubric_starter, rubric_summary, rubric_text
from assessor.scoring.edits import edits
from assessor.specs.lineage import upgrade_of
from assessor.specs.loading import Kind, Model, load, upgraded

__all__ = ["add_arguments", "run"]


_MARKING = SpecFormat(MARKING, DEFAULT_MARKING, marking_text, marking_starter, marking_summary)
_COMMANDS = SpecCommands(
    [SpecFormat(RUBRIC, DEFAULT_RUBRIC, rubric_text, rubric_starter, rubric_summary), _MARKING]
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = _COMMANDS.mount(parser)
    for name in ("list", "show"):
        for option, action, about in (
            ("--descriptors", _catalogue, "every descriptor, its unit, meaning and typical values"),
            ("--measures", _measures, "every measure that a marking rubric may use"),
        ):
            commands.parsers[name].add_argument(
                option,
                action="store_const",
                dest="action",
                const=action,
                default=commands.parsers[name].get_default("action"),
                help=f"give the catalogue instead: {about}",
            )
    for name, destination in (("new", "extends"), ("schema", "like")):
        commands.parsers[name].add_argument(
            "--marking",
            action="store_const",
            dest=destination,
            const=DEFAULT_MARKING,
            default=DEFAULT_RUBRIC,
            help="for marking takes, not for grading pieces",
        )

    diff = commands.add("diff", "which levels or marks change between two rubrics, and why", _diff)
    diff.add_argument("old", metavar="A", help="a built-in name or a file")
    diff.add_argument("new", nargs="?", metavar="B", help="likewise; left out with --upgrade")
    diff.add_argument("paths", nargs="*", metavar="DIR", help="folders or files of music")
    diff.add_argument("--score", metavar="FILE", help="for marking rubrics: the piece that the takes play")
    diff.add_argument(
        "--upgrade", action="store_true", help="B is A on today's edition of the built-in that it extends"
    )
    add_library(diff)
    add_format(diff)

    rubric_fit.add_arguments(commands.add("fit", "fit a rubric to your own levels or marks", _fit))


def _fit(args: argparse.Namespace) -> int:
    from assessor.sheets.label_sheets import sheet_of
    from assessor.training.own_marking import holds_marks

    if args.base:
        return rubric_fit.run(args, marks=_COMMANDS.format_of(args.base) is _MARKING)
    return rubric_fit.run(
        args, marks=bool(args.out_of) or (not args.column and holds_marks(sheet_of(args.labels)))
    )


def _measures(args: argparse.Namespace) -> int:
    print(measures_report(args.format))
    return 0


def _catalogue(args: argparse.Namespace) -> int:
    print(catalogue_report(args.format))
    return 0


def _diff(args: argparse.Namespace) -> int:
    if args.upgrade:
        args.paths, args.new = [*filter(None, [args.new]), *args.paths], args.old
    elif args.new is None:
        raise UsageError("give a second rubric, or --upgrade")
    if _MARKING in map(_COMMANDS.format_of, (args.old, args.new)):
        return _diff_marks(args)
    if args.score:
        raise UsageError("--score is for marking rubrics")
    old, new = load_rubric(args.old), Rubric(_second(RUBRIC, args), args.new)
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


def _second(kind: Kind[Model], args: argparse.Namespace) -> Model:
    if not args.upgrade:
        return load(kind, args.new)
    if args.format == "table":
        print(upgrade_text(args.old, upgrade_of(kind, args.old)), end="\n\n")
    return load(upgraded(kind), args.old)


def _diff_marks(args: argparse.Namespace) -> int:
    from assessor.listening.assignment import Assignment
    from assessor.listening.grammar import DEFAULT_GRAMMAR
    from assessor.listening.marking.rubric import Marking
    from assessor.reports.marks import marks_diff_report
    from assessor.studio.marksheet import mark_takes

    task = Assignment.read(args.score, DEFAULT_GRAMMAR, None, None, args.old)
    new = Marking(_second(MARKING, args), args.new)
    before = mark_takes(args.paths, task, means(args))
    after = before.marked_again(task.grammar.marked_by(new))
    for refusal in after.refused:
        warn(refusal)
    print(marks_diff_report(edits(task.grammar.marking.spec, new.spec), before, after, args.format))
    return 1 if after.refused else 0
