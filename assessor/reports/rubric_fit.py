"""How a fit went: agreement with the labels, and the pieces to look at again."""

from dataclasses import asdict

from assessor.reports.text import csv_text, json_text, page, paragraph, section, table
from assessor.training.fit_summary import FitSummary, HeldOut

_MOST_SHOWN = 10
_COLUMNS = (
    "This file: what `assess grade` will now say. Held out: what a fit that had not seen the piece said, "
    "which is the fairer test of its label."
)


def fit_header(summary: FitSummary) -> list[str]:
    """The sentences at the top of a fitted file."""
    return [
        f"Written by `assess rubric fit`, seed {summary.seed}. {_how(summary)}",
        _agreement(summary),
        _tempos(summary),
    ]


def fit_report(summary: FitSummary, output: str, form: str) -> str:
    if form == "json":
        works = [work._asdict() for work in summary.works]
        return json_text({"output": output, **asdict(summary), "works": works})
    if form == "csv":
        return csv_text(
            HeldOut._fields, ((*work[:2], ";".join(work.files), *work[3:]) for work in summary.works)
        )
    wrong = [work for work in summary.works if work.off]
    rows = [
        (work.line, work.title, work.label, work.fitted, work.level, f"{work.off:+d}")
        for work in wrong[:_MOST_SHOWN]
    ]
    disagreements = [
        "The pieces that disagree most with their labels",
        table(("Line", "Piece", "Label", "This file", "Held out", "Off"), rows, align="rllllr"),
        paragraph(_COLUMNS),
    ]
    if len(wrong) > _MOST_SHOWN:
        disagreements.insert(2, f"...and {len(wrong) - _MOST_SHOWN} more. --format csv lists every piece.")
    order = " < ".join(f"{name} ({count})" for name, count in summary.counts.items())
    return page(
        paragraph(f"Wrote {output}. {_how(summary)}"),
        paragraph(f"Levels (pieces): {order}"),
        paragraph(_agreement(summary)),
        paragraph(_own_agreement(summary)),
        paragraph(_tempos(summary)),
        "\n".join(disagreements) if wrong else "",
        section("Notes", summary.notes),
    )


def _how(summary: FitSummary) -> str:
    approach = {
        "additive": f"Adapted from {summary.base} to" if summary.base else "Fitted from scratch on",
        "rubricnet": "RubricNet, trained on",
        "dbn-elm": "DBN-ELM, a second opinion for `assess grade`, trained on",
    }[summary.method]
    helped = f", with the help of {' and '.join(summary.related)}" if summary.related else ""
    pinned = f" Pinned: {'; '.join(summary.pins)}." if summary.pins else ""
    return f"{approach} {len(summary.works)} pieces of {summary.source}{helped}.{pinned}"


def _agreement(summary: FitSummary) -> str:
    exact, near = (sum(abs(work.off) <= most for work in summary.works) for most in (0, 1))
    levels = sum(count > 0 for count in summary.counts.values())
    within = f", and {near} are within one level" if len(summary.counts) > 2 else ""
    return (
        f"Cross-validated agreement: {exact} of {len(summary.works)} pieces get their own level from a fit "
        f"that left them out{within}. With each level counting equally, that is {summary.accuracy:.0%} "
        f"(guessing gets {1 / levels:.0%}), with a mean squared error of {summary.mse:.2f}."
    )


def _own_agreement(summary: FitSummary) -> str:
    exact = sum(work.fitted == work.label for work in summary.works)
    return (
        f"The file itself gives {exact} of the {len(summary.works)} their own level. It has seen them, so for "
        "new pieces go by the figure above."
    )


def _tempos(summary: FitSummary) -> str:
    if not summary.guessed_tempos:
        return ""
    return (
        f"The tempo was guessed for {summary.guessed_tempos} of the {len(summary.works)} pieces, which have no "
        "metronome mark. Speed counts towards a level, so give their tempos in a column named tempo."
    )
