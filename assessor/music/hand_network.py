"""The hand separator's network, written once for numpy (to predict) and torch (to fit)."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

# Each layer hears four notes: two at this distance in the line, and two this many links along the voice.
LAYERS = ((1, 1), (2, 1), (3, 2), (1, 1), (6, 4), (2, 2), (12, 8), (1, 1))


def neighbours(links: np.ndarray) -> list[np.ndarray]:
    """For each layer, the four notes that each note hears from (notes x 4)."""
    index = np.arange(links.shape[1])
    hops = {1: links}
    for count in (2, 4, 8):
        hops[count] = np.take_along_axis(hops[count // 2], hops[count // 2], axis=1)
    return [
        np.stack([index - distance, index + distance, *hops[count]], axis=1).clip(0, index[-1])
        for distance, count in LAYERS
    ]


def left_log_odds(
    weights: Mapping[str, Any],
    features: Any,
    heard: list[Any],
    *,
    dense: Callable[[Any, Any, Any], Any],
    rectify: Callable[[Any], Any],
    gather: Callable[[Any, Any], Any],
) -> Any:
    """The log odds that each note is the left hand's. The callables are the array library's own."""

    def apply(name: str, values: Any) -> Any:
        return dense(weights[f"{name}_bias"], values, weights[name])

    state = apply("embed", rectify(apply("read", features)))
    for layer, others in enumerate(heard):
        messages = gather(apply(f"say{layer}", state), others).reshape(len(state), -1)
        mixed = dense(apply(f"own{layer}", state), messages, weights[f"hear{layer}"])
        state = state + apply(f"update{layer}", rectify(mixed))
    return apply("decide", state)[:, 0]
