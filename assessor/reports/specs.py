"""Rubrics and grammars as results: the built-in ones, their settings, and their problems."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from assessor.errors import MOST_LISTED, and_more
from assessor.reports.text import csv_text, json_text, page, paragraph, printable, rows_as, table
from assessor.specs.problems import MAX_PROBLEMS, Problem


def builtins_report(rows: Sequence[tuple[str, bool, str, str]], form: str) -> str:
    headers = ("name", "default", "description", "kind")
    if form != "table":
        return rows_as(form, headers, rows)
    return page(
        *(
            table(
                (kind.capitalize(), "For"),
                [(name + " (default)" * is_default, text) for name, is_default, text, _ in own],
            )
            for kind, own in groupby(rows, key=lambda row: row[3])
        )
    )


def settings_csv(data: Mapping[str, Any]) -> str:
    return csv_text(("setting", "value"), _flattened(data, ()))


def _flattened(value: object, path: tuple[str, ...]) -> Iterator[tuple[str, object]]:
    if isinstance(value, Mapping | list):
        for key, inner in value.items() if isinstance(value, Mapping) else enumerate(value, 1):
            yield from _flattened(inner, (*path, str(key)))
    else:
        yield " > ".join(path), value


def check_report(checked: Mapping[str, Sequence[Problem]], summaries: Mapping[str, str], form: str) -> str:
    """Each problem is one unwrapped line that starts `file:line:`, which editors can follow."""
    if form == "json":
        return json_text(
            [
                {"file": file, "ok": not problems, "problems": [problem._asdict() for problem in problems]}
                for file, problems in checked.items()
            ]
        )
    if form == "csv":
        return csv_text(Problem._fields, [problem for problems in checked.values() for problem in problems])
    lines = []
    for file, problems in checked.items():
        lines += [printable(str(problem)) for problem in problems[:MOST_LISTED]] or [
            printable(f"{file}: no problems")
        ]
        if len(problems) > MOST_LISTED:
            lines.append(and_more(len(problems), at_least=len(problems) >= MAX_PROBLEMS))
        if summaries.get(file):
            lines.append(paragraph(summaries[file], indent="  "))
    return "\n".join(lines)
