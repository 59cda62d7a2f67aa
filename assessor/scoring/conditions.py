"""A rubric's rules compiled to arrays, so that all of them are tried at once, on one piece or on many."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from assessor.scoring.notation import Notation
from assessor.scoring.spec import Condition, Rule, as_list


class Test(NamedTuple):
    """One descriptor against the numbers that a condition's words stand for."""

    name: str
    notation: Notation
    above: float
    below: float
    listed: tuple[float, ...]
    negated: bool

    @property
    def mask(self) -> int:
        """The members of a set that pass."""
        members = reduce(or_, map(int, self.listed), 0) if self.notation.is_set else 0
        return ~members if self.negated else members

    def passes(self, values: np.ndarray | float) -> np.ndarray:
        """Whether each of some values of its descriptor passes."""
        return _Tests([self]).passed(np.asarray(values, float)[..., None])[..., 0]


def tests_of(conditions: Sequence[Condition], notations: Mapping[str, Notation]) -> Iterator[Test]:
    for condition in conditions:
        negated = condition.other_than is not None
        for name in condition.names:
            read = notations[name].read
            yield Test(
                name,
                notations[name],
                -math.inf if condition.above is None else read(condition.above),
                math.inf if condition.below is None else read(condition.below),
                tuple(map(read, as_list(condition.other_than if negated else condition.is_))),
                negated,
            )


class _Tests:
    """Several tests side by side, along the last axis of the values that they look at."""

    def __init__(self, tests: Sequence[Test]) -> None:
        self._above, self._below = np.array([(test.above, test.below) for test in tests]).reshape(-1, 2).T
        self._masks = np.array([test.mask for test in tests], np.int64)
        self._sets = np.array([test.notation.is_set for test in tests], bool)
        self._lists = [
            (at, test) for at, test in enumerate(tests) if test.listed and not test.notation.is_set
        ]

    def passed(self, tested: np.ndarray) -> np.ndarray:
        """A value that was not measured passes none."""
        passed = (tested > self._above) & (tested < self._below)
        members = np.where(passed & self._sets, tested, 0).astype(np.int64)
        passed &= ~self._sets | (members & self._masks != 0)
        for at, test in self._lists:
            passed[..., at] &= np.isin(tested[..., at], test.listed, invert=test.negated)
        return passed


class Conditions:
    """`values` follow the names of `notations` along their last axis, and answers follow the rules."""

    def __init__(self, rules: Sequence[Rule], notations: Mapping[str, Notation]) -> None:
        self.of_rule = [tuple(tests_of(rule.conditions, notations)) for rule in rules]
        tests = [test for own in self.of_rule for test in own]
        column = {name: column for column, name in enumerate(notations)}
        self._tests = _Tests(tests)
        self._firsts = np.cumsum([0, *map(len, self.of_rule)])[:-1]
        self._columns = np.array([column[test.name] for test in tests], int)
        self._absent = np.array([test.notation.absent for test in tests])

    def hold(self, values: np.ndarray) -> np.ndarray:
        """Whether each rule applies."""
        return self._all(self._tests.passed(self._tested(values)))

    def undecided(self, values: np.ndarray) -> np.ndarray:
        """Whether each rule turns on a value that was not measured."""
        tested = self._tested(values)
        passed = self._tests.passed(tested)
        return self._all(passed | np.isnan(tested)) & ~self._all(passed)

    def _tested(self, values: np.ndarray) -> np.ndarray:
        chosen = values[..., self._columns]
        return np.where(np.isnan(chosen), self._absent, chosen)

    def _all(self, passed: np.ndarray) -> np.ndarray:
        return np.logical_and.reduceat(passed, self._firsts, axis=-1) if self.of_rule else passed
