"""Slurs that break, staccatos that hang on, long notes let go, and a choppy tune."""

from collections.abc import Iterator

from assessor.listening.advice.habit import Habit, Heard, Numbers, Praise, Sighting
from assessor.listening.advice.recurring import in_either_hand, its, marks_of, sound_of, well_done
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.facts import Words
from assessor.listening.results import Advice, Strength


def _slurs(heard: Heard) -> Iterator[Sighting]:
    marked = marks_of(heard)
    faults = marked.broken_slurs.value
    at_repeats = faults[marked.slurred_repeats].sum() >= heard.settings.throughout * faults.sum()
    for one in in_either_hand(heard, marked.broken_slurs):
        yield one._replace(cause="repeated_notes" if at_repeats else None)


def _slur_words(advice: Advice) -> Words:
    if advice.cause == "repeated_notes":
        return Words(
            f"Repeated notes break the {its(advice.hand)}slurs {advice.where}.",
            "Hold each one as long as you can, and let the key rise only just before it is played again.",
        )
    return Words(
        f"The {its(advice.hand)}slurred notes are not joined smoothly {advice.where}.",
        "Play one hand slowly with no pedal, keeping each key down until the next has sounded.",
    )


def _staccatos(heard: Heard) -> Iterator[Sighting]:
    marked = marks_of(heard)
    pedalled = 2 * marked.fingered_staccatos.value.sum() < marked.held_staccatos.value.sum()
    for one in in_either_hand(heard, marked.held_staccatos):
        yield one._replace(cause="pedalled_staccato" if pedalled else None)


def _staccato_words(advice: Advice) -> Words:
    if advice.cause == "pedalled_staccato":
        return Words(
            f"The pedal holds on to the {its(advice.hand)}staccato notes {advice.where}.",
            "Play those bars with no pedal, and listen for the silence after each note.",
        )
    return Words(
        f"The {its(advice.hand)}staccato notes are held too long {advice.where}.",
        "Practise hands separately, bouncing off each key so that there is silence before the next.",
    )


def _clipped_words(advice: Advice) -> Words:
    return Words(
        f"The {its(advice.hand)}long notes are let go too soon {advice.where}.",
        "Count each one aloud to its end, ties included, before the finger lifts.",
    )


def _choppy(heard: Heard) -> Iterator[Sighting]:
    """A score that could show slurs says what is to be joined. Otherwise the ear must guess."""
    score = heard.context.to_score and heard.context.score.score
    if not score or not score.tells("slur"):
        yield from in_either_hand(heard, sound_of(heard).detached)


def _choppy_words(advice: Advice) -> Words:
    return Words(
        f"The {its(advice.hand)}tune is choppy {advice.where}.",
        "Unless it is marked staccato, sing it, then keep each key down until the next has sounded.",
    )


def _observed(heard: Heard) -> Numbers | None:
    marked = marks_of(heard)
    slurs, dots = (well_done(heard, one) is not None for one in (marked.broken_slurs, marked.held_staccatos))
    return {"slurs": slurs, "staccatos": dots} if slurs or dots else None


def _praise(strength: Strength) -> str:
    if not strength.numbers["staccatos"]:
        return "The slurs are smoothly joined."
    return (
        "The slurs are smooth and the staccatos crisp."
        if strength.numbers["slurs"]
        else "The staccatos are crisp."
    )


HABITS = (
    Habit("broken_slurs", "articulation", "slurs", _slurs, _slur_words, Needs.SCORE, ("clipped_notes",)),
    Habit("held_staccatos", "articulation", "staccato", _staccatos, _staccato_words, Needs.SCORE),
    Habit(
        "clipped_notes",
        "articulation",
        "long_notes",
        lambda heard: in_either_hand(heard, marks_of(heard).clipped_notes),
        _clipped_words,
        Needs.SCORE,
    ),
    Habit("choppy_tune", "articulation", "legato", _choppy, _choppy_words, explains=("clipped_notes",)),
)
PRAISE = (Praise("articulation", _observed, _praise, Needs.SCORE),)
