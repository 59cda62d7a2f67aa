"""Marks as a teacher reads them: the class at a glance, and what each take earned and lost."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from assessor.listening.award import Award
from assessor.listening.practice.run_through import picked_from
from assessor.reports.views.names import distinct_names, refusal_rows
from assessor.studio.marksheet import MarkedTake, MarkSheet
from assessor.words import counted

Cells = tuple[str | None, ...]

LINE_HEADERS = ("Criterion", "Measure", "Value", "Marks")
_BY_RULE = " (by rule)"  # or a higher mark in a lower band would look like a mistake


@dataclass(frozen=True)
class TakeMarks:
    file: str
    summary: str
    criteria: tuple[Cells, ...]  # the name and its marks
    lines: tuple[Cells, ...]  # under LINE_HEADERS
    advice: tuple[str, ...]
    strengths: tuple[str, ...]
    notes: tuple[str, ...]  # any criterion left out, and any rule that changed the band


@dataclass(frozen=True)
class MarksView:
    summary: str
    marking: str
    headers: tuple[str, ...]
    rows: tuple[Cells, ...]
    takes: tuple[TakeMarks, ...]
    notes: tuple[str, ...]  # those that hold for every take, and the measures left out
    refused: tuple[tuple[str, str], ...]


def marks_view(sheet: MarkSheet) -> MarksView:
    files = distinct_names(one.file for one in sheet.entries)
    marks = [one.mark for one in sheet.takes]
    takes = tuple(_take(one, files[one.file]) for one in sheet.takes)
    names = criterion_names(sheet)
    rows = []
    for one in sheet.takes:
        earned = {part.name: _out_of(one.mark, part.points, part.out_of) for part in one.mark.criteria}
        band = one.mark.band + _BY_RULE * bool(one.mark.rules)
        rows.append((files[one.file], one.mark.text(one.mark.total), band, *map(earned.get, names)))
    shared = [note for take in takes[:1] for note in take.notes if all(note in one.notes for one in takes)]
    return MarksView(
        summary=_summary(marks),
        marking=marks[0].marking if marks else "",
        headers=("Take", "Mark", "Band", *(name.capitalize() for name in names)),
        rows=tuple(rows),
        takes=takes,
        notes=(*shared, *_unmeasured(sheet)),
        refused=refusal_rows(sheet.refused, files),
    )


def criterion_names(sheet: MarkSheet) -> list[str]:
    """In the rubric's order, as the take that has most of them shows it."""
    fullest_first = sorted((one.mark.criteria for one in sheet.takes), key=len, reverse=True)
    return list(dict.fromkeys(part.name for criteria in fullest_first for part in criteria))


def _mark_notes(mark: Award) -> Iterator[str]:
    yield from mark.rule_notes
    if mark.left_out:
        yield f"Not marked: {', '.join(mark.left_out)}. The other criteria share those marks."


def _unmeasured(sheet: MarkSheet) -> Iterator[str]:
    """Said once for a whole class."""
    labels = Counter(metric.label for one in sheet.takes for metric in one.mark.unmeasured)
    scored = all(one.review.score for one in sheet.takes)
    given = "the score and the recording" if scored else "a recording without its score"
    for which, everywhere in (("the mark", True), ("some marks", False)):
        names = [
            name[0].lower() + name[1:] for name, n in labels.items() if (n == len(sheet.takes)) == everywhere
        ]
        if names:
            yield f"Left out of {which}, as they cannot be checked from {given}: {'; '.join(names)}."


def _summary(marks: list[Award]) -> str:
    if len(marks) < 2:
        return marks[0].summary if marks else "Nothing could be marked"
    totals, first = [mark.total for mark in marks], marks[0]
    low, middle, high = (first.text(of(totals)) for of in (min, median, max))
    return (
        f"{counted(len(marks), 'take')}, from {low} to {high} out of {first.out_of:g}; the median is {middle}"
    )


def _take(one: MarkedTake, name: str) -> TakeMarks:
    mark = one.mark
    order = [part.name for part in mark.criteria]
    return TakeMarks(
        file=name,
        summary=mark.summary,
        criteria=tuple(
            (part.name.capitalize(), _out_of(mark, part.points, part.out_of)) for part in mark.criteria
        ),
        lines=tuple(
            (
                line.criterion,
                line.metric.label,
                line.metric.text(line.value),
                f"{line.points:.1f}/{round(line.out_of, 1):g}",
            )
            for line in sorted(mark.lines, key=lambda line: order.index(line.criterion))
        ),
        advice=tuple(advice.text for advice in one.advice),
        strengths=tuple(strength.text for strength in one.review.strengths),
        notes=(*picked_from(one.review.take), *_mark_notes(mark)),
    )


def _out_of(mark: Award, points: float, out_of: float) -> str:
    return f"{mark.text(points)}/{round(out_of, 1):g}"
