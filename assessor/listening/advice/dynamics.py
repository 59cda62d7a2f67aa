"""Dynamic marks, hairpins and accents that make no difference, and a tune with no rise and fall."""

from collections.abc import Iterator

import numpy as np

from assessor.listening.advice.habit import Habit, Heard, Numbers, Praise, Sighting
from assessor.listening.advice.recurring import marks_of, recurring, sound_of, spanning, well_done
from assessor.listening.analysis.expression.cases import joined
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.facts import Words
from assessor.listening.results import Advice
from assessor.words import sentence_case

_FINEST = 0.5  # velocities are whole numbers


def _steps(heard: Heard) -> Iterator[Sighting]:
    marked = marks_of(heard)
    cases = marked.missed_dynamics["dynamic"]
    if share := cases.mean():
        before, after, louder = marked.step_at(float(cases.start[np.argmax(cases.value)]))
        yield Sighting(
            share,
            spanning(heard, cases),
            numbers={"from": before, "to": after, "louder": louder, "at_all": bool(cases.value.max() < 1)},
        )


def _step_words(advice: Advice) -> Words:
    before, after, first = advice.numbers["from"], advice.numbers["to"], advice.places[0].first_bar
    way = "louder" if advice.numbers["louder"] else "softer"
    how = "hardly" if advice.numbers["at_all"] else "no"
    missed = f"bar {first} is marked {after}, but is {how} {way} than the {before} before it"
    return Words(
        f"The changes of loud and soft are missed {advice.where}: {missed}."
        if advice.places[1:]
        else f"{sentence_case(missed)}.",
        "Play the bar before the change and the bar after it, exaggerating until a listener can tell.",
    )


def _hairpins(heard: Heard) -> Iterator[Sighting]:
    missed = marks_of(heard).missed_dynamics
    cases = joined(missed["crescendo"], missed["diminuendo"])
    if share := cases.mean():
        plain = cases.value.max() / 2
        kinds = [kind for kind in ("crescendo", "diminuendo") if (missed[kind].value >= plain).any()]
        yield Sighting(share, spanning(heard, cases), numbers={"kinds": kinds})


def _hairpin_words(advice: Advice) -> Words:
    kinds = advice.numbers["kinds"]
    how = {
        "crescendo": "Start it softer, so that there is room to grow with each note.",
        "diminuendo": "Start it louder, so that there is room to fade with each note.",
    }
    way = "swell and fade" if kinds[1:] else "grow louder" if kinds == ["crescendo"] else "grow softer"
    return Words(
        f"The tune does not {way} for the {' and '.join(kinds)} {advice.where}.",
        "Play the first and last notes of each at their levels, then fill in the way."
        if kinds[1:]
        else how[kinds[0]],
    )


def _accent_words(advice: Advice) -> Words:
    return Words(
        f"The accents in the tune do not stand out {advice.where}.",
        "Play the notes on each side of them more softly, and lean into each accent with the weight of the arm.",
    )


def _flat(heard: Heard) -> Iterator[Sighting]:
    sound = sound_of(heard)
    if sound.shaping is not None:
        yield Sighting(sound.settings.dynamics.shaped / max(sound.shaping, _FINEST))


def _flat_words(advice: Advice) -> Words:
    return Words(
        "The tune stays at one level, with no rise and fall.",
        "Sing each phrase to find its high point, then grow towards it and taper the end.",
    )


def _contrasts(heard: Heard) -> Numbers | None:
    return well_done(heard, joined(*marks_of(heard).missed_dynamics.values()), fewest=2)


def _shaped(heard: Heard) -> Numbers | None:
    sound = sound_of(heard)
    shaped = (sound.shaping or 0) >= sound.settings.dynamics.shaped
    return {} if shaped and not heard.context.to_score else None


HABITS = (
    Habit(
        "missed_dynamics",
        "dynamics",
        "dynamic_marks",
        _steps,
        _step_words,
        Needs.SCORE,
        ("missed_hairpins",),
        after=("rhythm",),
    ),
    Habit(
        "missed_hairpins", "dynamics", "hairpins", _hairpins, _hairpin_words, Needs.SCORE, after=("rhythm",)
    ),
    Habit(
        "missed_accents",
        "dynamics",
        "accents",
        lambda heard: recurring(heard, marks_of(heard).missed_accents),
        _accent_words,
        Needs.SCORE,
        after=("rhythm",),
    ),
    Habit(
        "flat_tune",
        "dynamics",
        "flat",
        _flat,
        _flat_words,
        explains=("missed_dynamics", "missed_hairpins", "missed_accents"),
    ),
)
PRAISE = (
    Praise("dynamics", _contrasts, lambda _: "The marked dynamics come across clearly.", Needs.SCORE),
    Praise("dynamics", _shaped, lambda _: "The tune rises and falls in loudness.", unless=("balance",)),
)
