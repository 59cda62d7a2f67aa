"""`assess evaluate`."""

import argparse

from assessor.cli import evaluate_progress
from assessor.cli.labels import add_labels
from assessor.cli.options import add_format, count
from assessor.cli.progress_bar import tracked
from assessor.cli.study import load_study
from assessor.errors import UsageError
from assessor.reports.text import formatted

MOST_SEEDS = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_labels(parser)
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--models",
        type=lambda text: text.lower().replace(",", " ").split(),
        default=(),
        metavar="A,B",
        help="default: rubric,rubricnet. Others: rubric-alone, no-lz, no-average-pitch, music21, plus-music21, "
        "sigmoid, one-hot, logistic, dbn-elm, dbn-elm-no-bees, linear, tree, forest, linear-earlier, "
        "tree-earlier, forest-earlier",
    )
    which.add_argument("--all", action="store_true", help="compare every model; this takes minutes")
    parser.add_argument(
        "--seeds", type=count, metavar="N", help="repeats of the whole test (default: enough for 15 fits)"
    )
    evaluate_progress.add_arguments(parser)
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.training.listening.pairs import holds_pairs

    if not holds_pairs(args.labels):
        if args.grammar or args.marking:
            option = "grammar" if args.grammar else "marking"
            raise UsageError(f"--{option} is for judged pairs of takes, not for graded pieces")
        return _compare_models(args)
    for option in ("models", "all", "seeds", "scale", "column", "levels", "also"):
        if getattr(args, option):
            raise UsageError(f"--{option} is for graded pieces, not for judged pairs of takes")
    return evaluate_progress.run(args)


def _compare_models(args: argparse.Namespace) -> int:
    from assessor.reports.evaluation import comparison_csv, comparison_data, comparison_text
    from assessor.training.studies.comparison import check_models, compare

    check_models(args.models)
    if (args.seeds or 0) > MOST_SEEDS:
        raise UsageError(f"--seeds takes at most {MOST_SEEDS}")
    comparison = compare(
        load_study(args),
        models=args.models,
        every_model=args.all,
        seeds=args.seeds,
        track=lambda fits: tracked(fits, "Fitting", len(fits)),
    )
    print(formatted(comparison, args.format, text=comparison_text, data=comparison_data, rows=comparison_csv))
    return 0
