"""The comparison of models, as text, JSON and CSV."""

from assessor.reports.text import csv_text, page, paragraph, section, table
from assessor.training.studies.results import Comparison, Standing


def comparison_text(comparison: Comparison) -> str:
    best = min(comparison.standings, key=lambda standing: standing.mse)
    lead = "The lowest error is that of" if len(comparison.standings) > 1 else "The model is"
    answer = (
        f"{comparison.corpus}: {comparison.works} works at {len(comparison.levels)} levels. {lead} "
        f"{best.description}: on works that it had not seen, the level is right for {best.accuracy:.0%} "
        f"and at most one out for {best.within_one:.0%}."
    )
    headers = ("Model", "Right", "Within one", "MSE", "In range", "Width")
    columns = [
        "Right, within one and MSE (the mean squared error, in levels) count each level equally. "
        "In brackets is the standard deviation between rounds.",
        "In range is the share of works whose level lies in the model's likely range, and width is the "
        "mean number of levels in that range.",
    ]
    return page(
        paragraph(answer),
        table(headers, map(_row, comparison.standings), align="lrrrrr"),
        section("Models", (f"{one.model}: {one.description}" for one in comparison.standings)),
        section("Method", [*columns, *comparison.assumed]),
    )


def comparison_data(comparison: Comparison) -> dict[str, object]:
    return {
        "corpus": comparison.corpus,
        "works": comparison.works,
        "levels": comparison.levels,
        "models": [dict(zip(Standing._fields, _rounded(one), strict=True)) for one in comparison.standings],
        "assumed": comparison.assumed,
    }


def comparison_csv(comparison: Comparison) -> str:
    return csv_text(Standing._fields, map(_rounded, comparison.standings))


def _rounded(standing: Standing) -> list[object]:
    return [round(cell, 4) if isinstance(cell, float) else cell for cell in standing]


def _row(one: Standing) -> list[object]:
    return [
        one.model,
        f"{one.accuracy:.1%} ({100 * one.accuracy_sd:.1f})",
        f"{one.within_one:.1%}",
        f"{one.mse:.2f} ({one.mse_sd:.2f})",
        None if one.coverage is None else f"{one.coverage:.0%}",
        None if one.width is None else f"{one.width:.1f}",
    ]
