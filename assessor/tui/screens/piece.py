"""One piece: its level, why, where it is hard, and what was assumed."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from assessor.grading.grade import grade_profile
from assessor.grading.profile import Profile
from assessor.grading.results import Grade
from assessor.music.bars import parse_bars
from assessor.music.note_values import in_note_names
from assessor.music.reading import check_options
from assessor.reports.views.grade import GradeView, grade_view
from assessor.tui.exports import grade_writers
from assessor.tui.formats import RUBRICS, InUse
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Ask, Choose
from assessor.tui.screens.view import View
from assessor.tui.shelf import Item, Settings, Shelf
from assessor.tui.widgets.curve import curve
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.effect import Effect
from assessor.tui.widgets.rubric_bars import family_bars, rubric_bars
from assessor.tui.words import CONTROLS, KEY, MUTED, fitted, hanging, lines, plain, section, typed_tempo
from assessor.words import counted

_DOTS = {"own": ("●", KEY), "likely": ("○", KEY), "": ("·", MUTED)}
_MOST_DOTS = 14
_HANDS = {
    "auto": "As the file has them",
    "infer": "Worked out from the notes",
    "swap": "Swapped",
    "right": "All in the right hand",
    "left": "All in the left hand",
}


class PieceScreen(View):
    NAME, FORMAT = "library", RUBRICS
    HELP_TEXT = (
        "Each demand of the piece earns points, and their sum gives the level. A bar runs from easy to hard, "
        "and ◆ marks the typical piece of the same level. The a key shows each row: R and L are the hands, B both.",
        "The chart shows how hard each few bars are beside the rest of this piece, with the hardest numbered.",
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.pop_screen", "Back", tooltip="Back to the library"),
        Binding("t", "tempo", "Tempo", tooltip="Grade it at another tempo"),
        Binding("b", "bars", "Bars", tooltip="Grade only some bars"),
        Binding("a", "rows", "All", tooltip="Show each row of the rubric, or only its families"),
        Binding("h", "hands", "Hands", tooltip="Share the notes between the hands in another way"),
        Binding("n", "next", "Next", tooltip="What to learn after it, from this library"),
        Binding("r", "switch", "Rubric", tooltip="Grade by another rubric"),
        Binding("e", "edit", "Edit", tooltip="Edit the rubric and watch the levels move"),
        Binding("x", "export", "Report", tooltip="Save a report as a web page, text, CSV or JSON"),
    ]
    grade: Grade

    def __init__(self, shelf: Shelf, item: Item) -> None:
        super().__init__()
        self._shelf, self._item = shelf, item
        self._reading = Job(self)
        self._every_row = False

    def body(self) -> Iterable[Widget]:
        yield Static(id="answer")
        yield VerticalScroll(
            Container(Drawing(id="where"), Drawing(id="rubric"), Drawing(id="notes"), id="columns")
        )

    def rescore(self) -> None:
        assert isinstance(self._item.result, Profile)
        self.grade = grade_profile(self._item.result, self.in_use)
        view = grade_view(self.grade, controls=CONTROLS)
        heading = plain(fitted(self._item.caption, 76), "bold") + plain(f"  {self._item.name}", MUTED)
        beside = "".join(f", {words}" for words in (view.likely, view.exam) if words)
        answer = plain(view.level_text, KEY) + plain(beside) + "   " + _ladder(view)
        self.query_one("#answer", Static).update(lines(heading, answer, plain(self._facts(view), MUTED)))
        self.query_one("#where", Drawing).show(partial(self._where, view))
        self.query_one("#rubric", Drawing).show(partial(self._why, view))
        self.query_one("#notes", Drawing).show(lambda width: lines(section("Assumed", view.assumed, width)))

    def _facts(self, view: GradeView) -> str:
        hands = self._item.settings.hands
        facts = [*view.facts, view.length]
        facts += [] if hands == "auto" else [f"hands {_HANDS.get(hands, '').lower() or f'split at {hands}'}"]
        facts += [f"{counted(len(view.assumed), 'assumption')}, below"] if view.assumed else []
        return " · ".join(facts)

    def _where(self, view: GradeView, width: int) -> Content:
        return lines(
            *(
                hanging("", plain(text), width)
                for text in (*view.rules, view.reasons, view.unanswered)
                if text
            ),
            Content(),
            curve(view.curve, width, rows=3 if self.app.size.height < 34 else 6),
            hanging("", plain(view.advice), width) if view.advice else None,
            Content(),
        )

    def _why(self, view: GradeView, width: int) -> Content:
        asked = section("Limits broken", view.limits, width), section("Skills needed", view.skills, width)
        if not view.families:
            return lines(*asked)
        return lines(*asked, rubric_bars(view.rubric, width) if self._every_row else family_bars(view, width))

    def action_tempo(self) -> None:
        settings = self._item.settings
        if self.grade.profile.tempo_bpm is None:
            self.notify("This is a recording, so it is graded at the speed at which it was played.")
            return

        def convert(text: str) -> Settings:
            return settings._replace(tempo=typed_tempo(text))

        text = in_note_names(
            "Quarter notes a minute at the opening. Leave it empty for the file's own tempo."
        )
        Ask("Tempo", text, convert, value=f"{self.grade.profile.tempo_bpm:.4g}").open(self, self._reread)

    def action_bars(self) -> None:
        settings = self._item.settings
        if self.grade.profile.tempo_bpm is None:
            self.notify("This is a recording, so it has no bars to choose from.")
            return

        def convert(text: str) -> Settings:
            return settings._replace(bars=parse_bars(text) if text.strip() else None)

        text = "The bars to grade, such as 9-16. Leave it empty for the whole piece."
        Ask("Bars", text, convert, value=str(settings.bars or "")).open(self, self._reread)

    def action_rows(self) -> None:
        self._every_row = not self._every_row
        self.rescore()

    def action_hands(self) -> None:
        settings = self._item.settings

        def convert(text: str) -> Settings:
            check_options(None, text)
            return settings._replace(hands=text)

        def chosen(way: str) -> None:
            if way:
                self._reread(settings._replace(hands=way))
            else:
                text = "The right hand's lowest key. Middle C is C4."
                Ask("Split the hands", text, convert, value="C4").open(self, self._reread)

        options = [*((label, way) for way, label in _HANDS.items()), ("Split at a key…", "")]
        Choose("Hands", options, current=settings.hands if settings.hands in _HANDS else "").open(
            self, chosen
        )

    def _reread(self, settings: Settings) -> None:
        def done(measured: Profile) -> None:
            self._shelf.reread(self._item, measured, settings)
            self.rescore()

        file = self._item.result.file
        self._reading.start(lambda _: settings.profile(file), done)

    def action_next(self) -> None:
        from assessor.tui.screens.next_pieces import NextPieces

        self.app.push_screen(NextPieces(self._shelf, self._item, self.in_use))

    def action_export(self) -> None:
        read = partial(self._item.settings.profile, self.grade.file)
        self.export(Path(self._item.name).stem, grade_writers(self.grade, read))

    def effect(self, before: InUse) -> Effect:
        from assessor.tui.widgets.moved_pieces import MovedPieces

        return MovedPieces(self._shelf, before.value)


def _ladder(view: GradeView) -> Content:
    """A dot for each level: full at the piece's own, and ringed over its likely range."""
    dots = (plain(*_DOTS[standing]) for _, standing in view.ladder)
    return Content(" ").join(dots) if len(view.ladder) <= _MOST_DOTS else Content()
