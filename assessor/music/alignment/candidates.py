"""Where in a long reference each stretch of a take may lie, found through an index of three-chord figures."""

from math import ceil

import numpy as np

from assessor.music.alignment.events import KEYS
from assessor.music.windows import distinct

TILE = 32  # states are searched in whole tiles
LINES = 2  # the top and the bass
SEMITONE = (KEYS * KEYS + KEYS + 1) * LINES  # what moving a figure up one key adds to its number
_FIGURES = KEYS**3 * LINES
_MOST_PLACES = 48  # a figure that is commoner than this votes for an even sample of its places


def figures(keys: np.ndarray) -> np.ndarray:
    """Two numbers for each chord: the top line and the bass line from it through the next two.

    The three keys are the digits of a number in base KEYS, and a last bit says which line it is.
    """
    chord, key = np.divmod(np.flatnonzero(keys), KEYS)
    lines = np.zeros((len(keys) + 2, LINES), np.intp)
    lines[:-2, 0] = KEYS - 1
    lines[chord, 0], lines[chord[::-1], 1] = key, key[::-1]  # the last one that is written stays
    digits = (lines[:-2] * KEYS + lines[1:-1]) * KEYS + lines[2:]
    return digits * LINES + np.arange(LINES)


def first_key(figure: np.ndarray) -> np.ndarray:
    return figure // (LINES * KEYS * KEYS)


class Index:
    def __init__(self, keys: np.ndarray) -> None:
        found = figures(keys).ravel()
        order = np.argsort(found, kind="stable")
        self._figures = found[order]
        self._tile = order // LINES // TILE
        self.tiles = ceil(len(keys) / TILE)

    def votes(self, found: np.ndarray, voter: np.ndarray) -> np.ndarray:
        """For each voter, each tile's share in the places of its chords' figures. Rare figures count most."""
        voters = voter[-1] + 1
        voter, wanted = np.divmod(distinct(voter[:, None] * _FIGURES + found), _FIGURES)
        first = np.searchsorted(self._figures, wanted)
        places = np.searchsorted(self._figures, wanted, side="right") - first
        used = np.minimum(places, _MOST_PLACES)
        owner = np.repeat(np.arange(len(wanted)), used)
        rank = np.arange(len(owner)) - (np.cumsum(used) - used)[owner]
        evenly_spaced = rank * places[owner] // used[owner]
        hits = self._tile[first[owner] + evenly_spaced]
        ballots = owner * self.tiles + hits  # these never fall, so equal ones are neighbours
        once = ballots != np.append(-1, ballots[:-1])  # one vote for a tile
        boxes = (voter[owner] * self.tiles + hits)[once]
        return np.bincount(boxes, places[owner[once]] ** -0.5, voters * self.tiles).reshape(voters, -1)
