"""Practice made of bars of a made-up score."""

import numpy as np

from assessor.music.notes import RIGHT
from assessor.music.performance import Performance
from tests.made_up_music import perform


def bars(score, first, last, *, hand=None, speed=1.0, wrong=0):
    """The notes of some bars as they are played, from 1, with so many wrong ones spread over the tune."""
    notes = perform(score, (4 * first - 4, 4 * last), speed=speed).notes
    tune = np.flatnonzero(notes["hand"] == RIGHT)
    notes["pitch"][tune[np.linspace(0, len(tune), wrong + 2).astype(int)[1:-1]]] += 1
    return notes if hand is None else notes[notes["hand"] == hand]


def session(*parts, pause=2.5, file="take.mid"):
    """The parts one after another, with silences between."""
    laid, clock = [], 1.0
    for part in map(np.copy, parts):
        part["onset_seconds"] += clock - part["onset_seconds"][0]
        clock = (part["onset_seconds"] + part["duration_seconds"]).max() + pause
        laid.append(part)
    return Performance(file, np.concatenate(laid), source="keyboard")
