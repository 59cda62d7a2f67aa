"""Statistics over each value's neighbours, in time that grows with the number of values."""

import numpy as np


def running_sum(values: np.ndarray, reach: int) -> np.ndarray:
    """The sum of each row and the `reach` rows on either side of it."""
    totals = np.concatenate([np.zeros((1, *values.shape[1:])), values.cumsum(axis=0, dtype=float)])
    rows = np.arange(len(values))
    return totals[np.minimum(rows + reach + 1, len(values))] - totals[np.maximum(rows - reach, 0)]


def running_mean(values: np.ndarray, reach: int) -> np.ndarray:
    return running_sum(values, reach) / running_sum(np.ones(len(values)), reach)


def neighbours(values: np.ndarray, reach: int) -> np.ndarray:
    """A row for each value, with the `reach` values on either side but not itself. NaN is past the end."""
    offsets = np.delete(np.arange(2 * reach + 1), reach)
    padded = np.pad(values.astype(np.float32), reach, constant_values=np.nan)
    return padded[np.arange(len(values))[:, None] + offsets]


def running_median(values: np.ndarray, reach: int) -> np.ndarray:
    """The median of each value and the `reach` values on either side of it."""
    return row_quantile(np.column_stack([values, neighbours(values, reach)]), 0.5)


def row_quantile(rows: np.ndarray, share: float) -> np.ndarray:
    """A quantile of each row, leaving NaN out. It is many times as fast as numpy's `nanquantile`."""
    ordered = np.sort(rows, axis=1)
    position = share * np.maximum((~np.isnan(rows)).sum(axis=1) - 1, 0)
    low, each = position.astype(np.intp), np.arange(len(rows))
    below, above = ordered[each, low], ordered[each, np.ceil(position).astype(np.intp)]
    return below + (position - low) * (above - below)


def ramp(values: np.ndarray | float, low: float, high: float) -> np.ndarray:
    """0 up to `low`, rising evenly to 1 at `high`."""
    return np.clip((values - low) / max(high - low, 1e-9), 0.0, 1.0)


def chance(log_odds: np.ndarray | float) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(np.asarray(log_odds) / 2)
