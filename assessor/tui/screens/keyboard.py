"""Recording a take and playing a passage, from the lesson."""

import re
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from textual.events import Key
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from assessor.errors import AssessError
from assessor.keyboard.playing import play
from assessor.keyboard.ports import Direction, Port, choose, ports
from assessor.keyboard.recording import SILENCE_SECONDS, Playing, Recording, record
from assessor.music.clips import Clip
from assessor.music.reading import read
from assessor.reports.views.recording import invitation, playing_line
from assessor.studio.date_names import find_date
from assessor.tui.guard import report
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Ask, Choose, Dialog
from assessor.tui.words import plain


class Filing(NamedTuple):
    """Where a take goes: in its pupil's folder, under its piece's name and the time."""

    folder: Path
    piece: str

    @classmethod
    def of(cls, take: Path) -> "Filing":
        dated = find_date(take.stem, date.today())
        name = dated.rest if dated and not dated.doubtful else take.stem
        return cls(take.parent, " ".join(name.split()).strip(" _-.,"))

    def path(self) -> Path:
        self.folder.mkdir(exist_ok=True)
        return self.folder / f"{self.piece} {datetime.now():%Y-%m-%d_%H-%M-%S}.mid"


def with_port(on: Widget, direction: Direction, then: Callable[[Port], object]) -> None:
    """Act on the only keyboard, or on the one that the user chooses."""
    keyboards = [port for port in ports(direction) if port.is_keyboard]
    if len(keyboards) > 1:
        Choose("Which keyboard?", [(port.name, port) for port in keyboards]).open(on, then)
    else:
        then(keyboards[0] if keyboards else choose(direction))


def ask_filing(
    on: Widget, studio: Path, last: Filing | None, piece: str, then: Callable[[Filing], object]
) -> None:
    """`last` is offered again. Any other pupil has a folder in `studio`, or beside the last pupil's."""
    home = last.folder.parent if last and last.folder != studio and studio in last.folder.parents else studio

    def folder(text: str) -> Path:
        known = [*([last.folder] if last else []), studio, *(one for one in home.iterdir() if one.is_dir())]
        name = _file_name(text)
        return next((one for one in known if one.resolve().name.casefold() == name.casefold()), home / name)

    def ask_piece(chosen: Path) -> None:
        question = Ask("Record", "Which piece?", lambda text: Filing(chosen, _file_name(text)), value=piece)
        question.open(on, then)

    pupil = last.folder.resolve().name if last else ""
    Ask("Record", "Who is playing? The take goes in their folder.", folder, value=pupil).open(on, ask_piece)


def _file_name(text: str) -> str:
    name = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", text).split())[:60].strip(". ")
    if not name:
        raise AssessError("Type a name.")
    return name


class AtTheKeyboard(Dialog[Recording]):
    """Stands while a port is in use."""

    KEYS = "Any key stops"

    class Said(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def __init__(self, heading: str, text: str) -> None:
        super().__init__(heading)
        self._text, self.stop = text, threading.Event()

    def body(self) -> list[Widget]:
        return [Static(plain(self._text)), Static(id="state")]

    def work(self) -> Recording | None:
        raise NotImplementedError

    def on_mount(self) -> None:
        Job(self).start(lambda _: self.work(), self.answer, self._failed)

    def _failed(self, error: Exception) -> None:
        report(self, error)
        self.answer(None)

    def on_at_the_keyboard_said(self, said: Said) -> None:
        self.query_one("#state", Static).update(plain(said.text, "bold"))

    def on_key(self, event: Key) -> None:
        event.prevent_default().stop()
        self.stop.set()

    def action_cancel(self) -> None:
        self.stop.set()

    def on_unmount(self) -> None:
        self.stop.set()


class Recorder(AtTheKeyboard):
    def __init__(self, filing: Filing, port: Port, score: Path | None) -> None:
        super().__init__(f"Recording {filing.piece}", invitation(SILENCE_SECONDS))
        self._filing, self._port, self._score = filing, port, score

    def work(self) -> Recording:
        score = read(self._score) if self._score else None
        new_pupil = not self._filing.folder.exists()
        try:
            return record(self._filing.path(), self._port, score=score, stop=self.stop, show=self._show)
        finally:
            with suppress(OSError):  # it stays if it holds a take
                if new_pupil:
                    self._filing.folder.rmdir()

    def _show(self, playing: Playing) -> None:
        self.post_message(self.Said(playing_line(playing)))


class Sounding(AtTheKeyboard):
    def __init__(self, what: str, clip: Clip, port: Port) -> None:
        super().__init__("Playing", what)
        self._clip, self._port = clip, port

    def work(self) -> None:
        play(self._clip, self._port, self.stop)
