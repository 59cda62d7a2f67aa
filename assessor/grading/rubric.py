"""A rubric compiled to arrays: the one calculation behind every grade and every explanation."""

import json
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from assessor.grading.descriptors.catalogue import COLUMN, NAMES
from assessor.grading.spec import RUBRIC, RubricSpec, Rule
from assessor.specs.builtin import data_folder
from assessor.specs.loading import load

DEFAULT_RUBRIC = "henle"


class Rubric:
    """Methods take `values` whose last axis follows catalogue.NAMES: one piece, or many at once."""

    def __init__(self, spec: RubricSpec, name: str) -> None:
        self.spec, self.name = spec, name
        self.rows = tuple(spec.descriptors)
        self.levels = tuple(spec.levels)
        self.starts = np.array(list(spec.levels.values()))
        self.columns = np.array([COLUMN[row] for row in self.rows])
        rows = spec.descriptors.values()
        self.weights = np.array([row.weight for row in rows])
        self.log = np.array([row.log for row in rows])
        easy, hard = rescale(np.array([[row.easy, row.hard] for row in rows]).T, self.log)
        self.centres, self.slopes = (easy + hard) / 2, 2 / (hard - easy)

    def points(self, values: np.ndarray) -> np.ndarray:
        """What each row earns. A descriptor that could not be measured earns nothing."""
        z = (rescale(values[..., self.columns].astype(float), self.log) - self.centres) * self.slopes
        return self.weights * earned(z)

    def score(self, values: np.ndarray) -> np.ndarray:
        return self.points(values).sum(axis=-1)

    def level_at(self, score: np.ndarray | float) -> np.ndarray:
        """Index of the level that a score reaches, before any rule."""
        return np.searchsorted(self.starts[1:], score, side="right")

    def apply(self, rule: Rule, level: np.ndarray, values: np.ndarray) -> np.ndarray:
        """Level indices after one rule."""
        value = values[..., COLUMN[rule.when]]
        applies = (rule.above is None or value > rule.above) & (rule.below is None or value < rule.below)
        if rule.at_least is not None:
            return np.where(applies, np.maximum(level, self.levels.index(rule.at_least)), level)
        return np.where(applies, np.minimum(level, self.levels.index(str(rule.at_most))), level)

    def level(self, values: np.ndarray, *, offset_points: float = 0.0) -> np.ndarray:
        """Index of the level, after the rules."""
        level = self.level_at(self.score(values) + offset_points)
        for rule in self.spec.rules:
            level = self.apply(rule, level, values)
        return level

    @cached_property
    def typical(self) -> np.ndarray:
        """The typical piece of each level, as values.

        Where the file gives none, it is the point on the shipped ladder that scores mid-level.
        """
        ladder = typical_ladder()
        scores = self.score(ladder)
        order = np.argsort(scores, kind="stable")
        ends = np.append(self.starts[1:], 2 * self.starts[-1] - self.starts[-2])
        values = np.full((len(self.levels), len(NAMES)), np.nan)
        for row, column in zip(self.rows, self.columns, strict=True):
            given = self.spec.typical.get(row)
            values[:, column] = given or np.interp(
                (self.starts + ends) / 2, scores[order], ladder[order, column]
            )
        return values


def rescale(values: np.ndarray, log: np.ndarray) -> np.ndarray:
    """Values on the scale on which z is linear."""
    return np.where(log, np.log1p(np.where(log, np.maximum(values, -0.999999), 0)), values)


def earned(z: np.ndarray) -> np.ndarray:
    """The share of its weight that a row earns."""
    return np.fmax((1 + np.tanh(z)) / 2, 0)


@cache
def typical_ladder() -> np.ndarray:
    """The median of every descriptor at Henle levels 1 to 9, as levels by catalogue.NAMES."""
    table = json.loads((data_folder("corpora") / "typical.json").read_bytes())
    return np.array([table[name] for name in NAMES]).T


def load_rubric(name_or_path: str | Path = DEFAULT_RUBRIC) -> Rubric:
    """Compile a built-in rubric or a user's file."""
    return Rubric(load(RUBRIC, name_or_path), str(name_or_path))
