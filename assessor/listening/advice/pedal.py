"""Too much pedal, and too little."""

from collections.abc import Iterator

from assessor.listening.advice.habit import Habit, Heard, Numbers, Praise, Sighting
from assessor.listening.advice.recurring import marks_of, places_of, recurring, sound_of, well_done
from assessor.listening.analysis.expression.cases import Cases
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.facts import Words
from assessor.listening.results import Advice


def _unasked(heard: Heard, cases: Cases) -> Cases:
    return marks_of(heard).unasked(cases) if heard.context.to_score else cases


def _blur(heard: Heard) -> Iterator[Sighting]:
    return recurring(heard, _unasked(heard, sound_of(heard).blurred))


def _blur_words(advice: Advice) -> Words:
    return Words(
        f"The pedal blurs one harmony into the next {advice.where}.",
        "Lift it right up as each new chord is played, and press again just after. Try the left hand alone.",
    )


def _smear(heard: Heard) -> Iterator[Sighting]:
    return recurring(heard, _unasked(heard, sound_of(heard).smeared))


def _smear_words(advice: Advice) -> Words:
    return Words(
        f"The pedal runs neighbouring notes of the tune together {advice.where}.",
        "Join those notes with the fingers alone, then add only as much pedal as leaves each one clear.",
    )


def _missed(heard: Heard) -> Iterator[Sighting]:
    """A keyboard that recorded no pedal at all may have none. That is worth saying, though it costs no marks."""
    marked, take = marks_of(heard), heard.context.take
    absent = not len(take.pedal) and take.source == "keyboard"
    if (marked.sound.has_pedal or absent) and (share := marked.missed_pedal.mean()):
        yield Sighting(share, places_of(heard, marked.missed_pedal), numbers={"absent": absent})


def _missed_words(advice: Advice) -> Words:
    if advice.numbers["absent"]:
        return Words(
            f"The score asks for pedal {advice.where}, and none was recorded.",
            "If the instrument has one, check that it is plugged in, and add it to the left hand alone first.",
        )
    return Words(
        f"The pedal marks are not followed {advice.where}.",
        "Add the pedal to the left hand alone first: down just after the note, and right up at each release.",
    )


def _clean(heard: Heard) -> Numbers | None:
    sound = sound_of(heard)
    used = (sound.pedalled or 0) >= heard.settings.throughout
    return well_done(heard, _unasked(heard, sound.blurred)) if used else None


HABITS = (
    Habit("pedal_blur", "pedal", "blur", _blur, _blur_words, explains=("smeared_scales", "held_staccatos")),
    Habit("smeared_scales", "pedal", "scales", _smear, _smear_words),
    Habit("missed_pedal", "pedal", "pedal_marks", _missed, _missed_words, Needs.SCORE),
)
PRAISE = (Praise("pedal", _clean, lambda _: "The pedal is changed cleanly with the harmony."),)
