"""Suggestions as text, JSON data and CSV."""

from typing import Any

from assessor.grading.results import BriefGrade
from assessor.library.suggestions import Suggestion, Suggestions
from assessor.reports.grade import grade_data
from assessor.reports.studio import pupil_data
from assessor.reports.text import page, paragraph, records_csv, section
from assessor.reports.views.suggestions import suggestions_view, why_text

_CSV_HEADERS = ("file", "title", "level", "score", "step", "stretch", "why", "assumed", "error", "composer")


def suggestions_text(found: Suggestions) -> str:
    view = suggestions_view(found)
    entries = [
        "\n".join(
            [
                paragraph(f"{one.title} ({one.file})" if one.title else one.file, bullet=f"{number}. "),
                paragraph(one.reason, indent="   "),
                *(paragraph(f"Assumed: {sentence}", indent="   ") for sentence in one.assumed),
            ]
        )
        for number, one in enumerate(view.pieces, 1)
    ]
    return page(paragraph(view.answer), *entries, section(f"Assumed of {view.after}", view.assumed))


def suggestions_data(found: Suggestions) -> dict[str, Any]:
    return {
        "rubric": found.after.rubric.name,
        "after": _brief_data(found.after),
        **({"pupil": pupil_data(found.pupil)} if found.pupil else {}),
        "suggestions": list(map(_suggestion_data, found.pieces)),
        "beyond": _brief_data(found.beyond) if found.beyond else None,
        "refused": list(map(grade_data, found.refused)),
    }


def suggestions_csv(found: Suggestions) -> str:
    rows = [_suggestion_data(one) | {"assumed": " ".join(one.grade.assumed)} for one in found.pieces]
    rows += map(grade_data, found.refused)
    return records_csv(_CSV_HEADERS, rows)


def _suggestion_data(suggestion: Suggestion) -> dict[str, Any]:
    return _brief_data(suggestion.grade) | {
        "step": round(suggestion.step_levels, 3),
        "stretch": suggestion.stretch_semitones,
        "harder_in": [change._asdict() for change in suggestion.harder_in],
        "new_skills": list(suggestion.new_skills),
        "works_on": [{"topic": habit.topic, "cause": habit.cause} for habit in suggestion.habits],
        "why": why_text(suggestion),
    }


def _brief_data(grade: BriefGrade) -> dict[str, Any]:
    return {
        "file": grade.file,
        "title": grade.title,
        "composer": grade.composer,
        "level": grade.level,
        "score": round(grade.score, 8),
        "assumed": list(grade.assumed),
    }
