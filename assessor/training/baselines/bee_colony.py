"""The artificial bee colony search, over whole numbers."""

from collections.abc import Callable

import numpy as np

Position = tuple[int, ...]


def bee_colony(
    cost: Callable[[Position], float],
    *,
    lowest: Position,
    highest: Position,
    random: np.random.Generator,
    sources: int,
    cycles: int,
    patience: int,
) -> Position:
    """The cheapest position found between the bounds. `cost` is never negative, and is asked once a position.

    In each cycle a bee works every food source, as many onlookers choose sources by their fitness, and a
    source that has failed to improve `patience` times in a row is left for a random one.
    """
    low, high = np.array(lowest), np.array(highest)
    tried: dict[Position, float] = {}

    def fitness(place: np.ndarray) -> float:
        position = tuple(np.rint(place).astype(int).tolist())
        if position not in tried:
            tried[position] = cost(position)
        return 1 / (1 + tried[position])

    def explore(source: int) -> None:
        other = (source + random.integers(1, sources)) % sources
        axis = random.integers(len(low))
        place = places[source].copy()
        place[axis] += random.uniform(-1, 1) * (place[axis] - places[other, axis])
        place = place.clip(low, high)
        failures[source] += 1
        if fitness(place) > fitness(places[source]):
            places[source], failures[source] = place, 0

    places = random.uniform(low, high, (sources, len(low)))
    failures = np.zeros(sources, int)
    for _ in range(cycles):
        for source in range(sources):
            explore(source)
        fitnesses = np.array([fitness(place) for place in places])
        for chosen in random.choice(sources, sources, p=fitnesses / fitnesses.sum()):
            explore(int(chosen))
        if failures.max() >= patience:
            spent = failures.argmax()
            places[spent], failures[spent] = random.uniform(low, high), 0
            fitness(places[spent])
    return min(tried, key=tried.__getitem__)
