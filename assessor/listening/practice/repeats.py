"""Without a score: which chords of a recording were heard earlier in it.

The recording is read once from the start, as a compressor reads text. Each stretch is either new, or a loose
copy of an earlier one that an index of three-chord figures suggests. The work grows with its length alone.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from assessor.listening.practice_settings import PracticeSettings
from assessor.music.alignment.candidates import figures
from assessor.music.alignment.events import ChordKeys

_EARLIEST, _LATEST = 3, 4  # the places of a figure that are tried
_TRIAL = 48  # chords over which they are compared
SLIP = 4  # chords that either side may add before the two fall in step again
_BACK_IN_STEP = sorted(
    ((own, earlier) for own in range(SLIP + 1) for earlier in range(SLIP + 1) if own or earlier),
    key=lambda skip: (max(skip), -min(skip)),
)
_RECENT_GAPS = 9


class Repeats(NamedTuple):
    """One value for each chord."""

    origin: np.ndarray  # the chord at which this music was first heard: itself, if it is new
    stopped: np.ndarray  # whether the player stops before it

    @property
    def heard_before(self) -> np.ndarray:
        return self.origin != np.arange(len(self.origin))

    def restarts(self) -> np.ndarray:
        """The chords at which the player stops, and takes up earlier music that does not follow on."""
        at = np.flatnonzero(self.stopped)
        after = np.minimum(at + SLIP // 2, len(self.origin) - 1)
        step = self.origin[after] - self.origin[np.maximum(at - 1, 0)]
        return at[self.heard_before[after] & ((step < 0) | (step > 2 * SLIP))]

    def drills(self) -> np.ndarray:
        """The chords at which the player goes back to one place, three or more times running, stop or no stop."""
        back = 1 + np.flatnonzero(np.diff(self.origin) < -SLIP)
        again = abs(np.diff(self.origin[back])) <= SLIP
        thrice = np.flatnonzero(again[1:] & again[:-1])
        return back[np.unique(thrice[:, None] + np.arange(3))]


def stops(seconds: np.ndarray, settings: PracticeSettings) -> np.ndarray:
    """Which chords come after a wait that is long in itself, and beside the gaps around it."""
    gaps = np.diff(seconds, prepend=seconds[0])
    around = np.lib.stride_tricks.sliding_window_view(np.pad(gaps, _RECENT_GAPS // 2, "edge"), _RECENT_GAPS)
    usual = np.median(around, axis=1)
    return (gaps - usual >= settings.attempts.pause_seconds) & (gaps >= settings.attempts.pause_ratio * usual)


def find_repeats(chords: ChordKeys, settings: PracticeSettings) -> Repeats:
    stopped, copier = stops(chords.seconds, settings), _Copier(chords, settings.repeats.alike)
    needed = np.where(stopped, settings.repeats.chords_after_pause, settings.repeats.chords).tolist()
    named, count = figures(chords.keys).tolist(), len(stopped)
    places: defaultdict[int, list[int]] = defaultdict(list)
    origin, chord = list(range(count)), 0
    while chord < count:
        tried = {at for one in named[chord] for at in places[one][:_EARLIEST] + places[one][-_LATEST:]}
        trials = [(copier.follow(chord, at, _TRIAL)[0], at) for at in tried if chord - at >= needed[chord]]
        worth, source = max(trials, default=(0, 0))
        stop = chord + 1
        if worth >= needed[chord]:
            for own, earlier in copier.follow(chord, source, count)[1]:
                origin[stop:own] = [origin[stop - 1]] * (own - stop)
                origin[own], stop = origin[earlier], own + 1
        for passed in range(chord, stop):
            for one in named[passed]:
                places[one].append(passed)
        chord = stop
    return Repeats(np.array(origin), stopped)


class _Copier:
    def __init__(self, chords: ChordKeys, alike: float) -> None:
        self.keys, self.near = (
            [int.from_bytes(row.tobytes(), "big") for row in np.packbits(keys, axis=1)]
            for keys in (chords.keys, chords.near)
        )
        self.needed = (alike * chords.keys.sum(axis=1)).tolist()

    def same(self, one: int, other: int) -> bool:
        if not other < one < len(self.keys):
            return False
        shared = (self.keys[one] & self.near[other]).bit_count()
        shared += (self.keys[other] & self.near[one]).bit_count()
        return bool(shared >= self.needed[one] + self.needed[other])

    def follow(self, own: int, earlier: int, most: int) -> tuple[int, list[tuple[int, int]]]:
        """The chords that agree from two places on, and how many they are, less those that slip between."""
        pairs: list[tuple[int, int]] = []
        same, slipped, stop = self.same, 0, own + most
        while own < stop:
            if not same(own, earlier):
                for ahead, behind in _BACK_IN_STEP if pairs else ():
                    one, other = own + ahead, earlier + behind
                    if same(one, other) and same(one + 1, other + 1) and same(one + 2, other + 2):
                        own, earlier, slipped = one, other, slipped + max(ahead, behind)
                        break
                else:
                    break
            pairs.append((own, earlier))
            own, earlier = own + 1, earlier + 1
        return len(pairs) - slipped, pairs
