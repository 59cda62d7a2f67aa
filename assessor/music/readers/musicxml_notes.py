"""The <note> elements of a MusicXML document, which make up most of its bytes.

Notes repeat: a sonata's thousands are built from a few hundred distinct halves (pitch and length, then
stem, beams and signs). So they are cut out of the text, lxml parses each distinct half once, and the rest
of the document is parsed with one small tag in the place of each run of notes. That reads a score in less
time than parsing it whole would take.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.notes import Ornament
from assessor.music.readers.score import GRACE, HIDDEN, TIE_START, TIE_STOP
from assessor.music.readers.xml_loading import Element, parsed

RUN_TAG = "run-of-notes"  # its text is the number of the run
CUE, _CHORD, _PITCHED = 512, 1024, 2048

_BATCH = 200  # halves parsed at once
_OPENING = re.compile(rb"<note(\s[^<>]*+)?>")
_COMMENT = re.compile(rb"<!--.*?(?:-->|\Z)", re.DOTALL)
_HIDDEN = re.compile(rb"""print-object\s*=\s*["']no""")
# Only ASCII matters in a note. The DOCTYPE, which is never loaded, lets lyrics use entities such as &nbsp;.
_PROLOGUE = b'<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE halves SYSTEM "none"><halves>'

_STEPS = {"C": 12, "D": 14, "E": 16, "F": 17, "G": 19, "A": 21, "B": 23}
_TIES = {"start": TIE_START, "stop": TIE_STOP, "continue": TIE_START | TIE_STOP}
_TURNS = ("turn", "inverted-turn", "delayed-turn", "delayed-inverted-turn", "vertical-turn")
_FLAGS = {
    "chord": _CHORD,
    "grace": GRACE,
    "cue": CUE,
    **dict.fromkeys(("trill-mark", "shake"), int(Ornament.TRILL)),
    **dict.fromkeys(("mordent", "inverted-mordent"), int(Ornament.MORDENT)),
    **dict.fromkeys(_TURNS, int(Ornament.TURN)),
    "tremolo": int(Ornament.TREMOLO),
    "arpeggiate": int(Ornament.ARPEGGIO),
}
_TAGS = ("end-of-half", "duration", "voice", "staff", "step", "octave", "alter", "tie", "tied", *_FLAGS)


class Notes(NamedTuple):
    """Every pitched note in document order. Times are in the divisions of the note's own part."""

    run: np.ndarray
    offset: np.ndarray  # from the start of its run
    duration: np.ndarray
    pitch: np.ndarray
    staff: np.ndarray
    voice: np.ndarray
    flags: np.ndarray
    run_lengths: list[float]  # one for each run


def cut_out_notes(data: bytes) -> tuple[bytes, Notes]:
    """The document without its notes, and the notes."""
    pieces = _OPENING.split(_COMMENT.sub(b"", data), limits.NOTES + 1)
    limits.check_notes(len(pieces) // 2)
    rest: list[bytes] = [pieces[0]]
    halves: list[bytes] = []
    run_ends: list[int] = []
    for piece in pieces[2::2]:
        body, closed, after = piece.partition(b"</note>")
        if not closed:
            raise Unreadable("is cut off or damaged: it stops in the middle of a note")
        middle = body.find(b"<type")
        halves += (body[:middle], body[middle:]) if middle >= 0 else (body, b"")
        if after and not after.isspace():
            rest += (b"<run-of-notes>%d</run-of-notes>" % len(run_ends), after)
            run_ends.append(len(halves) // 2)
    if sum(run_ends[-1:]) != len(halves) // 2:
        raise Unreadable("is cut off: it stops in the middle of a bar")
    numbers = {half: number for number, half in enumerate(dict.fromkeys(halves))}
    table = _parse_halves(list(numbers))[np.fromiter(map(numbers.__getitem__, halves), np.intp, len(halves))]
    flags = table[::2, -1].astype(np.int32) | table[1::2, -1].astype(np.int32)
    attributes = pieces[1::2]
    flags[
        [at for at, text in enumerate(attributes) if text and b"print" in text and _HIDDEN.search(text)]
    ] |= HIDDEN
    return b"".join(rest), _in_runs(table[::2] + table[1::2], flags, np.array(run_ends, dtype=np.intp))


def _parse_halves(halves: list[bytes]) -> np.ndarray:
    """For each half: duration, pitch, staff, voice and flags, with 0 for whatever it does not give."""
    values: list[float] = []
    voices: dict[str, int] = {}
    duration, pitch, staff, voice, flags = 0.0, 0, 0, 0, 0
    try:
        for element in _elements(halves):
            tag = element.tag
            if tag == "end-of-half":
                values += (duration, pitch, staff, voice, flags)
                duration, pitch, staff, voice, flags = 0.0, 0, 0, 0, 0
            elif tag in _FLAGS:
                flags |= _FLAGS[tag]
            elif tag in ("tie", "tied"):
                flags |= _TIES.get(element.get("type", ""), 0)
            elif not (text := (element.text or "").strip()):
                continue
            elif tag == "duration":
                duration = float(text)
            elif tag == "voice":
                voice = voices.setdefault(text, len(voices) + 1)
            elif tag == "step":
                pitch, flags = pitch + _STEPS[text.upper()], flags | _PITCHED
            elif tag == "octave":
                pitch += 12 * int(text)
            elif tag == "alter":
                pitch += round(float(text))
            else:
                staff = int(text)
        table = np.array(values, dtype=float).reshape(len(halves), 5)
    except (ValueError, KeyError, OverflowError):
        raise Unreadable("is damaged: a note has a pitch, a length or a staff that is not valid") from None
    if not ((table[:, 0] >= 0) & (abs(table) < 1e15).all(axis=1)).all():
        raise Unreadable("is damaged: a note has a negative length or an endless number")
    return table


def _elements(halves: list[bytes]) -> Iterator[Element]:
    for start in range(0, len(halves), _BATCH):
        batch = b"<end-of-half/>".join([*halves[start : start + _BATCH], b"</halves>"])
        yield from parsed(_PROLOGUE + batch).iter(*_TAGS)


def _in_runs(table: np.ndarray, flags: np.ndarray, run_ends: np.ndarray) -> Notes:
    durations = np.where(flags & GRACE, 0, table[:, 0])
    advances = np.where(flags & _CHORD, 0, durations)
    clock = np.concatenate(([0], np.cumsum(advances)))
    bounds = np.concatenate(([0], run_ends))
    runs = np.repeat(np.arange(len(run_ends)), np.diff(bounds))
    # A chord's later notes go with its first, even where a direction or a <backup> stands between them.
    leaders = np.maximum.accumulate(np.where(flags & _CHORD, 0, np.arange(len(flags))))
    runs = runs[leaders]
    offsets = clock[leaders] - clock[bounds[runs]]
    pitched = flags & _PITCHED > 0
    columns = (runs, offsets, durations, table[:, 1], table[:, 2], table[:, 3], flags & (_CHORD - 1))
    run, offset, duration, pitch, staff, voice, kept = (column[pitched] for column in columns)
    return Notes(run, offset, duration, pitch, staff, voice, kept, np.diff(clock[bounds]).tolist())
