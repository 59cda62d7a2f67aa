"""The page for a folder of pieces."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_lowercase
from typing import TYPE_CHECKING

from assessor.errors import InputError
from assessor.grading.grade import brief_grade, grade_profile, grade_together
from assessor.grading.profile import Profile
from assessor.grading.results import BriefGrade, Grade
from assessor.grading.rubric import Rubric
from assessor.reports.grade import likely_text
from assessor.reports.html import page
from assessor.reports.html.drawing import Scale, canvas
from assessor.reports.html.grade import explanation, grade_page
from assessor.reports.html.markup import Markup, tag
from assessor.reports.html.names import refusals
from assessor.reports.views.names import distinct_names, file_name
from assessor.words import counted

if TYPE_CHECKING:
    from assessor.grading.second_opinion import SecondOpinion

MOST_EXPLAINED = 8  # a longer list is only a list

_BAR_WIDTH = 480


class Shelf:
    """Collects what a page needs from a stream of profiles, without holding a whole library's."""

    def __init__(
        self, rubric: Rubric, second: "SecondOpinion | None" = None, *, together: bool = False
    ) -> None:
        self._rubric, self._second, self._together = rubric, second, together
        self._profiles: list[Profile] = []
        self._placings: list[BriefGrade] = []
        self._refused: list[InputError] = []

    def noting(self, profiles: Iterable[Profile | InputError]) -> Iterator[Profile | InputError]:
        for profile in profiles:
            if isinstance(profile, InputError):
                self._refused.append(profile)
            else:
                self._placings.append(brief_grade(profile, self._rubric, self._second))
                if self._together or len(self._profiles) < MOST_EXPLAINED:
                    self._profiles.append(profile)
            yield profile

    def page(self) -> str | None:
        """The page of the one piece or work, the listing if there are more, or None if there is none."""
        if len(self._placings) > 1 and not self._together:
            few = self._profiles if len(self._placings) <= MOST_EXPLAINED else []
            return shelf_page(
                self._placings, self._refused, explained=[grade_profile(one, self._rubric) for one in few]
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
    rubric = placings[0].rubric
    names = distinct_names([one.file for one in placings] + [one.file for one in refused])
    by_level: dict[str, list[BriefGrade]] = {level: [] for level in rubric.levels}
    for placing in sorted(placings, key=lambda placing: placing.score):
        by_level[placing.level].append(placing)
    used = [level for level, found in by_level.items() if found]
    counts = Counter(sentence for placing in placings for sentence in placing.assumed)
    letters = dict(zip((sentence for sentence, _ in counts.most_common()), ascii_lowercase, strict=False))
    span = f"all at {_level(used[0])}" if len(used) == 1 else f"from {_level(used[0])} to {_level(used[-1])}"
    return page.document(
        "Difficulty report",
        "Pieces by level",
        [
            f"rubric: {file_name(rubric.name)}",
            f"{counted(len(refused), 'file')} not used" if refused else None,
        ],
        page.answer(counted(len(placings), "piece"), span),
        _tally(by_level),
        page.caption("Each level lists its easiest piece first. More points mean a harder piece."),
        (page.section(_level(level), _pieces(by_level[level], names, letters)) for level in used),
        refusals(refused, names),
        page.section(
            "What was assumed",
            tag("ol", (tag("li", sentence) for sentence in letters), type="a", class_="small")
            if letters
            else None,
            page.caption("* Something rarer. Grade the file alone to see what.")
            if counts.keys() - letters
            else None,
        ),
        (_in_full(grade, place, names) for place, grade in enumerate(explained)),
    )


def _in_full(grade: Grade, place: int, names: dict[str, str]) -> Markup:
    name, title = names[grade.file], grade.profile.title
    header = tag("header", tag("h1", title or name), page.fact_line([title and name]))
    return tag("article", header, explanation(grade, names, among_others=place), page.assumed(grade.assumed))


def _level(name: str) -> str:
    return f"Level {name}" if name.isdigit() else name


def _tally(by_level: dict[str, list[BriefGrade]]) -> Markup:
    x = Scale(0, max(map(len, by_level.values())), 0, _BAR_WIDTH)
    rows = (
        tag(
            "tr",
            tag("th", _level(level), scope="row"),
            tag("td", f"{len(found):,}", class_="r"),
            tag(
                "td",
                canvas(
                    _BAR_WIDTH,
                    14,
                    counted(len(found), "piece"),
                    tag("rect", y=1, width=x.at(len(found)), height=12, class_="earned"),
                    class_="count",
                ),
            ),
        )
        for level, found in by_level.items()
    )
    return tag("table", rows, class_="tally")


def _pieces(placings: list[BriefGrade], names: dict[str, str], letters: dict[str, str]) -> Markup:
    second = placings[0].second_opinion is not None
    rows = (
        (
            (names[one.file], one.title and tag("small", one.title)),
            likely_text(one),
            *[one.second_opinion] * second,
            f"{one.score:.2f}",
            ", ".join(dict.fromkeys(letters.get(sentence, "*") for sentence in one.assumed)),
        )
        for one in placings
    )
    headers = ("Piece", "Likely", *["Second opinion"] * second, "Points", "Assumed")
    return tag("div", page.table(headers, rows, align="n".ljust(len(headers), "r")), class_="pieces")
