"""The <note> elements of a MusicXML document, which make up most of its bytes.

Notes repeat: a sonata's thousands are built from a few hundred distinct halves (pitch and length, then
stem, beams and signs). So they are cut out of the text, lxml parses each distinct half once, and the rest
of the document is parsed with one small tag in the place of each run of notes. That reads a score in less
time than parsing it whole would take.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, compress, count, repeat
from typing import NamedTuple

import numpy as np

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import Meaning
from assessor.music.notes import LETTERS, MAJOR_SCALE, Ornament
from assessor.music.readers import navigation
from assessor.music.readers.builder import (
    ACCIDENTAL,
    GRACE,
    HIDDEN,
    TIE_START,
    TIE_STOP,
    ScoreBuilder,
    written_notes,
)
from assessor.music.readers.musicxml_signs import MARK_TAGS, NOTE_VALUES, meanings, number
from assessor.music.readers.xml_loading import Element, parsed

RUN_TAG = "run-of-notes"  # its text is the number of the run
_CUE, _CHORD = 1024, 2048
_PASSES_SHIFT = 12
_MOST_SIGNS = 32  # on one note
MOST_STAVES = 16
_MOST_VOICES = _MOST_IN_TUPLET = 999

_BATCH = 200  # halves parsed at once
_OPENING = re.compile(rb"<note(\s[^<>]*+|)>")
_COMMENT = re.compile(rb"<!--.*?(?:-->|\Z)", re.DOTALL)
_HIDDEN = re.compile(rb"""print-object\s*=\s*["']no""")
_TIME_ONLY = re.compile(rb"""time-only\s*=\s*["']([^"']*)""")
_LAYOUT = (
    re.compile(rb"<stem[^<]*+</stem>\s*+"),
    re.compile(rb"<beam[^<]*+</beam>\s*+"),
    re.compile(rb'default-[xy]="[-0-9.]*+" ?'),
)
# Only ASCII matters in a note. The DOCTYPE, which is never loaded, lets lyrics use entities such as &nbsp;.
_PROLOGUE = b'<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE halves SYSTEM "none"><halves>'

_TIES = {"start": TIE_START, "stop": TIE_STOP, "continue": TIE_START | TIE_STOP}
_TURNS = ("turn", "inverted-turn", "delayed-turn", "delayed-inverted-turn", "vertical-turn")
_FLAGS = {
    "chord": _CHORD,
    "grace": GRACE,
    "cue": _CUE,
    "accidental": ACCIDENTAL,
    **dict.fromkeys(("trill-mark", "shake"), int(Ornament.TRILL)),
    **dict.fromkeys(("mordent", "inverted-mordent"), int(Ornament.MORDENT)),
    **dict.fromkeys(_TURNS, int(Ornament.TURN)),
    "tremolo": int(Ornament.TREMOLO),
    "arpeggiate": int(Ornament.ARPEGGIO),
}

# What a half holds. Each is 0 where it is not given, so that a note is the sum of its two halves.
(
    _DURATION,
    _STEP,
    _OCTAVE,
    _ALTER,
    _STAFF,
    _VOICE,
    _VALUE,
    _DOTS,
    _TUPLET,
    _TUPLET_OF,
    _FINGER,
    _SIGNS,
    _FLAG_BITS,
) = range(13)
_WIDTH = 13
_COLUMNS = {
    "duration": _DURATION, "step": _STEP, "octave": _OCTAVE, "alter": _ALTER, "staff": _STAFF, "voice": _VOICE,
    "type": _VALUE, "actual-notes": _TUPLET, "normal-notes": _TUPLET_OF, "fingering": _FINGER,
}  # fmt: skip
_TAGS = ("end-of-half", "dot", "tie", "tied", *_COLUMNS, *_FLAGS, *MARK_TAGS)


class Notes(NamedTuple):
    """Every pitched note, and every rest with a sign on it, in document order."""

    written: np.ndarray  # WRITTEN_NOTE, timed in its part's divisions from the start of its run
    run: np.ndarray
    cue: np.ndarray
    pitched: np.ndarray
    run_lengths: list[float]  # one for each run


def cut_out_notes(data: bytes, score: ScoreBuilder) -> tuple[bytes, Notes]:
    """The document without its notes, and the notes."""
    if data.find(b"<!--", 0, data.rfind(b"!") + 3) >= 0:  # one rare byte is found far more quickly than four
        data = _COMMENT.sub(b"", data)
    pieces = _OPENING.split(data, limits.NOTES + 1)
    limits.check_notes(len(pieces) // 2)
    attributes = pieces[1::2]
    parted = list(chain.from_iterable(map(bytes.partition, pieces[2::2], repeat(b"</note>"))))
    if not all(parted[1::3]):
        raise Unreadable("is cut off or damaged: it stops in the middle of a note")
    bodies, afters = parted[::3], parted[2::3]
    run_ends = list(compress(count(1), map(bytes.strip, afters)))
    if sum(run_ends[-1:]) != len(bodies):
        raise Unreadable("is cut off: it stops in the middle of a bar")
    rest = [b"<run-of-notes>%d</run-of-notes>%b" % (run, afters[end - 1]) for run, end in enumerate(run_ends)]
    bodies, body_of_note = _distinct(bodies)
    halves: list[bytes] = []
    for body in bodies:
        middle = body.find(b"<type")
        halves += (body[:middle], body[middle:]) if middle >= 0 else (body, b"")
    distinct, rows = _distinct(halves)
    distinct, rows_without_layout = _distinct(_without_layout(distinct))
    table, rows = _parse_halves(distinct, score), rows_without_layout[rows]
    first, second = (table.take(rows[half::2][body_of_note], axis=1) for half in (0, 1))
    columns = first + second
    for once in (_SIGNS, _FINGER):
        columns[once] = np.maximum(first[once], second[once])
    flags = first[_FLAG_BITS].astype(np.int32) | second[_FLAG_BITS].astype(np.int32)
    all_attributes = b"".join(attributes)
    if b"print-object" in all_attributes:
        flags[list(compress(count(), map(_HIDDEN.search, attributes)))] |= HIDDEN
    if b"time-only" in all_attributes:
        for row, found in enumerate(map(_TIME_ONLY.search, attributes)):
            turns = navigation.passes(found[1].decode("latin-1")) if found else ()
            flags[row] |= sum(1 << turn - 1 for turn in turns if 0 < turn <= 8) << _PASSES_SHIFT
    return b"".join((pieces[0], *rest)), _in_runs(columns, flags, np.array(run_ends, dtype=np.intp))


def _distinct(texts: list[bytes]) -> tuple[list[bytes], np.ndarray]:
    """The different ones, and the index of each text among them."""
    numbers: dict[bytes, int] = defaultdict(count().__next__)
    rows = np.fromiter(map(numbers.__getitem__, texts), np.intp, len(texts))
    return list(numbers), rows


def _without_layout(halves: list[bytes]) -> list[bytes]:
    """Stems, beams and positions say nothing that is read, and are most of what makes halves differ."""
    text = b"</note>".join(halves)
    for pattern in _LAYOUT:
        text = pattern.sub(b"", text)
    return text.split(b"</note>") if halves else []


def _parse_halves(halves: list[bytes], score: ScoreBuilder) -> np.ndarray:
    """A table with a column for each half."""
    values: list[float] = []
    voices: dict[str, int] = {}
    known: dict[tuple[str, str | None], float] = {}
    row: list[float] = [0] * _WIDTH
    flags = 0
    signs: tuple[Meaning, ...] = ()
    try:
        for element in _elements(halves):
            tag = element.tag
            if tag in _COLUMNS:
                if (value := known.get(key := (tag, element.text))) is None:
                    value = known[key] = _value(tag, (key[1] or "").strip(), voices)
                row[_COLUMNS[tag]] = value
            elif tag == "end-of-half":
                row[_FLAG_BITS], row[_SIGNS] = flags, score.number_of(signs) if signs else 0
                values += row
                row, flags, signs = [0] * _WIDTH, 0, ()
            elif tag in _FLAGS:
                flags |= _FLAGS[tag]
            elif tag == "dot":
                row[_DOTS] += 1
            elif tag in ("tie", "tied"):
                flags |= _TIES.get(element.get("type", ""), 0)
            elif len(signs) < _MOST_SIGNS:
                signs += meanings(element)
        table = np.fromiter(values, float, len(values)).reshape(len(halves), _WIDTH)
    except (ValueError, OverflowError):
        raise Unreadable("is damaged: a note has a pitch, a length or a staff that is not valid") from None
    if not ((table[:, _DURATION] >= 0).all() and (abs(table) < 1e15).all()):
        raise Unreadable("is damaged: a note has a negative length or an endless number")
    return np.ascontiguousarray(table.T)


def _value(tag: str, text: str, voices: dict[str, int]) -> float:
    """The number for an element's text. Only a pitch, a length or a staff that makes no sense is an error."""
    if not text:
        return 0
    if tag == "duration":
        return float(text)
    if tag == "step":
        return [*LETTERS].index(text.upper()) + 1
    if tag == "alter":
        return round(float(text))
    if tag in ("octave", "staff"):
        return int(text)
    if tag == "voice":
        return min(voices.setdefault(text, len(voices) + 1), _MOST_VOICES)
    if tag == "type":
        return NOTE_VALUES.get(text, 0)
    if tag == "fingering":  # of a change of finger, such as 4-5, the one that strikes
        return int(found[0]) if (found := re.search("[1-5]", text)) else 0
    return min(number(text), _MOST_IN_TUPLET)


def _elements(halves: list[bytes]) -> Iterator[Element]:
    starts = range(0, len(halves), _BATCH)
    batches = (b"<end-of-half/>".join([*halves[start : start + _BATCH], b"</halves>"]) for start in starts)
    return chain.from_iterable(parsed(_PROLOGUE + batch).iter(*_TAGS) for batch in batches)


def _in_runs(columns: np.ndarray, flags: np.ndarray, run_ends: np.ndarray) -> Notes:
    durations = np.where(flags & GRACE, 0, columns[_DURATION])
    advances = np.where(flags & _CHORD, 0, durations)
    clock = np.concatenate(([0], np.cumsum(advances)))
    bounds = np.concatenate(([0], run_ends))
    runs = np.repeat(np.arange(len(run_ends)), np.diff(bounds))
    # A chord's later notes go with its first, even where a direction or a <backup> stands between them.
    leaders = np.maximum.accumulate(np.where(flags & _CHORD, 0, np.arange(len(flags))))
    runs = runs[leaders]
    offsets = clock[leaders] - clock[bounds[runs]]
    pitched = columns[_STEP] > 0
    steps = (columns[_STEP] - 1).clip(0, 6).astype(np.intp)
    written = written_notes(
        flags,
        id=np.cumsum(pitched) - 1,
        offset_beats=offsets,
        duration_beats=durations,
        pitch=12 * (columns[_OCTAVE] + 1) + np.take(MAJOR_SCALE, steps) + columns[_ALTER],
        step=steps,
        alter=columns[_ALTER].clip(-9, 9),
        value=columns[_VALUE],
        dots=columns[_DOTS].clip(0, 9),
        tuplet=columns[_TUPLET],
        tuplet_of=columns[_TUPLET_OF],
        staff=columns[_STAFF].clip(1, MOST_STAVES) - 1,
        voice=columns[_VOICE],
        finger=columns[_FINGER],
        signs=columns[_SIGNS],
        passes=flags >> _PASSES_SHIFT,
    )
    kept = np.flatnonzero(pitched | (written["signs"] > 0))
    cue = flags[kept] & _CUE > 0
    return Notes(written.take(kept), runs[kept], cue, pitched[kept], np.diff(clock[bounds]).tolist())
