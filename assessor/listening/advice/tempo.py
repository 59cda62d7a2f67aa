"""The speed: against the tempo asked for, and as it drifts."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from assessor.listening.advice.habit import Habit, Heard, Numbers, Praise, Sighting
from assessor.listening.analysis.asked_tempo import asked_tempo
from assessor.listening.evaluators.against_score.expected import expected_gaps
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.facts import Words
from assessor.listening.results import Advice, Strength
from assessor.music.windows import running_median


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
    return asked._asdict() | {"played": played, "beat": heard.value_name(1)} if played else None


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


def _drift(heard: Heard, *, way: int) -> Iterator[Sighting]:
    """By what share the closing third differs from the opening third, if the middle lies between them."""
    for starts, ends, paces in _paces(heard):
        if len(paces) < 3 * heard.context.grammar.shortest.cases:
            continue
        first, middle, last = (-way * float(np.median(third)) for third in np.array_split(paces, 3))
        change = max(last - first - max(first - middle, middle - last, 0), 0)
        share = (ends[-1] - starts[0]) / (heard.metrics["seconds"] or 1)
        faster = float(np.exp(way * (last - first)))
        place = heard.passage(float(starts[0]), float(ends[-1]))
        # By ear a change of note values can pass for one of tempo, so shaped playing gets its whole freedom.
        freedom = np.sqrt(heard.freedom) if heard.context.to_score else heard.freedom
        yield Sighting(
            float(np.expm1(change) * np.sqrt(share) / freedom), (place,), numbers={"faster": faster}
        )


def _paces(heard: Heard) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """The start, end and log slowness of each gap, in the longest stretch that has one tempo."""
    context = heard.context
    if context.to_score:
        gaps = expected_gaps(context)
        for run in sorted(gaps.sections(), key=lambda run: run.start - run.stop)[:1]:
            strict = run.start + np.flatnonzero(~gaps.marked[run])
            yield gaps.start[strict], gaps.end[strict], np.log(gaps.played / gaps.written)[strict]
    elif len(context.hearing.gaps) > 1:
        hearing = context.hearing
        # Where the pulse leaps, the music has moved to other note values and the tempo has not changed.
        steps = np.diff(running_median(np.log(hearing.pulse_seconds), context.grammar.shortest.cases))
        steps[abs(steps) > np.log1p(context.grammar.tempo.cluster_width)] = 0
        seconds = hearing.origin_seconds + hearing.skeleton.seconds
        yield seconds[:-1], seconds[1:], np.append(0, steps.cumsum())


def _drift_words(advice: Advice) -> Words:
    change = f"{abs(advice.numbers['faster'] - 1):.0%}"
    if advice.cause == "speeds_up":
        return Words(
            f"It speeds up as it goes, and ends about {change} faster than it began.",
            "Play with a metronome, then without, and check the last line against the first.",
        )
    return Words(
        f"It slows down as it goes, and ends about {change} slower than it began.",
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
    Habit("speeds_up", "rhythm", "speeds_up", partial(_drift, way=1), _drift_words),
    Habit("slows_down", "rhythm", "slows_down", partial(_drift, way=-1), _drift_words),
)
PRAISE = (Praise("too_slow", _at_tempo, _at_tempo_words, Needs.SCORE, unless=("too_fast", "rhythm")),)
