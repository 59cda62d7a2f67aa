"""The chords and rests of a MuseScore file, which make up most of its bytes.

A few hundred distinct notes and stems make up all of them. So they are cut out of the text, each of those is
parsed once, and the rest of the document is parsed with one small tag in the place of each run of them.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import KINDS, Meaning
from assessor.music.notes import Ornament
from assessor.music.readers.builder import ACCIDENTAL, GRACE, HIDDEN, TIE_START, TIE_STOP
from assessor.music.readers.musicxml_signs import NOTE_VALUES, number
from assessor.music.readers.xml_loading import Element, parsed

RUN_TAG = "run-of-chords"  # its text lists the numbers of its chords
SMALL, SILENT, GRACE_AFTER = 1024, 2048, 4096  # beside the builder's flags
NO_SPELLING = 99

_BATCH = 200  # chords parsed at once
_MOST_SIGNS = 32
# These say nothing that is read, and are most of what makes chords differ or stands between them.
_UNREAD = re.compile(rb"<(?:eid|StemDirection|BeamMode|velo(?:city|Type))>[^<]*+</\w++>\s*+")
_UNREAD_BLOCKS = (b"Beam", b"Harmony")
_OPENING = re.compile(rb"<(?:Chord|Rest)>")
_GRACES = {
    **dict.fromkeys(("acciaccatura", "appoggiatura", "grace4", "grace16", "grace32"), GRACE),
    **dict.fromkeys(("grace8after", "grace16after", "grace32after"), GRACE | GRACE_AFTER),
}
_TREMOLOS = ("Tremolo", "TremoloSingleChord", "TremoloTwoChord")
# Parts of the names of symbols, in any version. The first that fits counts.
_ORNAMENTS = {
    "prall|mordent|shorttrill|tremblement|pince": Ornament.MORDENT,
    "trill|shake": Ornament.TRILL,
    "turn": Ornament.TURN,
}
_OLD_NAMES = {"sforzato": "accent", "portato": "tenuto staccato"}


class Note(NamedTuple):
    pitch: int
    fifths: int  # its spelling, as a place on the line of fifths
    finger: int
    flags: int


class Chord(NamedTuple):
    """A rest is a chord without notes."""

    beats: float  # before any tuplet; 0 for a grace note
    value: float
    dots: int
    staff_move: int
    flags: int  # of every note
    top_flags: int  # of the highest, which takes an ornament
    signs: tuple[Meaning, ...]
    alternates: bool  # in a tremolo with the next chord
    voice: int  # from 0; only version 2 says it here
    tuplet: str | None  # its id, likewise
    notes: list[Note]  # from the lowest


def cut_out_chords(data: bytes) -> tuple[bytes, list[Chord]]:
    """The document without its chords and rests, and the distinct ones."""
    data = _UNREAD.sub(b"", data)
    for tag in _UNREAD_BLOCKS:
        data = without(data, tag)
    if len(data) > len(b"<Note>") * limits.NOTES:
        limits.check_notes(data.count(b"<Note>"))
    first, *pieces = _OPENING.split(data)
    rest = [first]
    numbers: dict[bytes, bytes] = {}
    run: list[bytes] = []
    for piece in pieces:
        body, closed, after = piece.partition(b"</Chord>")
        if not closed:
            body, closed, after = piece.partition(b"</Rest>")
        if not closed:
            raise Unreadable("is cut off or damaged: it stops in the middle of a chord")
        run.append(numbers.get(body) or numbers.setdefault(body, b"%d" % len(numbers)))
        if after and not after.isspace():
            rest += (b"<run-of-chords>", b" ".join(run), b"</run-of-chords>", after)
            run = []
    return b"".join(rest), _chords(list(numbers))


def without(data: bytes, tag: bytes) -> bytes:
    """Some XML with every element of one kind cut out, if it has no attributes."""
    first, *pieces = data.split(b"<%s>" % tag)
    closing = b"</%s>" % tag
    return b"".join([first, *(piece.partition(closing)[2] for piece in pieces)])


def _chords(bodies: list[bytes]) -> list[Chord]:
    stems: dict[bytes, int] = {}  # all of a chord but its notes
    heads: dict[bytes, int] = {}
    recipes = []
    for body in bodies:
        pieces = body.replace(b"</Note>", b"<Note>").split(b"<Note>")
        stem = stems.setdefault(b"".join(map(bytes.strip, pieces[::2])), len(stems))
        recipes.append((stem, [heads.setdefault(head, len(heads)) for head in pieces[1::2]]))
    chords, notes = [*map(_stem, _elements(list(stems)))], [*map(_note, _elements(list(heads)))]
    return [Chord(*chords[stem][:-1], sorted([notes[head] for head in own])) for stem, own in recipes]


def _elements(bodies: list[bytes]) -> Iterator[Element]:
    for start in range(0, len(bodies), _BATCH):
        yield from parsed(b"<all><a>%s</a></all>" % b"</a><a>".join(bodies[start : start + _BATCH]))


def _stem(element: Element) -> Chord:
    value, length, dots, move, flags, top_flags, voice = 0.0, 0.0, 0, 0, 0, 0, 0
    signs: tuple[Meaning, ...] = ()
    alternates, tuplet = False, None
    for child in element:
        if (tag := child.tag) == "durationType":
            value = NOTE_VALUES.get(child.text or "", 0.0)
        elif tag == "dots":
            dots = min(int(number(child.text)), 9)
        elif tag in ("Articulation", "Ornament"):
            fields = fields_of(child)
            if fields.get("visible") != "0":
                more, ornament = articulation(fields.get("subtype") or "")
                signs, top_flags = signs + more, top_flags | ornament
        elif tag == "Spanner":
            signs += _slur(child)
        elif tag == "Slur":
            label = int(number(child.get("id") or child.get("number"))) + 1
            signs += (Meaning("slur", stops=child.get("type") == "stop", number=label),)
        elif tag == "duration":
            length = quarters(child.text or f"{child.get('z')}/{child.get('n')}")
        elif tag == "track":
            voice = int(child.text or "") % 4
        elif tag == "Tuplet":
            tuplet = child.text
        elif tag in ("staffMove", "move"):
            move = max(min(int(child.text or ""), 3), -3)
        elif tag in _GRACES:
            flags |= _GRACES[tag]
        elif tag == "Arpeggio" and child.findtext("subtype") not in ("3", "bracket"):
            flags |= Ornament.ARPEGGIO
        elif tag in _TREMOLOS:
            flags |= Ornament.TREMOLO
            alternates = child.findtext("subtype", "").startswith("c")
        elif tag == "small" and child.text == "1":
            flags |= SMALL
    beats = 0.0 if flags & GRACE else abs(length) or value * (2 - 0.5**dots)
    signs = signs[:_MOST_SIGNS]
    return Chord(beats, value, dots, move, int(flags), top_flags, signs, alternates, voice, tuplet, [])


def _note(element: Element) -> Note:
    pitch, spelling, finger, flags = -1, NO_SPELLING, 0, 0
    for child in element:
        if (tag := child.tag) == "pitch":
            pitch = max(min(int(child.text or ""), 999), -999)
        elif tag == "tpc":
            spelling = max(min(int(child.text or ""), NO_SPELLING), -NO_SPELLING)
        elif tag == "Accidental":
            flags |= ACCIDENTAL
        elif tag == "Spanner" and child.get("type") == "Tie" and len(child):
            flags |= TIE_START if child[0].tag != "prev" else TIE_STOP
        elif tag == "Tie":
            flags |= TIE_START
        elif tag == "endSpanner":
            flags |= TIE_STOP
        elif tag == "PartialTie":  # into an ending or across a jump
            flags |= TIE_STOP if child.findtext("partialSpannerDirection") == "incoming" else TIE_START
        elif tag == "Fingering" and not finger and (text := child.find("text")) is not None:
            finger = int(found[0]) if (found := re.search("[1-5]", "".join(map(str, text.itertext())))) else 0
        elif tag == "visible" and child.text == "0":
            flags |= HIDDEN
        elif tag == "play" and child.text == "0":
            flags |= SILENT
        elif tag == "small" and child.text == "1":
            flags |= SMALL
    return Note(pitch, spelling, finger, flags)


def _slur(spanner: Element) -> tuple[Meaning, ...]:
    """Each end says how far off the other is, which is what pairs them."""
    if spanner.get("type") != "Slur" or not len(spanner) or not len(end := spanner[-1]):
        return ()
    measures, beats = distance(end[0])
    return (
        Meaning("slur", stops=end.tag == "prev", number=1 + abs(measures) * 10_000 + round(abs(beats) * 48)),
    )


@lru_cache(maxsize=256)
def articulation(name: str) -> tuple[tuple[Meaning, ...], int]:
    """The signs and the Ornament flags of a symbol, such as articAccentStaccatoAbove."""
    name = _OLD_NAMES.get(name, name.lower())
    signs = tuple(Meaning(kind) for kind, entry in KINDS.items() if entry.scope == "note" and kind in name)
    return signs, next((int(flag) for parts, flag in _ORNAMENTS.items() if re.search(parts, name)), 0)


def fields_of(element: Element) -> dict[str, str | None]:
    """The text of each child. That is quicker than to search for two of them."""
    return {child.tag: child.text for child in element}


def distance(location: Element) -> tuple[int, float]:
    """The measures, and the quarter notes within the measure, by which a <location> moves on."""
    fields = fields_of(location)
    return int(fields.get("measures") or 0), quarters(fields.get("fractions") or "0/1")


@lru_cache(maxsize=1024)
def quarters(fraction: str) -> float:
    """The length of a fraction of a whole note, such as 3/8."""
    top, _, bottom = fraction[:40].partition("/")
    return 4 * int(top) / int(bottom or 1)
