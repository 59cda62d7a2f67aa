"""Where in a long reference each stretch of a take may lie, found through an index of three-chord figures."""

import numpy as np

from assessor.music.alignment.events import KEYS

TILE = 32  # states are searched in whole tiles
SEMITONE = (KEYS * KEYS + KEYS + 1) * 2  # what moving a figure up one key adds to its number
_MOST_PLACES = 48  # a figure that is commoner than this votes for an even sample of its places


def figures(keys: np.ndarray) -> np.ndarray:
    """Two numbers for each chord: the top line and the bass line from it through the next two."""
    lines = np.stack([KEYS - 1 - keys[:, ::-1].argmax(axis=1), keys.argmax(axis=1)], axis=1)
    padded = np.pad(lines, ((0, 2), (0, 0)))
    return ((padded[:-2] * KEYS + padded[1:-1]) * KEYS + padded[2:]) * 2 + np.arange(2)


class Index:
    def __init__(self, keys: np.ndarray) -> None:
        found = figures(keys).ravel()
        order = np.argsort(found, kind="stable")
        self._figures = found[order]
        self._tile = order // 2 // TILE
        self.tiles = -(-len(keys) // TILE)

    def votes(self, wanted: np.ndarray) -> np.ndarray:
        """Each tile's share in the places of the wanted figures, where rare figures count most."""
        wanted = np.unique(wanted)
        first = np.searchsorted(self._figures, wanted)
        places = np.searchsorted(self._figures, wanted, side="right") - first
        used = np.minimum(places, _MOST_PLACES)
        owner = np.repeat(np.arange(len(wanted)), used)
        rank = np.arange(len(owner)) - (np.cumsum(used) - used)[owner]
        hits = self._tile[first[owner] + rank * places[owner] // used[owner]]
        voter, tile = np.divmod(np.unique(owner * self.tiles + hits), self.tiles)
        return np.bincount(tile, places[voter] ** -0.5, self.tiles)
