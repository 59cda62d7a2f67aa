"""Finding the figures' shapes among the strikes.

A set of strikes is an integer with a bit for each, so that one test of every place in a piece is a shift and an AND.
"""

from functools import cache, lru_cache, reduce
from operator import and_, or_
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors.figures.hand_traits import SIGNED, HandTraits, hand_traits
from assessor.grading.descriptors.figures.joint_traits import JointTraits
from assessor.grading.descriptors.figures.table import Bounds, Shape, figure_table
from assessor.grading.descriptors.strikes import Strikes, Texture
from assessor.music.windows import running_sum


class _Test(NamedTuple):
    trait: str
    least: float
    most: float
    around: int = 0


class _Template(NamedTuple):
    """One way that a shape can go."""

    number: int  # of the shape among its figure's, from 1
    shape: Shape
    length: int
    tests: list[tuple[int, _Test]]  # each with its strike's distance from the first


def _limits(bounds: Bounds) -> tuple[float, float]:
    least, most = bounds if isinstance(bounds, list) else (bounds, bounds)
    return -np.inf if least is None else least, np.inf if most is None else most


@cache
def _templates(code: str) -> list[_Template]:
    found = []
    for number, shape in enumerate(figure_table().figures[code].shapes, 1):
        strikes = [strike for strike in shape.strikes for _ in range(int(_limits(strike.get("times", 1))[0]))]
        tests = [
            (offset, _Test(trait, *_limits(bounds)))
            for offset, strike in enumerate(strikes)
            for trait, bounds in strike.items()
            if trait != "times"
        ]
        tests += [(0, _Test(trait, *_limits(bounds), shape.around)) for trait, bounds in shape.nearby.items()]
        found.append(_Template(number, shape, len(strikes), tests))
        if shape.either_way:
            turned = [
                (offset, _Test(one.trait, -one.most, -one.least) if one.trait in SIGNED else one)
                for offset, one in tests
            ]
            found.append(_Template(number, shape, len(strikes), turned))
    return found


def _bits(marked: np.ndarray) -> int:
    return int.from_bytes(np.packbits(marked, bitorder="little"), "little")


def _within(values: np.ndarray, least: float, most: float) -> int:
    if values.dtype == bool and least == most == 1:
        return _bits(values)
    if least == most:
        return _bits(values == least)
    if most == np.inf:
        return _bits(values >= least)
    return _bits((values >= least) & (values <= most))


def _spread(firsts: int, length: int) -> int:
    """Each of some strikes, and those after it that make up a length."""
    return reduce(or_, (firsts << offset for offset in range(length))) if firsts else 0


class Finder:
    """The figures of one hand, or of the hands together."""

    def __init__(self, traits: HandTraits | JointTraits) -> None:
        self.traits, self.part = traits, traits.part
        self._count = len(self.part)
        self._passed: dict[_Test, int] = {}
        self._averages: dict[tuple[str, int], np.ndarray] = {}
        self._counts: dict[tuple[int, int], np.ndarray] = {}
        self._found: dict[tuple[str, bool], list[tuple[int, int]]] = {}

    def members(self, code: str, *, any_speed: bool = False) -> int:
        """The strikes that are part of a figure."""
        return reduce(or_, (strikes for _, strikes in self._by_shape(code, any_speed)), 0)

    def shapes(self, code: str) -> np.ndarray:
        """For each strike, which of the figure's shapes it is part of, counted from 1, or else 0."""
        shapes = np.zeros(self._count, np.int8)
        for number, strikes in self._by_shape(code, any_speed=False):
            shapes[self.marked(strikes)] = number
        return shapes

    def marked(self, strikes: int) -> np.ndarray:
        """Whether each strike is one of these."""
        packed = np.frombuffer(strikes.to_bytes(self._count // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, count=self._count, bitorder="little").view(bool)

    def _by_shape(self, code: str, any_speed: bool) -> list[tuple[int, int]]:
        if (code, any_speed) not in self._found:
            self._found[code, any_speed] = self._find(code, any_speed)
        return self._found[code, any_speed]

    def _find(self, code: str, any_speed: bool) -> list[tuple[int, int]]:
        """The number of each shape that is played, with its strikes."""
        figure = figure_table().figures[code]
        if figure.of == ("right" if self.part.left else "left"):
            return []
        found = [
            (one.number, _spread(self._openings(one, any_speed), one.length)) for one in _templates(code)
        ]
        if kept := reduce(or_, (strikes for _, strikes in found)):
            for other in figure.unless:
                kept &= ~self.members(other, any_speed=any_speed)
            kept = _spread(reduce(and_, (kept >> offset for offset in range(figure.fewest))), figure.fewest)
        return [(number, strikes & kept) for number, strikes in found if strikes & kept]

    def _openings(self, template: _Template, any_speed: bool) -> int:
        """The first strike of each place where a shape is played."""
        _, shape, length, tests = template
        places, passed = max(self._count - length + 1, 0), self._passed
        firsts = (1 << places) - 1
        for offset, test in tests:
            if not firsts:
                return 0
            if (passing := passed.get(test)) is None:
                values = self._average(test.trait, test.around) if test.around else self._trait(test.trait)
                passing = passed[test] = _within(values, test.least, test.most)
            firsts &= passing >> offset
        if firsts and shape.slowest and not any_speed:
            taken = self.part.seconds[length - 1 :] - self.part.seconds[:places]
            firsts &= _bits(taken * shape.slowest <= length - 1 + 1e-6)
        if firsts and shape.compass is not None:
            firsts &= _within(self.part.compass(length), *_limits(shape.compass)) >> length - 1
        return firsts

    def _average(self, trait: str, around: int) -> np.ndarray:
        """Over the strikes that have the trait."""
        if (trait, around) not in self._averages:
            values = self._trait(trait)
            known = ~np.isnan(values)
            if (which := (_bits(known), around)) not in self._counts:
                self._counts[which] = np.maximum(running_sum(known, around), 1)
            self._averages[trait, around] = (
                running_sum(np.where(known, values, 0), around) / self._counts[which]
            )
        return self._averages[trait, around]

    def _trait(self, name: str) -> np.ndarray:
        """A trait, or an earlier figure. For the hands together, "left.rise" is a trait of one of them."""
        hand, _, trait = name.rpartition(".")
        if isinstance(self.traits, JointTraits) and hand:
            return self.traits.of_hand(hand, lambda own: finder(own.part)._trait(trait))
        return (
            self.marked(self.members(name)) if name in figure_table().figures else getattr(self.traits, name)
        )


@lru_cache(maxsize=3)
def finder(part: Strikes) -> Finder:
    return Finder(JointTraits(part) if isinstance(part, Texture) else hand_traits(part))


def in_figure(part: Strikes, *codes: str, any_speed: bool = False) -> np.ndarray:
    """Which strikes are part of any of these figures: of one hand's Strikes, or of a Texture for joint figures.

    With `any_speed` only the shape counts, so the answer is the same at every tempo.
    """
    found = finder(part)
    return found.marked(reduce(or_, (found.members(code, any_speed=any_speed) for code in codes)))
