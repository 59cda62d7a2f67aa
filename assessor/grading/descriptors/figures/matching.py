"""Finding the figures' shapes among the strikes."""

from functools import cache, lru_cache, reduce
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors.figures.hand_traits import SIGNED, HandTraits, hand_traits
from assessor.grading.descriptors.figures.joint_traits import JointTraits
from assessor.grading.descriptors.figures.table import Bounds, Figure, Shape, figure_table
from assessor.grading.descriptors.sequences import runs
from assessor.grading.descriptors.strikes import Strikes, Texture


class _Test(NamedTuple):
    trait: str
    least: float
    most: float
    around: int = 0


def _limits(bounds: Bounds) -> tuple[float, float]:
    least, most = bounds if isinstance(bounds, list) else (bounds, bounds)
    return -np.inf if least is None else least, np.inf if most is None else most


@cache
def _templates(code: str) -> list[tuple[int, Shape, list[tuple[_Test, ...]]]]:
    """Each way that a figure's shapes can go: the shape's number from 1, the shape, and each strike's tests."""
    found = []
    for number, shape in enumerate(figure_table().figures[code].shapes, 1):
        strikes = [
            tuple(_Test(trait, *_limits(bounds)) for trait, bounds in strike.items() if trait != "times")
            for strike in shape.strikes
            for _ in range(int(_limits(strike.get("times", 1))[0]))
        ]
        strikes[0] += tuple(
            _Test(trait, *_limits(bounds), shape.around) for trait, bounds in shape.nearby.items()
        )
        found.append((number, shape, strikes))
        if shape.either_way:
            turned = [
                tuple(
                    _Test(one.trait, -one.most, -one.least) if one.trait in SIGNED else one for one in tests
                )
                for tests in strikes
            ]
            found.append((number, shape, turned))
    return found


class Finder:
    """The figures of one hand, or of the hands together."""

    def __init__(self, traits: HandTraits | JointTraits) -> None:
        self.traits, self.part = traits, traits.part
        self._passed: dict[_Test, np.ndarray] = {}
        self._averages: dict[tuple[str, int], np.ndarray] = {}
        self._found: dict[tuple[str, bool], np.ndarray] = {}

    def shapes(self, code: str, *, any_speed: bool = False) -> np.ndarray:
        """For each strike, which of the figure's shapes it is part of, counted from 1, or else 0."""
        if (code, any_speed) not in self._found:
            self._found[code, any_speed] = self._find(code, figure_table().figures[code], any_speed)
        return self._found[code, any_speed]

    def _find(self, code: str, figure: Figure, any_speed: bool) -> np.ndarray:
        found = np.zeros(len(self.part), np.int8)
        if figure.of == ("right" if self.part.left else "left"):
            return found
        for number, shape, strikes in _templates(code):
            if len(firsts := self._openings(shape, strikes, any_speed)):
                found[firsts[:, None] + np.arange(len(strikes))] = number
        if not found.any():
            return found
        for other in figure.unless:
            found[self.shapes(other, any_speed=any_speed) > 0] = 0
        if figure.fewest > 1:
            starts, stops = runs(found > 0)
            found[found > 0] *= np.repeat(stops - starts >= figure.fewest, stops - starts)
        return found

    def _openings(self, shape: Shape, strikes: list[tuple[_Test, ...]], any_speed: bool) -> np.ndarray:
        """The first strike of each place where a shape is played."""
        part, length = self.part, len(strikes)
        places = max(len(part) - length + 1, 0)
        fits = np.ones(places, bool)
        for offset, tests in enumerate(strikes):
            for test in tests:
                fits &= self._passes(test)[offset : offset + places]
                if test.around and not fits.any():  # averages are dear
                    return np.flatnonzero(fits)
        firsts = np.flatnonzero(fits)
        if len(firsts) and shape.slowest and not any_speed:
            taken = part.seconds[firsts + length - 1] - part.seconds[firsts]
            firsts = firsts[taken * shape.slowest <= length - 1 + 1e-6]
        if len(firsts) and shape.compass is not None:
            least, most = _limits(shape.compass)
            compass = part.compass(length)
            firsts = firsts[((compass >= least) & (compass <= most))[firsts + length - 1]]
        return firsts

    def _passes(self, test: _Test) -> np.ndarray:
        if (passed := self._passed.get(test)) is None:
            values = self._average(test.trait, test.around) if test.around else self._trait(test.trait)
            exact = test.least == test.most
            passed = values == test.least if exact else (values >= test.least) & (values <= test.most)
            self._passed[test] = passed
        return passed

    def _average(self, trait: str, around: int) -> np.ndarray:
        """Over the strikes that have the trait."""
        if (trait, around) not in self._averages:
            values, window = self._trait(trait), np.ones(2 * around + 1)
            known = ~np.isnan(values)
            total, count = (
                np.convolve(one, window)[around:-around] for one in (np.where(known, values, 0), known)
            )
            self._averages[trait, around] = total / np.maximum(count, 1)
        return self._averages[trait, around]

    def _trait(self, name: str) -> np.ndarray:
        """A trait, or an earlier figure. For the hands together, "left.rise" is a trait of one of them."""
        hand, _, trait = name.rpartition(".")
        if isinstance(self.traits, JointTraits) and hand:
            return self.traits.of_hand(hand, lambda own: finder(own.part)._trait(trait))
        return self.shapes(name) > 0 if name in figure_table().figures else getattr(self.traits, name)


@lru_cache(maxsize=3)
def finder(part: Strikes) -> Finder:
    return Finder(JointTraits(part) if isinstance(part, Texture) else hand_traits(part))


def in_figure(part: Strikes, *codes: str, any_speed: bool = False) -> np.ndarray:
    """Which strikes are part of any of these figures: of one hand's Strikes, or of a Texture for joint figures.

    With `any_speed` only the shape counts, so the answer is the same at every tempo.
    """
    return reduce(np.bitwise_or, (finder(part).shapes(code, any_speed=any_speed) for code in codes)) > 0
