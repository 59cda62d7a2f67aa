"""Key signatures, keys and accidentals."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors.notations import DEGREES, KEYS, MOST_FIFTHS, SIGNATURE, TONICS
from assessor.grading.descriptors.printed.page import Found, Hand, Page, Printed, ones
from assessor.music.heading import is_minor
from assessor.music.names import signature_alter
from assessor.music.score import SLACK_BEATS, Key

_ALTERS = np.array(
    [[signature_alter(step, fifths) for step in range(7)] for fifths in range(-MOST_FIFTHS, MOST_FIFTHS + 1)]
)
_MINOR_MODES = ("minor", "aeolian", "dorian", "phrygian", "locrian")
_SUBMEDIANT = 5  # letters above the tonic


class InForce(NamedTuple):
    """For each of the page's notes."""

    signature: np.ndarray  # sharps, or flats if negative
    fifths: np.ndarray  # the same of its key, which an old score may write with a flat too few
    minor: np.ndarray
    degree: np.ndarray  # letters above the tonic
    altered: np.ndarray  # semitones from the key's scale; a minor key's raised sixth and seventh belong to it


@lru_cache(maxsize=1)
def in_force(page: Page) -> InForce:
    score, notes = page.score, page.score.notes
    keys = (Key(0, 0, 0), *score.keys)
    begins = [score.measure_starts[key.measure] + key.offset_beats for key in score.keys]
    onsets = score.measure_starts[notes["measure"]] + notes["offset_beats"]
    section = np.searchsorted(begins, onsets + SLACK_BEATS)
    played = section[page.piece.notes["written"]]
    groups = np.split(np.argsort(played, kind="stable"), np.bincount(played).cumsum()[:-1])
    found = np.array([(key.fifths, key.fifths, False) for key in keys]).T
    for at, (key, rows) in enumerate(zip(keys, groups, strict=False)):
        if named := _named(key):
            found[1:, at] = named
        elif len(rows):
            found[2, at] = is_minor(page.piece.notes.take(rows), key.fifths, said_major=key.mode == "major")
    signature, fifths, minor = found[:, section[page.rows]].clip(-MOST_FIFTHS, MOST_FIFTHS)
    step = page.notes["step"]
    degree = (step - 4 * fifths - _SUBMEDIANT * minor) % 7
    altered = page.notes["alter"] - _ALTERS[fifths + MOST_FIFTHS, step]
    altered[(minor == 1) & (degree >= _SUBMEDIANT) & (altered == 1)] = 0
    return InForce(signature, fifths, minor, degree, altered)


def _named(key: Key) -> tuple[int, bool] | None:
    """The key, where the file names its tonic or says that it is minor."""
    minor = key.mode in _MINOR_MODES
    if key.tonic in TONICS:
        return TONICS.index(key.tonic) - TONICS.index("A" if minor else "C"), minor
    return (key.fifths, True) if key.mode == "minor" else None


def key(page: Page) -> Found:
    keys = in_force(page)
    return Found(page.bars, 1 << (keys.fifths + MOST_FIFTHS + (2 * MOST_FIFTHS + 1) * keys.minor))


def key_changes(page: Page) -> Found:
    order = np.argsort(page.onsets, kind="stable")
    return ones(page.bars[order][1:][np.diff(in_force(page).signature[order]) != 0])


def accidentals(hand: Hand) -> Found:
    notes = hand.page.notes
    foreign = notes["alter"] != _ALTERS[in_force(hand.page).signature + MOST_FIFTHS, notes["step"]]
    return hand.count(notes["accidental"] | (foreign & ~notes["tie_stop"]))


def chromatic_degrees(page: Page) -> Found:
    keys = in_force(page)
    return Found(page.bars, (keys.altered != 0) << (keys.degree + 7 * (keys.altered > 0)))


ANY_HAND = (
    Printed("accidentals", "accidentals", "notes", "Notes with an accidental, or under one from earlier in the bar.",
            accidentals, needs="spelling", also="naturals"),
    Printed("chromatic_notes", "chromatic notes", "notes", "Notes outside the key. A minor key may raise its 6th and 7th.",
            lambda hand: hand.count(in_force(hand.page).altered != 0), needs="spelling"),
)  # fmt: skip

BOTH_HANDS = (
    Printed("key", "key", "", "The major or minor key under each key signature.", key, direction=0, needs="keys",
            combine=np.bitwise_or, notation=KEYS, also="tonality mode major minor"),
    Printed("key_signature", "key signature", "sharps or flats", "The most sharps or flats in a key signature.",
            lambda page: Found(page.bars, np.abs(in_force(page).signature)), needs="keys", combine=np.fmax,
            notation=SIGNATURE),
    Printed("sharps", "key signature", "sharps", "The most sharps in a key signature.",
            lambda page: Found(page.bars, in_force(page).signature), needs="keys", combine=np.fmax, notation=SIGNATURE),
    Printed("flats", "key signature", "flats", "The most flats in a key signature.",
            lambda page: Found(page.bars, -in_force(page).signature), needs="keys", combine=np.fmax, notation=SIGNATURE),
    Printed("key_changes", "changes of key signature", "changes", "Changes of key signature.", key_changes,
            needs="keys"),
    Printed("chromatic_degrees", "chromatic notes", "", "The degrees of the key that are altered, as in a modulation.",
            chromatic_degrees, direction=0, needs="spelling", combine=np.bitwise_or, notation=DEGREES,
            also="modulation"),
    Printed("double_accidentals", "double sharps and flats", "notes", "Double sharps and double flats.",
            lambda page: ones(page.bars[np.abs(page.notes["alter"]) > 1]), needs="spelling"),
    Printed("beyond_dominant", "sixth and seventh degrees", "notes", "Notes other than the five from tonic to dominant.",
            lambda page: ones(page.bars[in_force(page).degree >= _SUBMEDIANT]), needs="spelling", also="pentascale"),
)  # fmt: skip
