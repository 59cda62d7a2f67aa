"""Statistics over each value's neighbours, in time that grows with the number of values."""

from collections.abc import Callable

import numpy as np

_BLOCK = 512  # values: few enough for a block's tables to stay in the processor's cache


def distinct(values: np.ndarray) -> np.ndarray:
    """As `np.unique`, for values that are not NaN. That hashes them, which is several times as slow."""
    ordered = np.sort(values, axis=None)
    return np.append(ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]])


def in_blocks(statistic: Callable[[np.ndarray], np.ndarray], values: np.ndarray, reach: int) -> np.ndarray:
    """A statistic that looks `reach` values each way, worked out a block at a time to bound its memory."""
    found = []
    for start in range(0, max(len(values), 1), _BLOCK):
        before = min(start, reach)
        found.append(statistic(values[start - before : start + _BLOCK + reach])[before : before + _BLOCK])
    return np.concatenate(found)


def running_sum(values: np.ndarray, reach: int) -> np.ndarray:
    """The sum of each row and the `reach` rows on either side of it."""
    count, reach = len(values), min(reach, len(values))
    totals = np.zeros((count + 2 * reach + 1, *values.shape[1:]))
    values.cumsum(axis=0, dtype=float, out=totals[reach + 1 : count + reach + 1])
    totals[count + reach + 1 :] = totals[count + reach]
    return totals[2 * reach + 1 :] - totals[:count]


def running_mean(values: np.ndarray, reach: int) -> np.ndarray:
    return running_sum(values, reach) / running_sum(np.ones(len(values)), reach)


def neighbours(values: np.ndarray, reach: int) -> np.ndarray:
    """A row for each value, with the `reach` values on either side but not itself. NaN is past the end."""
    padded = np.full(len(values) + 2 * reach, np.nan, np.float32)
    padded[reach : reach + len(values)] = values
    windows = np.ndarray((len(values), 2 * reach + 1), np.float32, padded, strides=2 * padded.strides)
    return np.concatenate([windows[:, :reach], windows[:, reach + 1 :]], axis=1)


def running_median(values: np.ndarray, reach: int) -> np.ndarray:
    """The median of each value and the `reach` values on either side of it."""
    return in_blocks(
        lambda some: row_quantile(np.column_stack([some, neighbours(some, reach)]), 0.5), values, reach
    )


def row_quantile(rows: np.ndarray, share: float | np.ndarray) -> np.ndarray:
    """A quantile of each row, or a column of them, without NaN. It is many times as fast as numpy's `nanquantile`."""
    ordered = np.sort(rows, axis=1)
    position = share * np.maximum((~np.isnan(rows)).sum(axis=1) - 1, 0)
    low, each = position.astype(np.intp), np.arange(len(rows))
    below, above = ordered[each, low], ordered[each, np.ceil(position).astype(np.intp)]
    return below + (position - low) * (above - below)


def ramp(values: np.ndarray | float, low: float, high: float) -> np.ndarray:
    """0 up to `low`, rising evenly to 1 at `high`."""
    return np.minimum(np.maximum((values - low) / max(high - low, 1e-9), 0.0), 1.0)


def chance(log_odds: np.ndarray | float) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(np.asarray(log_odds) / 2)
