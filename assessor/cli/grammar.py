"""`assess grammar`."""

import argparse
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from assessor.cli.labels import warn_left_out
from assessor.cli.main import warn
from assessor.cli.options import add_force, add_format, add_marking
from assessor.cli.progress_bar import progress_bar, tracked
from assessor.cli.spec_commands import SpecCommands, SpecFormat
from assessor.cli.spec_commands import run as run
from assessor.errors import InputError, UsageError
from assessor.listening.grammar import DEFAULT_GRAMMAR, GRAMMAR, Grammar, load_grammar
from assessor.reports.text import csv_text, json_text, page, paragraph
from assessor.specs.lineage import file_kind, lineage
from assessor.specs.loading import parent_name
from assessor.specs.problems import SpecError
from assessor.specs.saving import ARRAYS, check_writable, save
from assessor.specs.writing import resolved_text

if TYPE_CHECKING:
    import numpy as np


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = SpecCommands([SpecFormat(GRAMMAR, DEFAULT_GRAMMAR, partial(resolved_text, GRAMMAR))]).mount(
        parser
    )
    fit = commands.add("fit", "fit a style to a folder of music, or the verdict to judged pairs", _fit)
    source = fit.add_mutually_exclusive_group(required=True)
    source.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="music in the style to learn")
    source.add_argument(
        "--pairs", type=Path, metavar="PAIRS.csv", help="columns old, new, verdict, and maybe score"
    )
    fit.add_argument(
        "--output", "-o", type=Path, metavar="FILE", help="default: the input's name, with .yaml"
    )
    fit.add_argument(
        "--extends", default=DEFAULT_GRAMMAR, metavar="NAME_OR_PATH", help="default: %(default)s"
    )
    add_marking(fit)
    fit.add_argument("--from-scratch", action="store_true", help="learn the style from DIR alone")
    fit.add_argument(
        "--order", type=int, choices=range(1, 6), metavar="N", help="the n of the n-grams, 1 to 5"
    )
    add_force(fit)
    add_format(fit)


def _fit(args: argparse.Namespace) -> int:
    from assessor.training.listening.own_grammar import Fitted, fit_judgements, fit_style
    from assessor.training.listening.pairs import pairs_sheet, read_pairs

    if args.pairs and (args.from_scratch or args.order):
        raise UsageError("--from-scratch and --order apply to a folder of music, not to --pairs")
    base, parents = load_grammar(args.extends, args.marking), lineage(GRAMMAR, args.extends)
    output: Path = args.output or Path(f"{Path(os.path.realpath(args.folder or args.pairs)).stem}.yaml")
    inputs = [*parents, args.pairs and pairs_sheet(args.pairs)]
    check_writable(output, file_kind(GRAMMAR), overwrite=args.force, inputs=inputs)
    fitted, written = Fitted(), [output]
    refused: list[InputError] = []
    if args.pairs:
        pairs = read_pairs(args.pairs, on_pending=warn_left_out)
        with progress_bar("Pairs", None) as advance:
            fit_judgements(fitted, pairs, base, sheet=str(pairs_sheet(args.pairs)), on_pair=advance)
    else:
        if args.order:
            if args.order > base.pitch.order and not args.from_scratch:
                raise UsageError(f"an --order above {base.pitch.order} needs --from-scratch")
            base = base.model_copy(update={"pitch": base.pitch.model_copy(update={"order": args.order})})
        written.append(output.with_suffix(".ngrams.npz"))
        tables = [base.pitch.table_path, *_tables(parents[1:])]
        check_writable(written[1], ARRAYS, overwrite=args.force, inputs=tables)
        pieces = _ngrams(args.folder, base, refused)
        table = fit_style(
            fitted, pieces, base, folder=str(args.folder), table_name=written[1].name, alone=args.from_scratch
        )
        save(written[1], table.to_bytes(), ARRAYS, overwrite=args.force)
    extends = parent_name(GRAMMAR, args.extends, folder=output.parent)
    save(output, fitted.text(extends), file_kind(GRAMMAR), overwrite=args.force)
    files = [str(file) for file in written]
    if args.format == "json":
        print(json_text({"written": files, "notes": fitted.notes, "fitted": fitted.entries}))
    elif args.format == "csv":
        print(csv_text(["file", "note"], [[files[0], note] for note in fitted.notes]))
    else:
        advice = f"Wrote {' and '.join(files)}. Use it with --grammar {output}"
        print(page(*map(paragraph, [*fitted.notes, advice])))
    return 1 if refused else 0


def _tables(grammars: list[Path]) -> Iterator[Path]:
    """The n-gram table of each grammar that is whole by itself."""
    for path in grammars:
        with suppress(SpecError):
            yield load_grammar(path).pitch.table_path


def _ngrams(folder: Path, grammar: Grammar, refused: list[InputError]) -> Iterator["np.ndarray"]:
    from assessor.batch.folders import find_music
    from assessor.music.reading import read
    from assessor.training.listening.style import piece_ngrams

    files = find_music([folder])
    for file in tracked(files, "Reading", len(files)):
        try:
            if isinstance(file, InputError):
                raise file
            yield piece_ngrams(read(file), grammar)
        except InputError as error:
            if len(files) == 1:
                raise
            warn(error)
            refused.append(error)
