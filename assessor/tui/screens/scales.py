"""The scales in the lesson's latest take, or in another."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from assessor import api
from assessor.listening.scales.expected import parse_expected
from assessor.listening.scales.results import ScalePractice
from assessor.listening.scales.spec import DEFAULT_PATTERNS, load_patterns
from assessor.music.reading import TAKE_SUFFIXES
from assessor.reports.scales import scales_text
from assessor.tui.formats import GRAMMARS
from assessor.tui.screens.dialogs import Ask
from assessor.tui.screens.pick import Pick
from assessor.tui.screens.report_view import ReportView
from assessor.tui.words import verbatim


class ScalesScreen(ReportView):
    NAME, FORMAT = "lesson", GRAMMARS
    REPORT, CANNOT = "scales", "That cannot be judged"
    OFFERS: ClassVar = {"o": ("Choose a take", "screen.pick")}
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
        self._take, self._expect = take, ""
        self._patterns: str | Path = DEFAULT_PATTERNS

    def rescore(self) -> None:
        take, expect, patterns = self._take, self._expect, self._patterns
        if take is None:
            self.welcome(("How were the scales?", "Choose a recording of scales or arpeggios."))
        else:
            self.work_out(lambda _: api.scales(take, expect=expect, patterns=patterns))

    def drawn(self, result: ScalePractice) -> Callable[[int], Content]:
        return verbatim(lambda: scales_text(result))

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
