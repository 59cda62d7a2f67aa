"""A take while it is being played: a MIDI file that is whole at every moment."""

import struct

import mido
from mido.midifiles.meta import encode_variable_int

from assessor.music.writing import RECORDING_BPM, TICKS_PER_BEAT

_TICKS_PER_SECOND = TICKS_PER_BEAT * RECORDING_BPM / 60
_KEPT = ("note_on", "note_off", "control_change", "program_change")
_TEMPO = bytes([0, *mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(RECORDING_BPM)).bytes()])
_END = bytes([0, *mido.MetaMessage("end_of_track").bytes()])


class Tape:
    """It starts at the first note. A pedal that went down before then is down at the start."""

    def __init__(self) -> None:
        self.strikes = 0
        self.seconds = 0.0  # from the first note to the latest message
        self.last_key_at: float | None = None  # when one last went down or came up, on the caller's clock
        self._first_at: float | None = None
        self._events: list[bytes] = []  # each is encoded once, so that a long take is as quick to save
        self._strike_events: list[int] = []
        self._held: set[tuple[int, int]] = set()

    def add(self, message: mido.Message, at: float) -> None:
        if message.type not in _KEPT:
            return
        if message.type == "note_on" and message.velocity:
            self._first_at = at if self._first_at is None else self._first_at
            self._held.add((message.channel, message.note))
            self._strike_events.append(len(self._events))
            self.strikes += 1
        elif message.type.startswith("note"):
            self._held.discard((message.channel, message.note))
        if message.type.startswith("note") and self.strikes:
            self.last_key_at = at
        before, self.seconds = self.seconds, 0.0 if self._first_at is None else at - self._first_at
        ticks = round(self.seconds * _TICKS_PER_SECOND) - round(before * _TICKS_PER_SECOND)
        self._events.append(bytes([*encode_variable_int(ticks), *message.bytes()]))

    def release(self, at: float) -> None:
        """Let go of the keys that are still down."""
        for channel, note in sorted(self._held):
            self.add(mido.Message("note_off", channel=channel, note=note), at)

    def midi(self, *, last_strikes: int | None = None) -> bytes:
        """The whole take, or only its end."""
        first = self._strike_events[-last_strikes:][0] if last_strikes else 0
        track = b"".join([_TEMPO, *self._events[first:], _END])
        return struct.pack(">4sL3H4sL", b"MThd", 6, 0, 1, TICKS_PER_BEAT, b"MTrk", len(track)) + track
