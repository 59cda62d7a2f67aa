"""Grades as text, JSON data and CSV."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from assessor.errors import InputError
from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.results import BriefGrade, Grade, HardPassage
from assessor.grading.rubric import Rubric
from assessor.reports.text import (
    WIDTH,
    csv_text,
    json_text,
    page,
    paragraph,
    place,
    printable,
    section,
    table,
)

HANDS = {"right": "right hand", "left": "left hand", "both": "both hands"}
RUBRIC_HEADERS = ("Descriptor", "Value", "Points", "vs typ.", "Total")


def level_text(grade: Grade | BriefGrade) -> str:
    """Such as "Level 3 of 9" or "Book 2"."""
    levels = grade.rubric.levels
    return f"Level {grade.level} of {levels[-1]}" if all(map(str.isdigit, levels)) else grade.level


def likely_text(grade: Grade | BriefGrade) -> str:
    low, high = grade.likely
    return low if low == high else f"{low} to {high}"


def passage_text(passage: HardPassage) -> str:
    return f"{place(passage.start, passage.end, passage.first_bar, passage.last_bar)}, {HANDS[passage.hand]}: {passage.why}"


def why_text(grade: Grade) -> str:
    """The rows that most set the piece apart from the typical piece of its level."""
    lines = sorted(
        (line for line in grade.descriptors if line.value is not None), key=lambda line: line.divergence
    )
    clear = 0.02 * grade.rubric.weights.max()
    groups = {
        "Harder": _once_each(line.name for line in lines[::-1] if line.divergence > clear)[:3],
        "Easier": _once_each(line.name for line in lines if line.divergence < -clear)[:2],
    }
    sentences = [
        f"{word} than the typical piece of its level in: {'; '.join(group)}."
        for word, group in groups.items()
        if group
    ]
    return " ".join(sentences) or "Close to the typical piece of its level in every row."


def _once_each(names: Iterable[str]) -> list[str]:
    """The label of the first row of each demand, so that one demand in three hands is not three reasons."""
    labels: dict[str, str] = {}
    for name in names:
        labels.setdefault(CATALOGUE[name].measure.label, CATALOGUE[name].label)
    return list(labels.values())


def _harder_hand(name: str, grade: Grade) -> str:
    hand = CATALOGUE[name].hand(grade.profile.values)
    return f" ({hand[0].upper()})" if CATALOGUE[name].scope == "either" and hand != "both" else ""


def rubric_rows(grade: Grade) -> list[tuple[str, ...]]:
    """Cells under RUBRIC_HEADERS."""
    return [
        (
            CATALOGUE[line.name].label,
            CATALOGUE[line.name].text(line.value) + _harder_hand(line.name, grade),
            f"{line.points:.2f}",
            f"{line.divergence:+z.2f}",
            f"{line.total:.2f}",
        )
        for line in grade.descriptors
        if line.weight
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
    likely = f", likely {likely_text(grade)}" if grade.likely[0] != grade.likely[1] else ""
    return page(
        "\n".join(
            [
                paragraph(f"{title} ({grade.file})" if title else grade.file),
                paragraph(f"{level_text(grade)}{likely} (rubric: {grade.rubric.name})"),
                *map(paragraph, grade.rules),
                *([paragraph(f"Second opinion: {grade.second_opinion}")] if grade.second_opinion else []),
            ]
        ),
        section("Movements", (f"{part.file}: {level_text(part)}" for part in grade.movements)),
        paragraph(why_text(grade)),
        table(RUBRIC_HEADERS, rubric_rows(grade), align="llrrr") + "\n" + paragraph(thresholds_text(grade)),
        section("Hardest passages", map(passage_text, grade.hardest)),
        section("Skills needed", grade.skills),
        section("Assumed", grade.assumed),
    )


def grades_text(placings: Sequence[BriefGrade]) -> str:
    """A line for each piece. A file's name is never wrapped, so that it can be copied."""
    if not placings:
        return ""
    rubric = placings[0].rubric
    columns = {
        "Level": [placing.level for placing in placings],
        "Likely": [likely_text(placing) for placing in placings if rubric.spec.spread],
        "Second opinion": [placing.second_opinion for placing in placings if placing.second_opinion],
        "Points": [f"{placing.score:6.2f}" for placing in placings],
    }
    padded = [_padded([header, *cells]) for header, cells in columns.items() if cells]
    files = ["File", *(placing.file for placing in placings)]
    counts = Counter(columns["Level"])
    tally = ", ".join(f"{counts[level]:,} at {level}" for level in rubric.levels if level in counts)
    assuming = sum(bool(placing.assumed) for placing in placings)
    return page(
        "\n".join(printable("  ".join(row)) for row in zip(*padded, files, strict=True)),
        paragraph(
            f"{len(placings):,} graded (rubric: {rubric.name}): {tally}. "
            + (f"Something was assumed for {assuming:,} of them. " if assuming else "")
            + "Grade one file alone, or add --explain, to see why and where a piece is hard."
        ),
    )


def _padded(cells: list[str]) -> list[str]:
    width = max(map(len, cells))
    return [cell.ljust(width) for cell in cells]


def explanations(results: Iterable[Grade | InputError]) -> Iterator[str]:
    """Each piece's full text, under a rule that parts it from the one before."""
    graded = (result for result in results if not isinstance(result, InputError))
    for index, result in enumerate(graded):
        yield (f"\n{'=' * WIDTH}\n\n" if index else "") + grade_text(result) + "\n"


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
        "hardest": [
            {
                "start": round(passage.start, 3),
                "end": round(passage.end, 3),
                "first_bar": passage.first_bar,
                "last_bar": passage.last_bar,
                "hand": passage.hand,
                "why": passage.why,
            }
            for passage in result.hardest
        ],
        "skills": list(result.skills),
    }
    if result.second_opinion is not None:
        data["second_opinion"] = result.second_opinion
    if result.movements:
        data["movements"] = list(map(grade_data, result.movements))
    return data


def grades_json(results: Iterable[Grade | InputError]) -> Iterator[str]:
    """One JSON list, a piece at a time."""
    yield "["
    for index, result in enumerate(results):
        data = grade_data(result)
        yield ("," if index else "") + json_text([data])[1:-2]
    yield "\n]\n"


def grades_csv(
    results: Iterable[Grade | InputError], rubric: Rubric, *, second_opinion: bool = False
) -> Iterator[str]:
    """A line for each file, with a column for the value of each of the rubric's descriptors."""
    headers = ["file", "title", "rubric", "level", "score", "likely_low", "likely_high", "hardest"]
    headers += ["rules", "assumed", *["second_opinion"] * second_opinion, *rubric.rows, "error"]
    yield csv_text(headers, []) + "\n"
    for result in results:
        if isinstance(result, InputError):
            row: list[Any] = [result.file, *[None] * (len(headers) - 2), result.cause]
        else:
            grade = result
            row = [
                grade.file,
                grade.profile.title,
                rubric.name,
                grade.level,
                round(grade.score, 4),
                *grade.likely,
            ]
            row += [
                "; ".join(map(passage_text, grade.hardest)),
                " ".join(grade.rules),
                " ".join(grade.assumed),
            ]
            row += [
                *[result.second_opinion] * second_opinion,
                *(line.value for line in grade.descriptors),
                None,
            ]
        yield csv_text(row, []) + "\n"
