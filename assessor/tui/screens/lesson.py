"""Two takes compared, or one reviewed: the verdict, why, and where."""

import threading
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from assessor.music.bars import BarRange, parse_bars, within
from assessor.music.note_values import in_note_names
from assessor.music.reading import TAKE_SUFFIXES
from assessor.reports.views.lesson import LessonView
from assessor.tui.exports import report_writers
from assessor.tui.formats import GRAMMARS, InUse
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Ask, Choose
from assessor.tui.screens.pick import Pick
from assessor.tui.screens.transcription import save_transcription
from assessor.tui.screens.view import View
from assessor.tui.takes import Heard, Takes
from assessor.tui.widgets.drawing import Drawing
from assessor.tui.widgets.effect import Effect
from assessor.tui.widgets.findings import details, opening, place_text
from assessor.tui.widgets.link import Link
from assessor.tui.widgets.rolls import Rolls
from assessor.tui.widgets.top_bar import keyed
from assessor.tui.widgets.welcome import Welcome
from assessor.tui.words import MUTED, explained, fitted, plain, typed_tempo

_ROLES = {"old": "the earlier take", "new": "the later take", "score": "the score"}
_EXAMPLE = {"old": "lesson-old.mid", "new": "lesson-new.mid", "score": "minuet-in-g.musicxml"}
_OFFERS = {
    "o": ("Choose the old take", "screen.pick('old')"),
    "n": ("Choose the new take", "screen.pick('new')"),
    "s": ("Choose the score, if you have it", "screen.pick('score')"),
    "r": ("Record a take from a MIDI keyboard", "screen.record"),
    "k": ("Judge scales and arpeggios", "screen.scales"),
    "t": ("Try an example, with a simulated pupil", "screen.examples"),
}


class LessonScreen(View):
    NAME, FORMAT = "lesson", GRAMMARS
    AUTO_FOCUS = ""
    HELP_TEXT = (
        "Choose two recordings of one piece to hear whether the new is better, or just one to review it. "
        "With the score, wrong and missed notes are known exactly and places have bar numbers. "
        "Press a to give the tempo that you asked for, and b for the bars that you set. "
        "With a MIDI keyboard, r records a new take and p plays the spot in view.",
        "The rolls are lined up so that the same music stands in the same column. The line above them is the "
        "whole piece: ✓ is a spot that was fixed, ! is still in trouble and ▼ is newly in trouble. "
        "Spots have the numbers that they have in the report, where those to practise come first.",
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "right",
            "spot(1)",
            "Spots",
            key_display="← →",
            priority=True,
            tooltip="Previous or next trouble spot",
        ),
        Binding("left", "spot(-1)", show=False, priority=True),
        Binding("full_stop", "pan(0.5)", "Scroll", key_display=", .", tooltip="Scroll the rolls"),
        Binding("comma", "pan(-0.5)", show=False),
        Binding("plus,equals_sign", "zoom(1.5)", "Zoom", key_display="+ -", tooltip="Zoom in or out"),
        Binding("minus", "zoom(0.66)", show=False),
        Binding("d", "details", "Details", tooltip="Show or hide all the advice, the reasons and measures"),
        Binding("r", "record", show=False, tooltip="Record a new take from a MIDI keyboard"),
        Binding("p", "play", show=False, tooltip="Play this spot on a MIDI keyboard"),
        Binding("m", "marks", "Marks", tooltip="Mark these takes or a class, and edit the marking rubric"),
        Binding("P", "practice", show=False, tooltip="Take a long recording of practice apart"),
        Binding("k", "scales", show=False, tooltip="Judge the scales and arpeggios in a take"),
        Binding("g", "switch", "Grammar", tooltip="Listen by another style's grammar"),
        Binding("e", "edit", "Edit", tooltip="Edit the grammar and watch the verdict move"),
        Binding("x", "export", "Report", tooltip="Save a report as a web page, text, CSV or JSON"),
        Binding("a", "tempo", show=False, tooltip="Set the tempo that you asked for"),
        Binding("b", "bars", show=False, tooltip="Set the bars that you asked for"),
        Binding("o", "pick('old')", show=False, tooltip="Choose the old take"),
        Binding("n", "pick('new')", show=False, tooltip="Choose the new take"),
        Binding("s", "pick('score')", show=False, tooltip="Choose the score"),
        Binding("w", "transcribe", show=False, tooltip="Save a sound or video take as MIDI"),
        Binding("c", "clear", show=False, tooltip="Clear a take or the score"),
        Binding("t", "examples", show=False, tooltip="Try an example, with a simulated pupil"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.files: dict[str, Path] = {}
        self.tempo: float | None = None
        self.bars: BarRange | None = None
        self.heard: Heard | None = None
        self.rolls = Rolls()
        self._takes: Takes | None = None
        self._job, self._index = Job(self), 0

    @property
    def _paths(self) -> list[Path]:
        """Of the takes, the older first."""
        return [self.files[role] for role in ("old", "new") if role in self.files]

    def body(self) -> Iterable[Widget]:
        files = (Link(plain(""), f"screen.pick('{role}')", id=role) for role in _ROLES)
        asked = (Link(plain(""), f"screen.{name}", id=name) for name in ("tempo", "bars"))
        yield Horizontal(*files, *asked, id="takes")
        music = Vertical(Drawing(id="verdict"), self.rolls, Static(id="spot", classes="detail"), id="music")
        yield Horizontal(
            music, VerticalScroll(Drawing(id="all"), id="details"), id="body", classes="results hidden"
        )
        yield Welcome(_OFFERS)

    def on_resize(self) -> None:
        asked = {
            "tempo": keyed("a", f"♩={self.tempo:g}" if self.tempo else "Tempo"),
            "bars": keyed("b", f"Bars {self.bars or ''}".strip()),
        }
        for option, text in asked.items():
            self.query_one(f"#{option}", Link).update(text)
        taken = sum(text.cell_length + 2 for text in asked.values())
        room = (self.size.width - 29 - taken - 4 * (len(_ROLES) - len(self.files))) // max(len(self.files), 1)
        for role in _ROLES:
            name = (
                plain(fitted(self.files[role].name, room, keep_end=True), "bold")
                if role in self.files
                else None
            )
            self.query_one(f"#{role}", Link).update(
                keyed(role[0], f"{role.title()}: ") + (name or plain("none", MUTED))
            )

    def open(self, files: dict[str, Path]) -> None:
        """The takes and the score, by role. The tempo and the bars are forgotten when their score goes."""
        if not files or self.files.get("score") not in (None, files.get("score")):
            self.tempo = self.bars = None
        self.files, self._takes, self._index = files, None, 0
        self._say("Listening…", "")
        self.on_resize()
        self.rescore()

    def rescore(self) -> None:
        grammar, score, known = self.in_use, self.files.get("score"), self._takes
        paths, tempo, bars = self._paths, self.tempo, self.bars

        def hear(_: threading.Event) -> tuple[Takes, Heard] | None:
            takes = known or (Takes.read(paths, score, tempo, bars) if paths else None)
            return takes and (takes, takes.hear(grammar))

        if grammar:
            self._job.start(
                hear, self._show, lambda error: self._say("✗ That cannot be judged", explained(error))
            )

    def _say(self, heading: str, text: str) -> None:
        self.heard = None
        self.welcome((heading, text))

    def _show(self, outcome: tuple[Takes, Heard] | None) -> None:
        if outcome is None:
            self._say(
                "Has my pupil improved?",
                "Choose two recordings of one piece, or one to review it alone.",
            )
            return
        self._takes, self.heard = outcome
        self.query_one("#verdict", Drawing).show(partial(self._opening, self.heard.view))
        self.query_one("#all", Drawing).show(partial(details, self.heard.view))
        self.rolls.show(self.heard)
        self._go(self._index)
        self.welcome(None)

    def _opening(self, view: LessonView, width: int) -> Content:
        return opening(view, width, with_reasons=width + 2 >= self.size.width)  # or they stand beside it

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.heard is not None or action not in ("spot", "pan", "zoom", "details", "export", "play")

    def _go(self, index: int) -> None:
        assert self.heard
        said, places = plain("No passage here needs stopping at.", MUTED), self.heard.view.places
        if places:
            self._index = index % len(places)
            place = places[self._index]
            self.rolls.centre_on(place)
            said = plain(f"{place.number} of {len(places)}  ", MUTED) + place_text(place)
        self.query_one("#spot", Static).update(said)

    def action_spot(self, step: int) -> None:
        self._go(self._index + step)

    def on_rolls_picked(self, event: Rolls.Picked) -> None:
        self._go(event.number - 1)

    def action_pan(self, windows: float) -> None:
        self.rolls.pan(windows)

    def action_zoom(self, factor: float) -> None:
        self.rolls.zoom(factor)

    def action_details(self) -> None:
        self.toggle_class("-details")
        self.query_one("#details").focus()

    def action_pick(self, role: str) -> None:
        beside = self.files.get(role) or self.files.get({"old": "new", "new": "old"}.get(role, "new"))
        Pick(f"Choose {_ROLES[role]}", beside.parent if beside else self.assess.folder, TAKE_SUFFIXES).open(
            self, lambda path: self.open(self.files | {role: path})
        )

    def action_tempo(self) -> None:
        def convert(text: str) -> tuple[float | None, BarRange | None]:
            return typed_tempo(text), self.bars

        text = in_note_names(
            "The tempo that you asked for, in quarter notes a minute. Leave it empty to go by the score."
        )
        Ask("Tempo", text, convert, value=f"{self.tempo:g}" if self.tempo else "").open(self, self._set)

    def action_bars(self) -> None:
        if "score" not in self.files:
            self.notify("Choose the score first, with s: a recording has no bar numbers.")
            return

        def convert(text: str) -> tuple[float | None, BarRange | None]:
            bars = parse_bars(text) if text else None
            if bars and self._takes and self._takes.score:
                within(self._takes.score, bars)
            return self.tempo, bars

        text = "The bars that you set, such as 9-16. Leave it empty for the whole piece."
        Ask("Bars", text, convert, value=str(self.bars or "")).open(self, self._set)

    def _set(self, asked: tuple[float | None, BarRange | None]) -> None:
        self.tempo, self.bars = asked
        self.open(self.files)

    def action_clear(self) -> None:
        options: list[tuple[str, dict[str, Path]]] = [("Everything", {})] + [
            (f"Only {_ROLES[role]}", {other: path for other, path in self.files.items() if other != role})
            for role in self.files
        ]
        Choose("Clear", options).open(self, self.open)

    def action_examples(self) -> None:
        from assessor.music.examples import FOLDER

        self.open({role: FOLDER / name for role, name in _EXAMPLE.items()})

    def action_practice(self) -> None:
        from assessor.tui.screens.practice import PracticeScreen

        self.app.push_screen(PracticeScreen(self._paths[-1:], self.files.get("score")))

    def action_marks(self) -> None:
        from assessor.tui.screens.marks import MarksScreen

        self.app.push_screen(MarksScreen(self._paths, self.files.get("score")))

    def action_scales(self) -> None:
        from assessor.tui.screens.scales import ScalesScreen

        self.app.push_screen(ScalesScreen(self.files.get("new") or self.files.get("old")))

    def action_record(self) -> None:
        from assessor.keyboard.ports import Port
        from assessor.music.examples import FOLDER
        from assessor.tui.screens.keyboard import Filing, Recorder, ask_filing, with_port

        score, latest = self.files.get("score"), self.files.get("new") or self.files.get("old")
        last = Filing.of(latest) if latest and latest.parent != FOLDER else None
        piece = last.piece if last else score.stem if score else ""

        def record(port: Port, filing: Filing) -> None:
            kept = {"score": score} if score and filing.piece == piece else {}
            kept |= {"old": latest} if latest and filing == last else {}
            Recorder(filing, port, kept.get("score")).open(
                self, lambda made: self.open(kept | {"new": made.file})
            )

        with_port(
            self,
            "input",
            lambda port: ask_filing(self, self.assess.folder, last, piece, partial(record, port)),
        )

    def action_play(self) -> None:
        from assessor.reports.views.playables import Playable, playables
        from assessor.tui.screens.keyboard import Sounding, with_port

        assert self.heard
        if not self.heard.view.places:
            self.notify("There is no trouble spot to play.")
            return
        place = self.heard.view.places[self._index]

        def sound(chosen: Playable) -> None:
            what = f"{chosen.label}, {place.where}"
            with_port(
                self, "output", lambda port: Sounding(what, chosen.clip, port).open(self, lambda _: None)
            )

        Choose(f"Play {place.where}", [(one.label, one) for one in playables(self.heard.result, place)]).open(
            self, sound
        )

    def action_transcribe(self) -> None:
        save_transcription(self, self._paths[::-1])

    def action_export(self) -> None:
        assert self.heard
        take = self._paths[-1]
        report = "progress" if len(self._paths) > 1 else "review"
        self.export(f"{take.stem}-report", report_writers(report, self.heard.result))

    def effect(self, before: InUse) -> Effect:
        from assessor.tui.widgets.moved_verdict import MovedVerdict

        return MovedVerdict(self._takes, self.heard, before.value.marking)
