"""The scales in the lesson's latest take, or in another."""

from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget

from assessor import api
from assessor.listening.scales.expected import parse_expected
from assessor.listening.scales.results import ScalePractice
from assessor.listening.scales.spec import DEFAULT_PATTERNS, load_patterns
from assessor.music.reading import TAKE_SUFFIXES
from assessor.reports.scales import scales_csv, scales_data, scales_text
from assessor.reports.text import json_text
from assessor.tui.formats import GRAMMARS
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Ask
from assessor.tui.screens.pick import Pick
from assessor.tui.screens.view import View
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.welcome import Welcome
from assessor.tui.words import explained, lines, plain


class ScalesScreen(View):
    NAME, FORMAT = "lesson", GRAMMARS
    HELP_TEXT = (
        "Scales, arpeggios and broken chords are recognised without a score, however many the take holds. "
        "Press a to say which you asked for.",
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.pop_screen", "Back"),
        Binding("o", "pick", "Take", tooltip="Choose a take"),
        Binding("a", "expect", "Asked for", tooltip="Name the scales that you asked for"),
        Binding("p", "patterns", "Patterns", tooltip="Choose a YAML file of your own patterns"),
        Binding("x", "export", "Report", tooltip="Save a report as a web page, text, CSV or JSON"),
    ]

    def __init__(self, take: Path | None) -> None:
        super().__init__()
        self._take, self._expect, self._job = take, "", Job(self)
        self._patterns: str | Path = DEFAULT_PATTERNS
        self.practice: ScalePractice | None = None

    def body(self) -> Iterable[Widget]:
        yield VerticalScroll(Drawing(id="scales"), classes="results hidden")
        yield Welcome({"o": ("Choose a take", "screen.pick")})

    def rescore(self) -> None:
        take, expect, patterns = self._take, self._expect, self._patterns
        if take is None:
            self.welcome(("How were the scales?", "Choose a recording of scales or arpeggios."))
        else:
            self._job.start(
                lambda _: api.scales(take, expect=expect, patterns=patterns), self._show, self._failed
            )

    def _failed(self, error: Exception) -> None:
        self.practice = None
        self.welcome(("✗ That cannot be judged", explained(error)))

    def _show(self, practice: ScalePractice) -> None:
        self.practice = practice
        text = lines(*map(plain, scales_text(practice).split("\n")))
        self.query_one("#scales", Drawing).show(lambda width: text)
        self.welcome(None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "export" or self.practice is not None

    def action_pick(self) -> None:
        def chosen(take: Path) -> None:
            self._take = take
            self.rescore()

        Pick("Choose a take", self.assess.folder, TAKE_SUFFIXES).open(self, chosen)

    def action_patterns(self) -> None:
        def chosen(patterns: Path) -> None:
            self._patterns = patterns
            self.rescore()

        Pick("Choose your patterns", self.assess.folder, (".yaml", ".yml")).open(self, chosen)

    def action_expect(self) -> None:
        def checked(text: str) -> str:
            parse_expected(text, load_patterns(self._patterns))
            return text

        def chosen(text: str) -> None:
            self._expect = text
            self.rescore()

        hint = "Such as Bb major, F# minor arpeggio. Leave it empty for any."
        Ask("What was asked for", hint, checked, value=self._expect).open(self, chosen)

    def action_export(self) -> None:
        from assessor.reports.html.scales import scales_page

        practice = self.practice
        assert practice
        writers = {
            ".html": lambda: scales_page(practice),
            ".txt": lambda: scales_text(practice),
            ".csv": lambda: scales_csv(practice),
            ".json": lambda: json_text(scales_data(practice)),
        }
        self.export("scales", writers)
