"""A level in words."""

from assessor.grading.results import BriefGrade


def called(level: str) -> str:
    return f"Level {level}" if level.isdigit() else level


def level_text(grade: BriefGrade) -> str:
    """Such as "Level 3 of 9" or "Book 2"."""
    levels = grade.rubric.levels
    if all(map(str.isdigit, levels)):
        return f"Level {grade.level} of {levels[-1]}"
    return called(grade.level)


def likely_text(grade: BriefGrade) -> str:
    low, high = grade.likely
    return low if low == high else f"{low} to {high}"


def exam_text(level: int | None) -> str:
    """A level of `syllabus`, whose 1 to 8 are close to the exam boards' grades."""
    if level is None:
        return ""
    return (
        "before exam grade 1"
        if level < 1
        else "beyond exam grade 8"
        if level > 8
        else f"about exam grade {level}"
    )
