"""From the network's tracks to the stretches for which each key or pedal is down: Transkun's semi-Markov model."""

import numpy as np

from assessor.audio.checkpoint import Weights
from assessor.audio.graph import Function, Graph
from assessor.audio.network import TRACKS, Map, Network

INTERVAL = np.dtype(
    [
        ("key", "i2"),  # one of TRACKS
        ("start", "f8"),  # in frames
        ("end", "f8"),
        ("velocity", "i2"),
        ("struck", "?"),  # not already down when the window began
    ]
)

_RANK = 160  # of the 256 in the form that scores an interval; the rest weigh under a hundredth of the first
_BLOCK = 128


class Intervals:
    def __init__(self, weights: Weights, network: Network) -> None:
        self._unfolding, self._bias = network.unfolding, network.unfolding_bias
        scorer = np.column_stack([weights["scorer.map.0.weight"], weights["scorer.map.0.bias"]])
        ends, sizes, starts = np.linalg.svd(scorer[:256].T @ scorer[256:512] / 16)
        folded = np.column_stack([ends[:, :_RANK] * sizes[:_RANK], starts[:_RANK].T, scorer[512]])
        self._scoring = (self._unfolding @ folded[:-1]).reshape(len(self._unfolding), -1)
        self._scoring_bias = self._bias @ folded[:-1] + folded[-1]
        self._velocity = _predictor(weights, "velocityPredictor")
        self._timing = _predictor(weights, "refinedOFPredictor")

    def __call__(self, tracks: np.ndarray, frames: int, each: Map = map) -> np.ndarray:
        """INTERVALs, by track and then by time."""

        def decode(track: np.ndarray) -> list[tuple[int, int]]:
            factors = (track @ self._scoring).reshape(-1, 2 * _RANK + 1)[:frames] + self._scoring_bias
            return best_intervals(factors[:, _RANK:-1], factors[:, :_RANK], factors[:, -1])

        rows = [(track, *pair) for track, pairs in enumerate(each(decode, tracks)) for pair in pairs]
        found = np.zeros(len(rows), INTERVAL)
        if not rows:
            return found
        track, start, end = np.array(rows).T
        first, last = self._frames(tracks, track, start), self._frames(tracks, track, end)
        both = np.hstack([first, last, first * last])
        timing = self._timing(both)
        found["key"], found["velocity"] = TRACKS[track], np.maximum(self._velocity(both).argmax(axis=1), 1)
        found["start"], found["end"] = start + _within_frame(timing[:, 0]), end + _within_frame(timing[:, 1])
        found["struck"] = (start > 0) | (timing[:, 2] > 0)
        return found

    def _frames(self, tracks: np.ndarray, track: np.ndarray, frame: np.ndarray) -> np.ndarray:
        step, phase = np.divmod(frame, self._unfolding.shape[1])
        return np.tensordot(tracks[track, step], self._unfolding, 1)[np.arange(len(step)), phase] + self._bias


def best_intervals(starts: np.ndarray, ends: np.ndarray, alone: np.ndarray) -> list[tuple[int, int]]:
    """The intervals that score most in all, of those that at most touch.

    From frame a to a later b scores (b - a) * starts[a] @ ends[b], and frame a by itself scores alone[a].
    Leaving a frame out scores 0, so only the few frames from which something scores more need a look.
    """
    count = len(alone)
    best, lengths, reached = np.zeros(count, np.float32), {}, count - 1
    for low in reversed(range(0, count, _BLOCK)):
        products = starts[low : low + _BLOCK] @ ends[low:].T
        products[:, :_BLOCK] = np.triu(products[:, :_BLOCK], 1)
        hopeful = (products.max(axis=1) > 0) | (alone[low : low + _BLOCK] > 0)
        for start in (low + np.flatnonzero(hopeful)[::-1]).tolist():
            best[start:reached] = best[reached]
            totals = best[start:] + products[start - low, start - low :] * np.arange(count - start)
            lengths[start] = int(totals.argmax())
            best[start], reached = totals[lengths[start]] + max(alone[start], 0), start
    path, free = [], 0
    for start, length in reversed(lengths.items()):
        if start >= free:
            path += [(start, start)] * bool(alone[start] > 0) + [(start, start + length)] * (length > 0)
            free = start + length
    return path


def _predictor(weights: Weights, name: str) -> Function:
    graph = Graph("x")
    first, second = (
        (weights[f"{name}.{layer}.weight"].T, weights[f"{name}.{layer}.bias"]) for layer in (0, 3)
    )
    return graph.compile(graph.linear(graph.Gelu(graph.linear("x", *first)), *second))


def _within_frame(logits: np.ndarray) -> np.ndarray:
    """The mean of a continuous Bernoulli distribution, as a shift of up to half a frame."""
    half = np.where(np.abs(logits) < 1e-3, 1e-3, logits).astype(float) / 2
    return np.clip((1 / np.tanh(half) - 1 / half) / 2 / 0.99, -0.5, 0.5)
