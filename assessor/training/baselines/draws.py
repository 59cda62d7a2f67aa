"""Random numbers from a Mersenne Twister, made as torch makes them, so that a seed means the same in both."""

import numpy as np


class Draws:
    def __init__(self, seed: int) -> None:
        self._state = np.random.RandomState(seed & 0xFFFFFFFF)

    def _words(self, count: int) -> np.ndarray:
        return self._state.randint(1 << 32, size=count, dtype=np.uint32)

    def uniform(self, count: int) -> np.ndarray:
        return (self._words(count) & 0xFFFFFF).astype(np.float32) / np.float32(1 << 24)

    def weighted(self, weights: np.ndarray, count: int) -> np.ndarray:
        """Indices, with replacement."""
        high, low = self._words(2 * count).astype(np.int64).reshape(-1, 2).T
        totals = weights.cumsum()
        return np.searchsorted(totals / totals[-1], ((high & 0x1FFFFF) << 32 | low) / (1 << 53))

    def normal(self, count: int) -> np.ndarray:
        """Sixteen or more, by Box and Muller's method in blocks. A last block that is short is drawn again."""
        values = self.uniform(count)
        values[: count - count % 16] = _box_muller(values[: count - count % 16])
        if count % 16:
            values[-16:] = _box_muller(self.uniform(16))
        return values


def _box_muller(uniform: np.ndarray) -> np.ndarray:
    first, second = uniform.reshape(-1, 2, 8).swapaxes(0, 1)
    radius, angle = np.sqrt(-2 * np.log(1 - first)), 2 * np.pi * second
    return np.hstack([radius * np.cos(angle), radius * np.sin(angle)]).ravel()
