"""From what was heard to the few things worth saying."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from assessor.listening.advice.catalogue import HABITS, PRAISE
from assessor.listening.advice.habit import Habit, Heard, Sighting
from assessor.listening.advice.settings import AdviceSettings
from assessor.listening.results import Advice, Review, Strength

Sighted = tuple[Habit, Sighting]

_TOPICS = {"notes": "notes", "time": "rhythm", "flow": "pauses"}  # by the family of a finding


def sightings(heard: Heard, habits: Iterable[Habit] = HABITS.values()) -> Iterator[Sighted]:
    for habit in habits:
        if habit.needs in heard.context.offers and not (habit.by_ear and heard.context.to_score):
            yield from ((habit, one) for one in habit.detect(heard))


def advised(review: Review, heard: Heard) -> Review:
    """A review with its advice and strengths."""
    settings, freedom = heard.settings, heard.freedom
    seen = list(sightings(heard, [HABITS[name] for name, one in settings.habits.items() if one.weight]))
    doubted = {
        habit.topic
        for habit, one in seen
        if settings.habits[habit.name].excess(one.amount, freedom) >= settings.clear
    }
    # Nor is a topic praised beside a trouble spot that would seem to deny it.
    spotted = {_TOPICS.get(tally.kind.family) for spot in review.trouble for tally in spot.tallies}
    strengths = [
        Strength(praise.topic, numbers, praise.words)
        for praise in PRAISE
        if praise.needs in heard.context.offers
        and (doubted | spotted).isdisjoint((praise.topic, *praise.unless))
        if (numbers := praise.detect(heard)) is not None
    ]
    return replace(
        review,
        advice=ranked(heard, seen, settings),
        strengths=tuple(strengths[: settings.most_strengths]),
        doubted=frozenset(doubted),
    )


def ranked(heard: Heard, seen: Iterable[Sighted], settings: AdviceSettings) -> tuple[Advice, ...]:
    """The sightings that reach their thresholds, less those that another explains or that repeat a cause."""
    raised, freedom = [], heard.freedom
    for habit, one in seen:
        threshold = settings.habits[habit.name]
        if (excess := threshold.excess(one.amount, freedom)) >= 1:
            weight = threshold.weight * (2 - 1 / excess)  # a gross habit counts up to twice
            raised.append((habit, _advice(heard, habit, one, weight)))
    topics = {habit.topic for habit, _ in raised}
    kept = [
        advice
        for habit, advice in raised
        if topics.isdisjoint(habit.after)
        if not any(habit.name in other.explains and _covers(cause, advice) for other, cause in raised)
    ]
    distinct: dict[object, Advice] = {}
    for advice in sorted(kept, key=lambda advice: -advice.weight):
        distinct.setdefault((advice.topic, advice.cause or advice.hand), advice)
    return tuple(distinct.values())[: settings.most]


def _advice(heard: Heard, habit: Habit, one: Sighting, weight: float) -> Advice:
    place = one.places[0] if one.places else heard.at_notes([0, -1])
    return Advice(
        place.start,
        place.end,
        place.first_bar,
        place.last_bar,
        topic=habit.topic,
        cause=one.cause or habit.cause,
        hand=one.hand,
        weight=weight,
        amount=one.amount,
        places=tuple(one.places),
        numbers=one.numbers or {},
        wording=habit.words,
    )


def _covers(cause: Advice, effect: Advice) -> bool:
    """Whether most of the places of one are places of the other."""
    theirs, own = cause.places or [cause], effect.places or [effect]
    starts, ends = np.array([(place.start, place.end) for place in theirs]).T
    bars = {place.first_bar for place in theirs} - {None}
    shared = [
        place.first_bar in bars or ((starts <= place.end) & (place.start <= ends)).any() for place in own
    ]
    return bool(2 * sum(shared) > len(own))
