"""Made-up takes, saved as a teacher would keep them."""

import os

import numpy as np

from assessor.music.writing import midi_bytes
from tests.made_up_music import changed, delayed, perform, row_at, tune, without

MINUET, WALTZ = tune(1), tune(2)


def save(path, take, *, saved=None):
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_bytes(midi_bytes(take.notes))
    if saved:
        os.utime(path, (saved.timestamp(),) * 2)


def save_score(path, score):
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_bytes(midi_bytes(score.notes, one_track=False, tempo_bpm=120))


def halting(score, *beats, speed=0.9):
    """A take with a long stop and two wrong notes at each of the beats."""
    take = perform(score, speed=speed)
    for beat in beats:
        take = changed(take, row_at(take, beat), pitch=73)
        take = delayed(changed(take, row_at(take, beat + 1), pitch=78), beat + 1, 3.0)
    return take


def alone(take, hand):
    return without(take, np.flatnonzero(take.notes["hand"] != hand))


def weekly(folder, name, takes, *, month=1):
    for week, take in enumerate(takes):
        save(folder / f"{name} 2026-{month + week // 4:02d}-{1 + 7 * (week % 4):02d}.mid", take)
