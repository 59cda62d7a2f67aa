"""Where in a long reference each stretch of a take may lie, found through an index of three-chord figures."""

from math import ceil

import numpy as np

from assessor.music.alignment.events import KEYS

TILE = 32  # states are searched in whole tiles
LINES = 2  # the top and the bass
SEMITONE = (KEYS * KEYS + KEYS + 1) * LINES  # what moving a figure up one key adds to its number
_MOST_PLACES = 48  # a figure that is commoner than this votes for an even sample of its places


def figures(keys: np.ndarray) -> np.ndarray:
    """Two numbers for each chord: the top line and the bass line from it through the next two.

    The three keys are the digits of a number in base KEYS, and a last bit says which line it is.
    """
    top, bass = KEYS - 1 - keys[:, ::-1].argmax(axis=1), keys.argmax(axis=1)
    lines = np.pad(np.stack([top, bass], axis=1), ((0, 2), (0, 0)))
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

    def votes(self, wanted: np.ndarray) -> np.ndarray:
        """Each tile's share in the places of the wanted figures, where rare figures count most."""
        wanted = np.unique(wanted)
        first = np.searchsorted(self._figures, wanted)
        places = np.searchsorted(self._figures, wanted, side="right") - first
        used = np.minimum(places, _MOST_PLACES)
        owner = np.repeat(np.arange(len(wanted)), used)
        rank = np.arange(len(owner)) - (np.cumsum(used) - used)[owner]
        evenly_spaced = rank * places[owner] // used[owner]
        hits = self._tile[first[owner] + evenly_spaced]
        ballots = owner * self.tiles + hits  # these never fall, so equal ones are neighbours
        once = ballots != np.append(-1, ballots[:-1])  # one vote for a tile
        return np.bincount(hits[once], places[owner[once]] ** -0.5, self.tiles)
