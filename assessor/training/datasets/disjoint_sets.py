"""Groups that must stay on one side of a split, from the links between their members."""

from collections.abc import Hashable
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)


class DisjointSets(Generic[Key]):
    """Disjoint sets. A key that was never joined is a set of its own."""

    def __init__(self) -> None:
        self._parents: dict[Key, Key] = {}

    def leader(self, key: Key) -> Key:
        """The member that stands for the key's set."""
        parents = self._parents
        while parents.setdefault(key, key) != key:
            parents[key] = parents[parents[key]]
            key = parents[key]
        return key

    def join(self, first: Key, second: Key) -> None:
        """Merge two keys' sets under the leader of the first."""
        self._parents[self.leader(second)] = self.leader(first)
