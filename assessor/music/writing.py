"""Writing notes as a Standard MIDI File."""

import io

import mido
import numpy as np

from assessor.music.notes import LEFT, RIGHT

TICKS_PER_BEAT = 960
RECORDING_BPM = 125  # makes a tick half a millisecond
PLAIN_VELOCITY = 64


def midi_bytes(
    notes: np.ndarray,
    *,
    pedal: np.ndarray | None = None,
    one_track: bool = True,
    tempo_bpm: float | None = None,
    metre: tuple[int, int] = (4, 4),
    title: str = "",
    remark: str = "",
) -> bytes:
    """A MIDI file that sounds the notes at their times in seconds.

    With `one_track` the hands are mixed, as a piano records them; otherwise each has a named track.
    Give a score's steady `tempo_bpm` to put its notes on the beats, so that it reads back with bars.
    """
    bpm = tempo_bpm or RECORDING_BPM
    ticks_per_second = TICKS_PER_BEAT * bpm / 60
    heading = [
        mido.MetaMessage("track_name", name=title),
        mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(bpm)),
        mido.MetaMessage("time_signature", numerator=metre[0], denominator=metre[1]),
    ]
    heading += [mido.MetaMessage("text", text=remark)] if remark else []
    if one_track:
        tracks = [heading + timed_messages(notes, pedal, ticks_per_second)]
    else:
        tracks = [heading]
        for hand, name, own_pedal in ((RIGHT, "Right hand", pedal), (LEFT, "Left hand", None)):
            played = timed_messages(notes[notes["hand"] == hand], own_pedal, ticks_per_second)
            tracks.append([mido.MetaMessage("track_name", name=name), *played])
    file = mido.MidiFile(type=0 if one_track else 1, ticks_per_beat=TICKS_PER_BEAT, charset="utf-8")
    file.tracks.extend(map(mido.MidiTrack, tracks))
    out = io.BytesIO()
    file.save(file=out)
    return out.getvalue()


def timed_messages(
    notes: np.ndarray, pedal: np.ndarray | None, ticks_per_second: float
) -> list[mido.Message]:
    events = []  # tick, rank within the tick, bytes
    for onset, duration, pitch, velocity in notes[
        ["onset_seconds", "duration_seconds", "pitch", "velocity"]
    ].tolist():
        on, off = round(onset * ticks_per_second), round((onset + duration) * ticks_per_second)
        events.append((on, 1, [0x90, pitch, velocity or PLAIN_VELOCITY]))
        events.append((off, 0 if off > on else 1, [0x80, pitch, 0]))
    for seconds, depth in [] if pedal is None else pedal.tolist():
        events.append((round(seconds * ticks_per_second), 2, [0xB0, 64, depth]))
    events.sort(key=lambda event: event[:2])
    ticks = np.diff([tick for tick, _, _ in events], prepend=0).tolist()
    return [
        mido.Message.from_bytes(data, time=delta) for delta, (_, _, data) in zip(ticks, events, strict=True)
    ]
