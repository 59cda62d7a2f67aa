"""Grades as text, JSON data and CSV."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from assessor.errors import InputError
from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.figures import FoundFigure
from assessor.grading.results import BriefGrade, Grade
from assessor.grading.rubric import Rubric
from assessor.music.passage import Passage
from assessor.reports.text import (
    WIDTH,
    csv_text,
    json_text,
    page,
    paragraph,
    printable,
    section,
    table,
)
from assessor.reports.views.grade import grade_view, passage_lines, passage_text
from assessor.reports.views.levels import exam_text
from assessor.reports.views.limits import limit_data
from assessor.reports.views.reasons import families, reasons
from assessor.words import sentence_case

_FAMILY_HEADERS = ("Demand", "Points", "Out of", "For its level")
_RUBRIC_HEADERS = ("Descriptor", "Value", "Points", "Above typical", "Total")


def grade_text(grade: Grade, *, every_row: bool = False) -> str:
    """The answer, what sets it and where, then the points, then what was assumed."""
    view = grade_view(grade)
    level = ", ".join(filter(None, (view.level_text, view.likely)))
    answer = [
        f"{view.title} ({view.file})" if view.title else view.file,
        ", ".join(filter(None, (view.composer, *view.facts))),
        f"{level} (rubric: {view.rubric_name}){view.exam and ', '}{view.exam}",
        *view.rules,
        *([f"Second opinion: {view.second_opinion}"] if view.second_opinion else []),
    ]
    summed = [
        (sentence_case(family.name), f"{family.earned:.2f}", f"{family.weight:.2f}", family.standing)
        for family in view.families
    ]
    rows = [
        (row.label, row.value, row.points, row.divergence, row.total)
        for row in view.rubric.rows
        if row.weight
    ]
    hint = "" if every_row else " Add --all for each row."
    return page(
        "\n".join(map(paragraph, answer)),
        section("Movements", (f"{part.file}: {part.level_text}" for part in view.movements)),
        section("Limits broken", view.limits),
        paragraph(view.unanswered),
        paragraph(view.reasons),
        section("Hardest passages", passage_lines(grade.hardest)),
        paragraph(view.advice),
        section("Skills needed", view.skills),
        table(_FAMILY_HEADERS, summed, align="lrrl") + "\n" + paragraph(view.rubric.thresholds + hint)
        if summed
        else "",
        table(_RUBRIC_HEADERS, rows, align="llrrr") if every_row and rows else "",
        section("Assumed", view.assumed),
    )


def grades_text(grades: Sequence[BriefGrade]) -> str:
    """A line for each piece. A file's name is never wrapped, so that it can be copied."""
    from assessor.reports.views.shelf import shelf_view

    if not grades:
        return ""
    view = shelf_view(grades)
    columns = {
        "Level": [piece.level for piece in view.pieces],
        "Likely": [piece.likely for piece in view.pieces if view.has_likely],
        "Second opinion": [piece.second_opinion for piece in view.pieces if piece.second_opinion],
        "Points": [piece.score.rjust(6) for piece in view.pieces if grades[0].rubric.rows],
    }
    padded = [_padded([header, *cells]) for header, cells in columns.items() if cells]
    files = ["File", *(piece.file for piece in view.pieces)]
    tally = ", ".join(f"{len(level.pieces):,} at {level.name}" for level in view.levels if level.pieces)
    assuming = sum(bool(piece.assumed) for piece in view.pieces)
    return page(
        "\n".join(printable("  ".join(row)) for row in zip(*padded, files, strict=True)),
        paragraph(
            f"{len(view.pieces):,} graded (rubric: {view.rubric_name}): {tally}. "
            + (f"Something was assumed for {assuming:,} of them. " if assuming else "")
            + "Grade one file alone, or add --explain, to see why and where a piece is hard."
        ),
    )


def _padded(cells: list[str]) -> list[str]:
    width = max(map(len, cells))
    return [cell.ljust(width) for cell in cells]


def explanations(results: Iterable[Grade | InputError], *, every_row: bool = False) -> Iterator[str]:
    """Each piece's full text, under a rule that parts it from the one before."""
    graded = (result for result in results if not isinstance(result, InputError))
    for index, result in enumerate(graded):
        yield (f"\n{'=' * WIDTH}\n\n" if index else "") + grade_text(result, every_row=every_row) + "\n"


def grade_data(result: Grade | InputError) -> dict[str, Any]:
    if isinstance(result, InputError):
        return {"file": result.file, "error": result.cause}
    profile, summed = result.profile, families(result)
    data = {
        "file": result.file,
        "title": result.profile.title,
        "rubric": result.rubric.name,
        "level": result.level,
        "score": round(result.score, 8),
        "likely": list(result.likely),
        "assumed": list(result.assumed),
        "descriptors": [
            {
                "name": line.name,
                "hand": CATALOGUE[line.name].hand(result.profile.values),
                "value": line.value,
                "unit": CATALOGUE[line.name].measure.unit,
                "points": round(line.points, 8),
                "divergence": round(line.divergence, 8),
                "total": round(line.total, 8),
            }
            for line in result.descriptors
        ],
        "rules": list(result.rules),
        "limits": list(map(limit_data, result.limits)),
        "unanswered": [rule.label for rule in result.unanswered],
        "hardest": [
            _place_data(passage) | {"hand": passage.hand, "why": passage.why} for passage in result.hardest
        ],
        "skills": list(result.skills),
        "composer": profile.composer,
        "key": profile.key or None,
        "metre": profile.metre or None,
        "tempo": profile.bars_tempo_bpm or profile.tempo_bpm,
        "bars": profile.bars or None,
        "exam_grade": exam_text(result.exam_level) or None,
        "why": reasons(result, summed),
        "families": [
            {"name": family.name, "points": round(family.earned, 8), "out_of": round(family.weight, 8)}
            for family in summed
        ],
        "figures": [_figure_data(skill.found) for skill in result.needs if skill.found],
    }
    if result.second_opinion is not None:
        data["second_opinion"] = result.second_opinion
    if result.movements:
        data["movements"] = list(map(grade_data, result.movements))
    return data


def _figure_data(found: FoundFigure) -> dict[str, Any]:
    return {
        "figure": found.figure,
        "name": found.phrase,
        "hand": found.hand,
        "places": list(map(_place_data, found.places)),
    }


def _place_data(passage: Passage) -> dict[str, Any]:
    times = {"start": round(passage.start, 3), "end": round(passage.end, 3)}
    return times | {"first_bar": passage.first_bar, "last_bar": passage.last_bar}


def grades_json(results: Iterable[Grade | InputError]) -> Iterator[str]:
    """One JSON list, a piece at a time."""
    return json_list(map(json_item, results))


def json_item(result: Grade | InputError) -> str:
    return json_text([grade_data(result)])[1:-2]


def json_list(items: Iterable[str]) -> Iterator[str]:
    yield "["
    for index, item in enumerate(items):
        yield ("," if index else "") + item
    yield "\n]\n"


def grades_csv(
    results: Iterable[Grade | InputError], rubric: Rubric, *, second_opinion: bool = False
) -> Iterator[str]:
    """A line for each file, with a column for the value of each of the rubric's descriptors."""
    yield csv_head(rubric, second_opinion=second_opinion)
    for result in results:
        yield csv_line(result, rubric, second_opinion=second_opinion)


def csv_head(rubric: Rubric, *, second_opinion: bool = False) -> str:
    return csv_text(_csv_headers(rubric, second_opinion), []) + "\n"


def _csv_headers(rubric: Rubric, second_opinion: bool) -> list[str]:
    headers = ["file", "title", "rubric", "level", "score", "likely_low", "likely_high", "hardest"]
    headers += ["rules", "assumed", *["second_opinion"] * second_opinion, *rubric.rows]
    return [*headers, *["limits", "unanswered"] * bool(rubric.spec.rules), "error"]


def csv_line(result: Grade | InputError, rubric: Rubric, *, second_opinion: bool = False) -> str:
    if isinstance(result, InputError):
        gaps = [""] * (len(_csv_headers(rubric, second_opinion)) - 2)
        return csv_text([result.file, *gaps, result.cause], []) + "\n"
    row: list[Any] = [result.file, result.title, rubric.name, result.level, round(result.score, 4)]
    row += [*result.likely, "; ".join(map(passage_text, result.hardest))]
    row += [" ".join(result.rules), " ".join(result.assumed), *[result.second_opinion] * second_opinion]
    row += [line.value for line in result.descriptors]
    if rubric.spec.rules:
        row.append(" ".join(limit.sentence for limit in result.limits))
        row.append("; ".join(rule.label for rule in result.unanswered))
    return csv_text([*row, ""], []) + "\n"
