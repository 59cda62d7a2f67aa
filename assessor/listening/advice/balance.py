"""The hands against each other: in loudness, and in time."""

from collections.abc import Iterator

from assessor.listening.advice.habit import Habit, Heard, Numbers, Praise, Sighting
from assessor.listening.advice.recurring import in_either_hand, marks_of, recurring, sound_of, well_done
from assessor.listening.facts import Words
from assessor.listening.results import Advice
from assessor.music.windows import ramp


def _drowned_words(advice: Advice) -> Words:
    if advice.hand is None:
        heard, quiet = "The accompaniment drowns the tune", "the accompaniment"
    else:
        tune = "the left hand's tune" if advice.hand == "right" else "the tune"
        heard, quiet = f"The {advice.hand} hand drowns {tune}", f"the {advice.hand} hand"
    return Words(
        f"{heard} {advice.where}.",
        f"Play the tune out while {quiet} only touches its keys, then let it sound as softly as it can.",
    )


def _sings(heard: Heard) -> Numbers | None:
    return well_done(heard, sound_of(heard).drowned)


def _apart(heard: Heard) -> Iterator[Sighting]:
    sound = sound_of(heard)
    apart = marks_of(heard).apart if heard.context.to_score else sound.apart
    return recurring(heard, apart._replace(value=ramp(apart.value, *sound.settings.hands.heard_seconds)))


def _apart_words(advice: Advice) -> Words:
    return Words(
        f"The hands do not strike together {advice.where}.",
        "Play slowly, with both hands touching their keys first, and listen for one sound instead of two.",
    )


HABITS = (
    Habit(
        "drowned_tune",
        "balance",
        "accompaniment",
        lambda heard: in_either_hand(heard, sound_of(heard).drowned),
        _drowned_words,
    ),
    Habit("hands_apart", "rhythm", "hands_apart", _apart, _apart_words),
)
PRAISE = (Praise("balance", _sings, lambda _: "The tune sings out over the accompaniment."),)
