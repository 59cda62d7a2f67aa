"""The cheapest route of a take's chords through the reference, jumps allowed.

It is a Viterbi search over at most `WIDTH` states at a time: those ahead of the best routes so far, and
those that the index suggests. Time and memory therefore grow with the take's length alone.
"""

from collections.abc import Iterator
from itertools import count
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
from assessor.music.alignment.events import LOST, ChordKeys, States

WIDTH = 768  # below JUMPED, so that a state fits into a packed cost
_TILES = WIDTH // TILE
_BLOCK = 64  # chords of the take between two choices of states
_IMPOSSIBLE = int(packed(300.0))  # a cost that no route pays
_FIRST_CHORD = 1  # its state, which comes after that of playing something else

# The tiles of highest merit are searched. The index gives a merit of up to 1.
_VOTING_CHORDS = _BLOCK // 2  # each half of a block votes apart, as a jump may fall inside it
_VOTING_BLOCKS = 16  # counted at a time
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
    chords = len(take.seconds)
    blocks = [search.advance(slice(first, min(first + _BLOCK, chords))) for first in range(0, chords, _BLOCK)]
    return _trace_back(blocks, search.best_ending())


def _trace_back(blocks: list[_Block], state: int) -> Route:
    """The route that ends in a state."""
    visited, jumped = [], []
    for active, origins in reversed(blocks):
        at = int(np.searchsorted(active, state))
        for chord in reversed(range(len(origins))):
            visited.append(active.item(at))
            by_jump, at = divmod(origins.item(chord, at), JUMPED)
            jumped.append(by_jump)
        state = active[at]
    return Route(np.array(visited[::-1], np.intp), np.array([False, *jumped[-2::-1]], bool))


class _Search:
    """The cost of the best route so far to each active state."""

    def __init__(self, take: ChordKeys, states: States, afresh: frozenset[int]) -> None:
        self.states, self.costs, self.afresh = states, Costs(take, states), afresh
        self.merits = _merits(take, states, afresh)
        self.tables = np.empty(
            (2, _BLOCK, WIDTH), np.int64
        )  # for every block, as new memory is slow to touch
        self.active = np.zeros(0, np.intp)
        self.cost = np.zeros(0, np.int64)

    def advance(self, block: slice) -> _Block:
        """Extend every route through a block. Each chord stays in its state, walks on, or jumps."""
        active = self._choose(block)
        enter, stay = self.tables[:, : block.stop - block.start, : len(active)]
        self.costs.of_chords(block, active, enter, stay)
        # Each cost has all its ORIGIN bits set before a move, so adding this writes its own state there.
        signature = np.arange(len(active)) - ORIGIN
        leave, arrive = self._walking(active)
        leave += signature
        stay += signature
        place = self.states.place[active]
        offsets = (self.costs.last_place - place).tolist()
        from_the_top = int(packed(FROM_THE_TOP)) + JUMPED
        chords = zip(count(block.start), enter, stay, self.costs.jump_in_flow[block])
        if block.start:
            reached = self._carried_over(active)
        else:
            reached = next(chords)[1]
            reached += self._starting(active)

        # Most of the time goes here. Sums are made in place, each row of `enter` becomes the costs so far, and
        # numbers are held in arrays, which numpy need not convert.
        cost, walking = np.empty((2, len(active)), np.int64)
        walked, origin_bits, leap = walking[:-1], np.array(ORIGIN), np.array(0)
        add, minimum, running_minimum = np.add, np.minimum, np.fmin.accumulate  # twice as fast as minimum's
        for chord, entering, staying, in_flow in chords:
            np.bitwise_or(reached, origin_bits, cost)
            best = int(cost.argmin())  # only the best route jumps
            by_distance = self.costs.fresh_start if chord in self.afresh else self.costs.jump_by_distance
            moving = by_distance[offsets[best] :].take(place)
            if moving.item(_FIRST_CHORD) > from_the_top:
                moving[_FIRST_CHORD] = from_the_top
            leap[()] = cost.item(best) + best - ORIGIN + in_flow
            add(moving, leap, moving)
            running_minimum(add(cost, leave, walking), out=walking)
            onward = moving[1:]
            minimum(onward, add(walked, arrive, walked), out=onward)
            reached = minimum(add(moving, entering, moving), add(cost, staying, cost), out=entering)
        self.active, self.cost = active, reached.copy()
        return _Block(active, enter.astype(np.int16) & ORIGIN)

    def best_ending(self) -> int:
        is_last_chord = np.diff(self.states.hand, append=LOST)[self.active] != 0
        return int(self.active[(self.cost + packed(EARLY_END * ~is_last_chord)).argmin()])

    def _starting(self, active: np.ndarray) -> np.ndarray:
        is_late = np.diff(self.states.hand, prepend=LOST)[active] == 0
        is_lost = self.states.hand[active] == LOST
        return packed(np.where(is_lost, LOST_START, LATE_START * is_late))

    def _carried_over(self, active: np.ndarray) -> np.ndarray:
        """The last block's costs on this block's states, less the lowest so that they never overflow."""
        there = np.searchsorted(self.active[:-1], active)
        cost = np.minimum(self.cost[there] - (self.cost.min() & ~ORIGIN), _IMPOSSIBLE)
        return np.where(self.active[there] == active, cost, _IMPOSSIBLE)

    def _walking(self, active: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Walking from state a to a later b costs `leave[a] + arrive[b - 1]`: the skipping of all between."""
        skipping, hand = self.costs.skipping[active], self.states.hand[active]
        is_barred = np.append(False, (active[1:] - active[:-1] != 1) | (hand[1:] != hand[:-1]))
        so_far = np.cumsum(skipping + _IMPOSSIBLE * is_barred)
        return -so_far, (so_far - skipping)[1:]

    def _choose(self, block: slice) -> np.ndarray:
        """The states to search for a block, in order."""
        states = len(self.states.keys)
        if states <= WIDTH:
            return np.arange(states)
        merit = next(self.merits)
        if block.start:
            self._favour_leaders(merit)
        else:
            merit[:_OPENING_TILES] += _CERTAIN
        merit[0] += _CERTAIN  # at any time a player may start again, or play something else
        tiles = np.flatnonzero(merit >= np.partition(merit, -_TILES)[-_TILES])
        tiles = np.sort(tiles[np.argsort(-merit[tiles], kind="stable")[:_TILES]])
        active = (tiles[:, None] * TILE + np.arange(TILE)).ravel()
        return active[active < states]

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


def _merits(take: ChordKeys, states: States, afresh: frozenset[int]) -> Iterator[np.ndarray]:
    """For each block, each tile's merit by the figures that they share."""
    index, found = Index(states.keys), figures(take.keys)
    begins_vote = np.arange(len(found)) % _VOTING_CHORDS == 0
    begins_vote[list(afresh)] = True
    for first in range(0, len(found), _VOTING_BLOCKS * _BLOCK):
        chords = slice(first, first + _VOTING_BLOCKS * _BLOCK)
        voter = begins_vote[chords].cumsum() - 1
        votes = index.votes(found[chords], voter)
        shares = votes / np.maximum(votes.max(axis=1, keepdims=True), _FULL_VOTE)
        merit = np.maximum.reduceat(shares, voter[::_BLOCK])
        beside = np.maximum(np.roll(merit, 1, axis=1), np.roll(merit, -1, axis=1))
        yield from np.maximum(merit, _BESIDE_VOTE * beside)
