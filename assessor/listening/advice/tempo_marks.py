"""A rit., an accel. or a fermata that is played straight through."""

from collections.abc import Iterator
from functools import partial

from assessor.listening.advice.habit import Habit, Heard, Numbers, Praise, Sighting
from assessor.listening.advice.recurring import marks_of, spanning, well_done
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.facts import Words
from assessor.listening.results import Advice, Strength
from assessor.words import listed

_SAID = {  # the mark's name, what is heard in its place, and a way to practise
    "ritardando": (
        "rit.",
        "the music does not slow down",
        "Count aloud, making each beat a little longer than the last.",
    ),
    "accelerando": (
        "accel.",
        "the music does not get faster",
        "Count aloud, making each beat a little shorter than the last.",
    ),
    "fermata": (
        "pause",
        "the music goes straight on",
        "Hold it for about twice its value, and breathe before going on.",
    ),
}


def _missed(kind: str, heard: Heard) -> Iterator[Sighting]:
    cases = marks_of(heard).missed_tempo_marks[kind]
    if share := cases.mean():
        yield Sighting(share, spanning(heard, cases))


def _words(advice: Advice) -> Words:
    name, instead, practise = _SAID[str(advice.cause)]
    return Words(f"The {name} is missed {advice.where}: {instead}.", practise)


def _observed(heard: Heard) -> Numbers | None:
    missed = marks_of(heard).missed_tempo_marks
    kinds = [kind for kind, cases in missed.items() if well_done(heard, cases, fewest=1) is not None]
    return {"kinds": kinds} if kinds else None


def _praise(strength: Strength) -> str:
    names = [f"the {_SAID[kind][0]}" for kind in strength.numbers["kinds"]]
    return f"The tempo follows {listed(names)} in the score."


HABITS = tuple(
    Habit(f"missed_{kind}", "tempo_marks", kind, partial(_missed, kind), _words, Needs.SCORE)
    for kind in _SAID
)
PRAISE = (Praise("tempo_marks", _observed, _praise, Needs.SCORE, unless=("rhythm", "pauses")),)
