"""The cheapest route of a take's chords through the reference, jumps allowed.

It is a Viterbi search over at most `WIDTH` states at a time: those ahead of the best routes so far, and
those that the index suggests. Time and memory therefore grow with the take's length alone.

A cost is an integer whose low bits hold the state that it came from, so that `minimum` finds both at once.
"""

from typing import NamedTuple

import numpy as np

from assessor.music.alignment.candidates import TILE, Index, figures
from assessor.music.alignment.events import BOTH, FAR_CHORDS, LOST, NEAR_SECONDS, Chords, States

WIDTH = 768
_BLOCK = 64  # chords of the take between two choices of states
_ORIGIN = 2047  # the low bits: the state before, and the bit below for having jumped from it
_JUMPED = 1024
_GRAIN = 20  # costs are whole twentieths
_FAR = 300.0  # a cost that no route pays

# Costs, in extra notes.
NEAR_KEY = 0.35  # a key that belongs to a chord close by, or to an ornament
SLIPPED_KEY = 0.85  # a key within a tone of a written one, or an octave from it
ABSENT_KEY = 0.3  # a written key that is not struck
MOST_ABSENT = 4  # keys of one chord
SKIPPED_CHORD = 0.4  # on top of its absent keys
STAY = 0.6  # a second chord of the take on one written chord, unless it follows at once
RESTRUCK_KEY = 0.5
JUMP = 2.8
JUMP_PER_DOUBLING = 1.0  # of the distance
JUMP_FORWARD = 0.9
FROM_THE_TOP = 5.0  # the most that going back to the first chord costs
JUMP_IN_FLOW = 3.0  # without a pause before it
TWIN = 1.5  # to the same place in another time through a repeat
RIVAL = 8.0  # how far behind the best a route may be and still be followed
LATE_START = 3.0
EARLY_END = 1.0
ONE_HAND = 0.05  # for each chord
LOST_KEY = 0.6  # a key of the reference, struck while playing something else
LOST_START = 6.0


class Route(NamedTuple):
    state: np.ndarray  # for each chord of the take
    jumped: np.ndarray  # whether it was reached by a jump


def _packed(cost: np.ndarray | float) -> np.ndarray:
    return np.rint(np.multiply(cost, _GRAIN)).astype(np.int32) * np.int32(_ORIGIN + 1)


def find_route(take: Chords, states: States) -> Route:
    search = _Search(take, states)
    count = len(take.seconds)
    blocks = [search.advance(slice(first, min(first + _BLOCK, count))) for first in range(0, count, _BLOCK)]
    last = np.diff(states.hand, append=LOST)[search.active] != 0
    at = int((search.cost + _packed(EARLY_END * ~last)).argmin())
    route = Route(np.empty(count, np.intp), np.zeros(count, bool))
    state = search.active[at]
    for active, origins in reversed(blocks):
        at = int(np.searchsorted(active, state))
        for row in origins[::-1]:
            count -= 1
            route.state[count] = active[at]
            route.jumped[count], at = divmod(row.item(at), _JUMPED)
        state = active[at]
    route.jumped[0] = False
    return route


class _Search:
    def __init__(self, take: Chords, states: States) -> None:
        self.take, self.states = take, states
        self.active = np.zeros(0, np.intp)
        self.cost = np.zeros(0, np.int32)
        self.index = Index(states.keys) if len(states.keys) > WIDTH else None
        self.figures = figures(take.keys)
        self.sizes = states.keys.sum(axis=1)
        self.key_costs = _key_costs(states)
        gaps = np.diff(take.seconds, prepend=-np.inf)
        self.stay = STAY * np.clip(gaps / NEAR_SECONDS - 0.3, 0, 1)
        self.stay[1:] += RESTRUCK_KEY * (take.keys[1:] & take.keys[:-1]).sum(axis=1)
        used = np.flatnonzero(states.keys.any(axis=0))
        if len(used):  # A hand that the reference lacks says nothing about the place.
            self.stay *= take.keys[:, max(used[0] - 2, 0) : used[-1] + 3].any(axis=1)
        self.flow = _packed(JUMP_IN_FLOW * _in_flow(gaps)).tolist()
        self.reach = int(states.place.max())
        distance = np.arange(-self.reach, self.reach + 1) - 1
        jump = JUMP + JUMP_PER_DOUBLING * np.log2(1 + np.minimum(abs(distance), FAR_CHORDS) / 4)
        self.jumps = _packed(np.where(distance == 0, TWIN, jump + JUMP_FORWARD * (distance > 0))) + _JUMPED

    def advance(self, block: slice) -> tuple[np.ndarray, np.ndarray]:
        """Extend every route through a block. Returns its states and, per chord, where each came from."""
        active = self._choose(block)
        enter, stay = self._chord_costs(block, active)
        own = np.arange(len(active), dtype=np.int32) - _ORIGIN
        broken = (np.diff(active, prepend=-1) != 1) | (np.diff(self.states.hand[active], prepend=BOTH) != 0)
        skipping = _packed(SKIPPED_CHORD + ABSENT_KEY * np.minimum(self.sizes[active], 16))  # within 32 bits
        passed = np.cumsum(skipping + _packed(_FAR * broken), dtype=np.int32)
        leave, arrive = own - passed, (passed - skipping)[1:]
        stay += own
        place = self.states.place[active]
        from_the_top = int(_packed(FROM_THE_TOP)) + _JUMPED
        rows = np.empty_like(enter)
        cost = np.full(len(active), _packed(_FAR))
        if block.start:
            _, here, there = np.intersect1d(active, self.active, assume_unique=True, return_indices=True)
            cost[here] = np.minimum(self.cost[there] - (self.cost.min() & ~_ORIGIN), cost[0])
        for step, row in enumerate(rows):
            if block.start + step == 0:
                late = np.diff(self.states.hand, prepend=LOST)[active] == 0
                cost = np.add(enter[0], _packed(np.where(active, LATE_START * late, LOST_START)), out=row)
                continue
            cost = cost | _ORIGIN
            best = int(cost.argmin())
            moved = self.jumps[self.reach - place.item(best) :].take(place)
            moved[1] = min(moved.item(1), from_the_top)
            moved += cost.item(best) - _ORIGIN + best + self.flow[block.start + step]
            onward = np.minimum.accumulate(cost + leave)[:-1]
            onward += arrive
            np.minimum(moved[1:], onward, out=moved[1:])
            moved += enter[step]
            cost += stay[step]
            cost = np.minimum(moved, cost, out=row)
        self.active, self.cost = active, cost.copy()
        return active, (rows & _ORIGIN).astype(np.int16)

    def _chord_costs(self, block: slice, active: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """What each chord pays on entering each state, and on staying there."""
        keys = np.flatnonzero(self.take.near[block].any(axis=0))
        costs, written = self.key_costs[active][:, keys], self.states.keys[active][:, keys]
        struck = self.take.keys[block, keys].astype(np.float32) @ costs.T.astype(np.float32)
        struck += (ONE_HAND * _GRAIN * (self.states.hand[active] > BOTH)).astype(np.float32)
        absent = self.take.near[block, keys].astype(np.float32) @ written.T.astype(np.float32)
        np.subtract(self.sizes[active].astype(np.float32), absent, out=absent)
        np.minimum(absent, MOST_ABSENT, out=absent)
        absent *= ABSENT_KEY * _GRAIN
        absent += struck
        enter, stay = absent.astype(np.int32), struck.astype(np.int32)
        enter *= _ORIGIN + 1
        stay *= _ORIGIN + 1
        np.add(stay, _packed(self.stay[block])[:, None], out=stay, where=~self.states.shaken[active])
        return enter, stay

    def _choose(self, block: slice) -> np.ndarray:
        count = len(self.states.keys)
        if self.index is None:
            return np.arange(count)
        merit = np.zeros(self.index.tiles + 8)
        found = merit[: self.index.tiles]
        for first in range(block.start, block.stop, _BLOCK // 2):
            votes = self.index.votes(self.figures[first : first + _BLOCK // 2])
            np.maximum(found, votes / max(votes.max(), 2.0), out=found)
        found[:] = np.maximum(found, 0.7 * np.maximum(np.roll(found, 1), np.roll(found, -1)))
        if block.start:
            lowest = np.minimum.reduceat(self.cost, np.arange(0, len(self.cost), TILE))
            for rank, leader in enumerate(np.argsort(lowest, kind="stable")[:6].tolist()):
                tile = self.active[leader * TILE] // TILE
                if rank == 0:
                    merit[max(tile - 2, 0) : tile + 5] += 3
                elif lowest[leader] - lowest.min() < _packed(RIVAL):
                    merit[tile : tile + 3] = np.maximum(merit[tile : tile + 3], 1.1 - 0.1 * rank)
        else:
            merit[:4] += 3
        merit[0] += 3
        tiles = np.sort(np.argsort(-found, kind="stable")[: WIDTH // TILE])
        active = (tiles[:, None] * TILE + np.arange(TILE)).ravel()
        return active[active < count]


def _key_costs(states: States) -> np.ndarray:
    """What striking each key costs in each state, in grains."""
    costs = np.full(states.keys.shape, _GRAIN, np.uint8)
    for interval in (1, 2, 12):
        costs[:, interval:][states.keys[:, :-interval]] = round(SLIPPED_KEY * _GRAIN)
        costs[:, :-interval][states.keys[:, interval:]] = round(SLIPPED_KEY * _GRAIN)
    costs[states.near] = round(NEAR_KEY * _GRAIN)
    costs[states.keys] = 0
    costs[0, states.keys.any(axis=0)] = round(LOST_KEY * _GRAIN)
    return costs


def _in_flow(gaps: np.ndarray) -> np.ndarray:
    """From 1 where a chord follows as promptly as those before it, down to 0 after a pause."""
    if len(gaps) < 2:
        return np.ones(len(gaps))
    recent = np.lib.stride_tricks.sliding_window_view(np.pad(gaps[1:], (9, 0), mode="reflect"), 9)
    usual = np.maximum(np.sort(recent, axis=1)[:, 6], 0.2)
    return np.clip((3 - gaps / usual) / 1.7, 0, 1)
