"""Strikes that a keyboard sent twice: a loop-back through the computer, and a contact that bounces.

No finger repeats a key within 25 ms. Concert grands do show a few pairs at 30 to 60 ms, under one in a hundred
strikes, so a pair that far apart is joined only in a file where such pairs are common.
"""

import numpy as np

from assessor.music.assumptions import Assumption
from assessor.words import counted

_NEVER_PLAYED_SECONDS = 0.025
_BOUNCE_SECONDS = 0.05
_BOUNCING_SHARE, _LEAST_BOUNCES = 0.02, 3  # of the strikes, in a file from a keyboard that bounces
_ECHO_SECONDS = 0.1
_ECHOING_SHARE = 0.15
_SAME_SECONDS = 0.004


def join_doubles(notes: np.ndarray, parts: np.ndarray, assumptions: list[Assumption]) -> np.ndarray:
    """Give each doubled strike its whole length, and return which of a recording's notes are real."""
    order = np.lexsort((notes["duration_seconds"], notes["onset_seconds"], notes["pitch"]))
    onset, length, velocity = (
        notes[name][order] for name in ("onset_seconds", "duration_seconds", "velocity")
    )
    again = np.diff(notes["pitch"][order]) == 0
    one_part = again & (np.diff(parts[order]) == 0)
    lag = np.diff(onset)
    key_up = lag - length[:-1]
    held, at_once = key_up < 1e-6, one_part & (lag < _NEVER_PLAYED_SECONDS)

    echo = again & held & (lag < _ECHO_SECONDS)
    if _common(echo, _ECHOING_SHARE):  # A note that is shorter than the lag has ended before its echo starts.
        on_time = abs(lag - np.median(lag[echo])) < _SAME_SECONDS
        echo |= again & on_time & (abs(np.diff(length)) < _SAME_SECONDS)
    else:
        echo = at_once & held & (np.diff(velocity) == 0)
    on_release = (key_up < _NEVER_PLAYED_SECONDS) & ~held & (length[1:] < _NEVER_PLAYED_SECONDS)
    bounce = one_part & ~echo & ((lag < _BOUNCE_SECONDS) | on_release)
    if not _common(bounce, _BOUNCING_SHARE):
        bounce = at_once & ~held & (np.diff(velocity) <= 0)

    real = np.concatenate(([True], ~(echo | bounce)))
    if real.all():
        return real
    firsts = np.flatnonzero(real)
    late = np.concatenate(([0], np.cumsum(lag * echo)))
    late -= late[firsts][np.cumsum(real) - 1]
    for unit in ("seconds", "beats"):
        starts, lengths = notes[f"onset_{unit}"][order], notes[f"duration_{unit}"][order]
        ends = starts + lengths * np.where(length > 0, 1 - late / np.maximum(length, 1e-9), 1)
        notes[f"duration_{unit}"][order[firsts]] = np.maximum.reduceat(ends, firsts) - starts[firsts]
    if echo.any():
        fact = f"Left out {counted(int(echo.sum()), 'strike')} that came twice, as when MIDI is looped back."
        assumptions.append(Assumption("echoes_left_out", fact))
    if bounce.any():
        fact = (
            f"Left out {counted(int(bounce.sum()), 'strike')} too quick for a finger, as when a key bounces."
        )
        assumptions.append(Assumption("bounces_left_out", fact))
    kept = np.empty_like(real)
    kept[order] = real
    return kept


def _common(pairs: np.ndarray, share: float) -> bool:
    return bool(pairs.sum() >= max(_LEAST_BOUNCES, share * len(pairs)))
