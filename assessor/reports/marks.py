"""A sheet of marks as text, JSON and CSV."""

from collections.abc import Sequence
from typing import Any

from assessor.errors import InputError
from assessor.reports.award import award_data
from assessor.reports.lesson import advice_data, rounded
from assessor.reports.text import csv_text, json_text, page, paragraph, refusal_data, section, table
from assessor.reports.views.marks import LINE_HEADERS, criterion_names, marks_view
from assessor.scoring.edits import Edit
from assessor.studio.marksheet import MarkedTake, MarkSheet
from assessor.words import counted


def marks_text(sheet: MarkSheet) -> str:
    view = marks_view(sheet)
    if len(view.takes) == 1:
        (take,) = view.takes
        return page(
            paragraph(f"{take.file}: {take.summary}"),
            table(("Criterion", "Marks"), take.criteria, align="lr"),
            section("To work on", take.advice),
            section("What went well", take.strengths),
            table(LINE_HEADERS, take.lines, align="llrr"),
            section(f"Marking rubric: {view.marking}", view.notes),
        )
    if not view.takes:
        return ""
    return page(
        paragraph(f"{view.summary}."),
        table(view.headers, view.rows, align="lrl".ljust(len(view.headers), "r")),
        section(
            "First thing to work on", (f"{take.file}: {take.advice[0]}" for take in view.takes if take.advice)
        ),
        section(
            f"Marking rubric: {view.marking}",
            [
                *view.notes,
                *(
                    f"{one.file}: {note}"
                    for one in view.takes
                    for note in one.notes
                    if note not in view.notes
                ),
            ],
        ),
    )


def marks_data(sheet: MarkSheet) -> list[dict[str, Any]]:
    return [
        refusal_data(one)
        if isinstance(one, InputError)
        else {
            "file": one.file,
            **award_data(one.mark),
            "advice": list(map(advice_data, one.advice)),
            "assumed": list(one.review.assumed),
        }
        for one in sheet.entries
    ]


def marks_csv(sheet: MarkSheet) -> str:
    """A row for each take, for a gradebook."""
    names = criterion_names(sheet)
    rows: list[list[object]] = []
    for one in sheet.entries:
        if isinstance(one, InputError):
            rows.append([one.file, *[None] * (4 + 2 * len(names)), one.cause])
            continue
        earned = {part.name: (rounded(part.points), part.out_of) for part in one.mark.criteria}
        parts = [cell for name in names for cell in earned.get(name, (None, None))]
        advice = " ".join(advice.text for advice in one.advice)
        rows.append([one.file, rounded(one.mark.total), one.mark.out_of, one.mark.band, *parts, advice, None])
    columns = [column for name in names for column in (name, f"{name}_out_of")]
    return csv_text(["file", "total", "out_of", "band", *columns, "advice", "error"], rows)


def moved_marks(old: MarkSheet, new: MarkSheet) -> list[tuple[MarkedTake, MarkedTake]]:
    """The takes whose mark or band reads differently under another rubric."""
    return [
        (before, after)
        for before, after in zip(old.entries, new.entries, strict=True)
        if isinstance(before, MarkedTake) and isinstance(after, MarkedTake)
        if before.mark.summary != after.mark.summary
    ]


def marks_diff_report(edits: Sequence[Edit], old: MarkSheet, new: MarkSheet, form: str) -> str:
    """Two marking rubrics compared on the same takes."""
    from assessor.reports.rubric_diff import edits_csv, edits_text

    moved = moved_marks(old, new)
    headers = ("file", "old_total", "new_total", "old_band", "new_band")
    rows = [
        (a.file, rounded(a.mark.total), rounded(b.mark.total), a.mark.band, b.mark.band) for a, b in moved
    ]
    if form == "json":
        return json_text(
            {
                "marked": len(new.takes),
                "changed": [dict(zip(headers, row, strict=True)) for row in rows],
                "edits": [edit._asdict() for edit in edits],
                "refused": list(map(refusal_data, new.refused)),
            }
        )
    if form == "csv":
        return csv_text(headers, rows) if new.takes else edits_csv(edits)
    bands = sum(before.mark.band != after.mark.band for before, after in moved)
    said = (
        f"Of {counted(len(new.takes), 'take')}, the mark changes for {len(moved)} and the band for {bands}."
    )
    shown = [(before.file, before.mark.summary, after.mark.summary) for before, after in moved]
    return page(
        said if new.takes else "", table(("Take", "Was", "Now"), shown) if shown else "", edits_text(edits)
    )
