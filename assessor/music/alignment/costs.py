"""What each move of a route costs, counted in extra notes. The values were chosen together, by trial.

The search works in whole grains, with room below each cost for the state that it came from: see `packed`.
"""

import numpy as np

from assessor.music.alignment.events import BOTH, FAR_CHORDS, NEAR_SECONDS, OCTAVE, TONE, ChordKeys, States

JUMPED = 1024  # the bit of a packed cost that marks a jump; those below it hold the state before
ORIGIN = 2 * JUMPED - 1  # all these bits
_GRAINS = 20  # in one extra note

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
MOST_SKIPPED = 16  # up to this many, which keeps the sums within 32 bits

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
    return np.rint(np.multiply(cost, _GRAINS)).astype(np.int32) * np.int32(ORIGIN + 1)


class Costs:
    """The packed costs of moving one take through one reference."""

    def __init__(self, take: ChordKeys, states: States) -> None:
        self.take, self.states = take, states
        self.written_keys = states.keys.sum(axis=1)
        self.key_grains = _key_grains(states)
        gaps = np.diff(take.seconds, prepend=-np.inf)
        self.lingering = packed(_lingering(take, states, gaps))
        self.jump_in_flow: list[int] = packed(JUMP_IN_FLOW * _in_flow(gaps)).tolist()
        self.last_place = int(states.place.max())
        self.jump_by_distance = packed(_jump_by_distance(self.last_place)) + JUMPED
        self.fresh_start = packed(FRESH_START * _jump_by_distance(self.last_place)) + JUMPED

    def of_chords(self, block: slice, active: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """What each chord of a block pays on entering each active state, and on staying there."""
        keys = np.flatnonzero(self.take.near[block].any(axis=0))
        struck = _overlap(self.take.keys[block, keys], self.key_grains[active][:, keys])
        struck += (ONE_HAND * _GRAINS * (self.states.hand[active] > BOTH)).astype(np.float32)
        present = _overlap(self.take.near[block, keys], self.states.keys[active][:, keys])
        absent = np.subtract(self.written_keys[active].astype(np.float32), present, out=present)
        np.minimum(absent, MOST_ABSENT, out=absent)
        absent *= ABSENT_KEY * _GRAINS
        enter, stay = np.add(absent, struck, out=absent).astype(np.int32), struck.astype(np.int32)
        enter *= ORIGIN + 1
        stay *= ORIGIN + 1
        stay += self.lingering[block, None] * (~self.states.ornamented[active]).astype(np.int32)
        return enter, stay

    def of_skipping(self, active: np.ndarray) -> np.ndarray:
        """What passing over each active state costs."""
        return packed(SKIPPED_CHORD + ABSENT_KEY * np.minimum(self.written_keys[active], MOST_SKIPPED))


def _overlap(played: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """For each played chord and each state, the sum of the state's weights over the played keys."""
    return played.astype(np.float32) @ weights.T.astype(np.float32)


def _key_grains(states: States) -> np.ndarray:
    """What striking each key costs in each state."""
    grains = np.full(states.keys.shape, _GRAINS, np.uint8)
    for interval in SLIPS:
        grains[:, interval:][states.keys[:, :-interval]] = round(SLIPPED_KEY * _GRAINS)
        grains[:, :-interval][states.keys[:, interval:]] = round(SLIPPED_KEY * _GRAINS)
    grains[states.near] = round(NEAR_KEY * _GRAINS)
    grains[states.keys] = 0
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
