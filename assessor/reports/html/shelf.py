"""The page for a folder of pieces."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from assessor.errors import InputError
from assessor.grading.grade import brief_grade, grade_profile, grade_together
from assessor.grading.profile import Profile
from assessor.grading.results import BriefGrade, Grade
from assessor.grading.rubric import Rubric
from assessor.reports.html.grade import grade_page, illustrated
from assessor.reports.html.notation import can_engrave
from assessor.reports.html.rendering import render
from assessor.reports.views.names import distinct_names, file_name, refusal_rows
from assessor.reports.views.shelf import shelf_view

if TYPE_CHECKING:
    from assessor.grading.second_opinion import SecondOpinion

MOST_EXPLAINED = 8  # a longer list is only a list


class Shelf:
    """Collects what a page needs from a stream of profiles, without holding a whole library's."""

    def __init__(
        self, rubric: Rubric, second: "SecondOpinion | None" = None, *, together: bool = False
    ) -> None:
        self._rubric, self._second, self._together = rubric, second, together
        self._profiles: list[Profile] = []
        self._briefs: list[BriefGrade] = []
        self._refused: list[InputError] = []

    def may_engrave(self, files: int) -> bool:
        """Whether the page of so many files, some of which may be refused, could show their music."""
        return can_engrave() and (self._together or files <= 2 * MOST_EXPLAINED)

    def noting(self, profiles: Iterable[Profile | InputError]) -> Iterator[Profile | InputError]:
        for profile in profiles:
            if isinstance(profile, InputError):
                self._refused.append(profile)
            else:
                self._briefs.append(brief_grade(profile, self._rubric, self._second))
                if self._together or len(self._profiles) < MOST_EXPLAINED:
                    self._profiles.append(profile)
            yield profile

    def page(self) -> str | None:
        """The page of the one piece or work, the listing if there are more, or None if there is none."""
        if len(self._briefs) > 1 and not self._together:
            few = self._profiles if len(self._briefs) <= MOST_EXPLAINED else []
            return shelf_page(
                self._briefs, self._refused, explained=[grade_profile(one, self._rubric) for one in few]
            )
        gaps = self._refused if self._together else []
        work = next(grade_together([*self._profiles, *gaps], self._rubric, self._second), None)
        if not isinstance(work, Grade):
            return None
        return grade_page(work, refused=self._refused)


def shelf_page(
    placings: Sequence[BriefGrade], refused: Sequence[InputError] = (), *, explained: Sequence[Grade] = ()
) -> str:
    """One or more pieces, level by level and easiest first. Those in `explained` then follow in full."""
    names = distinct_names([one.file for one in placings] + [one.file for one in refused])
    view = shelf_view(placings, names=names)
    return render(
        "shelf.html",
        view=view,
        rubric_name=file_name(view.rubric_name),
        refused=refusal_rows(refused, names),
        explained=[illustrated(grade, names, among_others=place) for place, grade in enumerate(explained)],
    )
