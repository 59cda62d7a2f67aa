"""`assess evaluate` on judged pairs of takes."""

import argparse
from dataclasses import asdict

from assessor.cli.labels import warn_left_out
from assessor.cli.progress_bar import progress_bar
from assessor.reports.text import formatted
from assessor.specs.builtin import Builtin


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--grammar",
        action="append",
        metavar="NAME_OR_PATH",
        help="for judged pairs; may be repeated (default: classical and objective-ear)",
    )
    parser.add_argument(
        "--marking",
        metavar="NAME_OR_PATH",
        help="for judged pairs: the marking rubric that each fit starts from (default: unfitted)",
    )


def run(args: argparse.Namespace) -> int:
    from assessor.listening.grammar import DEFAULT_GRAMMAR, load_grammar
    from assessor.listening.marking.spec import UNFITTED
    from assessor.reports.evaluation_progress import outcome_csv, outcome_text
    from assessor.training.listening.evaluation import evaluate_pairs, modes
    from assessor.training.listening.pairs import pairs_sheet, read_pairs

    grammars = [
        load_grammar(name, args.marking or UNFITTED)
        for name in args.grammar or (DEFAULT_GRAMMAR, Builtin("objective-ear"))
    ]
    sheet = pairs_sheet(args.labels)
    pairs = read_pairs(sheet, on_pending=warn_left_out)
    with progress_bar(
        "Pairs", sum(len(pairs) * len(modes(pairs, grammar)) for grammar in grammars)
    ) as advance:
        outcome = asdict(evaluate_pairs(pairs, grammars, sheet=str(sheet), on_pair=advance))
    print(formatted(outcome, args.format, text=outcome_text, data=dict, rows=outcome_csv))
    return 0
