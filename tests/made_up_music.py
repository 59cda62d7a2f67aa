"""Small made-up scores, and takes of them with chosen faults."""

from dataclasses import replace

import numpy as np

from assessor.music.notes import LEFT, NO_BAR, NOTE, RIGHT
from assessor.music.performance import Bar, Performance

SCALE = (67, 69, 71, 72, 74, 76, 77, 79, 81, 83)


def notes_of(rows):
    """Notes from rows of their first fields, up to the bar."""
    notes = np.zeros(len(rows), NOTE)
    for name, column in zip(NOTE.names, zip(*rows, strict=True), strict=False):
        notes[name] = column
    return notes


def tune(seed=0, *, bars=16, order=None):
    """Four quarters a bar at 120 over a half-note bass. `order` lists the printed bars as they are played."""
    random = np.random.default_rng(seed)
    melody = np.array(SCALE)[np.cumsum(random.integers(1, len(SCALE), 4 * bars)) % len(SCALE)].reshape(-1, 4)
    bass = random.choice((41, 43, 45, 47, 48, 50, 52), (bars, 2))
    rows, played = [], []
    for index, printed in enumerate(range(bars) if order is None else order):
        played.append(Bar(str(printed + 1), printed, 2.0 * index, 4.0 * index, 4.0))
        for beat in range(4):
            at = 4 * index + beat
            if beat % 2 == 0:
                rows.append((at / 2, 1, at, 2, bass[printed, beat // 2], 0, LEFT, index))
            rows.append((at / 2, 0.5, at, 1, melody[printed, beat], 0, RIGHT, index))
    return Performance("score.musicxml", notes_of(rows), bars=tuple(played), tempo_bpm=120, tempo_marked=True)


def perform(score, *stretches, speed=1.0, pause=0.0, seed=0):
    """Play stretches (first beat, stop beat) one after another, with a pause between and slightly uneven."""
    beats, parts, clock = score.notes["onset_beats"], [], 1.0
    for first, stop in stretches or [(0, beats[-1] + 1)]:
        part = score.notes[(beats >= first) & (beats < stop)].copy()
        part["onset_seconds"] = clock + (part["onset_beats"] - first) / 2 / speed
        clock += (stop - first) / 2 / speed + pause
        parts.append(part)
    notes = np.concatenate(parts)
    notes["onset_seconds"] += np.random.default_rng(seed).uniform(0, 0.012, len(notes)) + 0.015 * (
        notes["hand"] == RIGHT
    )
    notes["bar"], notes["velocity"], notes["ornament"], notes["grace"] = NO_BAR, 64, 0, False
    notes["duration_seconds"] *= 0.9 / speed
    return with_notes(Performance("take.mid", notes, source="keyboard"), notes)


def with_notes(piece, notes):
    return replace(piece, notes=notes[np.argsort(notes["onset_seconds"], kind="stable")])


def row_at(piece, beat, hand=RIGHT):
    """The first note of a hand on a written beat, in a score or in a take made from it."""
    return int(np.flatnonzero((piece.notes["onset_beats"] == beat) & (piece.notes["hand"] == hand))[0])


def changed(piece, row, **fields):
    notes = piece.notes.copy()
    for name, value in fields.items():
        notes[name][row] = value
    return with_notes(piece, notes)


def without(piece, rows):
    return with_notes(piece, np.delete(piece.notes, rows))


def with_added(take, *strikes, duration=0.2):
    """Add notes given as (seconds, pitch)."""
    added = notes_of([(at, duration, -1, 0, key, 64, RIGHT, NO_BAR) for at, key in strikes])
    return with_notes(take, np.concatenate([take.notes, added]))


def delayed(take, beat, seconds):
    """Everything from a written beat on comes later."""
    notes = take.notes.copy()
    notes["onset_seconds"][notes["onset_beats"] >= beat] += seconds
    return with_notes(take, notes)
