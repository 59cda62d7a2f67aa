"""Plain data that remembers the line of each entry."""

from collections.abc import Sequence
from typing import Any

MAX_BYTES = 1_000_000

Place = tuple[str, int]  # file and line
Location = Sequence[str | int]  # keys and list positions, from the top of the document


class Table(dict[str, Any]):
    """A mapping, with the place of each key."""

    def __init__(self) -> None:
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key], self.places[key] = value, place


class Items(list[Any]):
    """A list, with the place of each item."""

    def __init__(self) -> None:
        self.places: list[Place] = []

    def put(self, value: Any, place: Place) -> None:
        self.append(value)
        self.places.append(place)


def overlay(parent: Table, child: Table) -> Table:
    """The parent with the child's differences: mappings merge by key, null removes, the rest replaces."""
    merged = Table()
    for key, value in parent.items():
        if key not in child or child[key] is not None:
            merged.put(key, value, parent.places[key])
    for key, value in child.items():
        if isinstance(value, Table) and isinstance(parent.get(key), Table):
            merged.put(key, overlay(parent[key], value), child.places[key])
        elif value is not None or key not in parent:
            merged.put(key, value, child.places[key])
    return merged


def locate(data: Table, location: Location, file: str) -> tuple[Place, str]:
    """The place and the dotted name of the deepest entry that exists along a location."""
    place, names = (file, 1), []
    node: Any = data
    for step in location:
        if isinstance(node, Table) and step in node:
            place, node = node.places[str(step)], node[str(step)]
            names.append(str(step))
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node):
            place, node = node.places[step], node[step]
            names.append(f"item {step + 1}")
    return place, " > ".join(names)
