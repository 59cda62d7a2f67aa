"""Simulated learners: faults added to a performance, and a plain human performance made from a score."""

from dataclasses import dataclass, replace

import numpy as np

from assessor.music.chords import find_chords
from assessor.music.notes import MAJOR_SCALE
from assessor.music.performance import Performance

_CHORD_SECONDS = 0.06
_WHITE = np.array(MAJOR_SCALE)


@dataclass(frozen=True)
class Faults:
    wrong: float = 0.0  # shares of the notes
    extra: float = 0.0
    missed: float = 0.0
    hesitations: float = 0.0  # shares of the chords
    stops: float = 0.0
    restarts: float = 0.0
    uneven: float = 0.0  # standard deviation of the log of each gap
    speed: float = 1.0


# Amounts that no teacher would miss.
CLEAR_FAULTS = {
    "wrong notes": Faults(wrong=0.05),
    "extra notes": Faults(extra=0.06),
    "missed notes": Faults(missed=0.1),
    "hesitations": Faults(hesitations=0.04),
    "stops": Faults(stops=0.015),
    "restarts": Faults(restarts=0.012),
    "uneven": Faults(uneven=0.2),
    "a little of each, slower": Faults(0.02, 0.01, 0.01, 0.015, 0.005, 0.005, uneven=0.05, speed=0.9),
    "faster, with many wrong notes": Faults(wrong=0.08, extra=0.03, speed=1.3),
}


def add_faults(take: Performance, faults: Faults, rng: np.random.Generator) -> tuple[Performance, np.ndarray]:
    """The take with faults in it, and which of its notes are wrong or extra."""
    notes, bad = _spoil_notes(take.notes, faults, rng)
    spoilt = replace(take, notes=notes, source="keyboard", score=None, bars=())
    spoilt.notes["bar"] = -1
    spoilt = _spoil_timing(spoilt, faults, rng)
    starts = find_chords(spoilt.notes["onset_seconds"], together=_CHORD_SECONDS).starts
    for chord in np.sort(_some(len(starts), faults.restarts, rng, margin=8))[::-1]:
        first, stop = starts[chord - rng.integers(3, 9)], starts[chord]
        spoilt = go_back(spoilt, first, stop, pause_seconds=rng.uniform(0.6, 1.6))
        bad = np.concatenate([bad[:stop], bad[first:]])
    return spoilt, bad


def go_back(take: Performance, first: int, stop: int, *, pause_seconds: float) -> Performance:
    """The take with a break before row `stop`, after which it goes on from row `first`."""
    onsets, times = take.notes["onset_seconds"], take.pedal["time_seconds"]
    before, after = take.notes[:stop].copy(), take.notes[first:].copy()
    before["duration_seconds"] = np.minimum(before["duration_seconds"], onsets[stop] + 0.1 - onsets[:stop])
    delay = onsets[stop] - onsets[first] + pause_seconds
    after["onset_seconds"] += delay
    later = take.pedal[times >= onsets[first]].copy()
    later["time_seconds"] += delay
    pedal = np.concatenate([take.pedal[times < onsets[stop]], later])
    return replace(take, notes=np.concatenate([before, after]), pedal=pedal)


def retimed(take: Performance, seconds: np.ndarray, new_seconds: np.ndarray) -> Performance:
    """The take with some rising moments moved, and everything between them moved in proportion."""
    source = np.concatenate([[seconds[0] - 1e4], seconds, [seconds[-1] + 1e4]])
    target = np.concatenate([[new_seconds[0] - 1e4], new_seconds, [new_seconds[-1] + 1e4]])
    notes, pedal = take.notes.copy(), take.pedal.copy()
    ends = np.interp(notes["onset_seconds"] + notes["duration_seconds"], source, target)
    notes["onset_seconds"] = np.interp(notes["onset_seconds"], source, target)
    notes["duration_seconds"] = ends - notes["onset_seconds"]
    pedal["time_seconds"] = np.interp(pedal["time_seconds"], source, target)
    return replace(take, notes=notes, pedal=pedal)


def perform(score: Performance, rng: np.random.Generator, *, looseness: float = 0.03) -> Performance:
    """A clean, plain performance of a score, without its grace notes."""
    notes = score.notes[~score.notes["grace"]].copy()
    notes["bar"], notes["ornament"] = -1, 0
    notes["duration_seconds"] *= rng.uniform(0.85, 1.0, len(notes))
    notes["velocity"] = np.clip(rng.normal(68 - 10 * notes["hand"], 4), 1, 127)
    played = _spoil_timing(Performance(score.file, notes, source="keyboard"), Faults(uneven=looseness), rng)
    played.notes["onset_seconds"] += 1 + rng.normal(0, looseness / 4, len(notes))
    return replace(played, notes=played.notes[np.argsort(played.notes["onset_seconds"], kind="stable")])


def _some(count: int, share: float, rng: np.random.Generator, *, margin: int = 0) -> np.ndarray:
    """A share of the positions, rounded up, and none within `margin` of either end."""
    places = np.arange(margin, count - margin)
    return rng.choice(places, min(int(np.ceil(share * count)), len(places)), replace=False)


def _spoil_notes(
    notes: np.ndarray, faults: Faults, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    notes = np.delete(notes, _some(len(notes), faults.missed, rng))
    extra = notes[_some(len(notes), faults.extra, rng)]
    extra["pitch"] = _beside(extra["pitch"], rng)
    extra["onset_seconds"] = np.maximum(extra["onset_seconds"] + rng.normal(0, 0.015, len(extra)), 0)
    brushed = rng.random(len(extra)) < 0.5
    extra["duration_seconds"][brushed] = rng.uniform(0.03, 0.12, brushed.sum())
    extra["velocity"][brushed] = np.maximum(
        extra["velocity"][brushed] * rng.uniform(0.5, 0.9, brushed.sum()), 1
    )
    wrong = _some(len(notes), faults.wrong, rng)
    notes["pitch"][wrong] = _beside(notes["pitch"][wrong], rng)
    bad = np.concatenate([np.isin(np.arange(len(notes)), wrong), np.ones(len(extra), bool)])
    notes = np.concatenate([notes, extra])
    order = np.lexsort((notes["pitch"], notes["onset_seconds"]))
    return notes[order], bad[order]


def _beside(pitch: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A neighbouring key: a semitone away, or as often the next white key."""
    side = rng.choice([-1, 1], len(pitch))
    to_white = (rng.random(len(pitch)) < 0.5) & ~np.isin((pitch + side) % 12, _WHITE)
    return np.clip(pitch + side * (1 + to_white), 0, 127)


def _spoil_timing(take: Performance, faults: Faults, rng: np.random.Generator) -> Performance:
    """Time is added just before a chord, so that chords stay together."""
    onsets = take.notes["onset_seconds"]
    starts = find_chords(onsets, together=_CHORD_SECONDS).starts
    gaps = np.diff(onsets[starts])
    spreads = np.minimum(onsets[starts[1:] - 1] - onsets[starts[:-1]] + 1e-3, 0.9 * gaps)
    lengths = gaps * np.exp(rng.normal(0, faults.uneven, len(gaps))) / faults.speed
    for share, low, high in ((faults.hesitations, 0.4, 0.9), (faults.stops, 1.2, 3.0)):
        chosen = _some(len(gaps), share, rng, margin=4)
        lengths[chosen] += rng.uniform(low, high, len(chosen))
    moved = onsets[0] + np.concatenate([[0], np.cumsum(lengths)])
    seconds = np.concatenate([onsets[starts], onsets[starts[:-1]] + spreads])
    new_seconds = np.concatenate([moved, moved[:-1] + np.minimum(spreads, 0.9 * lengths)])
    return retimed(take, np.sort(seconds), np.sort(new_seconds))
