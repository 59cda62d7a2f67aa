"""Rhythm: figures that are bent, and a beat that will not hold."""

from collections.abc import Iterator

import numpy as np

from assessor.listening.advice.habit import Habit, Heard, Numbers, Praise, Sighting
from assessor.listening.analysis.events import labels
from assessor.listening.evaluators.against_score.expected import ExpectedGaps, expected_gaps
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.facts import Words
from assessor.listening.results import Advice
from assessor.music.note_values import value_name
from assessor.music.score import SLACK_BEATS


def _pairs(heard: Heard, gaps: ExpectedGaps, ratio: float) -> tuple[np.ndarray, np.ndarray]:
    """Gaps that share a beat with the next in a written ratio, and how much further the pair leans, as a log."""
    score = heard.context.score
    first = np.flatnonzero(
        (abs(gaps.beats[:-1] - ratio * gaps.beats[1:]) < SLACK_BEATS)
        & (gaps.next_row[:-1] == gaps.row[1:])
        & ~(gaps.marked[:-1] | gaps.marked[1:])
    )
    notes = score.notes[gaps.row[first]]
    bars = np.array([(bar.start_beats, bar.length_beats) for bar in score.bars]).reshape(-1, 2)
    if ratio == 1 and len(bars):
        starts, lengths = bars[notes["bar"]].T
        both = 2 * gaps.beats[first]
        on_beat = (notes["onset_beats"] - starts + SLACK_BEATS) % both < 2 * SLACK_BEATS
        first = first[on_beat & (lengths % both == 0) & (2 * both <= lengths)]
    return first, np.log(gaps.stretch[first] / gaps.stretch[first + 1])


def _leaning(heard: Heard, *, ratio: float, way: int, swung: bool = False) -> Iterator[Sighting]:
    """By what share the usual pair of one value leans further than written, or less far."""
    gaps = expected_gaps(heard.context)
    first, lean = _pairs(heard, gaps, ratio)
    sightings, fewest = [], max(heard.settings.recurs, heard.settings.common * len(gaps.beats))
    under = heard.context.score.under("swing")[gaps.row[first]] & (gaps.beats[first] == 0.5)
    for beats in np.unique(gaps.beats[first]).tolist():
        alike = (gaps.beats[first] == beats) & (under == swung)
        if alike.sum() >= fewest and (value := value_name(beats)):
            amount = max(float(np.expm1(way * np.median(lean[alike]))), 0.0)
            places = heard.at_gaps(first[alike][way * lean[alike] > 0])
            sightings.append(Sighting(amount, places, numbers={"value": value}))
    yield from sorted(sightings, key=lambda one: -one.amount)[:1]


def _swing_words(advice: Advice) -> Words:
    return Words(
        f"Even {advice.numbers['value']}s are swung, long then short, {advice.where}.",
        f"Set a metronome to tick on every {advice.numbers['value']}, and play one to each tick, all the same length.",
    )


def _straight_words(advice: Advice) -> Words:
    return Words(
        f"The piece is marked to swing, but the {advice.numbers['value']}s are played evenly.",
        'Say "long-short, long-short" as you clap them, then play them the same way.',
    )


def _dotted_words(advice: Advice) -> Words:
    return Words(
        f"The {advice.numbers['value']}s are too short {advice.where}, which evens out the dotted rhythm.",
        "Count the long note in three parts, and play the short one on the fourth.",
    )


def _unsteady(heard: Heard) -> Iterator[Sighting]:
    """By what share the speed usually jumps from one gap to the next. Rubato glides, and a lilt recurs."""
    gaps, score = expected_gaps(heard.context), heard.context.score
    if len(gaps.start) < 2:
        return
    logs, notes = np.log(gaps.stretch), score.notes[gaps.row]
    if score.bars:
        beat = notes["onset_beats"] - np.array([bar.start_beats for bar in score.bars])[notes["bar"]]
        alike = labels(*np.round(np.array([beat, gaps.beats]) / SLACK_BEATS).astype(int))
        cases = np.bincount(alike)
        logs = logs - (np.bincount(alike, logs) / cases * (cases > heard.settings.recurs))[alike]
    usual = float(np.median(abs(np.diff(logs * heard.context.grammar.rubato.heard(gaps.played)))))
    places = heard.at_gaps(np.flatnonzero(abs(logs) >= 2 * np.median(abs(logs))))
    yield Sighting(usual, places)


def _unsteady_by_ear(heard: Heard) -> Iterator[Sighting]:
    """By what share the usual gap is both off the pulse and unlike its fellows.

    A lilt in which no note is out of time is left alone.
    """
    if out_of_time := heard.of_kind("rhythm", "drag"):
        yield Sighting(float(heard.context.hearing.timing.wavering.mean()), heard.places(out_of_time))


def _unsteady_words(advice: Advice) -> Words:
    most = f", most of all {advice.where}" if advice.places else ""
    return Words(
        f"The beat is unsteady{most}.", "Count aloud with a metronome, at a speed at which it all feels easy."
    )


def _in_time(heard: Heard) -> Numbers | None:
    measured = heard.metrics.get("unsteadiness") is not None
    if not measured or heard.of_kind("rhythm", "drag") or heard.freedom > 1 / 2:
        return None
    return {"as_written": heard.context.to_score is not None}


HABITS = (
    Habit(
        "swing",
        "rhythm",
        "swing",
        lambda heard: _leaning(heard, ratio=1, way=1),
        _swing_words,
        Needs.SCORE,
        explains=("doubled", "note_values", "miscounted", "unsteady"),
    ),
    Habit(
        "no_swing",
        "rhythm",
        "swing",
        lambda heard: _leaning(heard, ratio=1, way=-1, swung=True),
        _straight_words,
        Needs.SCORE,
        explains=("doubled", "note_values", "miscounted", "unsteady"),
    ),
    Habit(
        "dotted",
        "rhythm",
        "note_values",
        lambda heard: _leaning(heard, ratio=3, way=-1),
        _dotted_words,
        Needs.SCORE,
        explains=("doubled", "note_values", "miscounted", "unsteady"),
    ),
    Habit("unsteady", "rhythm", "unsteady", _unsteady, _unsteady_words, Needs.SCORE),
    Habit("unsteady_by_ear", "rhythm", "unsteady", _unsteady_by_ear, _unsteady_words, by_ear=True),
)
PRAISE = (
    Praise(
        "rhythm",
        _in_time,
        lambda strength: (
            "The rhythm is as written, and the beat is steady."
            if strength.numbers["as_written"]
            else "The beat is steady."
        ),
        unless=("pauses",),
    ),
)
