"""One piece over time: each take against the one before, the milestones, the trend and the stubborn passages."""

from collections.abc import Iterator, Sequence
from math import comb
from statistics import fmean, median

import numpy as np

from assessor.listening import wording
from assessor.listening.compare.reasons import grounds
from assessor.listening.compare.verdict import judge, verdict_of
from assessor.listening.facts import Trend, Verdict
from assessor.listening.grammar import Grammar
from assessor.listening.results import Measures
from assessor.studio.desk import Desk, Source
from assessor.studio.listener import Listener
from assessor.studio.records import Course, Entry, Hearing, Milestone, Reach, Step, Stubborn

TRENDS: dict[Verdict, Trend] = {"better": "improving", "same": "steady", "worse": "slipping"}

_TRIES = 4  # earlier takes that are tried when a take shares no music with the one before it
_ANCHORS = 20  # the latest takes, around which a set of comparable ones is looked for


def follow(desk: Desk, grammar: Grammar, takes: Sequence[Source], scores: Sequence[Source]) -> Course:
    """From a piece's takes in order of time. They are comparable only if judged alike, so one score must fit all."""
    for at, score in enumerate(scores):
        if course := _Following(desk, grammar, takes, score).course():
            return course._replace(score=at)
    course = _Following(desk, grammar, takes, None).course()
    assert course
    return course


def earlier_and_later(values: Sequence[float]) -> tuple[float, float]:
    """The mean of the first half, so that a poor start counts, and the median of the rest, so that one bad day does not."""
    return fmean(values[: len(values) // 2]), median(values[len(values) // 2 :])


def _rising(values: Sequence[float]) -> float:
    """Of all pairs, the share in which the later is higher less that in which it is lower."""
    earlier = np.array(values)
    rises = sum(np.sign(value - earlier[:at]).sum() for at, value in enumerate(values))
    return float(rises / comb(len(values), 2))


class _Following:
    def __init__(self, desk: Desk, grammar: Grammar, takes: Sequence[Source], score: Source | None) -> None:
        self._listener, self._grammar, self._takes = Listener(desk, grammar, score), grammar, takes
        self._fullest = None if score else max(takes, key=lambda take: self._listener.run(take).figures)
        self._entries: list[Entry] = []
        self._reaches: list[Reach] = []
        self._furthest: dict[str, float] = {}  # the share of the piece so far, by hands

    def course(self) -> Course | None:
        """None if a take does not fit the score."""
        for take in self._takes:
            if (hearing := self._listener.hearing(take)) is None:
                return None
            self._add(take, hearing)
        entries = self._entries
        marked = [at for at, entry in enumerate(entries) if entry.hearing.mark]
        together = [at for at in marked if entries[at].hands == "both"]
        # A false start, or a last look at one hand, does not stand for the piece.
        judged = [at for at, entry in enumerate(entries) if not entry.hearing.too_short]  # scales get no mark
        standing = together or marked or judged or [0]
        latest = max((at for at in standing if entries[at].step), default=standing[-1])
        further = any(entry.milestone for entry in entries)
        comparable = self._comparable(standing) if marked else []
        if len(comparable) < 2 and not further:
            comparable = self._next_best(marked, latest)
        overall = self._overall(comparable)
        trend = TRENDS[overall.verdict] if overall else None
        if further and trend != "slipping":
            trend = "improving"
        stubborn = tuple(self._stubborn(latest))
        kept = tuple(entry._replace(hearing=entry.hearing._replace(reach=None)) for entry in entries)
        return Course(None, kept, latest, tuple(comparable), overall, trend, stubborn)

    def _add(self, take: Source, hearing: Hearing) -> None:
        reach, said = hearing.reach, hearing.assumptions
        if self._fullest and len(self._takes) > 1 and not hearing.too_short:
            reach, moved = self._listener.placed(take, hearing.trouble, self._fullest)
            said = (*moved, *said)
        reach = reach or Reach("both", None, frozenset(), (frozenset(),) * len(hearing.trouble))
        milestone = None if hearing.too_short else self._milestone(reach)
        since, step = (None, None) if hearing.too_short else self._step(take, reach, milestone)
        run = self._listener.run(take)
        self._entries.append(Entry(run, hearing, reach.hands, reach.share, milestone, since, step, said))
        self._reaches.append(reach)

    def _milestone(self, reach: Reach) -> Milestone | None:
        furthest = self._furthest
        before = [furthest[hands] for hands in (reach.hands, "both") if hands in furthest]
        joined = reach.hands == "both" and bool(furthest) and not before
        if reach.share is None:
            return None
        furthest[reach.hands] = max(furthest.get(reach.hands, 0), reach.share)
        if joined:
            return "hands_together"
        more = before and reach.share >= max(before) + self._grammar.term.more_of_piece
        return "more_of_the_piece" if more else None

    def _step(
        self, take: Source, reach: Reach, milestone: Milestone | None
    ) -> tuple[int | None, Step | None]:
        """From the latest earlier take that shares its music. One hand is held only against the same hand."""
        alike: list[int] = []
        fewer: list[int] = []
        for at in reversed(range(len(self._entries))):
            places = self._reaches[at].places
            apart = places and reach.places and places.isdisjoint(reach.places)
            if not self._entries[at].hearing.too_short and not apart:
                (alike if self._entries[at].hands == reach.hands else fewer).append(at)
            if len(alike) == _TRIES:
                break
        for at in (alike + fewer * (reach.hands == "both"))[:_TRIES]:
            if step := self._listener.step(self._takes[at], take):
                if milestone == "hands_together" or (milestone and step.verdict == "same"):
                    least = self._grammar.verdict.same_within
                    step = step._replace(verdict="better", change=max(step.change, least))
                return at, step
        return None, None

    def _like(self, anchor: int, among: Sequence[int]) -> list[int]:
        """The takes with the same hands and much the same part of the piece."""
        own, least = self._reaches[anchor], 1 - self._grammar.term.more_of_piece
        return [
            at
            for at in among
            if (other := self._reaches[at]).hands == own.hands
            and (
                at == anchor
                or len(own.places & other.places) > least * max(len(own.places), len(other.places))
            )
        ]

    def _comparable(self, standing: Sequence[int]) -> list[int]:
        """Those like the take that has the most of the piece."""
        return self._like(max(standing, key=lambda at: (len(self._reaches[at].places), at)), standing)

    def _next_best(self, marked: Sequence[int], latest: int) -> list[int]:
        """The largest set of like takes, or else the latest take and the one that it shares a part with."""
        largest = max((self._like(at, marked) for at in marked[::-1][:_ANCHORS]), key=len, default=[])
        since = self._entries[latest].since
        return largest if len(largest) > 1 or since is None else [since, latest]

    def _overall(self, comparable: Sequence[int]) -> Step | None:
        if len(comparable) < 2:
            return None
        if len(comparable) == 2:  # side by side, they show more than their marks do
            return self._listener.step(*(self._takes[at] for at in comparable))
        hearings = [self._entries[at].hearing for at in comparable]
        totals = [one.mark.total for one in hearings if one.mark]
        marks = earlier_and_later(totals)
        old: Measures = {}
        new: Measures = {}
        for name in hearings[-1].metrics:
            values = [value for one in hearings if (value := one.metrics.get(name)) is not None]
            old[name], new[name] = earlier_and_later(values) if len(values) == len(hearings) else (None, None)
        grammar, with_score = self._grammar, self._fullest is None
        change = (marks[1] - marks[0]) / grammar.marker(with_score=with_score).same_within(old, new)
        verdict = verdict_of(change, grammar.verdict.same_within)
        if np.sign(change) * _rising(totals) < grammar.term.in_order:
            verdict = "same"
        if verdict == "same":  # whatever differs between the halves is then only the ups and downs
            return Step(verdict, change, None, (), marks)
        judged = judge(old, new, grammar, with_score=with_score)._replace(verdict=verdict, change=change)
        reasons = map(wording.reason, grounds(judged, old, new, grammar.verdict))
        return Step(verdict, change, None, tuple(reasons), marks)

    def _stubborn(self, latest: int) -> Iterator[Stubborn]:
        """The latest take's trouble spots that were also trouble in at least half of the takes that reach them."""
        own = self._reaches[latest]
        earlier = {
            at: (reach.places, frozenset[int]().union(*reach.troubled))
            for at, reach in enumerate(self._reaches[:latest])
            if not self._entries[at].hearing.too_short and reach.hands == own.hands
        }
        found = []
        for spot, places in zip(self._entries[latest].hearing.trouble, own.troubled, strict=True):
            played = 1 + sum(bool(places & reached) for reached, _ in earlier.values())
            bad = [at for at, (_, troubled) in earlier.items() if places & troubled]
            if bad and 2 * (len(bad) + 1) >= played:
                found.append(Stubborn(spot, len(bad) + 1, played, bad[0]))
        named = set()  # Bars that are played twice in the take are one passage.
        for one in sorted(found, key=lambda one: (-one.troubled_takes, -one.spot.severity)):
            name = (one.spot.first_bar, one.spot.last_bar) if one.spot.first_bar else one.spot.start
            if name not in named:
                named.add(name)
                yield one
