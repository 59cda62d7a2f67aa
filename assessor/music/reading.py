"""Reading any music file. The format is told from the content, never from the name."""

import os
import stat
from pathlib import Path

from assessor.errors import InputError, OptionError
from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.performance import Performance
from assessor.music.readers.formats import is_midi, written_score
from assessor.music.readers.sound import SOUND_SUFFIXES, is_sound, transcription
from assessor.music.rendering.staves import split_key

SUFFIXES = (
    ".mid",
    ".midi",
    ".kar",
    ".rmi",
    ".smf",
    ".musicxml",
    ".xml",
    ".mxl",
    ".mscz",
    ".mscx",
    ".krn",
    ".abc",
    ".mei",
)
TAKE_SUFFIXES = (*SUFFIXES, *SOUND_SUFFIXES)  # for folders of takes: a shelf of scores is never transcribed

_TOO_LARGE = f"is larger than the limit of {limits.FILE_BYTES // limits.MIB} MiB"


def read(path: str | Path, *, tempo: float | None = None, hands: str = "auto") -> Performance:
    """Read a MIDI, MusicXML, MuseScore, Humdrum kern, ABC or MEI file, or a sound or video recording.

    `tempo` sets a score's opening tempo in quarter notes a minute, and later changes scale with it.
    `hands` is auto, infer, swap, right, left, or the right hand's lowest key, such as C4.
    """
    check_options(tempo, hands)
    return read_bytes(load_bytes(path), str(path), tempo=tempo, hands=hands)


def read_bytes(data: bytes, name: str, *, tempo: float | None = None, hands: str = "auto") -> Performance:
    """Read a file's content as `read` does. `name` is only for messages and `Performance.file`."""
    check_options(tempo, hands)
    try:
        return _performance(data, name, tempo, hands)
    except Unreadable as refusal:
        raise InputError(name, str(refusal)) from None


def load_bytes(path: str | Path) -> bytes:
    """The content of an ordinary file within the size limit, or for sound and video, the MIDI heard in it."""
    if is_sound(path):
        return transcription(path)
    try:
        status = os.stat(path)  # noqa: PTH116 (Path("") would be the working folder)
        if stat.S_ISDIR(status.st_mode):
            raise InputError(path, "is a folder, not a music file")
        if not stat.S_ISREG(status.st_mode):
            raise InputError(path, "is a pipe or a device, not a music file")
        if status.st_size > limits.FILE_BYTES:
            raise InputError(path, _TOO_LARGE)
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (a buffer only slows one whole read)
            return file.readall()
    except (FileNotFoundError, ValueError):
        raise InputError(path, "no such file") from None
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}") from None


def check_options(tempo: float | None, hands: str) -> None:
    """Refuse reading options that no file could satisfy."""
    if tempo is not None and not limits.SLOWEST_BPM <= tempo <= limits.FASTEST_BPM:
        raise OptionError(
            "tempo", f"takes {limits.SLOWEST_BPM} to {limits.FASTEST_BPM} beats a minute, not {tempo:g}"
        )
    split_key(hands)


def _performance(data: bytes, name: str, tempo: float | None, hands: str) -> Performance:
    if len(data) > limits.FILE_BYTES:
        raise Unreadable(_TOO_LARGE)
    if not data or data.isspace():
        raise Unreadable("is empty")
    if is_midi(data):
        from assessor.music.readers.midi import read_midi

        return read_midi(data, name, tempo, hands)
    from assessor.music.rendering.render import render

    return render(written_score(data, name), tempo=tempo, hands=hands)
