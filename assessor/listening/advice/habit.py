"""The one way to declare a habit, or something to praise, and what their detectors are given."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from assessor.listening.advice.settings import AdviceSettings
from assessor.listening.evaluators.against_score.expected import expected_gaps
from assessor.listening.evaluators.against_score.room import freedom
from assessor.listening.evaluators.evaluator import Context, Needs
from assessor.listening.facts import Topic, Words
from assessor.listening.results import Advice, Finding, Measures, Strength
from assessor.music.passage import Passage
from assessor.music.performance import Bar

Numbers = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Heard:
    """A take once every evaluator has run."""

    context: Context
    metrics: Measures
    findings: Sequence[Finding]  # reconciled, in order of time

    @cached_property
    def settings(self) -> AdviceSettings:
        return self.context.settings(AdviceSettings)

    @cached_property
    def freedom(self) -> float:
        """From 0 to 1, how much of each habit's room for shaped playing the take is given."""
        return freedom(self.context)

    def of_kind(self, *kinds: str) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind in kinds]

    def passage(self, start: float, end: float) -> Passage:
        """From one moment of the take to another, with the first and last printed bars played in between."""
        if not self._bars:
            return Passage(start, end, None, None)
        first, last = self._matched_near(np.array([start, end])).tolist()
        played = [self._bars[bar] for bar in set(self._matched[1][first : last + 1].tolist())]
        by_page = sorted(played, key=lambda bar: bar.printed)
        return Passage(start, end, by_page[0].label, by_page[-1].label)

    def at_notes(self, rows: Sequence[int] | np.ndarray) -> Passage:
        """From the earliest of some notes of the take to the latest."""
        onsets = self.context.take.notes["onset_seconds"][np.asarray(rows)]
        return self.passage(float(onsets.min()), float(onsets.max()))

    def places(self, findings: Sequence[Finding]) -> list[Passage]:
        """Where some findings lie, the weightiest place first."""
        rows = np.array([(one.start, one.end, one.strength) for one in findings]).reshape(-1, 3)
        return self.places_at(*rows.T)

    def at_gaps(self, chosen: np.ndarray) -> list[Passage]:
        """Where some of the expected gaps lie, those furthest from their written length first."""
        gaps = expected_gaps(self.context)
        return self.places_at(gaps.start[chosen], gaps.start[chosen], abs(np.log(gaps.stretch[chosen])))

    def places_at(self, starts: np.ndarray, ends: np.ndarray, weights: np.ndarray) -> list[Passage]:
        """Cases in neighbouring bars, or close in time where there are none, make one place. The weightiest is first."""
        if not len(starts):
            return []
        if bars := self._bars:
            played = self._matched[1][self._matched_near(starts)]
            position, apart = np.array([bars[bar].printed for bar in played.tolist()]), 1.0
            time_through = played - position
        else:
            position, apart, time_through = starts, self.settings.near_seconds, np.zeros(len(starts))
        order = np.argsort(position, kind="stable")
        cuts = (np.flatnonzero(np.diff(position[order]) > apart) + 1).tolist()
        weight, through, start, end = (one[order].tolist() for one in (weights, time_through, starts, ends))
        labels = [bars[played[at]].label if bars else None for at in order.tolist()]
        groups = pairwise([0, *cuts, len(order)])
        places = []
        for first, stop in sorted(groups, key=lambda group: -sum(weight[group[0] : group[1]])):
            worst = max(range(first, stop), key=weight.__getitem__)
            once = [at for at in range(first, stop) if through[at] == through[worst]]
            span = float(min(start[at] for at in once)), float(max(end[at] for at in once))
            places.append(Passage(*span, labels[first], labels[stop - 1]))
        return places

    @property
    def _bars(self) -> Sequence[Bar]:
        alignment = self.context.to_score
        return (alignment.reference if alignment and len(alignment.pairs) else self.context.take).bars

    @cached_property
    def _matched(self) -> tuple[np.ndarray, np.ndarray]:
        """When each note that has a place in the music was played, and its index in `_bars`."""
        notes, alignment = self.context.take.notes, self.context.to_score
        if not alignment or not len(alignment.pairs):
            return notes["onset_seconds"], notes["bar"]
        pairs = np.concatenate([alignment.pairs, alignment.wrong])
        played, written = pairs[np.argsort(pairs[:, 0])].T
        return notes["onset_seconds"][played], alignment.reference.notes["bar"][written]

    def _matched_near(self, moments: np.ndarray) -> np.ndarray:
        seconds = self._matched[0]
        return np.searchsorted((seconds[1:] + seconds[:-1]) / 2, moments)


def in_a_hundred(weight: float, among: int, fewest: int = 100) -> float:
    """How far some faults stand out. It is their number among a hundred, and half of it among four hundred.

    Among fewer than `fewest` they stand out no further.
    """
    return float(weight / np.sqrt(max(among, fewest) / 100))


def hand_of(findings: Iterable[Finding]) -> str | None:
    """The hand that some findings are in, if they are all in one."""
    hands = {finding.hand for finding in findings}
    return hands.pop() if len(hands) == 1 else None


class Sighting(NamedTuple):
    """A habit as its detector measures it. It becomes advice if `amount` reaches the grammar's `least`."""

    amount: float  # 0 for none, and more is worse
    places: Sequence[Passage] = ()  # where it shows, the worst first; none if it runs through the take
    hand: str | None = None  # "right" or "left"
    numbers: Numbers | None = None  # whatever the words need
    cause: str | None = None  # where the detector can tell it better than the habit's own


class Habit(NamedTuple):
    """A detector reports what it measures, however slight, so that the threshold can be fitted."""

    name: str  # its key under a grammar's `advice.habits`
    topic: Topic
    cause: str | None
    detect: Callable[[Heard], Iterable[Sighting]]
    words: Callable[[Advice], Words]
    needs: Needs = Needs.NOTHING
    explains: tuple[str, ...] = ()  # habits that are left unsaid where this one is raised in the same place
    after: tuple[Topic, ...] = ()  # it can wait, and is left unsaid, while one of these is raised
    by_ear: bool = False  # looked for only where there is no score


class Praise(NamedTuple):
    """Something that went well. It is left unsaid if a habit of its topic is raised, or nearly so."""

    topic: Topic
    detect: Callable[[Heard], Numbers | None]
    words: Callable[[Strength], str]
    needs: Needs = Needs.NOTHING
    unless: tuple[Topic, ...] = ()  # other topics whose advice would contradict it
