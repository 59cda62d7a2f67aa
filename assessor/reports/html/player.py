"""A page's play buttons: the recording's own sound where there is any, and else notes for a small synthesiser."""

import json
from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from assessor.errors import InputError
from assessor.listening.results import Progress, Review
from assessor.music.readers.sound import can_hear, is_sound
from assessor.music.writing import PLAIN_VELOCITY
from assessor.reports.views.places import Place
from assessor.reports.views.playables import Playable, playables


class Button(NamedTuple):
    label: str
    sound: str = ""  # MP3, in base 64
    notes: str = ""  # JSON rows of onset and length in milliseconds, pitch and velocity


class Player(NamedTuple):
    buttons: dict[int, list[Button]]  # by the place's number
    script: Markup
    digest: str  # by which the page's policy lets this script run, and no other

    @property
    def holds_sound(self) -> bool:
        return any(button.sound for some in self.buttons.values() for button in some)


def player(result: Progress | Review, places: Iterable[Place]) -> Player | None:
    buttons = {place.number: list(map(_button, playables(result, place))) for place in places}
    if not buttons:
        return None
    script = files(__package__).joinpath("templates/player.js").read_text(encoding="utf-8")
    return Player(buttons, Markup(script), b64encode(sha256(script.encode()).digest()).decode())


def _button(playable: Playable) -> Button:
    file, notes = playable.music.file, playable.clip.notes
    if is_sound(file) and can_hear():
        from assessor.audio.decoding import excerpt

        with suppress(InputError):  # the notes stand in for a file that has gone bad since
            return Button(playable.label, b64encode(excerpt(file, playable.start, playable.end)).decode())
    times = 1000 * notes["onset_seconds"], 1000 * playable.clip.sounding_seconds
    rows = np.column_stack(
        [*times, notes["pitch"], np.where(notes["velocity"], notes["velocity"], PLAIN_VELOCITY)]
    )
    return Button(playable.label, notes=json.dumps(rows.astype(int).tolist(), separators=(",", ":")))
