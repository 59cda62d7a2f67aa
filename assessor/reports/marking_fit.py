"""How well a marking rubric fitted to a teacher's marks agrees with them."""

from assessor.reports.text import csv_text, json_text, page, paragraph, table
from assessor.training.own_marking import MarksFit

_MOST_LISTED = 5


def fit_sentences(fit: MarksFit) -> list[str]:
    unseen = "its piece" if fit.by_piece else "it"
    return [
        f"Adapted {fit.base} to {len(fit.takes)} marks out of {fit.marking.spec.out_of:g}.",
        f"A fit that left {unseen} out misses a take's mark by {fit.error:.2f} on average. "
        f"Giving every take the median misses by {fit.guessing_error:.2f}.",
    ]


def fit_report(fit: MarksFit, output: str, form: str) -> str:
    headers = ("line", "file", "mark", "held_out")
    pairs = sorted(zip(fit.takes, fit.held_out, strict=True), key=lambda pair: -abs(pair[0].mark - pair[1]))
    rows = [(one.line, one.review.file, one.mark, round(held_out, 1)) for one, held_out in pairs]
    if form == "csv":
        return csv_text(headers, rows)
    if form == "json":
        return json_text(
            {
                "output": output,
                "base": fit.base,
                "out_of": fit.marking.spec.out_of,
                "mean_error": round(fit.error, 4),
                "guessing_error": round(fit.guessing_error, 4),
                "takes": [dict(zip(headers, row, strict=True)) for row in rows],
            }
        )
    furthest = table(("Line", "Take", "Yours", "Fitted"), rows[:_MOST_LISTED], align="rlrr")
    return page(
        paragraph(" ".join(fit_sentences(fit))),
        f"Furthest from your marks\n{furthest}",
        paragraph(f"Wrote {output}. Look over its bands, then use it with --marking {output}"),
    )
