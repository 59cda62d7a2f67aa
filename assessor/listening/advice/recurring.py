"""From the places at which touch, pedal or dynamics were judged to a habit."""

from collections.abc import Iterator

import numpy as np

from assessor.listening.advice.habit import Heard, Numbers, Sighting
from assessor.listening.analysis.expression.cases import Cases, span_means
from assessor.listening.analysis.expression.marked import Marked, against_marks
from assessor.listening.analysis.expression.sound import Sound, by_ear
from assessor.music.notes import HAND_NAMES
from assessor.music.passage import Passage


def marks_of(heard: Heard) -> Marked:
    return against_marks(heard.context.hearing, heard.context.alignment)


def sound_of(heard: Heard) -> Sound:
    return marks_of(heard).sound if heard.context.to_score else by_ear(heard.context.hearing)


def recurring(heard: Heard, cases: Cases, hand: str | None = None, **numbers: object) -> Iterator[Sighting]:
    """The amount is the mean of the whole take's share of faults and its worst stretch's.

    So a habit of eight bars is heard in a long piece, and one unlucky stretch is no habit.
    """
    fewest = heard.context.grammar.shortest.cases
    if len(cases.value) < fewest or not cases.value.any():
        return
    cases = cases.where(np.argsort(cases.start, kind="stable"))
    settings = sound_of(heard).settings
    stretch = max(settings.stretch_seconds, settings.stretch_share * _seconds(heard))
    starts = cases.start[cases.start + stretch <= cases.start[-1] + settings.stretch_seconds]
    ends = starts + stretch
    enough = np.searchsorted(cases.start, ends) - np.searchsorted(cases.start, starts) >= fewest
    whole = cases.value.mean()
    worst = span_means(cases.start, cases.value, starts, ends)[enough].max(initial=whole)
    yield Sighting(float(whole + worst) / 2, places_of(heard, cases), hand, numbers)


def in_either_hand(heard: Heard, cases: Cases) -> Iterator[Sighting]:
    """One sighting, in the worse hand, or in both if the other is nearly as bad."""
    found = [
        one
        for hand, name in enumerate(HAND_NAMES)
        for one in recurring(heard, cases.where(cases.hand == hand), name)
    ]
    if not found:
        return
    worse = max(found, key=lambda one: one.amount)
    both = sum(one.amount >= heard.settings.throughout * worse.amount for one in found) > 1
    yield worse._replace(hand=None, places=places_of(heard, cases)) if both else worse


def places_of(heard: Heard, cases: Cases) -> list[Passage]:
    """Where the plainer faults lie. There are no places if they run through the take."""
    rows = np.flatnonzero(cases.value >= cases.value.max() / 2)
    if heard.context.to_score:
        places = heard.places_at(cases.start[rows], cases.end[rows], cases.value[rows])
    else:  # with no bars, a place lasts until a few cases have gone well
        runs = np.split(rows, np.flatnonzero(np.diff(rows) > heard.settings.recurs) + 1)
        runs.sort(key=len, reverse=True)
        places = [heard.passage(float(cases.start[run[0]]), float(cases.end[run[-1]])) for run in runs]
    share, seconds = heard.settings.throughout, _seconds(heard)
    everywhere = cases.value.mean() >= 1 / 2 and np.ptp(cases.start[rows]) >= share * seconds
    many = (
        len(places) > heard.settings.recurs or sum(one.end - one.start for one in places) >= share * seconds
    )
    return [] if everywhere and many else places


def _seconds(heard: Heard) -> float:
    return float(np.ptp(heard.context.take.notes["onset_seconds"]))


def spanning(heard: Heard, cases: Cases) -> list[Passage]:
    """The whole of each mark that was plainly missed, the worst first."""
    rows = np.argsort(-cases.value, kind="stable")[: (cases.value >= cases.value.max() / 2).sum()]
    return [heard.passage(float(cases.start[row]), float(cases.end[row])) for row in rows]


def well_done(heard: Heard, cases: Cases, fewest: int | None = None) -> Numbers | None:
    """Grounds for praise: there was something to judge, and next to none of it went wrong."""
    share = cases.mean(fewest or heard.context.grammar.shortest.cases)
    return {} if share is not None and share <= sound_of(heard).settings.praised else None


def its(hand: str | None) -> str:
    """Whose some notes are, to stand before them. Nothing, if they are in both hands."""
    return f"{hand} hand's " if hand else ""
