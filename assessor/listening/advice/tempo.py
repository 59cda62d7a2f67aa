"""The speed: against the tempo asked for, and as it drifts."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from assessor.listening.advice.habit import Habit, Heard, Numbers, Praise, Sighting
from assessor.listening.analysis.asked_tempo import asked_tempo
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.evaluators.pace import paces, plodding
from assessor.listening.facts import Words
from assessor.listening.results import Advice, Strength
from assessor.music.note_values import value_name

_TURN = 2 * np.pi / np.log(2)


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
    return asked._asdict() | {"played": played, "beat": value_name(1)} if played else None


def _off_tempo(heard: Heard, *, way: int, by_word: bool) -> Iterator[Sighting]:
    """By what share one tempo exceeds the other."""
    if (tempos := _tempos(heard)) and (tempos["source"] == "word") == by_word:
        if by_word and way < 0 and tempos["plain_bpm"] < heard.settings.slow_words_bpm:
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
    played = f"about {numbers['played']:.0f} {numbers['beat']}s a minute, where {_asked(numbers)}"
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
    """The share by which the notes fall short of a fluent pace, where the score does not say what the tempo should be.

    Without a score, slow playing cannot be told from a piece in long notes.
    """
    alignment = heard.context.to_score
    accompanied = np.ptp(heard.context.take.notes["hand"]) > 0  # a first tune for one hand may well walk
    if alignment and accompanied and not asked_tempo(alignment.reference, heard.context.asked_bpm):
        # Long notes at the score's own pace are not slow, even if that pace is a guess.
        behind = plodding(alignment.tempo_ratio or 1.0, 1.0)
        yield Sighting(min(heard.metrics.get("plodding") or 0.0, behind) / heard.some_freedom)


def _plodding_words(_: Advice) -> Words:
    return Words(
        "It is too slow to flow, unless the piece is meant to be slow: the tune is heard note by note.",
        "Sing the tune at its natural speed, then work up to that with a metronome, a little each day.",
    )


def _drift(heard: Heard, *, way: int) -> Iterator[Sighting]:
    """By what share the closing third differs from the opening third, if the middle lies between them."""
    context = heard.context
    for starts, ends, logs in paces(context):
        if len(logs) < 3 * context.grammar.shortest.cases:
            continue
        by_score = np.diff([np.median(third) for third in np.array_split(logs, 3)])
        steps = by_score if context.to_score else _steps_by_ear(heard)
        change = max(-way * steps.sum() - max(way * steps).clip(min=0), 0)
        share = (ends[-1] - starts[0]) / (heard.metrics["seconds"] or 1)
        amount = float(np.expm1(change) * np.sqrt(share)) / (1 if context.to_score else heard.some_freedom)
        place = heard.passage(float(starts[0]), float(ends[-1]))
        yield Sighting(amount, (place,), numbers={"faster": float(np.exp(-steps.sum()))})


def _steps_by_ear(heard: Heard) -> np.ndarray:
    """How much slower each third is than the one before, as a log; 0 unless each has a clear beat.

    Gaps are set round a circle on which one turn is a doubling, so a third has a bearing whatever its note values.
    """
    thirds = np.array_split(np.log(heard.context.hearing.gaps), 3)
    bearings = np.array([np.exp(1j * _TURN * third).mean() for third in thirds])
    if abs(bearings).min() < heard.settings.clear_beat:
        return np.zeros(2)
    return np.angle(bearings[1:] / bearings[:-1]) / _TURN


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
    return f"The speed is right: about {numbers['played']:.0f}, where {_asked(numbers)}."


HABITS = (
    Habit("too_slow", "too_slow", None, partial(_off_tempo, way=-1, by_word=False), _off_tempo_words),
    Habit("too_fast", "too_fast", None, partial(_off_tempo, way=1, by_word=False), _off_tempo_words),
    Habit("slow_for_word", "too_slow", None, partial(_off_tempo, way=-1, by_word=True), _off_tempo_words),
    Habit("fast_for_word", "too_fast", None, partial(_off_tempo, way=1, by_word=True), _off_tempo_words),
    Habit("plodding", "too_slow", "plodding", _plodding, _plodding_words),
    Habit("speeds_up", "rhythm", "speeds_up", partial(_drift, way=1), _drift_words),
    Habit("slows_down", "rhythm", "slows_down", partial(_drift, way=-1), _drift_words),
)
PRAISE = (Praise("too_slow", _at_tempo, _at_tempo_words, Needs.SCORE, unless=("too_fast", "rhythm")),)
