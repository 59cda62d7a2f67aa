"""The one way to declare a habit, or something to praise, and what their detectors are given."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from assessor.listening.evaluators.evaluator import Context, Needs
from assessor.listening.facts import Topic, Words
from assessor.listening.results import Advice, Finding, Measures, Strength
from assessor.music.passage import Passage

Numbers = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Heard:
    """A take once every evaluator has run."""

    context: Context
    metrics: Measures
    findings: Sequence[Finding]  # reconciled, in order of time

    def of_kind(self, *kinds: str) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind in kinds]

    def passage(self, start: float, end: float) -> Passage:
        """From one moment of the take to another, with the first and last printed bars played in between."""
        seconds, bars, source = self._bars_played
        if not len(bars):
            return Passage(start, end, None, None)
        first, last = np.searchsorted((seconds[1:] + seconds[:-1]) / 2, [start, end]).tolist()
        played = [source[bar] for bar in set(bars[first : last + 1].tolist())]
        by_page = sorted(played, key=lambda bar: bar.printed)
        return Passage(start, end, by_page[0].label, by_page[-1].label)

    def at_notes(self, rows: Sequence[int] | np.ndarray) -> Passage:
        """From the earliest of some notes of the take to the latest."""
        onsets = self.context.take.notes["onset_seconds"][rows]
        return self.passage(float(onsets.min()), float(onsets.max()))

    @cached_property
    def _bars_played(self) -> tuple[np.ndarray, np.ndarray, Sequence[Any]]:
        take, alignment = self.context.take, self.context.to_score
        seconds, source, bars = take.notes["onset_seconds"], take, take.notes["bar"]
        if alignment and len(alignment.pairs):
            pairs = np.concatenate([alignment.pairs, alignment.wrong])
            played, written = pairs[np.argsort(pairs[:, 0])].T
            source = alignment.reference
            seconds, bars = seconds[played], source.notes["bar"][written]
        return seconds, bars if source.bars else bars[:0], source.bars


class Sighting(NamedTuple):
    """A habit as its detector measures it. It becomes advice if `amount` reaches the grammar's `least`."""

    amount: float  # 0 for none, and more is worse
    places: Sequence[Passage] = ()  # where it shows, the worst first; none if it runs through the take
    hand: str | None = None  # "right" or "left"
    numbers: Numbers | None = None  # whatever the words need


class Habit(NamedTuple):
    """A detector reports what it measures, however slight, so that the threshold can be fitted."""

    name: str  # its key under a grammar's `advice.habits`
    topic: Topic
    cause: str | None
    detect: Callable[[Heard], Iterable[Sighting]]
    words: Callable[[Advice], Words]
    needs: Needs = Needs.NOTHING
    explains: tuple[str, ...] = ()  # habits that are left unsaid where this one is raised in the same place


class Praise(NamedTuple):
    """Something that went well. It is left unsaid if a habit of its topic is raised, or nearly so."""

    topic: Topic
    detect: Callable[[Heard], Numbers | None]
    words: Callable[[Strength], str]
    needs: Needs = Needs.NOTHING
    unless: tuple[Topic, ...] = ()  # other topics whose advice would contradict it
