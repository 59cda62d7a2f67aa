"""The page for one piece, or for one work and its movements."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from assessor.errors import InputError
from assessor.grading.results import Grade
from assessor.reports.html.curve import CurveChart, curve_chart
from assessor.reports.html.marked_bars import hard_bars
from assessor.reports.html.music import engraved
from assessor.reports.html.rendering import render
from assessor.reports.views.grade import GradeView, MovementView, grade_view
from assessor.reports.views.names import distinct_names, file_name, refusal_rows

_MOST_CURVES = 12  # movements beyond these are only listed


class Illustrated(NamedTuple):
    """A grade with its pictures."""

    view: GradeView
    chart: CurveChart
    music: Markup
    other_movements: list[tuple[MovementView, CurveChart]]


def grade_page(grade: Grade, *, refused: Sequence[InputError] = ()) -> str:
    """`refused` are the movements that could not be read."""
    files = [one.file for one in (*(grade.movements or [grade]), *refused)]
    names = distinct_names([*files, *grade.left_out])
    return render(
        "grade.html",
        piece=illustrated(grade, names),
        rubric_name=file_name(grade.rubric.name),
        refused=refusal_rows(refused, names),
    )


def illustrated(grade: Grade, names: dict[str, str], *, among_others: int | None = None) -> Illustrated:
    """`among_others` is the piece's place on a page that has several."""
    view = grade_view(grade, names=names)
    score, marks = hard_bars(grade.profile, view.curve.hardest)
    music = engraved(score, marks, excerpts=among_others is not None, place=among_others or 0)
    others = [movement for movement in view.movements if not movement.hardest][:_MOST_CURVES]
    return Illustrated(
        view, curve_chart(view.curve), music, [(one, curve_chart(one.curve)) for one in others]
    )
