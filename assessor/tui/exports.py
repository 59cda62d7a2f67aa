"""Each view's result in the formats that the commands write, by file ending."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from assessor.errors import InputError
from assessor.reports.text import json_text

if TYPE_CHECKING:
    from assessor.grading.profile import Profile
    from assessor.grading.results import Grade
    from assessor.grading.rubric import Rubric

Writers = dict[str, Callable[[], str | Iterable[str]]]  # a long text comes in parts


def library_writers(results: Sequence["Profile | InputError"], rubric: "Rubric") -> Writers:
    from assessor.grading.grade import brief_grade
    from assessor.reports.grade_exports import library_csv, library_json

    def page() -> str:
        from assessor.reports.html.shelf import shelf_page

        refused = [result for result in results if isinstance(result, InputError)]
        if len(refused) == len(results):
            raise InputError("The web page", "needs at least one graded piece")
        return shelf_page(
            [brief_grade(one, rubric) for one in results if not isinstance(one, InputError)], refused
        )

    return {
        ".csv": lambda: library_csv(results, rubric),
        ".html": page,
        ".json": lambda: library_json(results, rubric),
    }


def grade_writers(grade: "Grade", read: Callable[[], "Profile"]) -> Writers:
    """`read` measures the piece afresh, since a profile from the cache has no music to engrave."""
    from assessor.grading.grade import grade_profile
    from assessor.reports.grade import grade_text

    def page() -> str:
        from assessor.reports.html.grade import grade_page

        return grade_page(grade if grade.profile.piece else grade_profile(read(), grade.rubric))

    tables = library_writers([grade.profile], grade.rubric)
    return {
        ".html": page,
        ".txt": lambda: grade_text(grade),
        ".csv": tables[".csv"],
        ".json": tables[".json"],
    }


def report_writers(name: str, result: object) -> Writers:
    """The other reports all follow one pattern: `NAME_text` in `reports.NAME`, and `NAME_page` in `reports.html.NAME`."""

    def report(form: str, package: str = "assessor.reports") -> Any:
        return getattr(import_module(f"{package}.{name}"), f"{name}_{form}")(result)

    return {
        ".html": lambda: report("page", "assessor.reports.html"),
        ".txt": lambda: report("text"),
        ".csv": lambda: report("csv"),
        ".json": lambda: json_text(report("data")),
    }
