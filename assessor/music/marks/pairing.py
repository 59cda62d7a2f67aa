"""From the signs that a reader met to marks: words are understood, and each start finds its end."""

import math
import re
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from assessor.music.marks import tempo_words
from assessor.music.marks.kinds import ALL_STAVES, KINDS, NO_NOTE, Mark, Meaning, Sign, said_in_words

Place = tuple[int, float]  # measure, offset

_MOST_OPEN = 8  # marks of one kind and number that wait for their ends
_LONGEST_TEXT = 200
_LONGEST_INSTRUCTION = 8  # words
_FOR_THE_BASS = re.compile(r"\b(bass[oi]?|basse|m\. ?[sg]\b|l\. ?h\b|sinistra|left)", re.IGNORECASE)


class _Met(NamedTuple):
    """A sign with what is known of its note."""

    place: Place
    turn: float  # among those at one place: grace notes in written order, then all else
    meaning: Meaning
    staff: int
    line: tuple[int, int]  # the hand's staff, and the voice
    note: int
    reach: Place  # the end of its note


def paired(
    signs: Sequence[Sign], notes: np.ndarray, note_signs: Sequence[tuple[Meaning, ...]], end: Place
) -> tuple[Mark, ...]:
    """The marks in the order of the page. `end` is that of the score."""
    met = [*_beside_staves(signs, int(notes["staff"].max())), *_on_notes(notes, note_signs)]
    # One note can end a slur and begin the next. Other signs keep the order of the file.
    met.sort(key=lambda sign: (sign.place, sign.turn, sign.note != NO_NOTE and not sign.meaning.stops))
    starts: list[_Met] = []
    ends: dict[int, Place] = {}
    waiting: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=_MOST_OPEN))
    for sign in met:
        unended = waiting[sign.meaning.kind]
        if not sign.meaning.stops:
            if KINDS[sign.meaning.kind].scope != "voice":  # only slurs nest
                for replaced in [index for index in unended if _same_line(starts[index], sign)]:
                    unended.remove(replaced)
            unended.append(len(starts))
            starts.append(sign)
        elif (index := _started_by(sign, unended, starts)) is not None:
            unended.remove(index)
            ends[index] = sign.reach
    return tuple(_marks(starts, ends, end))


def _beside_staves(signs: Sequence[Sign], lowest: int) -> Iterator[_Met]:
    for measure, offset, staff, meaning in dict.fromkeys(signs):
        place = (measure, offset)
        for one in understood(meaning.text) if meaning.kind == "words" else (meaning,):
            own = (
                lowest
                if one.text and KINDS[one.kind].scope == "staff" and _FOR_THE_BASS.search(one.text)
                else staff
            )
            yield _Met(place, math.inf, one, own, (own, 0), NO_NOTE, place)


@lru_cache(maxsize=1 << 12)
def understood(text: str) -> tuple[Meaning, ...]:
    text = " ".join(text[:_LONGEST_TEXT].split())
    found = [meaning for name, kind in KINDS.items() if kind.words and (meaning := said_in_words(text, name))]
    found = [meaning._replace(number=-1) for meaning in found]  # so that no hairpin's end closes a "cresc."
    if len(text.split()) > _LONGEST_INSTRUCTION:  # a footnote that only speaks of a touch
        found = [meaning for meaning in found if KINDS[meaning.kind].scope != "staff"]
    if change := tempo_words.change(text):
        found.append(Meaning("a_tempo" if change.kind in ("resume", "first") else "tempo", text=text))
    if bpm := tempo_words.metronome_mark(text):
        found.append(Meaning("metronome", value=bpm))
    return tuple(found) or (Meaning("words", text=text),) * bool(text)


def _on_notes(notes: np.ndarray, note_signs: Sequence[tuple[Meaning, ...]]) -> Iterator[_Met]:
    rows = np.flatnonzero(notes["signs"])
    fields = ["measure", "offset_beats", "duration_beats", "staff", "hand_staff", "voice", "grace", "signs"]
    chords = set()
    for row, note in zip(rows.tolist(), notes.take(rows)[fields].tolist(), strict=True):
        measure, offset, length, staff, hand_staff, voice, grace, signs = note
        place, turn, line = (measure, offset), row if grace else math.inf, (hand_staff, voice)
        for meaning in note_signs[signs]:
            if KINDS[meaning.kind].scope != "voice":  # files put a chord's sign on one note, or on each
                if (place, turn, line, meaning) in chords:
                    continue
                chords.add((place, turn, line, meaning))
            yield _Met(place, turn, meaning, staff, line, row, (measure, offset + length))


def _same_line(start: _Met, sign: _Met) -> bool:
    return start.line == sign.line and start.meaning.number == sign.meaning.number


def _started_by(stop: _Met, unended: deque[int], starts: list[_Met]) -> int | None:
    """The latest start with the stop's number: in its voice, or else on its staff, or else anywhere."""
    number = stop.meaning.number
    candidates = [
        (start.line == stop.line, start.line[0] == stop.line[0], index)
        for index in unended
        if (start := starts[index]).meaning.number == number and (number or start.line[0] == stop.line[0])
    ]
    return max(candidates)[-1] if candidates else None


def _marks(starts: list[_Met], ends: dict[int, Place], last: Place) -> Iterator[Mark]:
    places: dict[tuple[str, int | None], list[Place]] = defaultdict(list)  # by kind, and by staff or on any
    for start in starts:
        places[start.meaning.kind, None].append(start.place)
        places[start.meaning.kind, start.staff].append(start.place)

    def following(kind: str, start: _Met) -> Place:
        own = start.staff != ALL_STAVES and "piece" not in (
            KINDS[kind].scope,
            KINDS[start.meaning.kind].scope,
        )
        lists = (places[kind, staff] for staff in ((start.staff, ALL_STAVES) if own else (None,)))
        return min(
            some[at] if (at := bisect_right(some, start.place)) < len(some) else last for some in lists
        )

    for index, start in enumerate(starts):
        name, _, value, text, _ = start.meaning
        until = KINDS[name].until
        end = ends.get(index) or min((following(kind, start) for kind in until), default=start.reach)
        printed = index in ends or KINDS[name].scope == "note"
        yield Mark(name, *start.place, *max(end, start.place), printed, start.staff, start.note, value, text)
