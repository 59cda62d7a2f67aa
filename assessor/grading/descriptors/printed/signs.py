"""Marks, dynamics, pedalling and words for the tempo."""

import re
from functools import partial

import numpy as np

from assessor.grading.descriptors.notations import DYNAMICS, MARKS, TEMPO_WORDS
from assessor.grading.descriptors.printed.page import Found, Page, Printed, ones
from assessor.music.marks.kinds import Meaning
from assessor.music.notes import Ornament
from assessor.music.score import SLACK_BEATS

_BITS = {word: int(bit) for word, bit in MARKS.words.items()} | {
    "sempre staccato": int(MARKS.words["staccato"])
}
_ORNAMENT_BITS = np.array(
    [sum(_BITS[str(sign.name).lower()] for sign in Ornament(flags)) for flags in range(2 * max(Ornament))]
)
_STAFF_VOICES = 1024


def marks(page: Page) -> Found:
    notes, measures = page.notes, [page.score.measures[at] for at in page.measures.tolist()]
    jumps = {"capo": _BITS["da capo"], "segno": _BITS["dal segno"]}
    parts = (
        (
            page.signs.bars,
            page.signs.bits(lambda sign: sign.kind != "slur" and _BITS.get(sign.kind.replace("_", " "), 0)),
        ),
        (page.bars, _ORNAMENT_BITS[notes["ornament"]] | notes["grace"] * _BITS["grace note"]),
        (
            page.bar_of_measure[page.measures],
            [_BITS["repeat"] * (one.times > 1) | jumps.get(one.jump, 0) for one in measures],
        ),
        _slurs(page),
    )
    return Found(*map(np.concatenate, zip(*parts, strict=True)))


def _slurs(page: Page) -> Found:
    """Most formats write a phrase mark as a slur. It is one that runs on for a bar or more before its last note."""
    notes = page.notes
    starts, stops = (
        np.array([any(one[:2] == ("slur", ending) for one in some) for some in page.score.note_signs])[
            notes["signs"]
        ]
        for ending in (False, True)
    )
    length = page.score.measure_starts[-1]
    places = (notes["hand_staff"] * float(_STAFF_VOICES) + notes["voice"]) * 2 * length + page.onsets
    begins, ends = (
        places[starts] - notes["grace"][starts] * 2 * SLACK_BEATS,
        np.sort(np.append(places[stops], np.inf)),
    )
    spans = ends[np.searchsorted(ends, begins + SLACK_BEATS)] - begins
    bars = page.bars[starts]
    full = (page.edges[1] - page.edges[0])[bars] + page.lacking * (bars == 0)
    return Found(
        bars, np.where((spans > full - SLACK_BEATS) & (spans < length), _BITS["phrase"], _BITS["slur"])
    )


def _dynamics(page: Page) -> np.ndarray:
    return page.signs.bits(lambda sign: sign.kind == "dynamic" and DYNAMICS.words.get(sign.text, 0))


def split_dynamics(page: Page) -> Found:
    signs, levels = page.signs, _dynamics(page)
    given = np.flatnonzero(levels)
    rows = given[np.argsort(signs.onsets[given], kind="stable")]
    differ = (np.diff(levels[rows]) != 0) & (np.diff(signs.staves[rows]) != 0)
    return ones(signs.bars[rows][1:][differ & (np.diff(signs.onsets[rows]) < SLACK_BEATS)])


def _of_kinds(kinds: tuple[str, ...], page: Page) -> Found:
    return ones(page.signs.bars[page.signs.bits(lambda sign: sign.kind in kinds) > 0])


def tempo_changes(page: Page) -> Found:
    bars = np.flatnonzero(np.bincount(_of_kinds(("tempo", "a_tempo", "metronome"), page).bars))
    return ones(bars[bars > bool(page.lacking)])


def _tempo_word(sign: Meaning) -> float:
    words = re.findall(r"\w+", sign.text.casefold()) if sign.kind == "tempo" else []
    return next(
        (TEMPO_WORDS.words[word] for word in words if word in TEMPO_WORDS.words),
        bool(words) and TEMPO_WORDS.words["other"],
    )


BOTH_HANDS = (
    Printed("marks", "marks", "", "Every kind of mark. A slur over more than a bar is a phrase.", marks, direction=0,
            needs="slur", combine=np.bitwise_or, notation=MARKS, also="articulation signs " + " ".join(MARKS.words)),
    Printed("dynamics", "dynamics", "", "Every printed dynamic.", lambda page: Found(page.signs.bars, _dynamics(page)),
            direction=0, needs="dynamic", combine=np.bitwise_or, notation=DYNAMICS, also="loudness forte piano"),
    Printed("split_dynamics", "a dynamic for each hand", "places", "Places where the staves have different dynamics.",
            split_dynamics, needs="dynamic", also="balance"),
    Printed("pedal", "pedal", "marks", "Times that the sustaining pedal is marked to go down.",
            partial(_of_kinds, ("pedal",)), needs="pedal", also="sustain damper pedalling"),
    Printed("tempo_words", "tempo marking", "", "The Italian word of each tempo marking.",
            lambda page: Found(page.signs.bars, page.signs.bits(_tempo_word)), direction=0, needs="tempo",
            combine=np.bitwise_or, notation=TEMPO_WORDS, also="terms marking allegro andante"),
    Printed("tempo_changes", "tempo changes", "changes", "Later bars with a new tempo or an `a tempo`.", tempo_changes,
            needs="tempo"),
)  # fmt: skip
