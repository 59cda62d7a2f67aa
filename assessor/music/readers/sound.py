"""Sound and video recordings. Each is transcribed once, and is from then on a MIDI file that says how it was made."""

import os
import re
from contextlib import suppress
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from assessor.errors import InputError
from assessor.music.assumptions import Assumption
from assessor.music.notes import NOTE
from assessor.music.performance import PEDAL, Trust

if TYPE_CHECKING:
    from assessor.cache import Cache

SOUND_SUFFIXES = (
    *(".m4a", ".mp3", ".wav", ".aac", ".flac", ".ogg", ".oga", ".opus"),
    *(".aif", ".aiff", ".aifc", ".caf", ".wma", ".amr", ".qta"),
    *(".mov", ".mp4", ".m4v", ".3gp", ".3gpp", ".webm", ".mkv", ".avi", ".wmv"),
)
# Through a phone, velocity correlates 0.85 with the truth and the pedal 0.4. Keys are heard to come up well, but a
# silence that the pedal filled then passes for a gap. See docs/teachers/recording.md.
SOUND_TRUST = Trust(velocity=0.85, release=0.4, pedal=0.4, dynamics=0.4)
NO_PLAYING = "holds no piano playing that could be heard"

_RECIPE = "transcription 3"  # raise it when the same sound would give other notes
_HEARD = "Heard from a sound recording by assess, with Transkun. A = {:.1f} Hz"
_HEARD_AGAIN = re.compile(rb"Heard from a sound recording by assess\b.* A = (\d{3}\.\d) Hz")
_CONTAINERS = re.compile(
    rb"ID3|fLaC|OggS|caff|#!AMR|\x1aE\xdf\xa3|0&\xb2u|(RIFF|RF64)....(WAVE|AVI )|FORM....AIF"
    rb"|....(ftyp(?!hei|mif|avif)|moov|mdat|wide)|\xff[\xe2\xe3\xf0-\xf3\xf8-\xfb]",
    re.DOTALL,
)
_FEWEST_NOTES = 3  # fewer are a voice or a door


def is_sound(path: str | Path) -> bool:
    """Whether a file starts as audio or video does."""
    with suppress(OSError, ValueError):
        if os.path.isfile(path):  # noqa: PTH113 (it is asked of every file in a library, and Path is slow)
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                return bool(_CONTAINERS.match(file.read(16)))
    return False


def can_hear() -> bool:
    """Whether the audio extra is installed."""
    return all(map(find_spec, ("av", "onnx", "onnxruntime", "assessor_weights")))


def made_at(path: str | Path) -> datetime | None:
    """When a sound or video recording says that it was made."""
    if not (is_sound(path) and can_hear()):
        return None
    from assessor.audio.decoding import recorded_at

    return recorded_at(path)


def transcription(path: str | Path) -> bytes:
    """What is heard in a recording, as a MIDI file."""
    store, key = cache_entry(path)
    if (midi := store.get(key)) is None:
        store.put(key, midi := transcribed(path))
    if not midi:
        raise InputError(path, NO_PLAYING)
    return midi


def cache_entry(path: str | Path) -> tuple["Cache", str]:
    """Where a recording's transcription is kept."""
    import hashlib

    from assessor.cache import Cache

    store = Cache(_RECIPE)
    with Path(path).open("rb") as file:
        return store, store.key(hashlib.file_digest(file, "sha256").digest())


def transcribed(path: str | Path, threads: int | None = None) -> bytes:
    """A new transcription, which is empty if no piano was heard."""
    if not can_hear():
        from assessor.extras import how_to_install

        raise InputError(
            path, f"is a sound recording, which needs the audio extra; {how_to_install('audio')}"
        )
    from assessor.audio.network import SUSTAIN
    from assessor.audio.transcriber import transcribe
    from assessor.music.readers.tuning import semitone_flat
    from assessor.music.writing import midi_bytes

    heard, cents = transcribe(path, threads=threads)
    keys, presses = heard[heard["key"] > 0], heard[heard["key"] == SUSTAIN]
    if len(keys) < _FEWEST_NOTES:
        return b""
    notes, pedal = np.zeros(len(keys), NOTE), np.zeros((len(presses), 2), PEDAL)
    notes["onset_seconds"], notes["duration_seconds"] = keys["start"], keys["end"] - keys["start"]
    notes["pitch"], notes["velocity"] = keys["key"], keys["velocity"]
    if semitone_flat(notes, cents):
        notes["pitch"], cents = notes["pitch"] + 1, cents - 100
    pedal["time_seconds"], pedal["depth"] = np.column_stack([presses["start"], presses["end"]]), (127, 0)
    return midi_bytes(notes, pedal=pedal.ravel(), remark=_HEARD.format(440 * 2 ** (cents / 1200)))


def heard_from_sound(texts: list[bytes], pitch: np.ndarray) -> list[Assumption]:
    """What to say of a MIDI file with these text events: nothing, unless it is a transcription."""
    found = next(filter(None, map(_HEARD_AGAIN.match, texts)), None)
    if found is None:
        return []
    from assessor.music.readers.tuning import tuning_assumptions

    fact = (
        "The notes were heard from sound, which shows loudness roughly, and legato and pedal hardly at all."
    )
    return [Assumption("from_sound", fact), *tuning_assumptions(pitch, max(float(found[1]), 1))]
