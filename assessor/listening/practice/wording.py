"""Advice about practising, in a teacher's words."""

from assessor.listening.facts import Words
from assessor.listening.practice.results import PractisedPassage
from assessor.listening.results import Advice, Strength
from assessor.music.passage import Passage, located
from assessor.words import counted, listed, sentence_case

_MINUTES_FROM = 100  # seconds
_HALVED_BARS = 4  # a longer passage is split before it is slowed any more


def lasting(seconds: float) -> str:
    """Such as "40 seconds" or "17 minutes"."""
    return (
        counted(round(seconds), "second")
        if seconds < _MINUTES_FROM
        else counted(round(seconds / 60), "minute")
    )


def bars(passage: Passage) -> str:
    """Such as "bars 21-24", "bar 3" or, without a score, "passage B"."""
    if isinstance(passage, PractisedPassage) and passage.group:
        return f"passage {passage.group}"
    return located(passage) if passage.first_bar else f"the music at {located(passage)}"


def _of(numbers: Advice | Strength) -> str:
    return f" of {numbers.numbers['piece']}" if numbers.numbers["piece"] else ""


def _subject(advice: Advice) -> str:
    """Such as "Bars 21-24 were"."""
    place = advice.places[0]
    return (
        f"{sentence_case(bars(place))}{_of(advice)} {'was' if place.first_bar == place.last_bar else 'were'}"
    )


def from_the_top(advice: Advice) -> Words:
    times, restarts = advice.numbers["times"], advice.numbers["of"]
    start = f"bar {advice.first_bar}{_of(advice)}" if advice.first_bar else "the beginning"
    how = (
        f"always restarts from {start} ({times} times)"
        if times == restarts
        else f"mostly restarts from {start} ({times} times out of {restarts})"
    )
    return Words(
        f"After breaking off, the playing {how}.",
        "Start just before the place that went wrong, so that the time goes where it is needed.",
    )


def no_cleaner(advice: Advice) -> Words:
    numbers = advice.numbers
    speed = {"full": " at full speed", "slow": " slowly"}.get(numbers["speed"], "")
    result = "less clean" if numbers["worse"] else "no cleaner"
    heard = f"{_subject(advice)} repeated {numbers['times']} times{speed} and got {result}."
    if numbers["speed"] == "full":
        return Words(heard, "Slow down until it is right three times running, then speed up by steps.")
    if numbers["speed"] != "slow":
        return Words(
            heard, "Go slower, or take fewer notes at a time, until it is right three times running."
        )
    smaller = "a bar or two at a time" if numbers["bars"] > _HALVED_BARS else "a few notes at a time"
    return Words(
        heard,
        f"Check the notes and fingering against the music, {smaller}{'' if numbers['apart'] else ', each hand alone'}.",
    )


def already_clean(advice: Advice) -> Words:
    return Words(
        f"{_subject(advice)} secure from the start, yet took {lasting(advice.numbers['seconds'])} "
        f"and {advice.numbers['times']} tries.",
        "Move on sooner, to the bars that need the time.",
    )


def played_past(advice: Advice) -> Words:
    return Words(
        f"There were slips or stops every time {advice.where}{_of(advice)}, but no work on the spot.",
        "Take each one out and mend it slowly before playing through again.",
    )


def not_joined(advice: Advice) -> Words:
    return Words(
        f"{_subject(advice)} drilled but never put back in place.",
        "Finish by playing through it from a few bars before.",
    )


def change(passage: PractisedPassage) -> str | None:
    """What repeating did, such as "cleaner, 12% faster"."""
    if (found := passage.change) is None:
        return None
    clean = ("more stops", "", "fewer stops") if found.by_stops else ("less clean", "", "cleaner")
    speed = f"{abs(found.tempo_ratio - 1):.0%} {'faster' if found.quicker > 0 else 'slower'}"
    return ", ".join(filter(None, [clean[found.cleaner + 1], speed * bool(found.quicker)])) or "no change"


def helped(strength: Strength) -> str:
    passage = strength.numbers["passage"]
    return f"Repeating {bars(passage)}{_of(strength)} helped: {change(passage)}."


def careful(strength: Strength) -> str:
    ways = {"apart": "with one hand at a time", "slow": "at a slow tempo"}
    spent = [f"{lasting(strength.numbers[key])} {way}" for key, way in ways.items() if strength.numbers[key]]
    return f"Careful work: {listed(spent)}."
