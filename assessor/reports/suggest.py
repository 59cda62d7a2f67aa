"""Suggestions as text, JSON data and CSV."""

from typing import Any

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.results import BriefGrade
from assessor.grading.skills import INTERVALS
from assessor.library.suggestions import Change, Suggestion, Suggestions
from assessor.reports.grade import grade_data, level_text
from assessor.reports.text import csv_text, page, paragraph, section

_CSV_HEADERS = ("file", "title", "level", "score", "step", "stretch", "why", "assumed", "error")


def why_text(suggestion: Suggestion) -> str:
    """What the piece asks that the current one does not."""
    sentences = []
    if suggestion.skill:
        sentences.append(f"For the skill: {_change_text(suggestion.skill)}.")
    if suggestion.harder_in:
        sentences.append(f"Harder in: {'; '.join(map(_change_text, suggestion.harder_in))}.")
    if suggestion.new_skills:
        sentences.append(f"New: {', '.join(name.replace('-', ' ') for name in suggestion.new_skills)}.")
    if suggestion.stretch_semitones:
        sentences.append(f"Widest stretch: {INTERVALS[suggestion.stretch_semitones]}.")
    if count := suggestion.split_chords:
        chords = "1 chord" if count == 1 else f"{count} chords"
        sentences.append(f"{chords} wider than a tenth must be rolled or shared between the hands.")
    return " ".join(sentences)


def suggestions_text(found: Suggestions) -> str:
    start = f"{_name(found.after)} ({level_text(found.after)})"
    if found.pieces:
        answer = f"After {start}, try {_name(found.pieces[0].grade)}."
    else:
        files = "the one file" if found.looked_at == 1 else f"the {found.looked_at:,} files"
        answer = f"No other piece in {files}{_wanted(found)} is a little harder than {start}."
    if found.beyond:
        answer += f" The nearest is a big step: {_name(found.beyond)} ({level_text(found.beyond)})."
    entries = [
        "\n".join(
            [
                paragraph(_name(one.grade, file=True), bullet=f"{number}. "),
                paragraph(
                    f"{level_text(one.grade)}, {_step_text(one.step_levels)}. {why_text(one)}", indent="   "
                ),
                *(paragraph(f"Assumed: {sentence}", indent="   ") for sentence in one.grade.assumed),
            ]
        )
        for number, one in enumerate(found.pieces, 1)
    ]
    return page(paragraph(answer), *entries, section(f"Assumed of {found.after.file}", found.after.assumed))


def suggestions_data(found: Suggestions) -> dict[str, Any]:
    return {
        "rubric": found.after.rubric.name,
        "after": _placing_data(found.after),
        "suggestions": list(map(_suggestion_data, found.pieces)),
        "beyond": _placing_data(found.beyond) if found.beyond else None,
        "refused": list(map(grade_data, found.refused)),
    }


def suggestions_csv(found: Suggestions) -> str:
    rows = [_suggestion_data(one) | {"assumed": " ".join(one.grade.assumed)} for one in found.pieces]
    rows += map(grade_data, found.refused)
    return csv_text(_CSV_HEADERS, ([row.get(header) for header in _CSV_HEADERS] for row in rows))


def _suggestion_data(suggestion: Suggestion) -> dict[str, Any]:
    return _placing_data(suggestion.grade) | {
        "step": round(suggestion.step_levels, 3),
        "stretch": suggestion.stretch_semitones,
        "harder_in": [change._asdict() for change in suggestion.harder_in],
        "new_skills": list(suggestion.new_skills),
        "why": why_text(suggestion),
    }


def _placing_data(placing: BriefGrade) -> dict[str, Any]:
    return {
        "file": placing.file,
        "title": placing.title,
        "level": placing.level,
        "score": round(placing.score, 8),
        "assumed": list(placing.assumed),
    }


def _name(placing: BriefGrade, *, file: bool = False) -> str:
    return f"{placing.title} ({placing.file})" if file and placing.title else placing.file


def _step_text(step_levels: float) -> str:
    return f"harder by {max(step_levels, 0.1):.1f} {'of a level' if step_levels < 0.95 else 'levels'}"


def _change_text(change: Change) -> str:
    descriptor = CATALOGUE[change.descriptor]
    before = "" if change.before is None else f", from {descriptor.text(change.before)}"
    return f"{descriptor.label} ({descriptor.text(change.after)}{before})"


def _wanted(found: Suggestions) -> str:
    skill, stretch = found.criteria.skill, found.criteria.max_stretch_semitones
    wishes = [f"works on {skill.replace('-', ' ')}"] if skill else []
    if stretch is not None:
        wishes.append(
            f"stays within {INTERVALS[stretch] if stretch < len(INTERVALS) else f'{stretch} semitones'}"
        )
    return f" that {' and '.join(wishes)}" if wishes else ""
