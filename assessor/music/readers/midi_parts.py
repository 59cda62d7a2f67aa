"""Which tracks and channels of a MIDI file are the pianist's."""

from itertools import chain

import numpy as np

from assessor.music import limits
from assessor.music.assumptions import Assumption
from assessor.music.limits import Unreadable
from assessor.music.readers.instruments import family, names_other_instrument
from assessor.music.readers.midi_events import Track
from assessor.music.readers.midi_sounds import (
    CHANNEL,
    ON,
    PITCH,
    Part,
    Ticks,
    accompaniment,
    split_sound,
    without_layers,
)
from assessor.words import counted

_DRUM_CHANNEL = 9
_DRUM_BANKS = (120, 127)  # General MIDI 2 and Yamaha XG
_TRACK_NAME = 3


def text(data: bytes) -> str:
    return " ".join(data[:400].decode(errors="replace").replace("\0", " ").split())


def track_name(track: Track) -> str:
    return next((text(data) for _, kind, data in track.metas if kind == _TRACK_NAME), "")


def piano_parts(
    tracks: list[Track], ticks: Ticks, assumptions: list[Assumption], *, engraved: bool
) -> list[Part]:
    """The parts to read, from the highest to the lowest."""
    parts = _parts(tracks)
    if not parts:
        raise Unreadable("has no notes")
    pitched = [part for part in parts if not part.drums]
    if not pitched:
        raise Unreadable("has no piano notes, only percussion")
    if clicks := sum(len(part.strikes) for part in parts if part.drums):
        assumptions.append(
            Assumption("percussion_left_out", f"Left out {counted(clicks, 'percussion or metronome note')}.")
        )
    live = [part for part in pitched if not engraved and ticks.is_live(part)]
    if live and (automatic := accompaniment(pitched, live, ticks, drums=bool(clicks))):
        notes = counted(sum(len(part.strikes) for part in automatic), "note")
        fact = f"Left out {notes} that the keyboard played by itself, as accompaniment."
        assumptions.append(Assumption("accompaniment_left_out", fact))
        pitched = [part for part in pitched if part not in automatic]
    if max(pitched, key=lambda part: len(part.strikes)) in live:
        kept = _keyboards(_without_layers(pitched, ticks, assumptions, live=True), ticks, assumptions)
    else:
        kept = _without_layers(_keyboards(pitched, None, assumptions), ticks, assumptions, live=False)
    return sorted(kept, key=lambda part: -part.strikes[:, PITCH].mean())


def _parts(tracks: list[Track]) -> list[Part]:
    shared = {channel: program for track in tracks[::-1] for _, channel, program in track.programs[::-1]}
    parts = []
    for track in tracks:
        if not track.strikes:
            continue
        strikes = np.fromiter(chain.from_iterable(track.strikes), np.int64, 5 * len(track.strikes)).reshape(
            -1, 5
        )
        channels = np.flatnonzero(np.bincount(strikes[:, CHANNEL])).tolist()
        name = track_name(track) if len(channels) == 1 else ""
        for channel in channels:
            own = strikes[strikes[:, CHANNEL] == channel]
            middle = int(own[len(own) // 2, ON])
            program = _setting(track.programs, channel, middle, shared.get(channel))
            drums = channel == _DRUM_CHANNEL or _setting(track.banks, channel, middle, 0) in _DRUM_BANKS
            parts.append(Part(name, channel, program, drums, own))
        limits.check_parts(len(parts))
    return parts


def _setting(events: list[tuple[int, int, int]], channel: int, tick: int, default: int | None) -> int | None:
    """A channel's program or bank at a tick."""
    return next((value for at, on, value in reversed(events) if on == channel and at <= tick), default)


def _keyboards(parts: list[Part], live: Ticks | None, assumptions: list[Assumption]) -> list[Part]:
    """`live` is given for a recording, in which a hand may play on another sound."""

    def described(some: list[Part]) -> str:
        names = (family(part.program) if part.program else part.name or "piano" for part in some)
        return ", ".join(dict.fromkeys(names))

    keyboards = [part for part in parts if part.is_keyboard]
    # Notation programs leave every staff on the piano sound unless told otherwise.
    keyboards = [part for part in keyboards if not names_other_instrument(part.name)] or keyboards
    if not keyboards:
        if len(parts) > 2 and len({part.program for part in parts}) > 2:
            raise Unreadable(f"has no piano notes: it is for an ensemble ({described(parts)})")
        assumptions.append(
            Assumption(
                "no_piano_part",
                f"The file has no piano part, so its notes ({described(parts)}) were read as piano.",
            )
        )
        return parts
    played = [part for part in parts if part not in keyboards and live and live.is_live(part)]
    if split := split_sound(keyboards, played):
        fact = f"The keyboard was split, so the notes on another sound ({described([split])}) were read as a hand."
        assumptions.append(Assumption("split_keyboard", fact))
        keyboards = [*keyboards, split]
    if others := [part for part in parts if part not in keyboards]:
        assumptions.append(
            Assumption("parts_left_out", f"Only the piano was read. Left out: {described(others)}.")
        )
    return keyboards


def _without_layers(
    parts: list[Part], ticks: Ticks, assumptions: list[Assumption], *, live: bool
) -> list[Part]:
    kept, intervals = without_layers(parts, ticks, live=live) if live or len(parts) > 1 else (parts, set())
    for interval in sorted(intervals):
        fact = "The same keys were sent on more than one channel; each strike was counted once."
        if interval:
            octaves = "an octave" if abs(interval) == 12 else "two octaves"
            fact = (
                f"Left out a second sound that doubles the keys {octaves} {'up' if interval > 0 else 'down'}."
            )
        assumptions.append(Assumption("layers_merged", fact))
    return kept
