"""The accuracy of verdicts on judged pairs, as text and CSV. Both start from the data that JSON prints."""

from typing import Any

from assessor.listening.facts import VERDICTS
from assessor.reports.text import csv_text, page, paragraph, printable, table

Data = dict[str, Any]


def outcome_text(outcome: Data) -> str:
    blocks = [
        paragraph(
            f"{outcome['pairs']} judged pairs of {outcome['takes']} takes of {outcome['pieces']} pieces. "
            "Each verdict comes from a model fitted without that piece."
        ),
        _scores("Judge", outcome["grammars"]),
        paragraph(
            "Accuracy is on worse, same and better. Its first 95% interval treats the pairs as independent; "
            "the second resamples the takes, which many pairs share. Order is the share of differing pairs "
            "put the right way round. The marking rubric or the tree is refitted. Its starting point and a "
            "grammar's thresholds stay as they are, and the built-in ones were set with expert_novice in view."
        ),
    ]
    for score in outcome["grammars"][:-1]:
        rows = [[verdict, *counts] for verdict, counts in zip(VERDICTS, score["confusion"], strict=True)]
        matrix = table(["Judged", *(f"Said {verdict}" for verdict in VERDICTS)], rows, align="lrrr")
        blocks.append(f"Confusion matrix: {printable(score['name'])}\n{matrix}")
    if outcome["classifiers"]:
        blocks.append(
            "Classifiers on the paper's six differences\n" + _scores("Classifier", outcome["classifiers"])
        )
    return page(*blocks)


def _scores(heading: str, scores: list[Data]) -> str:
    rows = [
        [
            score["name"],
            f"{score['accuracy']:.3f}",
            *("{:.2f}-{:.2f}".format(*score[key]) for key in ("interval", "interval_by_take")),
            None if score["order"] is None else f"{score['order']:.3f}",
        ]
        for score in scores
    ]
    return table([heading, "Accuracy", "95% interval", "By take", "Order"], rows, align="lrrrr")


def outcome_csv(outcome: Data) -> str:
    cells = [f"{truth}_said_{said}" for truth in VERDICTS for said in VERDICTS]
    rows = [
        [
            score["name"],
            score["accuracy"],
            *score["interval"],
            *score["interval_by_take"],
            score["order"],
            *(count for row in score["confusion"] for count in row),
        ]
        for score in outcome["grammars"] + outcome["classifiers"]
    ]
    return csv_text(
        ["judge", "accuracy", "low", "high", "low_by_take", "high_by_take", "order", *cells], rows
    )
