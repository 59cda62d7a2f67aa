"""The habits of scale playing: the topic and cause of each, and how it is said."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from assessor.listening.facts import Topic, Words
from assessor.listening.results import Advice
from assessor.music.note_values import value_name
from assessor.words import counted, sentence_case, some_of


class ScaleHabit(NamedTuple):
    topic: Topic
    cause: str | None
    heard: Callable[[Advice], str]
    practise: str
    explains: tuple[str, ...] = ()  # habits that are left unsaid beside this one

    def words(self, advice: Advice) -> Words:
        return Words(sentence_case(self.heard(advice)) + ".", self.practise)


def _who(advice: Advice) -> str:
    return f"the {advice.hand} hand" if advice.hand else "each hand"


def _in(advice: Advice) -> str:
    return f" in the {advice.hand} hand" if advice.hand else ""


def _few(phrases: Iterable[str]) -> str:
    return some_of(list(dict.fromkeys(phrases)))


def _at(advice: Advice) -> str:
    """Such as "F and C going up"."""
    notes, ways = zip(*advice.numbers["at"], strict=True)
    return _few(notes) + (f" {ways[0]}" if len(set(ways)) == 1 else "")


def _wrong(advice: Advice) -> str:
    swaps = advice.numbers["swaps"]
    ways = {way for *_, way in swaps}
    times = {1: "", 2: ", twice"}.get(len(advice.places), f", {len(advice.places)} times")
    said = _few(f"{played} instead of {written}" for played, written, _ in swaps)
    who = "the hands play" if "differ" in advice.numbers else f"{_who(advice)} plays"
    return f"{who} {said}{f' {ways.pop()}' if len(ways) == 1 else ''}{times}"


def _slips(advice: Advice) -> str:
    missed, added = advice.numbers["missed"], advice.numbers["added"]
    said = [f"leaves out {_few(missed)}"] * bool(missed) + [f"adds a stray {_few(added)}"] * bool(added)
    return f"{_who(advice) if advice.hand else 'one hand or the other'} {', and '.join(said)}"


def _thumb_late(advice: Advice) -> str:
    where = {"under": "the {}thumb passes under", "over": "the fingers cross over the {}thumb"}
    place = where.get(advice.numbers["how"], "the {}thumb passes")
    side = f"{advice.hand}-hand " if advice.hand else ""
    return f"there is a bump where {place.format(side)}, on {_at(advice)}"


def _s(advice: Advice) -> str:
    return "s" * (len({note for note, _ in advice.numbers["at"]}) == 1)


def _drift(advice: Advice) -> str:
    way = "speeds up" if advice.cause == "speeds_up" else "slows down"
    return f"it {way}, from about {advice.numbers['from']:.0f} to {advice.numbers['to']:.0f} {value_name(1)}s a minute"


def _apart(advice: Advice) -> str:
    who = f"the {advice.hand} hand lags" if advice.hand else "they miss each other"
    return f"the hands are not together: {who} by about {advice.amount:.2f} seconds"


HABITS = {
    "not_asked": ScaleHabit(
        "notes",
        "not_asked",
        lambda one: f"{one.numbers['asked']} was asked for, and this is {one.numbers['played']}",
        "Say the name of the scale and find its first note before starting.",
    ),
    "wrong_notes": ScaleHabit("notes", None, _wrong, "Say the notes aloud, then play it slowly."),
    "slips": ScaleHabit("notes", "slips", _slips, "Take it slower until every note sounds cleanly."),
    "unfinished": ScaleHabit(
        "notes",
        "unfinished",
        lambda one: f"it ends on {_at(one)}, {counted(round(one.amount), 'note')} short{_in(one)}",
        "Carry it through to the last note.",
    ),
    "restarts": ScaleHabit(
        "pauses",
        "restarts",
        lambda one: f"it breaks off and goes back to {_at(one)}{_in(one)}",
        "Choose a speed at which it can keep going, even after a slip.",
    ),
    "stops": ScaleHabit(
        "pauses",
        "stops",
        lambda one: f"it stops before {_at(one)}",
        "Practise the few notes either side, then the whole at a slower speed.",
    ),
    "thumb_late": ScaleHabit(
        "rhythm",
        "thumb",
        _thumb_late,
        "Move the thumb early, with a level wrist, and loop the notes around each crossing.",
        explains=("bump", "uneven"),
    ),
    "bump": ScaleHabit(
        "rhythm",
        "uneven",
        lambda one: (
            f"there is a bump before {_at(one)}"
            + f", where the thumb passes{_in(one)}" * one.numbers["thumb"]
        ),
        "Loop the notes around it slowly until they are even.",
        explains=("uneven",),
    ),
    "thumb_accent": ScaleHabit(
        "dynamics",
        "thumb",
        lambda one: f"the thumb bumps{_in(one)}: {_at(one)} stick{_s(one)} out",
        "Play it lightly, on its corner, without dropping the wrist.",
        explains=("uneven_tone",),
    ),
    "uneven": ScaleHabit(
        "rhythm",
        "uneven",
        lambda one: f"the notes are uneven in time{_in(one)}, by {one.numbers['share']:.0%} of their length",
        "Play it slower with a metronome, then in dotted rhythms both ways.",
    ),
    "drift": ScaleHabit("rhythm", None, _drift, "Count a bar first, and hold that pulse to the end."),
    "uneven_tone": ScaleHabit(
        "dynamics",
        "uneven",
        lambda one: f"the tone is uneven{_in(one)}: some notes stick out and others are weak",
        "Play it slowly, matching each note to the one before.",
    ),
    "apart": ScaleHabit(
        "rhythm", "hands_together", _apart, "Play it slowly, listening for one sound on each note."
    ),
    "balance": ScaleHabit(
        "balance",
        None,
        lambda one: f"{_who(one)} is much the louder",
        "Let the other hand lead for a few tries.",
    ),
    "detached": ScaleHabit(
        "articulation",
        "legato",
        lambda one: f"the notes are not joined{_in(one)}",
        "For legato, hold each key until the next goes down.",
    ),
    "thumb_break": ScaleHabit(
        "articulation",
        "thumb",
        lambda one: f"the legato breaks where the thumb passes{_in(one)}, on {_at(one)}",
        "Hold the note before each crossing until the next one sounds.",
    ),
    "blurred": ScaleHabit(
        "articulation",
        "overlap",
        lambda one: f"keys stay down too long{_in(one)}, so the notes blur",
        "Lift each finger as the next one plays.",
    ),
    "not_staccato": ScaleHabit(
        "articulation",
        "staccato",
        lambda one: f"staccato was asked for, and the notes are joined{_in(one)}",
        "Let each key come straight back up.",
    ),
    "pedal": ScaleHabit(
        "pedal",
        None,
        lambda one: "the pedal is down",
        "Play scales without it, so that the fingers do the joining.",
    ),
}
