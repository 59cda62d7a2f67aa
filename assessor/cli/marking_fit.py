"""`assess rubric fit` on a teacher's marks for takes."""

import argparse
from collections.abc import Mapping

from assessor.cli.labels import warn_left_out
from assessor.cli.progress_bar import tracked
from assessor.errors import UsageError
from assessor.listening.grammar import load_grammar
from assessor.listening.marking.spec import DEFAULT_MARKING, MARKING
from assessor.reports.marking_file import marking_text
from assessor.reports.marking_fit import fit_report, fit_sentences
from assessor.sheets.label_sheets import sheet_of
from assessor.specs.builtin import builtin_of
from assessor.specs.lineage import file_kind, lineage
from assessor.specs.problems import SpecError
from assessor.specs.saving import check_writable, save
from assessor.training.fit_summary import description_of
from assessor.training.own_marking import fit_own_marks, read_marks


def run(args: argparse.Namespace, weights: Mapping[str, float]) -> int:
    for option in ("from_scratch", "direction", "also", "levels", "scale", "scheduler"):
        if getattr(args, option):
            raise UsageError(f"--{option.replace('_', '-')} is for levels of pieces, not for marks of takes")
    if args.method != "additive":
        raise UsageError(f"--method {args.method} is for levels of pieces, not for marks of takes")
    base, sheet = args.base or DEFAULT_MARKING, sheet_of(args.labels)
    grammar = load_grammar(marking=base)
    check_writable(
        args.output, file_kind(MARKING), overwrite=args.force, inputs=[sheet, *lineage(MARKING, base)]
    )
    takes, out_of, problems = read_marks(
        sheet,
        grammar,
        column=args.column,
        out_of=args.out_of,
        track=lambda rows: tracked(rows, "Listening", len(rows)),
        on_pending=warn_left_out,
    )
    if problems and not args.skip_unreadable:
        raise SpecError(problems)
    warn_left_out(problems)
    fit = fit_own_marks(takes, grammar.marking, sheet=sheet, out_of=out_of, weights=weights)
    description = (
        description_of(
            args.description, None if builtin_of(MARKING.folder, base) else grammar.marking.spec.description
        )
        or f"Fitted to {len(takes)} marks of {sheet.name}"
    )
    spec = fit.marking.spec.model_copy(update={"description": description})
    text = marking_text(spec, header=["Written by `assess rubric fit`.", *fit_sentences(fit)])
    save(args.output, text, file_kind(MARKING), overwrite=args.force)
    print(fit_report(fit, str(args.output), args.format))
    return 0
