"""The speed: against the tempo asked for, and as it drifts."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np

from assessor.listening.advice.habit import Habit, Heard, Numbers, Praise, Sighting
from assessor.listening.analysis.asked_tempo import asked_tempo
from assessor.listening.evaluators.comparison import Comparison
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.evaluators.pace import short_of_fluent, thirds
from assessor.listening.facts import Words
from assessor.listening.results import Advice, Strength
from assessor.music.metre import Metre, bar_beats
from assessor.music.note_values import value_name
from assessor.music.performance import Performance
from assessor.music.rendering.tempo import TempoMarkings


def _tempos(heard: Heard) -> Numbers | None:
    """The tempo asked for and the one played, which without a score is known only if it is near."""
    context, alignment = heard.context, heard.context.to_score
    asked = asked_tempo(alignment.reference if alignment else None, context.asked_bpm)
    if asked is None:
        return None
    if alignment and alignment.reference.tempo_bpm:
        share = alignment.tempo_ratio
        played = share and share * alignment.reference.tempo_bpm
    elif commonest := heard.metrics.get("tempo"):
        low, high = heard.settings.tempo_by_ear
        near = commonest / 2 ** np.floor(np.log2(commonest / asked.bpm / low))
        played = float(near) if near <= high * asked.bpm else None
    else:
        played = None
    if not played:
        return None
    # A teacher gives quarter notes, whereas a score's tempo is counted in its own beat.
    beat = 1.0 if asked.source == "teacher" else _beat(_metre(context.score))
    return asked._asdict() | {"bpm": asked.bpm / beat, "played": played / beat, "beat": beat}


def _metre(score: Performance) -> Metre:
    assert score.score is not None
    markings = TempoMarkings(score.score)
    return markings.metres[markings.first]


def _beat(metre: Metre) -> float:
    """In quarter notes."""
    return 4 / metre[1] * (3 if metre[0] in (6, 9, 12) else 1)


def _speed(numbers: Mapping[str, Any]) -> str:
    return f"about {numbers['played']:.0f} {value_name(numbers['beat']) or 'beat'}s a minute"


def _off_tempo(heard: Heard, *, way: int, by_word: bool) -> Iterator[Sighting]:
    """By what share one tempo exceeds the other."""
    if (tempos := _tempos(heard)) and (tempos["source"] == "word") == by_word:
        if by_word and way < 0 and tempos["plain_bpm"] < heard.context.settings(Comparison).slow_words_bpm:
            return
        yield Sighting(max((tempos["played"] / tempos["bpm"]) ** way - 1, 0), numbers=tempos)


def _asked(numbers: Numbers) -> str:
    bpm = f"{numbers['bpm']:.0f}"
    return {
        "teacher": f"{bpm} was asked for",
        "mark": f"the score marks {bpm}",
        "word": f'"{numbers["words"]}" suggests about {bpm}',
    }[numbers["source"]]


def _off_tempo_words(advice: Advice) -> Words:
    numbers = dict(advice.numbers)
    played = f"{_speed(numbers)}, where {_asked(numbers)}"
    if advice.topic == "too_slow":
        return Words(
            f"It is too slow: {played}.",
            f"Once it is secure, set a metronome to {numbers['played']:.0f} and go up a few beats each day.",
        )
    return Words(
        f"It is too fast: {played}.",
        f"Listen to two bars of a metronome at {numbers['bpm']:.0f} before starting, and stay with it.",
    )


def _plodding(heard: Heard) -> Iterator[Sighting]:
    """With no tempo to go by: the seconds between strong beats, times how far the notes are short of a fluent pace.

    Without a score, slow playing cannot be told from a piece in long notes.
    """
    context = heard.context
    score, share = context.score, context.alignment.tempo_ratio
    accompanied = np.ptp(context.take.notes["hand"]) > 0  # a first tune for one hand may well walk
    short = heard.metrics.get("plodding") and short_of_fluent(context)
    if not (score.score and score.tempo_bpm and share and accompanied and short):
        return
    if not asked_tempo(score, context.asked_bpm):
        metre, played = _metre(score), share * score.tempo_bpm
        strong_beats = metre[0] / (3 if metre[0] % 3 == 0 else 2)
        seconds = 60 * bar_beats(metre) / strong_beats / played
        yield Sighting(seconds / (1 - short), numbers={"played": played / _beat(metre), "beat": _beat(metre)})


def _plodding_words(advice: Advice) -> Words:
    return Words(
        f"At {_speed(advice.numbers)} it is too slow to flow, unless the piece is meant to be slow.",
        "Sing the tune at its natural speed, then work up to that with a metronome, a little each day.",
    )


def _drift(heard: Heard, *, way: int) -> Iterator[Sighting]:
    """By what share the closing third differs from the opening third, if the middle lies between them."""
    if found := thirds(heard.context):
        steps = np.diff(found.slowness)
        change = max(-way * steps.sum() - max(way * steps).clip(min=0), 0)
        share = (found.end - found.start) / (heard.metrics["seconds"] or 1)
        place, numbers = heard.passage(found.start, found.end), {"faster": float(np.exp(-steps.sum()))}
        yield Sighting(float(np.expm1(change) * np.sqrt(share)), (place,), numbers=numbers)


def _drift_words(advice: Advice) -> Words:
    change = f"{abs(advice.numbers['faster'] - 1):.0%}"
    if advice.cause == "speeds_up":
        return Words(
            f"It speeds up as it goes: the last part is about {change} faster than the first.",
            "Play with a metronome, then without, and check the last line against the first.",
        )
    return Words(
        f"It slows down as it goes: the last part is about {change} slower than the first.",
        "Practise the last part by itself, and begin at a speed that you can keep up there.",
    )


def _at_tempo(heard: Heard) -> Numbers | None:
    tempos = _tempos(heard)
    return tempos if tempos and heard.context.to_score and tempos["source"] != "word" else None


def _at_tempo_words(strength: Strength) -> str:
    numbers = dict(strength.numbers)
    return f"The speed is right: {_speed(numbers)}, where {_asked(numbers)}."


HABITS = (
    Habit("too_slow", "too_slow", None, partial(_off_tempo, way=-1, by_word=False), _off_tempo_words),
    Habit("too_fast", "too_fast", None, partial(_off_tempo, way=1, by_word=False), _off_tempo_words),
    Habit("slow_for_word", "too_slow", None, partial(_off_tempo, way=-1, by_word=True), _off_tempo_words),
    Habit("fast_for_word", "too_fast", None, partial(_off_tempo, way=1, by_word=True), _off_tempo_words),
    Habit("plodding", "too_slow", "plodding", _plodding, _plodding_words, Needs.SCORE),
    Habit("speeds_up", "rhythm", "speeds_up", partial(_drift, way=1), _drift_words),
    Habit("slows_down", "rhythm", "slows_down", partial(_drift, way=-1), _drift_words),
)
PRAISE = (Praise("too_slow", _at_tempo, _at_tempo_words, Needs.SCORE, unless=("too_fast", "rhythm")),)
