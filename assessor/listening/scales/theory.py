"""The notes of each pattern and their spelling, from music21 by way of the cache."""

import json
from functools import cache
from typing import NamedTuple

from assessor.cache import Cache
from assessor.listening.scales.spec import Pattern
from assessor.music.names import Spelling
from assessor.music.notes import LETTERS, MAJOR_SCALE


class Degree(NamedTuple):
    """How far a note lies above the keynote."""

    semitones: int
    letters: int

    def above(self, keynote: Spelling) -> Spelling:
        step = (keynote.step + self.letters) % len(LETTERS)
        return Spelling(step, (keynote.pitch_class + self.semitones - MAJOR_SCALE[step] + 6) % 12 - 6)


def degrees(pattern: Pattern) -> tuple[list[Degree], list[Degree]]:
    """One octave from the keynote upward: as it is played going up, and coming down."""
    up, down = (
        [Degree(*note) for at, note in enumerate(way, 1) if at in (1, *(pattern.degrees or [at]))]
        for way in _octave(pattern.scale, tuple(pattern.intervals or ()))
    )
    return up, down


@cache
def _octave(scale: str | None, intervals: tuple[str, ...]) -> list[list[list[int]]]:
    store = Cache("degrees of a scale, 1")
    key = store.key(repr((scale, intervals)).encode())
    record = store.get(key)
    if record is None:
        record = json.dumps(_from_music21(scale, intervals)).encode()
        store.put(key, record)
    return json.loads(record)


def _from_music21(name: str | None, intervals: tuple[str, ...]) -> list[list[tuple[int, int]]]:
    from music21 import pitch, scale

    low, high = pitch.Pitch("C4"), pitch.Pitch("C5")
    if name is None:
        ways = [[low, *map(low.transpose, intervals)]] * 2
    else:
        directions = (scale.Direction.ASCENDING, scale.Direction.DESCENDING)
        ways = [getattr(scale, name)(low).getPitches(low, high, direction=way) for way in directions]
    return [sorted({note.pitchClass: LETTERS.index(note.step) for note in way}.items()) for way in ways]
