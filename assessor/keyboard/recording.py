"""Recording a take from a port into a new file."""

import os
import threading
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import Literal, NamedTuple

import mido

from assessor.errors import InputError, OptionError
from assessor.keyboard.ports import Port
from assessor.keyboard.tape import Tape
from assessor.music import limits
from assessor.music.alignment import align
from assessor.music.performance import Performance
from assessor.music.reading import read_bytes
from assessor.specs.saving import MIDI, OWN, check_writable, save

SILENCE_SECONDS = 10.0

_SAVE_EVERY_SECONDS = 0.25
_FOLLOWED_STRIKES = 120  # enough to tell a theme's return from its first time
_FEWEST_FOLLOWED = 4

Ending = Literal["asked", "silence", "unplugged", "limit"]


class Playing(NamedTuple):
    """How a take stands."""

    notes: int
    seconds: float
    bar: str | None  # where in the score the playing is


class Recording(NamedTuple):
    file: Path
    notes: int
    seconds: float
    ended: Ending


def check_new(path: Path, silence_seconds: float = SILENCE_SECONDS) -> None:
    """Refuse before anyone plays."""
    if not silence_seconds > 0:
        raise OptionError("silence", f"takes a number of seconds above 0, not {silence_seconds:g}")
    if os.path.lexists(path):
        raise InputError(path, "already exists, and a take is never replaced; choose another name")
    check_writable(path, MIDI, overwrite=False)


def record(
    path: Path,
    port: Port,
    *,
    score: Performance | None = None,
    silence_seconds: float = SILENCE_SECONDS,
    stop: threading.Event | None = None,
    show: Callable[[Playing], object] | None = None,
) -> Recording:
    """Record until `stop` is set, the playing ends or the keyboard goes. The file is kept up to date."""
    arrivals: SimpleQueue[tuple[mido.Message, float]] = SimpleQueue()
    take, stop = _TakeFile(path), stop or threading.Event()
    tape, playing = take.tape, Playing(0, 0.0, None)
    ended: Ending | None = None
    with port.opened(callback=lambda message: arrivals.put((message, time.perf_counter()))) as (
        _,
        plugged_in,
    ):
        try:
            while not ended:
                if show:
                    bar = _bar(tape, score) if score and tape.strikes > playing.notes else None
                    show(playing := Playing(tape.strikes, tape.seconds, bar or playing.bar))
                asked = stop.wait(_SAVE_EVERY_SECONDS)
                take.catch_up(arrivals)
                ended = "asked" if asked else _ending(tape, plugged_in(), silence_seconds)
        finally:
            take.catch_up(arrivals, closing=True)
    if not tape.strikes:
        cause = "the keyboard was unplugged" if ended == "unplugged" else "nothing was played"
        raise InputError(path, f"was not written: {cause}")
    return Recording(take.path, tape.strikes, tape.seconds, ended)


def _ending(tape: Tape, plugged_in: bool, silence_seconds: float) -> Ending | None:
    if not plugged_in:
        return "unplugged"
    if tape.last_key_at is not None and time.perf_counter() - tape.last_key_at > silence_seconds:
        return "silence"
    # Short of what a file may hold, so that the take can still be read.
    if tape.strikes > 0.99 * limits.NOTES or tape.seconds > 0.99 * limits.HOURS * 3600:
        return "limit"
    return None


def _bar(tape: Tape, score: Performance) -> str | None:
    if tape.strikes < _FEWEST_FOLLOWED:
        return None
    try:
        found = align(read_bytes(tape.midi(last_strikes=_FOLLOWED_STRIKES), "", hands="C4"), score)
    except InputError:  # as when only a drum track has sounded
        return None
    return score.bar_label(found.pairs[-1, 1]) if len(found.pairs) and found.same_piece else None


class _TakeFile:
    """A tape on disk, from its first note on."""

    def __init__(self, path: Path) -> None:
        self.path, self.tape, self._saved = path, Tape(), b""

    def catch_up(self, arrivals: SimpleQueue[tuple[mido.Message, float]], *, closing: bool = False) -> None:
        for _ in range(arrivals.qsize()):
            self.tape.add(*arrivals.get())
        if closing:
            self.tape.release(time.perf_counter())
        if self.tape.strikes and (midi := self.tape.midi()) != self._saved:
            self.path = self.path if self._saved else _claim(self.path)
            save(self.path, midi, OWN, overwrite=True)
            self._saved = midi


def _claim(path: Path) -> Path:
    """Make the file, under a numbered name if another has taken its own."""
    numbers, free = count(2), path
    while True:
        try:
            free.touch(exist_ok=False)
        except FileExistsError:
            free = path.with_stem(f"{path.stem} ({next(numbers)})")
        else:
            return free
