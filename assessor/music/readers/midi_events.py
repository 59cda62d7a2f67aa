"""The bytes of a Standard MIDI File as strikes, pedalling and meta events, timed in ticks.

Recorders and editors bend the standard in many ways, so this keeps whatever is complete and says what
it passed over.
"""

import re
from dataclasses import dataclass, field

from assessor.music import limits
from assessor.music.assumptions import Assumption
from assessor.music.limits import Unreadable
from assessor.words import counted

SUSTAIN, SOFT = 64, 67  # the pedals' controllers

_BANK = 0
_PEDALS = (SUSTAIN, SOFT)
_SILENCERS = (120, 123)  # all sound off, all notes off
_SYSTEM_DATA_BYTES = {0xF1: 1, 0xF2: 2, 0xF3: 1}
_END_OF_TRACK = b"\xff\x2f\x00"
_MOST_MISSING_BYTES = 8  # the end-of-track event and a last release
_CHUNK_NAME = re.compile(rb"[ -~]{4}")


@dataclass
class Track:
    strikes: list[list[int]] = field(default_factory=list)  # on tick, off tick, channel, pitch, velocity
    pedal: list[tuple[int, int, int, int]] = field(default_factory=list)  # tick, channel, depth, controller
    metas: list[tuple[int, int, bytes]] = field(default_factory=list)  # tick, type, data
    programs: list[tuple[int, int, int]] = field(default_factory=list)  # tick, channel, program
    banks: list[tuple[int, int, int]] = field(default_factory=list)  # tick, channel, bank
    unreleased: int = 0  # keys still down at the end
    restruck: int = 0  # keys struck again without ever being released
    clamped: int = 0
    broken: bool = False
    end_tick: int = 0


@dataclass
class MidiFile:
    kind: int  # 0, 1 or 2
    division: int
    tracks: list[Track]
    assumptions: list[Assumption]


def decode(data: bytes) -> MidiFile:
    """Decode a file that holds an MThd header, whatever wraps it."""
    limits.check_size(len(data), "MIDI")
    start = data.find(b"MThd")
    if len(data) < start + 14:
        raise Unreadable("is cut off inside its MIDI header")
    kind, promised, division = (int.from_bytes(data[start + at : start + at + 2]) for at in (8, 10, 12))
    chunks, assumptions = _track_chunks(data, start + 14)
    if not chunks:
        raise Unreadable("is cut off or damaged: it has no MIDI tracks")
    tracks, room = [], limits.NOTES
    for chunk in chunks:
        tracks.append(_track(chunk, room))
        room -= len(tracks[-1].strikes)
    if len(tracks) < promised:
        assumptions.append(
            Assumption(
                "damaged_file", f"The file promises {counted(promised, 'track')} but holds {len(tracks)}."
            )
        )
    if any(track.broken for track in tracks):
        assumptions.append(
            Assumption(
                "damaged_file", "A track breaks off in the middle of an event; what came before was kept."
            )
        )
    if clamped := sum(track.clamped for track in tracks):
        assumptions.append(
            Assumption("damaged_file", f"Took {counted(clamped, 'MIDI value')} above 127 as 127.")
        )
    if unreleased := sum(track.unreleased for track in tracks):
        assumptions.append(
            Assumption(
                "unreleased_notes", f"Ended {counted(unreleased, 'unreleased note')} at the end of the track."
            )
        )
    if restruck := sum(track.restruck for track in tracks):
        assumptions.append(
            Assumption(
                "unreleased_notes",
                f"Ended {counted(restruck, 'unreleased note')} where the key was struck again.",
            )
        )
    return MidiFile(kind, division, tracks, assumptions)


def _track_chunks(data: bytes, at: int) -> tuple[list[bytes], list[Assumption]]:
    chunks: list[bytes] = []
    damage = {}
    while at + 8 <= len(data) and len(chunks) <= 0xFFFF:
        end = at + 8 + int.from_bytes(data[at + 4 : at + 8])
        if data.startswith(b"MTrk", at):
            sound = data.startswith(b"MTrk", end)
            if not sound and (following := data.find(_END_OF_TRACK + b"MTrk", at, end + 7)) >= 0:
                end = following + 3  # the stated length runs into the next track
            elif end == at + 8 and not _CHUNK_NAME.match(data, end):
                end = len(data)  # a recorder stopped before it could fill in the length
            if end > len(data):
                if end - len(data) > _MOST_MISSING_BYTES and _END_OF_TRACK not in data[-8:]:
                    raise Unreadable(f"is cut off: {end - len(data):,} bytes of its last track are missing")
                damage["The file is cut off at its very end; every complete event was kept."] = True
            chunks.append(data[at + 8 : end])
            at = end
        elif _CHUNK_NAME.match(data, at) and data.startswith(b"MTrk", end):
            at = end
        elif (following := data.find(b"MTrk", at)) >= 0:
            if not _CHUNK_NAME.match(data, at):
                damage["Stray bytes between the tracks were skipped."] = True
            at = following
        else:
            break
    return chunks, [Assumption("damaged_file", fact) for fact in damage]


def _track(data: bytes, room: int) -> Track:
    track = Track()
    strikes, pedal = track.strikes, track.pedal
    latest: dict[int, list[int]] = {}  # each key's last strike; its off tick is -1 while it is held
    owed: dict[int, int] = {}  # releases still to come for strikes that a new strike cut short
    silenced = [0] * 16  # by channel, how many strikes came before its last "all notes off"
    at = tick = running = 0
    size = len(data)
    try:
        while at < size:
            delta = data[at]
            at += 1
            if delta > 127:
                if data[at] < 128:  # nearly all longer delays take two bytes
                    delta, at = (delta & 127) << 7 | data[at], at + 1
                else:
                    delta, at = _quantity(data, at - 1)
            tick += delta
            status = data[at]
            if status < 0x80:
                status = running
            elif status < 0xF0:
                running = status
                at += 1
            else:
                at += 1
                if status == 0xFF:
                    kind = data[at]
                    if kind == 0x2F:
                        break
                    length, at = _quantity(data, at + 1)
                    track.metas.append((tick, kind, data[at : at + length]))
                elif status in (0xF0, 0xF7):
                    length, at = _quantity(data, at)
                else:
                    length = _SYSTEM_DATA_BYTES.get(status, 0)
                at += length
                continue
            if 0xC0 <= status < 0xE0:
                if status < 0xD0:
                    track.programs.append((tick, status & 15, data[at] & 127))
                at += 1
                continue
            first, second = data[at], data[at + 1]
            at += 2
            if second > 127:
                second = 127
                track.clamped += 1
            if status >= 0xA0:
                if status & 0xF0 != 0xB0:
                    continue
                if first in _PEDALS:
                    pedal.append((tick, status & 15, second, first))
                elif first == _BANK:
                    track.banks.append((tick, status & 15, second))
                elif first in _SILENCERS:
                    for strike in strikes[silenced[status & 15] :]:
                        if strike[1] < 0 and strike[2] == status & 15 and strike[0] < tick:
                            strike[1] = tick
                    silenced[status & 15] = len(strikes)
                continue
            if not status or first > 127:
                raise IndexError
            channel = status & 15
            key = channel << 7 | first
            last = latest.get(key)
            if status >= 0x90 and second:
                if last is not None and last[1] < 0:
                    last[1] = tick
                    if last[0] < tick:
                        track.restruck += 1
                    owed[key] = 1 if last[0] < tick else 2
                elif owed:
                    owed.pop(key, None)
                latest[key] = strike = [tick, -1, channel, first, second]
                strikes.append(strike)
                if (room := room - 1) < 0:
                    limits.check_notes(limits.NOTES + 1)
            elif last is not None:
                if key in owed and (last[1] >= 0 or last[0] == tick):
                    # The older strike's release: at once if it was only written late, or after the
                    # newer one's if two voices overlapped on this key.
                    track.restruck -= owed.pop(key) == 1
                    if last[1] >= 0:
                        last[1] = tick
                elif last[1] < 0:
                    last[1] = tick
    except IndexError:
        track.broken = True
    except MemoryError:
        strikes.clear()  # Python 3.11 spins for ever if it has no memory left to unwind with
        pedal.clear()
        raise
    track.broken |= at > size
    track.end_tick = tick
    for strike in latest.values():
        if strike[1] < 0:
            strike[1] = tick
            track.unreleased += strike[2] != 9  # drums need no release
    return track


def _quantity(data: bytes, at: int) -> tuple[int, int]:
    """A variable-length number of up to four bytes, and the position after it."""
    value = 0
    for index in range(at, at + 4):
        value = value << 7 | data[index] & 127
        if data[index] < 128:
            return value, index + 1
    raise IndexError
