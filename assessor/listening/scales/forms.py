"""Every way in which a pattern may be played, note by note."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from assessor.listening.scales.spec import Finding, Pattern, Patterns
from assessor.listening.scales.theory import degrees

OPENING = 4  # notes, of which all but one must be a form's before it is followed


def moves(pitches: Sequence[int]) -> set[tuple[int, int]]:
    """Each note with the next, measured from the first."""
    return set(pairwise([pitch - pitches[0] for pitch in pitches]))


class Shape(NamedTuple):
    """A path over a pattern's notes, which are counted from the keynote as 0 through all the octaves."""

    rungs: tuple[int, ...]
    octaves: int  # 0 for a figure that spans less
    turn: int  # where it has gone all the way out
    plain: bool  # straight there and back


@dataclass(frozen=True, eq=False)
class Form:
    name: str
    pattern: Pattern
    shape: Shape

    @cached_property
    def notes(self) -> list[tuple[int, bool]]:
        """For each note: which of the octave's it is, and whether it belongs to the way down."""
        rungs, size = self.shape.rungs, len(degrees(self.pattern)[0])
        before = (rungs[1] + 2 * (rungs[0] - rungs[1]), *rungs)
        return [(rung % size, rung < last) for rung, last in zip(rungs, before, strict=False)]

    @cached_property
    def semitones(self) -> list[int]:
        """Above the keynote."""
        ways = degrees(self.pattern)
        return [
            12 * (rung // len(ways[0])) + ways[falling][degree].semitones
            for rung, (degree, falling) in zip(self.shape.rungs, self.notes, strict=True)
        ]

    @cached_property
    def places(self) -> dict[int, list[int]]:
        places: dict[int, list[int]] = {}
        for place, semitones in enumerate(self.semitones):
            places.setdefault(semitones, []).append(place)
        return places

    @cached_property
    def moves_out(self) -> tuple[set[tuple[int, int]], ...]:
        """Its moves up to the turn, measured from its first note and from its second."""
        out = self.semitones[: max(self.shape.turn + 1, 2 * OPENING)]
        return tuple(moves(out[entry:]) for entry in (0, 1))

    def mirrored(self) -> "Form":
        """What the other hand plays in contrary motion."""
        top = self.shape.octaves * len(degrees(self.pattern)[0]) or max(self.shape.rungs)
        rungs = tuple(top - rung for rung in self.shape.rungs)
        return Form(self.name, self.pattern, self.shape._replace(rungs=rungs))


class Forms:
    """All of them, to be looked up by their shape or by how they begin."""

    def __init__(self, spec: Patterns) -> None:
        self.by_shape: dict[Shape, list[Form]] = {}
        self._by_opening: dict[tuple[int, ...], list[tuple[Form, int]]] = {}
        self.opened_by = lru_cache(maxsize=1 << 14)(self._opened_by)
        for name, pattern in spec.patterns.items():
            for shape in _shapes(pattern, len(degrees(pattern)[0]), spec.finding):
                form = Form(name, pattern, shape)
                self.by_shape.setdefault(shape, []).append(form)
                for entry in (0, 1):  # the first note may be missing
                    first, *rest = form.semitones[entry : entry + OPENING + 1]
                    self._by_opening.setdefault(tuple(note - first for note in rest), []).append(
                        (form, entry)
                    )

    def _opened_by(self, opening: tuple[int, ...]) -> list[tuple[Form, int]]:
        """Those that may go on so from their first or second note. The longest lead: they rule out the most."""
        heard = set(opening)
        forms = [
            one
            for own, those in self._by_opening.items()
            if sum(note in heard for note in own) >= OPENING - 1
            for one in those
        ]
        return sorted(forms, key=lambda one: (-len(one[0].semitones), one[1]))


forms_of = lru_cache(maxsize=2)(Forms)


def _shapes(pattern: Pattern, size: int, limits: Finding) -> Iterator[Shape]:
    for figure in pattern.figures:
        rungs, octaves = tuple(number - 1 for number in figure), (max(figure) - min(figure)) // size
        if rungs[0] != rungs[-1]:
            yield Shape(rungs, octaves, (len(rungs) - 1) // 2, False)
            continue
        for times in range(1, limits.most_times + 1):
            yield Shape(rungs[:-1] * times + rungs[-1:], octaves, len(rungs) - 1, False)
    for octaves in range(1, limits.most_octaves + 1):
        top = octaves * size
        for group in pattern.groups:
            # Teachers differ on the last group, and on whether its top note is struck again.
            for last in sorted({top, top - 1, max(top - group + 1, 2)}):
                out = [start + step for start in range(last + 1) for step in range(group)]
                yield _and_back(out, octaves, plain=False)
                yield Shape((*out, *out[::-1]), octaves, len(out) - 1, False)
        if not pattern.groups and not pattern.figures:
            yield _and_back(range(top + 1), octaves, plain=True)
            yield _and_back(range(top, -1, -1), octaves, plain=True)


def _and_back(out: Sequence[int], octaves: int, *, plain: bool) -> Shape:
    return Shape((*out, *out[-2::-1]), octaves, len(out) - 1, plain)
