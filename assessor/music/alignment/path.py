"""The cheapest route of a take's chords through the reference, jumps allowed.

It is a Viterbi search over at most `WIDTH` states at a time: those ahead of the best routes so far, and
those that the index suggests. Time and memory therefore grow with the take's length alone.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from assessor.music.alignment.candidates import TILE, Index, figures
from assessor.music.alignment.costs import (
    EARLY_END,
    FROM_THE_TOP,
    JUMPED,
    LATE_START,
    LOST_START,
    ORIGIN,
    Costs,
    packed,
)
from assessor.music.alignment.events import BOTH, LOST, ChordKeys, States

WIDTH = 768  # below JUMPED, so that a state fits into a packed cost
_BLOCK = 64  # chords of the take between two choices of states
_IMPOSSIBLE = 300.0  # a cost that no route pays
_FIRST_CHORD = 1  # its state, which comes after that of playing something else

# The tiles of highest merit are searched. The index gives a merit of up to 1.
_VOTING_CHORDS = _BLOCK // 2  # each half of a block votes apart, as a jump may fall inside it
_FULL_VOTE = 2.0  # a tile with fewer votes gets less than 1, even if no other has more
_BESIDE_VOTE = 0.7  # the share of its merit that a tile passes to its neighbours
_CERTAIN = 3  # the merit of a tile that is always searched:
_OPENING_TILES = 4  # so many at the start of the take,
_TILES_BEHIND, _TILES_AHEAD = 2, 4  # and later these around the best route
_RIVALS = 5  # other routes that are followed,
_RIVAL_COST = 8.0  # if they cost less than this more than the best,
_RIVAL_TILES_AHEAD = 2  # this far,
_RIVAL_MERIT, _MERIT_PER_RANK = 1.1, 0.1  # with less merit for each rank below the best


class Route(NamedTuple):
    state: np.ndarray  # for each chord of the take
    jumped: np.ndarray  # whether it was reached by a jump


class _Block(NamedTuple):
    active: np.ndarray  # the states that were searched
    origins: np.ndarray  # for each chord and each of those, the ORIGIN bits of the best way there


def find_route(take: ChordKeys, states: States, afresh: frozenset[int] = frozenset()) -> Route:
    """A jump to one of the chords `afresh` costs little, however far it goes."""
    search = _Search(take, states, afresh)
    count = len(take.seconds)
    blocks = [search.advance(slice(first, min(first + _BLOCK, count))) for first in range(0, count, _BLOCK)]
    return _trace_back(blocks, search.best_ending(), count)


def _trace_back(blocks: list[_Block], state: int, chords: int) -> Route:
    """The route that ends in a state."""
    route, chord = Route(np.empty(chords, np.intp), np.zeros(chords, bool)), chords
    for active, origins in reversed(blocks):
        at = int(np.searchsorted(active, state))
        for row in origins[::-1]:
            chord -= 1
            route.state[chord] = active[at]
            route.jumped[chord], at = divmod(row.item(at), JUMPED)
        state = active[at]
    route.jumped[0] = False
    return route


class _Search:
    """The cost of the best route so far to each active state."""

    def __init__(self, take: ChordKeys, states: States, afresh: frozenset[int]) -> None:
        self.states, self.costs, self.afresh = states, Costs(take, states), afresh
        self.index = Index(states.keys) if len(states.keys) > WIDTH else None
        self.figures = figures(take.keys)
        self.active = np.zeros(0, np.intp)
        self.cost = np.zeros(0, np.int32)

    def advance(self, block: slice) -> _Block:
        """Extend every route through a block. Each chord stays in its state, walks on, or jumps."""
        active = self._choose(block)
        enter, stay = self.costs.of_chords(block, active)
        # Each cost has all its ORIGIN bits set before a move, so adding this writes its own state there.
        signature = np.arange(len(active), dtype=np.int32) - ORIGIN
        leave, arrive = self._walking(active)
        leave += signature
        stay += signature
        place, last_place = self.states.place[active], self.costs.last_place
        jump_by_distance, jump_in_flow = self.costs.jump_by_distance, self.costs.jump_in_flow[block]
        from_the_top = int(packed(FROM_THE_TOP)) + JUMPED
        rows = np.empty_like(enter)
        if block.start:
            cost, first = self._carried_over(active), 0
        else:
            cost, first = np.add(enter[0], self._starting(active), out=rows[0]), 1

        for chord in range(first, len(rows)):  # Most of the time goes here, so the sums are made in place.
            cost = cost | ORIGIN
            best = int(cost.argmin())  # only the best route jumps
            by_distance = self.costs.fresh_start if block.start + chord in self.afresh else jump_by_distance
            jumping = by_distance[last_place - place.item(best) :].take(place)
            jumping[_FIRST_CHORD] = min(jumping.item(_FIRST_CHORD), from_the_top)
            jumping += cost.item(best) + signature.item(best) + jump_in_flow[chord]
            walking = np.minimum.accumulate(cost + leave)[:-1]
            walking += arrive
            moving = jumping
            np.minimum(moving[1:], walking, out=moving[1:])
            moving += enter[chord]
            staying = np.add(cost, stay[chord], out=cost)
            cost = np.minimum(moving, staying, out=rows[chord])
        self.active, self.cost = active, cost.copy()
        return _Block(active, (rows & ORIGIN).astype(np.int16))

    def best_ending(self) -> int:
        is_last_chord = np.diff(self.states.hand, append=LOST)[self.active] != 0
        return int(self.active[(self.cost + packed(EARLY_END * ~is_last_chord)).argmin()])

    def _starting(self, active: np.ndarray) -> np.ndarray:
        is_late = np.diff(self.states.hand, prepend=LOST)[active] == 0
        is_lost = self.states.hand[active] == LOST
        return packed(np.where(is_lost, LOST_START, LATE_START * is_late))

    def _carried_over(self, active: np.ndarray) -> np.ndarray:
        """The last block's costs on this block's states, less the lowest so that they never overflow."""
        cost = np.full(len(active), packed(_IMPOSSIBLE))
        _, here, there = np.intersect1d(active, self.active, assume_unique=True, return_indices=True)
        lowest = self.cost.min() & ~ORIGIN
        cost[here] = np.minimum(self.cost[there] - lowest, cost[here])
        return cost

    def _walking(self, active: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Walking from state a to a later b costs `leave[a] + arrive[b - 1]`: the skipping of all between."""
        skipping = self.costs.of_skipping(active)
        after_gap = np.diff(active, prepend=-1) != 1
        other_hands = np.diff(self.states.hand[active], prepend=BOTH) != 0
        so_far = np.cumsum(skipping + packed(_IMPOSSIBLE * (after_gap | other_hands)), dtype=np.int32)
        return -so_far, (so_far - skipping)[1:]

    def _choose(self, block: slice) -> np.ndarray:
        """The states to search for a block, in order."""
        count = len(self.states.keys)
        if self.index is None:
            return np.arange(count)
        merit = self._voted(self.index, block)
        if block.start:
            self._favour_leaders(merit)
        else:
            merit[:_OPENING_TILES] += _CERTAIN
        merit[0] += _CERTAIN  # at any time a player may start again, or play something else
        tiles = np.sort(np.argsort(-merit, kind="stable")[: WIDTH // TILE])
        active = (tiles[:, None] * TILE + np.arange(TILE)).ravel()
        return active[active < count]

    def _voted(self, index: Index, block: slice) -> np.ndarray:
        """Each tile's merit by the figures that it shares with a block."""
        merit = np.zeros(index.tiles)
        fresh = (chord for chord in range(block.start, block.stop) if chord in self.afresh)
        firsts = sorted({*range(block.start, block.stop, _VOTING_CHORDS), *fresh})
        for first, stop in pairwise([*firsts, firsts[-1] + _VOTING_CHORDS]):
            votes = index.votes(self.figures[first:stop])
            np.maximum(merit, votes / max(votes.max(), _FULL_VOTE), out=merit)
        return np.maximum(merit, _BESIDE_VOTE * np.maximum(np.roll(merit, 1), np.roll(merit, -1)))

    def _favour_leaders(self, merit: np.ndarray) -> None:
        """Raise the merit of the tiles into which the best routes so far are heading."""
        lowest = np.minimum.reduceat(self.cost, np.arange(0, len(self.cost), TILE))
        leaders = np.argsort(lowest, kind="stable")[: 1 + _RIVALS]
        close = leaders[lowest[leaders] - lowest.min() < packed(_RIVAL_COST)]
        best, *rivals = (self.active[close * TILE] // TILE).tolist()
        merit[max(best - _TILES_BEHIND, 0) : best + _TILES_AHEAD + 1] += _CERTAIN
        for rank, tile in enumerate(rivals, start=1):
            ahead = merit[tile : tile + _RIVAL_TILES_AHEAD + 1]
            np.maximum(ahead, _RIVAL_MERIT - _MERIT_PER_RANK * rank, out=ahead)
