"""The page for one piece, or for one work and its movements."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from assessor.errors import InputError
from assessor.grading.profile import Profile
from assessor.grading.results import Grade
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.reports.html.curve import CurveChart, curve_chart
from assessor.reports.html.music import engraved
from assessor.reports.html.notation import can_engrave
from assessor.reports.html.rendering import render
from assessor.reports.views.grade import GradeView, MovementView, grade_view
from assessor.reports.views.highlights import Highlight, MarkedBars
from assessor.reports.views.names import distinct_names, file_name, refusal_rows

_SLACK_SECONDS = 1e-4
_MOST_CURVES = 12  # movements beyond these are only listed


class Illustrated(NamedTuple):
    """A grade with its pictures."""

    view: GradeView
    chart: CurveChart
    music: Markup
    other_movements: list[tuple[MovementView, CurveChart]]


def grade_page(grade: Grade, *, second_opinion: str | None = None, refused: Sequence[InputError] = ()) -> str:
    """`second_opinion` stands in for the grade's own. `refused` are the movements that could not be read."""
    grade = replace(grade, second_opinion=second_opinion or grade.second_opinion)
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


def hard_bars(profile: Profile, hardest: Sequence[Highlight]) -> tuple[Performance | None, MarkedBars]:
    """A profile does not keep its bars, so the file is read again, if it is one that can be engraved."""
    try:
        score = read(profile.file) if can_engrave() else None
    except InputError:
        score = None
    if score is None or not (score.tempo_bpm and profile.tempo_bpm):
        return None, {}
    starts = np.array([bar.start_seconds for bar in score.bars]) * score.tempo_bpm / profile.tempo_bpm
    marks = {}
    for passage in hardest:
        first, stop = np.searchsorted(starts, np.array([passage.start, passage.end]) - _SLACK_SECONDS)
        # Silent bars at the close take no time, so only their labels tell whether a passage has them.
        closing = (passage.end, passage.last_bar) == (profile.passages[-1].end, profile.passages[-1].last_bar)
        bars = score.bars[first : None if closing and not profile.bars else stop]
        if not bars or (bars[0].label, bars[-1].label) != (passage.first_bar, passage.last_bar):
            return None, {}  # the file has changed since it was graded
        marks[passage] = tuple(bar.printed for bar in bars)
    return score, marks
