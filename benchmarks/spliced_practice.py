"""Simulated practice: bars cut from real takes, and played again slowly, with one hand or with wrong notes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assessor.listening.practice.attempts import HANDS, printed_bars
from assessor.music.alignment.events import BOTH
from assessor.music.notes import LEFT, RIGHT
from assessor.music.performance import Performance
from benchmarks.aligned_sets import UNMATCHED, Case

_FEWEST_NOTES = 12  # in an attempt


class Source(NamedTuple):
    """A real take, with the bar and the hand that its published alignment gives each note."""

    take: Performance
    score: Performance
    bar: np.ndarray
    hand: np.ndarray  # BOTH for a note that is not in the score


class Spliced(NamedTuple):
    start: float
    end: float
    score: str
    bars: range
    hands: str


def source(case: Case) -> Source:
    note_of = np.full(max(case.truth.max(), case.printed.max()) + 2, UNMATCHED)
    note_of[case.printed] = np.arange(len(case.printed))
    written = note_of[case.truth]
    known = written != UNMATCHED
    before = np.maximum.accumulate(np.where(known, np.arange(len(known)), known.argmax()))
    hand = np.where(known, case.reference.notes["hand"][written], BOTH)
    return Source(case.take, case.reference, printed_bars(case.reference)[written[before]], hand)


def splice(sources: Sequence[Source], random: np.random.Generator) -> tuple[Performance, list[Spliced]]:
    """Four passages of each piece, of 2 to 16 bars, each tried one to five times, with 0.7 to 4 s between."""
    parts, truth, clock = [], [], 1.0
    for one in sources:
        for _ in range(4):
            rows = _passage(one, random)
            for _ in range(random.integers(1, 6)):
                kept, hand = _attempt(one, rows, random)
                if len(kept) < _FEWEST_NOTES:
                    continue
                notes = _played(one.take.notes[kept], clock, random)
                hands = np.unique(one.hand[kept][one.hand[kept] != BOTH])
                bars = range(one.bar[kept].min(), one.bar[kept].max() + 1)
                end = float(notes["onset_seconds"][-1])
                truth.append(
                    Spliced(clock, end, one.score.file, bars, HANDS[hands[0] if len(hands) == 1 else hand])
                )
                parts.append(notes)
                clock = end + min(notes["duration_seconds"][-1], 1) + random.uniform(0.7, 4)
    take = sources[0].take
    return replace(take, file="spliced.mid", notes=np.concatenate(parts), pedal=take.pedal[:0]), truth


def _passage(one: Source, random: np.random.Generator) -> np.ndarray:
    """The notes of some bars in a row, with no repeat among them."""
    while True:
        at, length = random.integers(len(one.bar)), random.choice((2, 4, 4, 8, 8, 16))
        inside = (one.bar >= one.bar[at]) & (one.bar < one.bar[at] + length)
        outside = np.flatnonzero(~inside)
        rows = np.arange(
            outside[outside < at].max(initial=-1) + 1, outside[outside > at].min(initial=len(inside))
        )
        if (
            len(rows) >= 2 * _FEWEST_NOTES
            and np.diff(one.bar[rows]).min() >= -1
            and one.bar[rows[0]] == one.bar[at]
        ):
            return rows


def _attempt(one: Source, rows: np.ndarray, random: np.random.Generator) -> tuple[np.ndarray, int]:
    """Three in ten are broken off, and four in ten are with one hand."""
    if random.random() < 0.3:
        rows = rows[: round(len(rows) * random.uniform(0.4, 0.9))]
    hand = int(random.choice((BOTH, RIGHT, LEFT), p=(0.6, 0.2, 0.2)))
    return rows if hand == BOTH else rows[one.hand[rows] == hand], hand


def _played(notes: np.ndarray, clock: float, random: np.random.Generator) -> np.ndarray:
    """At half to full speed, with up to 6% more wrong notes."""
    slower = 1 / random.uniform(0.5, 1)
    notes["onset_seconds"] = clock + slower * (notes["onset_seconds"] - notes["onset_seconds"][0])
    notes["duration_seconds"] = np.minimum(
        slower * notes["duration_seconds"], notes["onset_seconds"][-1] + 1 - notes["onset_seconds"]
    )
    wrong = random.random(len(notes)) < random.uniform(0, 0.06)
    notes["pitch"][wrong] += random.choice((-2, -1, 1, 2), wrong.sum())
    return notes
