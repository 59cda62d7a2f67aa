"""Habits of touch, pedal, balance, dynamics and tempo marks, planted in a real take.

Each function takes the take's alignment to its score. It gives None if the score has too little to spoil.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assessor.music.alignment import Alignment
from assessor.music.notes import LEFT, RIGHT
from assessor.music.performance import PEDAL, Performance
from assessor.music.windows import neighbours

_FEWEST_NOTES = 12  # that a mark must govern for its neglect to be a habit


def _changed(take: Performance, **columns: np.ndarray) -> Performance:
    notes = take.notes.copy()
    for name, column in columns.items():
        notes[name] = np.clip(np.round(column), 1, 127) if name == "velocity" else column
    return replace(take, notes=notes[np.argsort(notes["onset_seconds"], kind="stable")])


def _with_pedal(take: Performance, depth: int) -> Performance:
    return replace(take, pedal=np.array([(0.0, depth)], PEDAL), trust=take.trust._replace(pedal=1.0))


def _played(alignment: Alignment, written: np.ndarray) -> np.ndarray:
    """Which notes of the take play some of the score's."""
    found = np.zeros(len(alignment.take.notes), bool)
    found[alignment.pairs[:, 0]] = written[alignment.pairs[:, 1]]
    return found


def _values(alignment: Alignment) -> np.ndarray:
    """The written length of each note of the take, in its own seconds."""
    take, (played, written) = alignment.take, alignment.pairs.T
    notes, seconds = alignment.reference.notes[written], take.notes["duration_seconds"].copy()
    ends = alignment.to_take(notes["onset_seconds"] + notes["duration_seconds"])
    seconds[played] = np.fmax(ends - take.notes["onset_seconds"][played], 0.05)
    return seconds


def _with_lengths(alignment: Alignment, which: np.ndarray, share: float) -> Performance | None:
    take = alignment.take
    lengths = np.where(which, share * _values(alignment), take.notes["duration_seconds"])
    return _with_pedal(_changed(take, duration_seconds=lengths), 0) if which.sum() >= _FEWEST_NOTES else None


def slurs_detached(alignment: Alignment) -> Performance | None:
    """Slurred notes are a third of their length, with no pedal."""
    return _with_lengths(alignment, _played(alignment, alignment.reference.under("slur")), 1 / 3)


def all_detached(alignment: Alignment) -> Performance | None:
    slurred = alignment.reference.slurred.sum() >= _FEWEST_NOTES
    return _with_lengths(alignment, np.full(len(alignment.take.notes), slurred), 1 / 3)


def staccatos_held(alignment: Alignment) -> Performance | None:
    return _with_lengths(alignment, _played(alignment, alignment.reference.staccato), 1)


def pedal_held(alignment: Alignment) -> Performance:
    return _with_pedal(alignment.take, 127)


def pedal_left_out(alignment: Alignment) -> Performance | None:
    asked = alignment.reference.under("pedal").sum() >= _FEWEST_NOTES
    return _with_pedal(alignment.take, 0) if asked else None


def _left_heavy(alignment: Alignment, during: np.ndarray) -> Performance:
    take, hand = alignment.take, alignment.reference.notes["hand"]
    velocity = take.notes["velocity"].astype(float)
    left, right = (_played(alignment, hand == one) & during for one in (LEFT, RIGHT))
    shift = velocity[right].mean() - velocity[left].mean() + 15
    return _changed(take, velocity=velocity + shift * (0.7 * left - 0.3 * right))


def left_hand_loud(alignment: Alignment) -> Performance:
    """The left hand is 15 louder than the right."""
    return _left_heavy(alignment, np.ones(len(alignment.take.notes), bool))


def left_hand_loud_later(alignment: Alignment) -> Performance:
    """The same, in the second half."""
    count = len(alignment.take.notes)
    return _left_heavy(alignment, np.arange(count) > count / 2)


def flat(alignment: Alignment) -> Performance:
    """Each hand keeps to its own mean velocity, give or take 2."""
    take = alignment.take
    left = _played(alignment, alignment.reference.notes["hand"] == LEFT)
    velocity = np.where(left, take.notes["velocity"][left].mean(), take.notes["velocity"][~left].mean())
    return _changed(take, velocity=velocity + np.random.default_rng(0).normal(0, 2, len(velocity)))


def swelling(take: Performance) -> Performance:
    """No fault: the loudness rises and falls every ten seconds, as far as a professional's does."""
    return _changed(
        take, velocity=take.notes["velocity"] + 14 * np.sin(take.notes["onset_seconds"] * np.pi / 5)
    )


def accents_ignored(alignment: Alignment) -> Performance | None:
    """A right-hand chord with an accent or a sforzando is no louder than the softer of those beside it."""
    score, velocity = alignment.reference, alignment.take.notes["velocity"].copy()
    played, written = alignment.pairs[score.notes["hand"][alignment.pairs[:, 1]] == RIGHT].T
    beats, chord = np.unique(score.notes["onset_beats"][written], return_inverse=True)
    marked = np.bincount(chord, score.under("accent", "marcato")[written]) > 0
    marked |= np.isin(beats, [mark.start_beats for mark in score.marks if mark.kind == "sforzando"])
    loudest = np.zeros(len(beats))
    np.maximum.at(loudest, chord, velocity[played])
    beside = np.fmin.reduce(neighbours(np.where(marked, np.nan, loudest), 1), axis=1)
    velocity[played] = np.fmin(velocity[played], np.where(marked, beside, np.nan)[chord])
    return _changed(alignment.take, velocity=velocity) if marked.sum() >= _FEWEST_NOTES / 2 else None


def tempo_marks_ignored(alignment: Alignment) -> Performance | None:
    """Each rit., accel. and fermata is played at the take's usual tempo."""
    take, score = alignment.take, alignment.reference
    marks = [one for one in score.marks if one.kind in ("ritardando", "accelerando", "fermata")]
    if len(alignment.passes) > 1 or not marks:
        return None
    played, written = alignment.passes[0].take_seconds, alignment.passes[0].reference_seconds
    beats = np.interp(written, score.notes["onset_seconds"], score.notes["onset_beats"])
    marked = np.any([(beats[1:] > one.start_beats) & (beats[:-1] < one.end_beats) for one in marks], axis=0)
    if not marked.any():
        return None
    gaps = np.where(marked, np.diff(beats) * np.median(np.diff(played) / np.diff(beats)), np.diff(played))

    def moved(seconds: np.ndarray) -> np.ndarray:
        return seconds + np.interp(seconds, played, np.append(0, np.cumsum(gaps - np.diff(played))))

    onset, pedal = take.notes["onset_seconds"], take.pedal.copy()
    pedal["time_seconds"] = moved(pedal["time_seconds"])
    lengths = moved(onset + take.notes["duration_seconds"]) - moved(onset)
    return replace(_changed(take, onset_seconds=moved(onset), duration_seconds=lengths), pedal=pedal)


def left_hand_late(alignment: Alignment) -> Performance | None:
    """By 120 ms, in a piece whose hands strike together."""
    notes = alignment.reference.notes
    if (
        len(np.intersect1d(*(notes["onset_beats"][notes["hand"] == one] for one in (RIGHT, LEFT))))
        < _FEWEST_NOTES
    ):
        return None
    left = _played(alignment, alignment.reference.notes["hand"] == LEFT)
    return _changed(alignment.take, onset_seconds=alignment.take.notes["onset_seconds"] + 0.12 * left)


class Plant(NamedTuple):
    topic: str
    plant: Callable[[Alignment], Performance | None]
    by_ear: bool = False  # it should be heard without the score too


PLANTS = {
    "slurs detached": Plant("articulation", slurs_detached),
    "all detached": Plant("articulation", all_detached, by_ear=True),
    "staccatos held": Plant("articulation", staccatos_held),
    "pedal held down": Plant("pedal", pedal_held, by_ear=True),
    "pedal left out": Plant("pedal", pedal_left_out),
    "left hand loud": Plant("balance", left_hand_loud, by_ear=True),
    "left hand loud later": Plant("balance", left_hand_loud_later, by_ear=True),
    "flat dynamics": Plant("dynamics", flat, by_ear=True),
    "accents ignored": Plant("dynamics", accents_ignored),
    "tempo marks ignored": Plant("tempo_marks", tempo_marks_ignored),
    "left hand late": Plant("rhythm", left_hand_late),
}
