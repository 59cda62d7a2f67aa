"""`assess analyze`."""

import argparse
import sys
from pathlib import Path

from assessor.cli.labels import add_labels
from assessor.cli.options import add_force, add_format
from assessor.cli.progress_bar import tracked
from assessor.cli.study import load_study
from assessor.reports.text import formatted, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_labels(parser, related=False)
    parser.add_argument(
        "--descriptors",
        default="rubricnet",
        metavar="WHICH",
        help="rubricnet (default), dbn-elm, all, or a rubric's name or path for its rows",
    )
    parser.add_argument("--plots", type=Path, metavar="DIR", help="also write six PNG plots into this folder")
    add_force(parser)
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.reports.analysis import analysis_csv, analysis_data, analysis_text
    from assessor.training.studies.analysis import analyse, descriptor_set, embeddings

    names = descriptor_set(args.descriptors)
    if args.plots:
        from assessor.reports import analysis_plots

        analysis_plots.check_folder(args.plots, overwrite=args.force)
    study = load_study(args)
    analysis = analyse(study, names, track=lambda fits: tracked(fits, "Fitting", len(fits)))
    if args.plots:
        places = embeddings(study, analysis.descriptors)
        analysis_plots.save_plots(analysis, places, study.corpus.levels, args.plots, overwrite=args.force)
        print(f"Wrote the plots into {printable(str(args.plots))}", file=sys.stderr)
    print(formatted(analysis, args.format, text=analysis_text, data=analysis_data, rows=analysis_csv))
    return 0
