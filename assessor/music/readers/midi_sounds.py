"""What a keyboard adds to the keys that were played, on channels of its own: layers, splits and accompaniment.

A layer, up to two octaves away, starts and ends with the keys, and is left out. So are parts in exact time
beside a live piano part. A live part on another sound, below or above the piano's, is the other hand. An
accompaniment on the pupil's own channel cannot be told from the pupil's notes.
"""

from dataclasses import dataclass, replace

import numpy as np

from assessor.music.readers.instruments import is_keyboard_program, named_hand, names_other_instrument
from assessor.music.readers.midi_bars import share_on_grid

ON, OFF, CHANNEL, PITCH, VELOCITY = range(5)

_OCTAVES = (12, -12, 24, -24)
_UNISON_SECONDS = 0.01
_EXACT_SECONDS = 0.004  # two sounds of one key; two fingers are rarely this close at both ends of a note
_NEARLY_ALL = 0.9
_LEAST_STRIKES = 8  # fewer say nothing about who played them
_LIVE_SHARE = 0.25  # at most, of a player's onsets lie on the file's grid beyond chance
_LIVE_VELOCITIES = 4  # at least
_SHORTEST_STEP_SECONDS = 0.06  # of an accompaniment pattern
_STYLE_CHANNEL = 8  # Yamaha's styles play on channels 9 to 16


@dataclass(eq=False)
class Part:
    """The strikes of one channel within one track."""

    name: str
    channel: int
    program: int | None
    drums: bool
    strikes: np.ndarray

    @property
    def is_keyboard(self) -> bool:
        return is_keyboard_program(self.program or 0)


@dataclass(frozen=True)
class Ticks:
    """The length of a file's tick, and what can be told from how a part is timed."""

    beats: float
    seconds: float

    def within(self, seconds: float) -> float:
        return max(seconds / self.seconds, 1)

    def is_live(self, part: Part) -> bool:
        """Whether it keeps to no grid: neither the file's nor one of its own."""
        on_grid = share_on_grid(part.strikes[:, ON] * self.beats, self.beats, [(0.0, 4.0)])
        return on_grid < _LIVE_SHARE and not self._keeps_a_step(part)

    def is_machine(self, part: Part) -> bool:
        on_grid = share_on_grid(part.strikes[:, ON] * self.beats, self.beats, [(0.0, 4.0)])
        return on_grid >= _NEARLY_ALL or self._keeps_a_step(part)

    def _keeps_a_step(self, part: Part) -> bool:
        """A style's tempo need not be the file's, but its gaps are exact multiples of one step."""
        gaps = np.diff(np.sort(part.strikes[:, ON]))
        gaps = gaps[gaps > self.within(_UNISON_SECONDS)]
        if len(gaps) < _LEAST_STRIKES:
            return False
        slack = self.within(_EXACT_SECONDS / 2)
        usual = gaps[abs(gaps - np.quantile(gaps, 0.5, method="lower")) <= slack].mean()
        steps = usual / np.array([1, 2, 3, 4, 6])
        steps = steps[steps * self.seconds >= _SHORTEST_STEP_SECONDS, None]
        return bool(((abs(gaps - steps * np.rint(gaps / steps)) <= slack).mean(axis=1) >= _NEARLY_ALL).any())


def accompaniment(parts: list[Part], live: list[Part], ticks: Ticks, *, drums: bool) -> list[Part]:
    """The parts that the keyboard played by itself beside a player."""
    players = [part for part in live if len(part.strikes) >= _LEAST_STRIKES]
    high = [part for part in parts if part.channel >= _STYLE_CHANNEL]
    low = [part for part in parts if part not in high]
    if drums and len(high) > 1 and set(low) <= set(live) and set(low) & set(players):
        return high
    pianists = [
        part
        for part in players
        if part.is_keyboard and (drums or len(np.unique(part.strikes[:, VELOCITY])) >= _LIVE_VELOCITIES)
    ]
    if not pianists:
        return []
    played = np.concatenate([part.strikes[:, ON] for part in pianists])
    return [
        part
        for part in parts
        if part not in live
        and named_hand(part.name) is None
        and (drums or part.channel >= min(pianist.channel for pianist in pianists))
        and np.isin(part.strikes[:, ON], played).mean() < 0.5  # a sequence's two hands share their ticks
        and ticks.is_machine(part)
    ]


def without_layers(parts: list[Part], ticks: Ticks, *, live: bool) -> tuple[list[Part], set[int]]:
    """Drop each part that only doubles the others. Also gives the semitones at which they were doubled."""
    kept: list[Part] = []
    intervals = set()
    heard = np.zeros(0)
    for part in sorted(
        parts, key=lambda part: (not part.is_keyboard, -len(part.strikes), part.channel * live)
    ):
        keys, reach = _keys(part.strikes), ticks.within(_UNISON_SECONDS)
        doubled = np.searchsorted(heard, keys + reach, "right") > np.searchsorted(heard, keys - reach)
        if doubled.mean() >= _NEARLY_ALL and len(keys) >= (1 - _NEARLY_ALL) * len(heard):
            intervals.add(0)
        elif live and (interval := _octave_layer(part, kept, ticks)):
            intervals.add(interval)
        else:
            if live and (single := _without_own_octaves(part, ticks)):
                part, interval = single
                intervals.add(interval)
            kept.append(part)
            heard = np.sort(np.concatenate((heard, keys)), kind="stable")
    return kept, intervals


def split_sound(keyboards: list[Part], others: list[Part]) -> Part | None:
    """The live part on the other side of a split keyboard. A lower sound may be set an octave up, and so overlap."""
    if len(keyboards) != 1:
        return None
    piano = keyboards[0].strikes
    for part in sorted(others, key=lambda part: -len(part.strikes)):
        own = part.strikes
        below = np.percentile(own[:, PITCH], 75) < np.percentile(piano[:, PITCH], 25)
        above = own[:, PITCH].min() > piano[:, PITCH].max() and not names_other_instrument(part.name)
        if below or above:
            return part
    return None


def _keys(strikes: np.ndarray, interval: int = 0) -> np.ndarray:
    """One number for each strike, which orders them by pitch and then by time."""
    return strikes[:, ON] + (strikes[:, PITCH] + interval) * 2.0**40


def _twins(layer: np.ndarray, played: np.ndarray, interval: int, ticks: Ticks) -> np.ndarray:
    """Rows of a layer's strike and the played one that starts and ends with it, `interval` below."""
    reach, wanted, keys = ticks.within(_EXACT_SECONDS), _keys(layer), _keys(played, interval)
    order = np.argsort(keys)
    found = order[np.searchsorted(keys[order], wanted - reach).clip(max=len(keys) - 1)]
    same = (abs(keys[found] - wanted) <= reach) & (abs(played[found, OFF] - layer[:, OFF]) <= reach)
    return np.column_stack((np.flatnonzero(same), found[same]))


def _one_touch(layer: np.ndarray, played: np.ndarray) -> bool:
    """Whether two rows of velocities rise and fall together."""
    return bool(np.ptp(layer) and np.ptp(played) and np.corrcoef(layer, played)[0, 1] > _NEARLY_ALL)


def _octave_layer(part: Part, kept: list[Part], ticks: Ticks) -> int:
    """The semitones by which a part lies above the keys that it doubles, or 0."""
    if not kept or named_hand(part.name) is not None or len(part.strikes) < _LEAST_STRIKES:
        return 0
    played = np.concatenate([other.strikes for other in kept])
    for interval in _OCTAVES:
        own, theirs = _twins(part.strikes, played, interval, ticks).T
        if len(own) >= _NEARLY_ALL * len(part.strikes):
            touch = part.strikes[own, VELOCITY]
            other_sound = not np.ptp(touch) and all(part.program != other.program for other in kept)
            if other_sound or _one_touch(touch, played[theirs, VELOCITY]):
                return interval
    return 0


def _without_own_octaves(part: Part, ticks: Ticks) -> tuple[Part, int] | None:
    """A part without the layer that shares its channel. One line in octaves is taken for two hands."""
    strikes = part.strikes
    if (
        len(strikes) < 2 * _LEAST_STRIKES
        or np.mean(np.diff(strikes[:, ON]) <= ticks.within(_EXACT_SECONDS)) < 0.45
    ):
        return None
    upper, lower = _twins(strikes, strikes, _OCTAVES[0], ticks).T
    alone = ~np.isin(lower, upper)  # of three keys in octaves, the middle one cannot be both
    upper, lower = upper[alone], lower[alone]
    if 2 * len(upper) < _NEARLY_ALL * len(strikes) or not _one_touch(*strikes[[upper, lower], VELOCITY]):
        return None
    louder = strikes[upper, VELOCITY].sum() > strikes[lower, VELOCITY].sum()
    left = np.delete(strikes, lower if louder else upper, axis=0)
    middles = (left[:-1, ON] + left[:-1, OFF]) / 2
    if np.mean(left[1:, ON] < middles) < 1 - _NEARLY_ALL:
        return None
    return replace(part, strikes=left), _OCTAVES[louder.item()]
