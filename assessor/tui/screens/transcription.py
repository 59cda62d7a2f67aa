"""`assess transcribe`, from the UI."""

from pathlib import Path

from assessor import api
from assessor.music.readers.sound import is_sound
from assessor.reports.text import printable
from assessor.specs.saving import MIDI
from assessor.tui.jobs import Job
from assessor.tui.screens.dialogs import Choose
from assessor.tui.screens.full_screen import FullScreen


def save_transcription(screen: FullScreen, takes: list[Path]) -> None:
    """Ask which of the takes, if several are sound, and where its MIDI should go."""

    def ask(take: Path) -> None:
        def write(path: Path, overwrite: bool) -> None:
            Job(screen.app).start(
                lambda _: api.transcribe(take, path, overwrite=overwrite),
                lambda _: screen.app.notify(printable(f"Saved {path.name}"), markup=False),
            )

        screen.ask_destination(take.stem, {".mid": MIDI}, write, takes)

    match list(filter(is_sound, takes)):
        case []:
            screen.notify("Choose a sound or video recording as a take first, with n.")
        case [take]:
            ask(take)
        case several:
            Choose("Save as MIDI", [(take.name, take) for take in several]).open(screen, ask)
