"""Breaks in the flow, and what they have in common: bar lines, leaps, or going back."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assessor.listening.advice.habit import Habit, Heard, Numbers, Praise, Sighting, in_a_hundred
from assessor.listening.evaluators.against_score.expected import expected_gaps
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.facts import Words
from assessor.listening.results import Advice
from assessor.listening.trouble import TroubleSettings
from assessor.music.notes import HAND_NAMES
from assessor.music.score import SLACK_BEATS

_BREAKS = ("hesitation", "stop", "restart", "skip")


class _Hurdles(NamedTuple):
    """Which of the expected gaps lead over a bar line, and which into a leap of each hand."""

    bar_line: np.ndarray
    leap: np.ndarray  # a row for each hand


def _hurdles(heard: Heard) -> _Hurdles:
    score, gaps = heard.context.score, expected_gaps(heard.context)
    landing = score.notes[gaps.next_row]
    bar_starts = np.array([bar.start_beats for bar in score.bars] or [np.nan])[landing["bar"]]
    leaps = [np.isin(landing["onset_seconds"], _leaps(heard, score.notes, hand)) for hand in range(2)]
    return _Hurdles(abs(landing["onset_beats"] - bar_starts) < SLACK_BEATS, np.array(leaps))


def _leaps(heard: Heard, notes: np.ndarray, hand: int) -> np.ndarray:
    """When a hand lands on a note or chord that lies far from its last."""
    own = notes[notes["hand"] == hand]
    seconds, chord = np.unique(own["onset_seconds"], return_inverse=True)
    middle = np.bincount(chord, own["pitch"]) / np.bincount(chord)
    return seconds[1:][abs(np.diff(middle)) >= heard.settings.leap_semitones]


def _pauses(heard: Heard) -> Iterator[Sighting]:
    """Hesitations, stops and restarts, in a hundred notes or chords."""
    if not (breaks := heard.of_kind(*_BREAKS)):
        return
    weights = heard.context.settings(TroubleSettings).weights
    weight = sum(one.strength * weights[one.kind] for one in breaks)
    amount = in_a_hundred(weight, len(heard.context.hearing.gaps))
    plain = [one for one in breaks if one.strength >= max(one.strength for one in breaks) / 3]
    middles = np.array([(one.start + one.end) / 2 for one in plain])
    cause = hand = None
    if 2 * sum(one.kind == "restart" for one in plain) > len(plain):
        cause = "restarts"
    elif heard.context.to_score and len(plain) >= heard.settings.recurs:
        cause, hand = _in_common(heard, middles)
    # The trouble is with what comes after a wait, and with what came before a restart.
    moments = np.array([one.start if one.kind in ("restart", "skip") else one.end for one in plain])
    places = heard.places_at(moments, moments, np.array([one.strength for one in plain]))
    numbers = {"times": len(plain), "stops": any(one.kind == "stop" for one in plain)}
    yield Sighting(amount, places, hand, numbers, cause)


def _in_common(heard: Heard, moments: np.ndarray) -> tuple[str | None, str | None]:
    """The hurdle, and its hand, that nearly all of some moments lead into. Of two, the rarer says more."""
    ends, hurdles = expected_gaps(heard.context).end, _hurdles(heard)
    at = np.searchsorted(ends, moments[moments <= ends.max(initial=0)])
    candidates = [
        (hurdles.bar_line, "bar_lines", None),
        *((leaps, "leaps", hand) for leaps, hand in zip(hurdles.leap, HAND_NAMES, strict=True)),
        (hurdles.leap[0] | hurdles.leap[1], "leaps", None),
    ]
    for which, cause, hand in sorted(candidates, key=lambda one: one[0].sum()):
        if which[at].sum() >= heard.settings.throughout * len(moments) and which.mean() <= 1 / 2:
            return cause, hand
    return None, None


def _waits(heard: Heard) -> Iterator[Sighting]:
    """The seconds that are usually lost at a bar line or before a leap, though none may be a stop by itself."""
    gaps, hurdles = expected_gaps(heard.context), _hurdles(heard)
    lost, sightings = gaps.played * (1 - 1 / gaps.stretch), []
    for which, cause, hand in (
        (hurdles.bar_line, "bar_lines", None),
        *((leaps, "leaps", hand) for leaps, hand in zip(hurdles.leap, HAND_NAMES, strict=True)),
    ):
        if min(which.sum(), (~which).sum()) >= heard.settings.recurs:
            # Most of them must wait, and for longer than all but a few other gaps do.
            most = heard.settings.throughout
            usual = float(np.quantile(lost[which], 1 - most) - np.quantile(lost[~which], (1 + most) / 2))
            late = which & (lost >= max(usual, 0))
            places = heard.places_at(gaps.end[late], gaps.end[late], lost[late])
            numbers = {"times": int(late.sum()), "stops": False}
            sightings.append(Sighting(max(usual, 0), places, hand, numbers, cause))
    # Where leaps fall on bar lines both show the wait, and the one that holds more of it is the cause.
    yield from sorted(sightings, key=lambda one: -one.amount * (one.numbers or {})["times"])[:1]


def _words(advice: Advice) -> Words:
    pauses = "stops" if advice.numbers["stops"] else "hesitates"
    if advice.cause == "bar_lines":
        return Words(
            f"The playing {pauses} at bar lines, as {advice.where}.",
            "Read a bar ahead, and practise each bar through to the first note of the next.",
        )
    if advice.cause == "leaps":
        return Words(
            f"The playing {pauses} before {f'the {advice.hand} hand ' if advice.hand else ''}leaps, as {advice.where}.",
            "Practise the jump alone: move early, touch the keys, and only then play.",
        )
    if advice.cause == "restarts":
        return Words(
            f"The playing goes back to try again {advice.where}.",
            "Mend that spot slowly by itself. Then play through and keep going, whatever happens.",
        )
    return Words(
        f"The playing {pauses} {advice.where}.",
        "Start just before, and play through slowly until it goes three times without a break.",
    )


def _flows(heard: Heard) -> Numbers | None:
    return None if heard.of_kind(*_BREAKS, "drag") else {}


HABITS = (
    Habit(
        "waits",
        "pauses",
        None,
        _waits,
        _words,
        Needs.SCORE,
        explains=("pauses", "too_slow", "plodding", "doubled", "note_values", "miscounted", "unsteady"),
    ),
    Habit("pauses", "pauses", None, _pauses, _words, Needs.SCORE),
    Habit("pauses_by_ear", "pauses", None, _pauses, _words, by_ear=True),
)
PRAISE = (Praise("pauses", _flows, lambda _: "It goes from start to finish without a stop."),)
