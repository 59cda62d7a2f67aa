"""Playing a score or a take on a port."""

import threading
import time

import mido

from assessor.errors import InputError
from assessor.keyboard.ports import Port
from assessor.music.clips import Clip
from assessor.music.readers.midi_events import SUSTAIN
from assessor.music.writing import timed_messages

_TICKS_PER_SECOND = 1000
_LOOK_EVERY_SECONDS = 1.0  # for a keyboard that has gone
_DRAIN_SECONDS = 0.1  # a port that closes drops what it has not yet sent


def play(clip: Clip, port: Port, stop: threading.Event | None = None) -> None:
    """Play to the end, or until `stop` is set. However it ends, no key or pedal is left down."""
    stop, held = stop or threading.Event(), set[int]()
    with port.opened() as (output, plugged_in):
        looked = due = time.perf_counter()
        try:
            for message in timed_messages(clip.notes, clip.pedal, _TICKS_PER_SECOND):
                due += message.time / _TICKS_PER_SECOND
                if due - looked > _LOOK_EVERY_SECONDS and message.time:
                    looked = due
                    if not plugged_in():
                        raise InputError(port.name, "was unplugged")
                if stop.wait(max(due - time.perf_counter(), 0)):
                    break
                output.send(message)
                if message.type.startswith("note"):
                    (held.add if message.type == "note_on" else held.discard)(message.note)
        finally:
            for note in held:
                output.send(mido.Message("note_off", note=note))
            output.send(mido.Message("control_change", control=SUSTAIN, value=0))
            time.sleep(_DRAIN_SECONDS)
