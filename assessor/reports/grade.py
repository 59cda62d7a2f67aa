"""Grades as text, JSON data and CSV."""

from collections.abc import Sequence
from typing import Any

from assessor.errors import InputError
from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.results import Grade, HardPassage
from assessor.reports.text import csv_text, page, paragraph, place, printable, section, table

HANDS = {"right": "right hand", "left": "left hand", "both": "both hands"}
RUBRIC_HEADERS = ("Descriptor", "Value", "Points", "vs typ.", "Total")


def level_text(grade: Grade) -> str:
    """Such as "Level 3 of 9" or "Book 2"."""
    levels = grade.rubric.levels
    return f"Level {grade.level} of {levels[-1]}" if all(map(str.isdigit, levels)) else grade.level


def likely_text(grade: Grade) -> str:
    low, high = grade.likely
    return low if low == high else f"{low} to {high}"


def passage_text(passage: HardPassage) -> str:
    return f"{place(*passage[:4])}, {HANDS[passage.hand]}: {passage.why}"


def why_text(grade: Grade) -> str:
    """The rows that most set the piece apart from the typical piece of its level."""
    lines = sorted(
        (line for line in grade.descriptors if line.value is not None), key=lambda line: line.divergence
    )
    clear = 0.02 * grade.rubric.weights.max()
    groups = {
        "Harder": [line for line in lines[::-1][:3] if line.divergence > clear],
        "Easier": [line for line in lines[:2] if line.divergence < -clear],
    }
    sentences = [
        f"{word} than the typical piece of its level in: {'; '.join(CATALOGUE[line.name].label for line in group)}."
        for word, group in groups.items()
        if group
    ]
    return " ".join(sentences) or "Close to the typical piece of its level in every row."


def rubric_rows(grade: Grade) -> list[tuple[str, ...]]:
    """Cells under RUBRIC_HEADERS."""
    return [
        (
            CATALOGUE[line.name].label,
            CATALOGUE[line.name].text(line.value),
            f"{line.points:.2f}",
            f"{line.divergence:+z.2f}",
            f"{line.total:.2f}",
        )
        for line in grade.descriptors
    ]


def thresholds_text(grade: Grade) -> str:
    """The score between the starts of the levels around it."""
    rubric = grade.rubric
    reached = int(rubric.level_at(grade.score))
    starts = [
        f"{name} at {start:g}" for name, start in list(rubric.spec.levels.items())[reached : reached + 2]
    ]
    return f"{grade.score:.2f} points of {rubric.weights.sum():.4g}. Levels start: {', '.join(starts)}."


def grade_text(grade: Grade) -> str:
    """The answer, then why, then where, then what was assumed."""
    title = grade.profile.title if not grade.movements else ""
    likely = f", likely {likely_text(grade)}" if grade.rubric.spec.spread else ""
    return page(
        "\n".join(
            [
                paragraph(f"{title} ({grade.file})" if title else grade.file),
                paragraph(f"{level_text(grade)}{likely} (rubric: {grade.rubric.name})"),
                *map(paragraph, grade.rules),
            ]
        ),
        section("Movements", (f"{part.file}: {level_text(part)}" for part in grade.movements)),
        paragraph(why_text(grade)),
        table(RUBRIC_HEADERS, rubric_rows(grade), align="llrrr") + "\n" + paragraph(thresholds_text(grade)),
        section("Hardest passages", map(passage_text, grade.hardest)),
        section("Skills needed", grade.skills),
        section("Assumed", grade.assumed),
    )


def grades_text(results: Sequence[Grade | InputError]) -> str:
    """A line for each graded piece. A file's name is never wrapped, so that it can be copied."""
    grades = [result for result in results if isinstance(result, Grade)]
    rows = [("Level", "Likely", "Points", "File")]
    rows += [(grade.level, likely_text(grade), f"{grade.score:.2f}", grade.file) for grade in grades]
    level, likely = (max(len(row[column]) for row in rows) for column in (0, 1))
    lines = [printable(f"{row[0]:<{level}}  {row[1]:<{likely}}  {row[2]:>6}  {row[3]}") for row in rows]
    assuming = sum(bool(grade.assumed) for grade in grades)
    note = f"Something was assumed for {assuming} of these. " if assuming else ""
    footer = paragraph(f"{note}Grade one file alone to see why it has its level and where it is hard.")
    return page("\n".join(lines), footer) if grades else ""


def grade_data(result: Grade | InputError) -> dict[str, Any]:
    if isinstance(result, InputError):
        return {"file": result.file, "error": result.cause}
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
                "value": line.value,
                "unit": CATALOGUE[line.name].measure.unit,
                "points": round(line.points, 8),
                "divergence": round(line.divergence, 8),
                "total": round(line.total, 8),
            }
            for line in result.descriptors
        ],
        "rules": list(result.rules),
        "hardest": [
            passage._asdict() | {"start": round(passage.start, 3), "end": round(passage.end, 3)}
            for passage in result.hardest
        ],
        "skills": list(result.skills),
    }
    return data | {"movements": list(map(grade_data, result.movements))} if result.movements else data


def grades_csv(results: Sequence[Grade | InputError]) -> str:
    """A row for each file, with a column for the value of each of the rubric's descriptors."""
    names = next((result.rubric.rows for result in results if isinstance(result, Grade)), ())
    headers = ["file", "title", "rubric", "level", "score", "likely_low", "likely_high", "hardest"]
    headers += ["rules", "assumed", *names, "error"]
    rows = [
        [result.file, *[None] * (len(headers) - 2), result.cause]
        if isinstance(result, InputError)
        else [
            *(result.file, result.profile.title, result.rubric.name, result.level, round(result.score, 4)),
            *result.likely,
            "; ".join(map(passage_text, result.hardest)),
            *(" ".join(result.rules), " ".join(result.assumed)),
            *(line.value for line in result.descriptors),
            None,
        ]
        for result in results
    ]
    return csv_text(headers, rows)
