"""Transkun's network (Yan and Duan, ISMIR 2024), rebuilt for the CPU from its weights.

Convolutions turn the spectra into a grid of time steps by bands. A track is added for each pedal and key,
and six layers attend across the tracks and then along time. The layers' matrix products, which are most of
the work, run in 8-bit integers. That alone loses notes, since a few channels are far larger than the rest.
So the grid is kept in a rotated basis, which evens them out, and which RMS normalisation cannot see.
"""

from collections.abc import Callable, Iterable

import numpy as np

from assessor.audio.checkpoint import Weights
from assessor.audio.graph import Function, Graph

SUSTAIN, SOFT = -64, -67
TRACKS = np.array([SUSTAIN, SOFT, *range(21, 109)])
LAYERS = 6
STEP_FRAMES = 8
WINDOW_FRAMES = 691  # 16 s, as in training

Map = Callable[..., Iterable]  # `map`, or a pool's

_WIDTH, _HEADS = 256, 8
_MELS, _BANDS = 229, 59
_STEPS = 89
# The network leans on the places of the last steps: a shorter window loses a third of its notes unless it ends on them.
_CLOSING_STEPS = 4
_ROWS = 3  # of the grid at a time, which stay in the processor's cache


class Network:
    def __init__(self, weights: Weights) -> None:
        self._weights = {name.removeprefix("backbone."): array for name, array in weights.items()}
        self._rotation = _rotation(_WIDTH)
        self._front = self._convolutions()
        self._layers = [(self._layer(index, "F"), self._layer(index, "T")) for index in range(LAYERS)]
        bands = self._places("posEmbedBuilderAttnTF", np.arange(_STEPS), np.arange(_BANDS))
        keys = self._places("posEmbedBuilderAttnTE", np.arange(_STEPS), TRACKS)
        self._start = np.concatenate([bands, keys], axis=1) @ self._rotation
        # From a step to its frames: [channel, frame of the step, channel].
        self.unfolding = np.tensordot(self._rotation, self._weights["upConv1dSkip.weight"], (0, 0)).transpose(
            0, 2, 1
        )
        self.unfolding_bias = self._weights["upConv1dSkip.bias"]
        del self._weights

    def bands(self, spectra: np.ndarray) -> np.ndarray:
        """[step, band, channel], where a step is eight frames."""
        return self._front(spectra[None])

    def tracks(self, heard: np.ndarray, each: Map, on_layer: Callable[[], None]) -> np.ndarray:
        """[track, step, channel], from the bands."""
        grid = np.concatenate([self._start[: len(heard) + 1 - _CLOSING_STEPS], self._start[-_CLOSING_STEPS:]])
        grid[1:, 1:_BANDS] += heard
        for index, (across, along) in enumerate(self._layers, 1):
            kept = slice(_BANDS if index == LAYERS else 0, None)  # nothing reads the last layer's bands
            mixed = _by_rows(across, grid[:, kept], grid, each)
            grid = _by_rows(along, mixed.swapaxes(0, 1), grid[:, kept].swapaxes(0, 1), each).swapaxes(0, 1)
            on_layer()
        return grid.swapaxes(0, 1)[:, 1:]

    def _pair(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

    def _places(self, name: str, *axes: np.ndarray) -> np.ndarray:
        """A learnt embedding of each point of a grid."""
        graph = Graph("points")
        first, second, third = (
            (matrix.T, bias)
            for matrix, bias in (self._pair(f"{name}.{part}") for part in ("proj", "mlp.0", "mlp.3"))
        )
        waves = graph.Cos(graph.linear("points", *first))
        hidden = graph.Gelu(graph.linear(waves, second[0] / np.sqrt(len(first[1]) / 2), second[1]))
        embed = graph.compile(graph.linear(hidden, *third))
        points = np.stack(np.meshgrid(*axes, indexing="ij"), -1, dtype=np.float32)
        return np.stack([embed(row) for row in points.reshape(-1, *points.shape[-2:])])

    def _convolutions(self) -> Function:
        graph = Graph("spectra")
        places = self._places("posEmbedBuilder", np.arange(_MELS))
        x = graph.Add(
            graph.Conv("spectra", *self._pair("inputConv"), pads=[1] * 4), places.transpose(2, 0, 1)
        )
        for index, strides, pads in (
            (1, [2, 1], [5, 3, 4, 2]),
            (5, [2, 2], [1] * 4),
            (9, [2, 2], [1] * 4),
            (13, [1, 1], [1] * 4),
        ):
            x = graph.Conv(
                x if index == 1 else graph.Gelu(x),
                *self._pair(f"downConv.{index}"),
                strides=strides,
                pads=pads,
            )
            groups = graph.InstanceNormalization(graph.Reshape(x, [1, 4, -1]), np.ones(4), np.zeros(4))
            gain, bias = (part[:, None, None] for part in self._pair(f"downConv.{index + 1}"))
            x = graph.Add(graph.Mul(graph.Reshape(groups, graph.Shape(x)), gain), bias)
        return graph.compile(
            graph.MatMul(graph.Transpose(graph.Squeeze(x, [0]), perm=[1, 2, 0]), self._rotation)
        )

    def _layer(self, index: int, axis: str) -> Function:
        """Half a layer: `x` attends to `memory`, row by row, and passes through a feed-forward block."""
        graph, turn = Graph("x", "memory"), self._rotation
        attention, forward = (f"encoderLayers.{index}.{block}Block{axis}." for block in ("mha", "fnn"))

        def normalised(x: str) -> str:
            return graph.SimplifiedLayerNormalization(x, np.ones(_WIDTH), epsilon=1e-6)

        def leaving(block: str, name: str) -> tuple[np.ndarray, np.ndarray]:
            matrix, bias = self._pair(f"{block}module.{name}")
            scaled = self._weights[f"{block}scale"][:, None] * turn
            return matrix.T @ scaled, bias @ scaled

        query, key, value = (
            turn.T @ self._weights[f"{attention}module.{part}_proj_weight"] for part in "qkv"
        )
        heads = np.kron(np.eye(_HEADS, dtype=np.float32), _rotation(_WIDTH // _HEADS))
        fetched = graph.MultiHeadAttention(
            graph.rounded_linear(normalised("x"), query),
            graph.rounded_linear("memory", key),
            graph.rounded_linear("memory", value @ heads),
            num_heads=_HEADS,
        )
        matrix, bias = leaving(attention, "out_proj")
        x = graph.Add("x", graph.rounded_linear(fetched, heads.T @ matrix, bias))
        matrix, bias = self._pair(f"{forward}module.0")
        hidden = graph.Gelu(graph.rounded_linear(normalised(x), turn.T @ matrix.T, bias))
        return graph.compile(graph.Add(x, graph.rounded_linear(hidden, *leaving(forward, "3"))))


def _rotation(size: int) -> np.ndarray:
    """Hadamard's orthogonal matrix, which spreads each channel evenly over all of them."""
    index = np.arange(size)
    return np.where(np.bitwise_count(index[:, None] & index) % 2, -1, 1).astype(np.float32) / np.float32(
        size**0.5
    )


def _by_rows(layer: Function, x: np.ndarray, memory: np.ndarray, each: Map) -> np.ndarray:
    def run(start: int) -> np.ndarray:
        return layer(*(np.ascontiguousarray(grid[start : start + _ROWS]) for grid in (x, memory)))

    return np.concatenate(list(each(run, range(0, len(x), _ROWS))))
