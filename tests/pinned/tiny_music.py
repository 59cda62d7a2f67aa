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


def write_take(path, right=(), left=()):
    """A recording, with times in seconds."""
    return _write_midi(
        path.with_suffix(".mid"), right, left, RECORDER_BPM, TICKS_PER_BEAT * RECORDER_BPM / 60
    )


def _write_midi(path, right, left, bpm, ticks_per_unit):
    file = mido.MidiFile(ticks_per_beat=TICKS_PER_BEAT)
    file.add_track().extend(
        [mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(bpm)), mido.MetaMessage("time_signature")]
    )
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
    path.write_text("\n".join(["**kern", f"*MM{bpm}", *tokens.split(), "*-", ""]))
    return path
