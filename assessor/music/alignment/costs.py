"""What each move of a route costs, counted in extra notes. The values were chosen together, by trial.

The search works in whole grains, with room below each cost for the state that it came from: see `packed`.
"""

import numpy as np

from assessor.music.alignment.events import (
    BOTH,
    FAR_CHORDS,
    KEYS,
    NEAR_SECONDS,
    OCTAVE,
    TONE,
    ChordKeys,
    States,
)

JUMPED = 1024  # the bit of a packed cost that marks a jump; those below it hold the state before
ORIGIN = 2 * JUMPED - 1  # all these bits
_GRAINS = 20  # in one extra note
_NOTE = _GRAINS * (ORIGIN + 1)  # its packed cost

# Keys
NEAR_KEY = 0.35  # a key that belongs to a chord close by, or to an ornament
SLIPPED_KEY = 0.85  # a key that is one of these intervals from a written one:
SLIPS = (1, TONE, OCTAVE)
ABSENT_KEY = 0.3  # a written key that is not struck,
MOST_ABSENT = 4  # up to this many of one chord
LOST_KEY = 0.6  # a key of the reference, struck while playing something else
ONE_HAND = 0.05  # for each chord, so that both hands are preferred

# Staying on a written chord, and passing over one
STAY = 0.6  # a second chord of the take on one written chord,
AT_ONCE = 0.3  # but nothing within this share of NEAR_SECONDS, and rising from there
RESTRUCK_KEY = 0.5  # each key that the chord before had too
SKIPPED_CHORD = 0.4  # on top of its absent keys,
MOST_SKIPPED = 16  # up to this many

# Jumps
JUMP = 2.8
JUMP_PER_DOUBLING = 1.0  # of the distance,
JUMP_UNIT_CHORDS = 4  # counted in this many chords
JUMP_FORWARD = 0.9  # players go back more often than ahead
FROM_THE_TOP = 5.0  # the most that going back to the first chord costs
TWIN = 1.5  # to the same place in another time through a repeat
FRESH_START = 0.25  # the share of these that is paid where the player is known to start afresh
JUMP_IN_FLOW = 3.0  # without a pause before it
FULL_PAUSE = 3.0  # a gap this many times the usual one is a pause,
PAUSE_RAMP = 1.7  # and one shorter by this many is no pause at all
RECENT_GAPS, USUAL_RANK = 9, 6  # the usual gap is the seventh shortest of the nine before,
LEAST_USUAL_SECONDS = 0.2  # and no shorter than this

# The ends of the take
LATE_START = 3.0  # anywhere but at the first chord
LOST_START = 6.0  # with something else
EARLY_END = 1.0  # anywhere but at the last chord


def packed(cost: np.ndarray | float) -> np.ndarray:
    """A cost as an integer whose ORIGIN bits are free, so that `minimum` finds a cost and its origin at once."""
    return np.rint(np.multiply(cost, _GRAINS)).astype(np.int64) * (ORIGIN + 1)


class Costs:
    """The packed costs of moving one take through one reference."""

    def __init__(self, take: ChordKeys, states: States) -> None:
        self.take, self.states = take, states
        self.written_keys = np.bincount(np.flatnonzero(states.keys) // KEYS, minlength=len(states.keys))
        self.skipping = packed(SKIPPED_CHORD + ABSENT_KEY * np.minimum(self.written_keys, MOST_SKIPPED))
        self.key_grains = _key_grains(states)
        gaps = np.diff(take.seconds, prepend=-np.inf)
        self.lingering = packed(_lingering(take, states, gaps))
        self.jump_in_flow: list[int] = packed(JUMP_IN_FLOW * _in_flow(gaps)).tolist()
        self.last_place = int(states.place.max())
        self.jump_by_distance = packed(_jump_by_distance(self.last_place)) + JUMPED
        self.fresh_start = packed(FRESH_START * _jump_by_distance(self.last_place)) + JUMPED

    def of_chords(self, block: slice, active: np.ndarray, enter: np.ndarray, stay: np.ndarray) -> None:
        """Fill in what each chord of a block pays on entering each active state, and on staying there.

        Each cost is a sum over the keys and two more terms, and so one product of matrices. They are whole
        numbers, which a float holds exactly.
        """
        states, keys = self.states, np.flatnonzero(self.take.near[block].any(axis=0))
        played = np.ones((block.stop - block.start, len(keys) + 2), np.float32)
        written = np.empty((len(keys) + 2, len(active)), np.float32)

        played[:, :-2], written[:-2] = self.take.near[block, keys], states.keys.take(active, 0).T[keys]
        played[:, -2], written[-2] = -1, self.written_keys[active]
        absent = (-ABSENT_KEY * _NOTE * played[:, :-1]) @ written[:-1]
        np.minimum(absent, MOST_ABSENT * ABSENT_KEY * _NOTE, out=absent)

        played[:, :-2], written[:-2] = self.take.keys[block, keys], self.key_grains.take(active, 0).T[keys]
        played[:, -2], written[-2] = ONE_HAND * _GRAINS, states.hand[active] > BOTH
        played *= ORIGIN + 1
        played[:, -1], written[-1] = self.lingering[block], ~states.ornamented[active]
        absent += played[:, :-1] @ written[:-1]
        enter[:] = absent.astype(np.int32)  # twice as fast as in one step
        stay[:] = np.matmul(played, written, out=absent).astype(np.int32)


def _key_grains(states: States) -> np.ndarray:
    """What striking each key costs in each state."""
    slipped = np.zeros_like(states.keys)
    for interval in SLIPS:
        slipped[:, interval:] |= states.keys[:, :-interval]
        slipped[:, :-interval] |= states.keys[:, interval:]
    relief = np.zeros(slipped.shape, np.uint8)
    for keys, cost in ((slipped, SLIPPED_KEY), (states.near, NEAR_KEY), (states.keys, 0)):
        np.maximum(relief, keys.view(np.uint8) * round((1 - cost) * _GRAINS), out=relief)
    grains = _GRAINS - relief
    grains[0, states.keys.any(axis=0)] = round(LOST_KEY * _GRAINS)
    return grains


def _lingering(take: ChordKeys, states: States, gaps: np.ndarray) -> np.ndarray:
    """What each chord pays for belonging to the same written chord as the one before."""
    cost = STAY * np.clip(gaps / NEAR_SECONDS - AT_ONCE, 0, 1)
    cost[1:] += RESTRUCK_KEY * (take.keys[1:] & take.keys[:-1]).sum(axis=1)
    used = np.flatnonzero(states.keys.any(axis=0))
    if len(used):  # A hand that the reference lacks says nothing about the place.
        lowest, highest = max(used[0] - TONE, 0), used[-1] + TONE
        cost *= take.keys[:, lowest : highest + 1].any(axis=1)
    return cost


def _jump_by_distance(last_place: int) -> np.ndarray:
    """The cost of jumping by each number of places, from `-last_place` to `last_place`."""
    beyond_next = np.arange(-last_place, last_place + 1) - 1
    doublings = np.log2(1 + np.minimum(abs(beyond_next), FAR_CHORDS) / JUMP_UNIT_CHORDS)
    cost = JUMP + JUMP_PER_DOUBLING * doublings + JUMP_FORWARD * (beyond_next > 0)
    return np.where(beyond_next == 0, TWIN, cost)


def _in_flow(gaps: np.ndarray) -> np.ndarray:
    """From 1 where a chord follows as promptly as those before it, down to 0 after a pause."""
    if len(gaps) < 2:
        return np.ones(len(gaps))
    padded = np.pad(gaps[1:], (RECENT_GAPS, 0), mode="reflect")
    recent = np.lib.stride_tricks.sliding_window_view(padded, RECENT_GAPS)
    usual = np.maximum(np.sort(recent, axis=1)[:, USUAL_RANK], LEAST_USUAL_SECONDS)
    return np.clip((FULL_PAUSE - gaps / usual) / PAUSE_RAMP, 0, 1)
