"""A rubric compiled to arrays: the one calculation behind every level and every explanation."""

from collections.abc import Iterable, Iterator

import numpy as np

from assessor.scoring.conditions import Conditions
from assessor.scoring.notation import notations
from assessor.scoring.spec import RubricSpec, Rule


class Scorer:
    """Methods take `values` whose last axis follows `names`: one thing to score, or many at once."""

    def __init__(self, spec: RubricSpec, names: Iterable[str]) -> None:
        self.spec = spec
        self.conditions = Conditions(spec.rules, notations(names))
        self.column = {name: column for column, name in enumerate(names)}
        self.rows = tuple(spec.descriptors)
        self.levels = tuple(spec.levels)
        self.starts = np.array(list(spec.levels.values()))
        self.columns = np.array([self.column[row] for row in self.rows], int)
        rows = spec.descriptors.values()
        self.weights = np.array([row.weight for row in rows])
        self.log = np.array([row.log for row in rows], bool)
        easy, hard = rescale(np.array([[row.easy, row.hard] for row in rows]).reshape(-1, 2).T, self.log)
        self.centres, self.slopes = (easy + hard) / 2, 2 / (hard - easy)

    def shares(self, values: np.ndarray) -> np.ndarray:
        """The share of its weight that each row earns. One that could not be measured earns nothing."""
        z = (rescale(values[..., self.columns].astype(float), self.log) - self.centres) * self.slopes
        return earned(z)

    def points(self, values: np.ndarray) -> np.ndarray:
        return self.weights * self.shares(values)

    def score(self, values: np.ndarray) -> np.ndarray:
        return self.points(values).sum(axis=-1)

    def level_at(self, score: np.ndarray | float) -> np.ndarray:
        """Index of the level that a score reaches, before any rule."""
        return np.searchsorted(self.starts[1:], score, side="right")

    def level(self, values: np.ndarray, *, offset_points: float = 0.0) -> np.ndarray:
        """Index of the level, after the rules."""
        return self.after_rules(self.level_at(self.score(values) + offset_points), values)

    def after_rules(self, level: np.ndarray, values: np.ndarray) -> np.ndarray:
        for rule, applies in self._applying(values):
            level = np.where(applies, self._moved(rule, level), level)
        return level

    def likely_levels(self, score: float, values: np.ndarray) -> list[str]:
        """The lowest likely level of one thing with this score, its level, and the highest likely."""
        scores = [score - self.spec.spread, score, score + self.spec.spread]
        return [self.levels[level] for level in self.after_rules(self.level_at(np.array(scores)), values)]

    def changes(self, score: float, values: np.ndarray) -> Iterator[tuple[Rule, str, str]]:
        """Each rule that changes one thing's level, with the levels before and after it."""
        level = self.level_at(score)
        for rule, _ in self._applying(values):
            before, level = level, self._moved(rule, level)
            if level != before:
                yield rule, self.levels[before], self.levels[level]

    def _applying(self, values: np.ndarray) -> Iterator[tuple[Rule, np.ndarray]]:
        """The rules that apply to any of the things, and to which."""
        if self.spec.rules:
            holds = self.conditions.hold(values)
            for at in np.flatnonzero(holds.reshape(-1, len(self.spec.rules)).any(axis=0)):
                yield self.spec.rules[at], holds[..., at]

    def _moved(self, rule: Rule, level: np.ndarray) -> np.ndarray:
        return (np.minimum if rule.at_least is None else np.maximum)(level, self.levels.index(rule.level))


def rescale(values: np.ndarray, log: np.ndarray) -> np.ndarray:
    """Values on the scale on which z is linear."""
    return np.where(log, np.log1p(np.where(log, np.maximum(values, -0.999999), 0)), values)


def earned(z: np.ndarray) -> np.ndarray:
    """The share of its weight that a row earns."""
    return np.fmax((1 + np.tanh(z)) / 2, 0)
