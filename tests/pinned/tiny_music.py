"""Tiny scores and takes, written as files. A note is (onset, length, key) or (onset, length, key, velocity)."""

from itertools import accumulate

import mido

TICKS_PER_BEAT = 9600
RECORDER_BPM = 97.3  # unrelated to any take's pulse, as a recorder's tempo is


def line(strikes, lengths=1, *, start=0):
    """Notes one after another. A tuple is a chord and None is a rest. Give one length, or one for each."""
    strikes = list(strikes)
    lengths = lengths if isinstance(lengths, list) else [lengths] * len(strikes)
    onsets = accumulate(lengths[:-1], initial=start)
    return [
        (onset, length, key)
        for onset, length, strike in zip(onsets, lengths, strikes, strict=True)
        if strike is not None
        for key in (strike if isinstance(strike, tuple) else (strike,))
    ]


def transposed(notes, semitones):
    return [(onset, length, key + semitones, *rest) for onset, length, key, *rest in notes]


def write_score(path, right=(), left=(), *, bpm=60):
    """A score in 4/4, with times in beats. For marks that MIDI lacks, give the right hand as kern tokens."""
    if isinstance(right, str):
        return _write_kern(path.with_suffix(".krn"), right, bpm)
    return _write_midi(path.with_suffix(".mid"), right, left, bpm, TICKS_PER_BEAT)


def write_take(path, right=(), left=(), pedal=()):
    """A recording, with times in seconds. `pedal` has the moments at which it goes down and up, in turn."""
    return _write_midi(
        path.with_suffix(".mid"), right, left, RECORDER_BPM, TICKS_PER_BEAT * RECORDER_BPM / 60, pedal
    )


def _write_midi(path, right, left, bpm, ticks_per_unit, pedal=()):
    file = mido.MidiFile(ticks_per_beat=TICKS_PER_BEAT)
    file.add_track().extend(
        [mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(bpm)), mido.MetaMessage("time_signature")]
    )
    now = 0
    for move, tick in enumerate(round(moment * ticks_per_unit) for moment in pedal):
        depth = 0 if move % 2 else 127
        file.tracks[0].append(mido.Message("control_change", control=64, value=depth, time=tick - now))
        now = tick
    for name, notes in (("Right hand", right), ("Left hand", left)):
        events = []
        for onset, length, key, *velocity in notes:
            events.append((round(onset * ticks_per_unit), velocity[0] if velocity else 64, key))
            events.append((round((onset + length) * ticks_per_unit), 0, key))
        track, now = file.add_track(name), 0
        for tick, velocity, key in sorted(events):
            track.append(mido.Message("note_on", note=key, velocity=velocity, time=tick - now))
            now = tick
    file.save(path)
    return path


def _write_kern(path, tokens, bpm):
    """A token may end in @ and a dynamic."""
    rows = ["**kern", f"*MM{bpm}", *tokens.split(), "*-"]
    if "@" in tokens:
        beside = ["**dynam", *(row[0] if row[0] in "*=!" else "." for row in rows[1:-1]), "*-"]
        rows = [
            row.replace("@", "\t") if "@" in row else f"{row}\t{other}"
            for row, other in zip(rows, beside, strict=True)
        ]
    path.write_text("\n".join([*rows, ""]))
    return path
