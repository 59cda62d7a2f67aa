"""`assess rubric fit`."""

import argparse
from pathlib import Path
from typing import TypeVar

from assessor.cli.labels import add_labels, load_labels
from assessor.cli.options import add_force, add_format, count
from assessor.cli.progress_bar import progress_bar
from assessor.errors import UsageError
from assessor.grading.rubric import DEFAULT_RUBRIC, RUBRIC, load_rubric
from assessor.reports.rubric_file import rubric_text
from assessor.reports.rubric_fit import fit_header, fit_report
from assessor.scoring.spec import RubricSpec
from assessor.specs.lineage import file_kind, lineage
from assessor.specs.saving import JSON, check_writable, save

Value = TypeVar("Value")

_HEAVIEST = 100
_DIRECTIONS = {"harder": 1, "easier": -1}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", "-o", type=Path, required=True, metavar="FILE", help="the file to write")
    add_force(parser)
    parser.add_argument(
        "--method",
        choices=("additive", "rubricnet", "dbn-elm"),
        type=str.lower,
        default="additive",
        help="additive (default), or a paper's model; dbn-elm writes JSON for grade --second-opinion",
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--base",
        metavar="NAME_OR_PATH",
        help=f"the rubric to adapt (default: {DEFAULT_RUBRIC}, if labels are few)",
    )
    start.add_argument("--from-scratch", action="store_true", help="choose the rows from the labels alone")
    parser.add_argument(
        "--weight",
        type=_weight,
        action="append",
        default=[],
        metavar="NAME=W",
        help="pin a descriptor's weight; 0 leaves it out",
    )
    parser.add_argument(
        "--direction",
        type=_direction,
        action="append",
        default=[],
        metavar="NAME=harder|easier",
        help="pin what more of a descriptor makes a piece",
    )
    parser.add_argument(
        "--seed",
        type=_seed,
        default=0,
        metavar="N",
        help="for the folds; the same labels and seed give the same file (default: 0)",
    )
    parser.add_argument("--description", metavar="TEXT", help="one line on what the rubric is for")
    parser.add_argument(
        "--out-of", type=count, metavar="N", help="full marks, for a sheet with file and mark columns"
    )
    add_labels(parser)
    add_format(parser)


def run(args: argparse.Namespace, *, marks: bool) -> int:
    """`marks` is whether the sheet has marks for takes, and not levels for pieces."""
    if marks:
        from assessor.cli import marking_fit

        return marking_fit.run(args, _once("--weight", args.weight))
    if args.out_of:
        raise UsageError("--out-of is for marks of takes, not for levels of pieces")
    from assessor.sheets.label_sheets import sheet_of
    from assessor.training.own_rubric import FitRequest, fit_labels
    from assessor.training.rubrics.fitting import FOLDS

    if args.also and args.method != "additive":
        raise UsageError(f"--also does not apply to --method {args.method}")
    request = FitRequest(
        method=args.method,
        base=None if args.base is None else load_rubric(args.base),
        from_scratch=args.from_scratch,
        weights=_once("--weight", args.weight),
        directions=_once("--direction", args.direction),
        seed=args.seed,
        description=args.description,
    )
    inputs = [sheet_of(path) for path in (args.labels, *args.also)]
    if args.method == "additive" and not args.from_scratch:
        inputs += lineage(RUBRIC, args.base or DEFAULT_RUBRIC)
    kind = JSON if args.method == "dbn-elm" else file_kind(RUBRIC)
    check_writable(args.output, kind, overwrite=args.force, inputs=inputs)
    corpora = load_labels(args, request.base.levels if request.base else ())
    with progress_bar("Fitting", FOLDS + 1) as advance:
        model, summary = fit_labels(corpora, request, on_step=lambda done, total: advance())
    text = rubric_text(model, header=fit_header(summary)) if isinstance(model, RubricSpec) else model.json()
    save(args.output, text, kind, overwrite=args.force)
    print(fit_report(summary, str(args.output), args.format))
    return 0


def _once(option: str, pins: list[tuple[str, Value]]) -> dict[str, Value]:
    pinned = dict(pins)
    if twice := [name for name, value in pins if pinned[name] != value]:
        raise UsageError(f"{option} gives {twice[0]} two values")
    return pinned


def _weight(text: str) -> tuple[str, float]:
    name, _, number = text.partition("=")
    try:
        weight = float(number.replace(",", "."))
    except ValueError:
        weight = -1
    if not (weight == 0 or 0.01 <= weight <= _HEAVIEST):
        raise argparse.ArgumentTypeError(f"expected NAME=W with W 0, or 0.01 to {_HEAVIEST}, not {text!r}")
    return name.strip().lower(), weight


def _direction(text: str) -> tuple[str, int]:
    name, _, word = (part.strip() for part in text.lower().partition("="))
    if word not in _DIRECTIONS:
        raise argparse.ArgumentTypeError(f"expected NAME=harder or NAME=easier, not {text!r}")
    return name, _DIRECTIONS[word]


def _seed(text: str) -> int:
    if not text.isdecimal() or len(text) > 9:
        raise argparse.ArgumentTypeError(f"expected a whole number of up to nine digits, not {text!r}")
    return int(text)
