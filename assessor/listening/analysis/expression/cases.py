"""The one shape of what expression is judged from."""

from typing import NamedTuple

import numpy as np

BOTH = -1  # in place of a hand


class Cases(NamedTuple):
    """Places at which one thing could be judged, such as every staccato note. Times are the take's own."""

    start: np.ndarray
    end: np.ndarray
    hand: np.ndarray  # RIGHT, LEFT or BOTH
    value: np.ndarray  # unless said otherwise, from 0 where it went well to 1 where it plainly did not

    def mean(self, fewest: int = 1) -> float | None:
        return float(self.value.mean()) if len(self.value) >= fewest else None

    def where(self, kept: np.ndarray) -> "Cases":
        return Cases(*(column[kept] for column in self))


NONE = Cases(np.zeros(0), np.zeros(0), np.zeros(0, np.int8), np.zeros(0))


def of_notes(notes: np.ndarray, value: np.ndarray) -> Cases:
    return Cases(notes["onset_seconds"], notes["onset_seconds"], notes["hand"], value)


def of_spans(start: np.ndarray, end: np.ndarray, value: np.ndarray) -> Cases:
    """Cases of both hands. One whose value is NaN could not be judged, and is left out."""
    return Cases(start, end, np.full(len(start), BOTH, np.int8), value).where(~np.isnan(value))


def joined(*several: Cases) -> Cases:
    """Some kinds of case together, in order of time."""
    together = Cases(*map(np.concatenate, zip(*several, strict=True)))
    return together.where(np.argsort(together.start, kind="stable"))


def span_means(times: np.ndarray, values: np.ndarray, start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """The mean of the values from each start up to its end, or NaN if there are none. `times` must rise."""
    first, stop = np.searchsorted(times, start), np.searchsorted(times, end)
    totals = np.append(0.0, values.cumsum(dtype=float))
    return (totals[stop] - totals[first]) / np.where(stop > first, stop - first, np.nan)
