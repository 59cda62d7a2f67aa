"""Whether a MIDI file was sequenced or played, and where the bars of a sequenced one fall."""

import math

import numpy as np

from assessor.music import limits

Metres = list[tuple[float, float]]  # the beat of each time signature, from 0 up, and the length of its bar

_DIVISIONS = (12, 16)  # of a beat: sixty-fourth notes, and triplets down to thirty-seconds
_LEAST_SHARE_ON_GRID = 0.5


def is_on_grid(onset_beats: np.ndarray, tick_beats: float, metres: Metres) -> bool:
    """Whether notes start on simple fractions of the file's beat, as no player's do."""
    return share_on_grid(onset_beats, tick_beats, metres) >= _LEAST_SHARE_ON_GRID


def share_on_grid(onset_beats: np.ndarray, tick_beats: float, metres: Metres) -> float:
    """Of the onsets that chance would not put there. It is 1 where the file is too coarse to tell."""
    ordered = np.sort(onset_beats)
    onsets = ordered[np.diff(ordered, prepend=0.0) > 0]
    if not len(onsets):
        return 1.0
    origins = np.array([beat for beat, _ in metres])
    onsets -= origins[np.searchsorted(origins, onsets, "right") - 1]
    divisions = _DIVISIONS if tick_beats < 1 / 90 else (3, 4)

    def share(beats: np.ndarray) -> float:
        near = [
            abs(beats * parts - np.rint(beats * parts)) < 0.75 * tick_beats * parts for parts in divisions
        ]
        return float(np.any(near, axis=0).mean())

    chance = share(np.arange(min(round(1 / tick_beats), 1 << 15) or 1) * tick_beats)
    return 1.0 if chance > 0.9 else (share(onsets) - chance) / (1 - chance)


def bar_lines(metres: Metres, end_beats: float) -> tuple[np.ndarray, int]:
    """The start of each bar and the end of the last, and the first bar's number: 0 for a pickup."""
    starts: list[np.ndarray] = []
    total, end = 0, end_beats
    metres = [metre for metre in metres if metre[0] < end_beats] or metres[:1]
    for (start, length), (stop, _) in zip(metres, [*metres[1:], (end_beats, 0.0)], strict=True):
        count = max(math.ceil((stop - start) / length - 0.01), 1)
        total += count
        limits.check_bars(total)
        starts.append(start + length * np.arange(count))
        end = start + length * count
    lines = np.concatenate([*starts, [end]])
    pickup = len(metres) > 1 and len(starts[0]) == 1 and metres[1][0] < metres[1][1] - 0.01
    return lines, 0 if pickup else 1
