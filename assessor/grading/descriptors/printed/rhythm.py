"""Bars, time signatures, note values and rests."""

import numpy as np

from assessor.grading.descriptors.notations import (
    LENGTH,
    METRES,
    NOTE_VALUES,
    SHAPES,
    WRITTEN_BEATS,
    YES_OR_NO,
)
from assessor.grading.descriptors.printed.page import Found, Hand, Page, Printed, ones
from assessor.music.score import SLACK_BEATS

QUAVER, SEMIQUAVER = 0.5, 0.25
_WHOLE_BAR = 4.0
_RESTS = np.array([4, 2, 1.5, 1, 0.5, 0.25, 0.125])
_REST_BITS = np.array([1 << WRITTEN_BEATS.index(beats) for beats in _RESTS])


def shortest_note(hand: Hand) -> Found:
    shape, dots = hand.page.shapes
    lengths = shape * (2 - 0.5**dots) * hand.page.tuplet_ratio
    return Found(hand.page.bars[hand.timed], lengths[hand.timed])


def dotted_rhythms(hand: Hand) -> Found:
    page, (shape, dots) = hand.page, hand.page.shapes
    return hand.count(hand.timed & (dots > 0) & (shape <= 4 / page.metres[page.bars, 1]))


def quaver_group(hand: Hand) -> Found:
    page, (shape, dots) = hand.page, hand.page.shapes
    quavers = hand.timed & (shape == QUAVER) & (dots == 0) & (page.notes["tuplet"] == 0)
    onsets, first = np.unique(page.onsets[quavers].round(3), return_index=True)
    bars = page.bars[quavers][first]
    begins = (np.diff(onsets, prepend=-np.inf) > QUAVER + SLACK_BEATS) | (np.diff(bars, prepend=-1) != 0)
    return Found(bars[begins], np.bincount(np.cumsum(begins))[1:])


def note_values(page: Page) -> Found:
    (shape, dots), timed = page.shapes, ~page.notes["grace"]
    place = np.rint(np.log2(SHAPES[0] / shape)).clip(0, len(SHAPES) - 1).astype(int)
    return Found(page.bars[timed], 1 << (3 * place + dots.clip(0, 2))[timed])


def rests(page: Page) -> Found:
    """Rests are the gaps in a hand's part. Each gap needs the longest rest that fits both of its ends."""
    found = [_gaps(page, page.hands == hand) for hand in np.flatnonzero(np.bincount(page.hands))]
    bars, starts, ends = map(np.concatenate, zip(*found, strict=True))
    begin, close = (edge[bars] for edge in page.edges)
    whole = ends - starts > close - begin - SLACK_BEATS
    places = np.array([starts, ends]) - begin + page.lacking * (bars == 0)
    fits = ((places[..., None] + SLACK_BEATS) % _RESTS < 2 * SLACK_BEATS).all(axis=0)
    fits &= (_RESTS != 1.5) | page.compound[bars, None]
    fits[:, _RESTS == _WHOLE_BAR] |= whole[:, None]
    return Found(bars, _REST_BITS[fits.argmax(axis=1)] * fits.any(axis=1))


def _gaps(page: Page, own: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The bar, start and end of each silence. Bar lines count as notes of no length, so that none spans two."""
    begins, closes = page.edges
    onsets = np.concatenate((begins, closes[-1:], page.onsets[own]))
    ends = np.concatenate((begins, closes[-1:], (page.onsets + page.notes["duration_beats"])[own]))
    order = np.argsort(onsets, kind="stable")
    starts, stops = np.maximum.accumulate(ends[order])[:-1], onsets[order][1:]
    silent = stops - starts > SLACK_BEATS
    return np.searchsorted(begins, starts[silent] + SLACK_BEATS) - 1, starts[silent], stops[silent]


def time_signature(page: Page) -> Found:
    counts, units = page.metres.T
    codes, which = np.unique(counts * 1024 + units, return_inverse=True)
    bits = [METRES.words.get("{}/{}".format(*divmod(code, 1024)), METRES.words["other"]) for code in codes]
    return Found(np.arange(len(counts)), np.array(bits, np.int64)[which] * (counts > 0))


def time_changes(page: Page) -> Found:
    changed = (page.metres[1:] != page.metres[:-1]).any(axis=1) & (page.metres[:-1, 0] > 0)
    return ones(np.flatnonzero(changed) + 1)


def bars(page: Page) -> Found:
    every = np.arange(len(page.labels))
    return Found(every, every + (not page.lacking))


def upbeat(page: Page) -> Found:
    """A short first bar, or a full one that is more than half rests."""
    middle = (page.edges[0][0] + page.edges[1][0]) / 2
    late = 0 in page.bars and page.onsets.min() > middle + SLACK_BEATS
    return ones(np.zeros(int(bool(page.lacking or late)), int))


ANY_HAND = (
    Printed("shortest_note", "shortest note", "quarter notes", "The shortest written value, but for grace notes.",
            shortest_note, direction=-1, needs="values", combine=np.fmin, notation=LENGTH, blank=np.nan),
    Printed("semiquavers", "semiquavers", "notes", "Semiquavers and shorter notes.",
            lambda hand: hand.count(hand.timed & (hand.page.shapes[0] <= SEMIQUAVER)), needs="values",
            also="sixteenth 16th"),
    Printed("dotted_rhythms", "dotted rhythms", "notes", "Dotted crotchets and shorter; in 6/8, dotted quavers.",
            dotted_rhythms, needs="values", also="dots"),
    Printed("triplets", "triplets", "notes", "Notes of triplets and sextuplets.",
            lambda hand: hand.count((hand.page.notes["tuplet"] == 3) | (hand.page.notes["tuplet"] == 6)), needs="values"),
    Printed("tuplets", "tuplets", "notes", "Notes of any tuplet: duplets, triplets, fives and so on.",
            lambda hand: hand.count(hand.page.tuplet_ratio != 1), needs="values", also="duplets quintuplets"),
    Printed("ties", "ties", "notes", "Notes that are tied to the next.",
            lambda hand: hand.count(hand.page.notes["tie_start"]), needs="ties", also="tied"),
)  # fmt: skip

EACH_HAND = (
    Printed("quaver_group", "quavers in a row", "notes", "The most quavers in a row within a bar.",
            quaver_group, needs="values", combine=np.fmax, also="eighth"),
)  # fmt: skip

BOTH_HANDS = (
    Printed("bars", "length", "bars", "Printed bars, without an upbeat.", bars, needs="metres", combine=np.fmax,
            also="measures count"),
    Printed("time_signature", "time signature", "", "Every time signature.", time_signature, direction=0,
            needs="metres", combine=np.bitwise_or, notation=METRES, also="metre meter"),
    Printed("compound_time", "compound time", "bars", "Bars in 6/8, 9/8, 12/8, 6/4 and the like.",
            lambda page: ones(np.flatnonzero(page.compound)), needs="metres"),
    Printed("time_changes", "changes of time", "changes", "Changes of time signature.", time_changes,
            needs="metres", also="metre meter changing signature"),
    Printed("upbeat", "upbeat", "", "Whether it begins with an upbeat.", upbeat, needs="values",
            notation=YES_OR_NO, also="anacrusis pickup"),
    Printed("note_values", "note values", "", "Every written note value, but for grace notes.", note_values,
            direction=0, needs="values", combine=np.bitwise_or, notation=NOTE_VALUES,
            also="quavers crotchets minims semibreves durations"),
    Printed("rests", "rests", "", "The shortest rest that each gap in a hand's part needs.", rests, direction=0,
            needs="values", combine=np.bitwise_or, notation=NOTE_VALUES),
)  # fmt: skip
