"""Works with levels, measured and ready for fitting."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from assessor.scoring.scorer import Scorer


class Column(NamedTuple):
    """What fitting must be told about a measure."""

    direction: int  # 1 if more earns more points, -1 if less does, 0 if neither is expected
    log: bool  # whether ratios matter more than differences
    highest: float | None = None  # that it can be, if it has a limit
    candidate: bool = True  # whether fitting may give it a row unasked


@dataclass(frozen=True, eq=False)
class Corpus:
    """Each array and tuple from `levels` to `movements` has an entry for each work."""

    level_names: tuple[str, ...]  # easiest first
    levels: np.ndarray  # indices into level_names
    groups: np.ndarray  # text; works that share music share a group, in related corpora too
    titles: tuple[str, ...]
    files: tuple[tuple[str, ...], ...]  # the movements
    movements: tuple[np.ndarray, ...]  # movements by columns; NaN where not measured
    columns: Mapping[str, Column]
    scale: str = ""  # a name by which two corpora are known to mean the same levels

    def __len__(self) -> int:
        return len(self.levels)

    def subset(self, chosen: np.ndarray) -> "Corpus":
        """The works picked by a mask or by indices."""
        works = np.arange(len(self))[chosen]
        return replace(
            self,
            levels=self.levels[works],
            groups=self.groups[works],
            titles=tuple(self.titles[work] for work in works),
            files=tuple(self.files[work] for work in works),
            movements=tuple(self.movements[work] for work in works),
        )

    def shares_levels_with(self, other: "Corpus") -> bool:
        return (
            bool(self.scale) and self.scale == other.scale and set(other.level_names) <= set(self.level_names)
        )

    def joined(self, other: "Corpus") -> "Corpus":
        """These works and then those of a corpus that shares their levels."""
        indices = np.array([self.level_names.index(name) for name in other.level_names])
        return replace(
            self,
            levels=np.concatenate([self.levels, indices[other.levels]]),
            groups=np.concatenate([self.groups, other.groups]),
            titles=self.titles + other.titles,
            files=self.files + other.files,
            movements=self.movements + other.movements,
        )

    @cached_property
    def stacked(self) -> np.ndarray:
        """Every movement of every work, by columns."""
        return np.concatenate(self.movements)

    @cached_property
    def firsts(self) -> np.ndarray:
        """Each work's first row of `stacked`."""
        return np.cumsum([0, *map(len, self.movements[:-1])])

    def of_works(self, of_movements: np.ndarray) -> np.ndarray:
        """A work's score or level is the highest among its movements."""
        return np.maximum.reduceat(of_movements, self.firsts)

    def scores(self, scorer: Scorer) -> np.ndarray:
        return self.of_works(scorer.score(self.stacked))

    def graded(self, scorer: Scorer, *, offset_points: float = 0.0) -> np.ndarray:
        """The level index that a rubric gives each work."""
        return self.of_works(scorer.level(self.stacked, offset_points=offset_points))

    def misses(self, scores: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
        """The points by which each work falls outside its level. Thresholds start the levels after the first."""
        edges = np.array([-np.inf, *thresholds, np.inf])
        return np.abs(scores - scores.clip(edges[self.levels], edges[self.levels + 1]))
