"""A fitted DBN-ELM, predicting in numpy."""

from dataclasses import dataclass

import numpy as np

Layer = tuple[np.ndarray, np.ndarray]  # weights (inputs x outputs) and biases


@dataclass(frozen=True)
class DbnElm:
    """Min-max scaling, stacked restricted Boltzmann machines, and an extreme learning machine."""

    lowest: np.ndarray
    highest: np.ndarray
    machines: tuple[Layer, ...]
    hidden: Layer  # the extreme learning machine's random layer
    output: np.ndarray  # hidden units x levels
    shares: np.ndarray  # a power of each level's share of the training works

    def deep_features(self, values: np.ndarray) -> np.ndarray:
        """What the last Boltzmann machine makes of each work."""
        features = min_max(values, self.lowest, self.highest)
        for machine in self.machines:
            features = activate(features, machine)
        return features

    def predict(self, values: np.ndarray) -> np.ndarray:
        """Each work's level index."""
        return move_thresholds(activate(self.deep_features(values), self.hidden) @ self.output, self.shares)


def min_max(values: np.ndarray, lowest: np.ndarray, highest: np.ndarray) -> np.ndarray:
    """Values scaled from 0 to 1. Those beyond the training works' range stop at its ends."""
    return ((values - lowest) / np.where(highest > lowest, highest - lowest, np.inf)).clip(0, 1)


def activate(inputs: np.ndarray, layer: Layer) -> np.ndarray:
    """A layer of logistic units."""
    return (1 + np.tanh((inputs @ layer[0] + layer[1]) / 2)) / 2


def move_thresholds(outputs: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """The level whose output is highest for its share of the training works, so rare levels can win."""
    return np.where(shares > 0, outputs / np.where(shares > 0, shares, 1), -np.inf).argmax(axis=-1)
