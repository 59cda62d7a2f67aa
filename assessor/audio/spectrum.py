"""The log-mel spectra that the network hears."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assessor.audio.checkpoint import Weights

RATE = 44_100
HOP = 1024  # samples from one frame to the next
_WIDTH = 4096
_FLOOR = 1e-5
_BLOCK = 16  # frames at a time, which stay in the processor's cache


class Spectra:
    """Each frame is seen through six windows: Hann's, and five learnt Gaussians."""

    def __init__(self, weights: Weights) -> None:
        own = "framewiseFeatureExtractor."
        sigma, centre = (
            1 / (1 + np.exp(-weights[f"{own}spectrogramExtractor.winGen.{name}"][:, None]))
            for name in ("sigma", "center")
        )
        gaussians = np.exp(-2 * ((np.arange(_WIDTH) / _WIDTH - centre) / sigma) ** 2)
        self._windows = np.vstack([weights[f"{own}spectrogramExtractor.win"], gaussians]).astype(np.float32)
        filters = weights[f"{own}freq2mels"]
        self._filters = filters[: np.flatnonzero(filters.any(axis=1))[-1] + 1]

    def __call__(self, samples: np.ndarray) -> np.ndarray:
        """[window, frame, band], with a frame on each multiple of HOP. The loudness of the whole is removed."""
        level = (samples - samples.mean()) / (samples.std() + 1e-8)
        frames = sliding_window_view(np.pad(level, _WIDTH // 2), _WIDTH)[::HOP]
        power = np.empty((len(self._windows), len(frames), len(self._filters)), np.float32)
        for start in range(0, len(frames), _BLOCK):
            block = np.fft.rfft(frames[start : start + _BLOCK] * self._windows[:, None], norm="ortho")
            block = block[..., : len(self._filters)]
            power[:, start : start + _BLOCK] = block.real**2 + block.imag**2
        return np.log1p(power @ self._filters / _FLOOR) / np.float32(-np.log(_FLOOR))
