"""The notes of MEI's layers, with their times."""

from collections import defaultdict
from typing import Any, NamedTuple

from lxml import etree

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import Meaning
from assessor.music.metre import Metre, bar_beats
from assessor.music.notes import Ornament
from assessor.music.readers.builder import GRACE
from assessor.music.readers.mei.edition import ID, number
from assessor.music.readers.mei.events import MOST_IN_TUPLET, VALUES, Written, described, octave_number, ratio
from assessor.music.readers.mei.staves import Staff, Staves
from assessor.music.readers.xml_loading import Element

# A note's row. It is on the layer of HOME, and printed on STAFF. The SOUNDING fields are MEI's gestural ones.
COLUMNS = 17
(
    MEASURE, OFFSET, DURATION, VALUE, DOTS, TUPLET, TUPLET_OF, HOME, VOICE, STAFF, STEP, OCTAVE, SEMITONES, KEY_ALTER,
    PRINTED_ALTER, SOUNDING_ALTER, SOUNDING_OCTAVE,
) = range(COLUMNS)  # fmt: skip

_DOTTED = tuple(2 - 0.5**dots for dots in range(10))
_TICKS = etree.XPath(".//@dur.ppq", smart_strings=False)
_DEEPEST = 32
_MOST_SIGNS = 32  # on one note


class Event(NamedTuple):
    """A note, a chord or a rest that something points to."""

    measure: int
    offset: float
    beats: float
    staff: int
    rows: range


class Within(NamedTuple):
    """What the groups around an event do to it."""

    notes: int = 1  # so many
    time: int = 1  # in the time of so many
    share: float = 1.0  # each half of a fingered tremolo is written with the length of the whole
    flags: int = 0
    depth: int = 0


class Layers:
    def __init__(self, staves: Staves) -> None:
        self.staves = staves
        self.rows: list[tuple[Any, ...]] = []
        self.flags: list[int] = []  # for each row
        self.signs: dict[int, tuple[Meaning, ...]] = defaultdict(tuple)  # by row
        self.note_rows: dict[str | None, int] = {}  # by id
        self.events: dict[str | None, Event] = {}  # chords and rests, by id
        self.resting_signs: list[tuple[Event, Meaning]] = []
        self.copies: list[tuple[int, int]] = []  # a row, and the row that it repeats
        self.repeated_bars = self.silent_bars = 0  # what the latest layer's sign stands for
        self.label = ""
        self.voices: dict[str, int] = {}

    def add(self, layer: Element, name: str, staff: Staff, measure: int) -> float:
        """Read one layer, and give its length. A bar's rest has none of its own."""
        self._measure, self._staff, self._by_ticks = measure, staff, False
        self._voice = self.voices.get(name) or self.voices.setdefault(name, min(len(self.voices) + 1, 999))
        self._first_row = len(self.rows)
        self.repeated_bars = self.silent_bars = 0
        copies, resting = len(self.copies), len(self.resting_signs)
        end = self._walk(layer, 0.0, _PLAIN)
        if (
            staff.ticks > 0
            and end
            and self.staves.metre
            and self._ticks_fit_better(layer, end, self.staves.metre)
        ):
            for row in range(self._first_row, len(self.rows)):
                self.signs.pop(row, None)
            del self.rows[self._first_row :], self.flags[self._first_row :]
            del self.copies[copies:], self.resting_signs[resting:]
            self._by_ticks = True
            end = self._walk(layer, 0.0, _PLAIN)
        limits.check_notes(len(self.rows))
        return end

    def _ticks_fit_better(self, layer: Element, written: float, metre: Metre) -> bool:
        """Converters keep the length of a note in an unmarked tuplet only as its `dur.ppq`."""
        if (miss := abs(written - bar_beats(metre))) < 1e-6:
            return False
        ticks = sum(map(number, _TICKS(layer)))  # type: ignore[arg-type]
        beats = ticks / self._staff.ticks
        return ticks > 0 and abs(beats - bar_beats(metre)) < miss - 1e-6

    def pointed(self, pointer: str | None) -> Event | None:
        if not pointer:
            return None
        if (index := self.note_rows.get(name := pointer.lstrip("#"))) is None:
            return self.events.get(name)
        note = self.rows[index]
        return Event(note[MEASURE], note[OFFSET], note[DURATION], note[HOME], range(index, index + 1))

    def sign(self, row: int, meanings: tuple[Meaning, ...]) -> None:
        self.signs[row] = (self.signs[row] + meanings)[:_MOST_SIGNS]

    def repeat(self, rows: range, measure: int, start: float = 0.0, shift: float = 0.0) -> None:
        """Write again those of some rows that start at `start` or later."""
        for row in rows:
            if (source := self.rows[row])[OFFSET] > start - 1e-6:
                self.copies.append((len(self.rows), row))
                self.rows.append((measure, source[OFFSET] + shift, *source[DURATION:]))
                self.flags.append(0)
        limits.check_notes(len(self.rows))

    def _walk(self, parent: Element, now: float, within: Within) -> float:
        if within.depth > _DEEPEST:
            raise Unreadable(f"is damaged: bar {self.label} has groups of notes nested without end")
        for element in parent:
            tag = element.tag
            if tag in ("note", "chord", "rest", "space"):
                now += self._event(element, tag, now, within)
            elif tag == "beam":
                now = self._walk(element, now, Within(*within[:4], within.depth + 1))
            elif tag in ("tuplet", "graceGrp", "bTrem", "fTrem", "ligature"):
                now = self._walk(element, now, _inside(element, within))
            elif tag in ("clef", "clefGrp", "keySig", "meterSig", "meterSigGrp") and not self._by_ticks:
                staff = self.staves.by_name.get(element.get("staff", ""), self._staff)
                self.staves.change(element, staff, (self._measure, now))
            elif tag in ("beatRpt", "halfmRpt"):
                now += self._repeat_last(element, now)
            elif tag in ("mRpt", "mRpt2", "multiRpt"):
                self.repeated_bars = int(number(element.get("num"), 2)) if tag != "mRpt" else 1
            elif tag in ("mRest", "multiRest"):
                self.silent_bars = int(number(element.get("num"), 1))
                self.events[element.get(ID)] = Event(self._measure, now, 0.0, self._staff.index, range(0))
        return now

    def _repeat_last(self, sign: Element, now: float) -> float:
        count, unit = metre = self.staves.metre or (4, 4)
        if sign.tag == "halfmRpt":
            beats = bar_beats(metre) / 2
        else:
            beats = 4 / unit * max(number(sign.get("beatdef"), 3 if count in (6, 9, 12) else 1), 0)
        first = last = len(self.rows)
        while first > self._first_row and self.rows[first - 1][OFFSET] > now - beats - 1e-6:
            first -= 1
        self.repeat(range(first, last), self._measure, now - beats, beats)
        return beats

    def _event(self, element: Element, tag: str, now: float, within: Within) -> float:
        name, own = described(element)
        members = [described(note) for note in element.iterchildren("note")] if tag == "chord" else ()
        timed = own if own.duration else next((note for _, note in members if note.duration), own)
        count, time, share, flags, _ = within
        if timed.tuplet and count == time:
            count, time = timed.tuplet
        staff, first = self._staff, len(self.rows)
        if (value := VALUES.get(timed.duration or staff.usual_duration)) is None:
            raise Unreadable(f"is damaged: bar {self.label} has a note length that is not valid")
        flags |= own.flags | timed.flags & GRACE
        if flags & GRACE:
            beats = 0.0
        elif (self._by_ticks or not timed.duration) and timed.ticks >= 0 and staff.ticks > 0:
            beats = timed.ticks / staff.ticks
        else:
            beats = value * _DOTTED[timed.dots] * share * time / count
        if count == time:
            count = time = 0
        timing = (self._measure, now, beats, value, timed.dots, count, time, staff.index, self._voice)
        if tag == "note":
            self._note(name, own, timing, flags, own.staff)
            return beats
        for note_name, note in members:
            self._note(note_name, note, timing, flags | note.flags & ~GRACE, note.staff or own.staff)
        event = self.events[name] = Event(
            self._measure, now, beats, staff.index, range(first, len(self.rows))
        )
        if own.signs and event.rows:
            self.sign(first, own.signs)
        elif own.signs:
            self.resting_signs += [(event, sign) for sign in own.signs if sign.kind == "fermata"]
        return beats

    def _note(
        self, name: str | None, note: Written, timing: tuple[Any, ...], flags: int, on: str | None
    ) -> None:
        if (step := note.step) is None:
            return
        staff = self._staff if on is None else self.staves.by_name.get(on, self._staff)
        octave = octave_number(staff.usual_octave) if note.octave is None else note.octave
        row = self.note_rows[name] = len(self.rows)
        pitch = (staff.index, step, octave, staff.semitones, staff.alters[step])
        self.rows.append(timing + pitch + note.accidentals)
        self.flags.append(flags)
        if note.signs:
            self.sign(row, note.signs)


_PLAIN = Within()


def _inside(group: Element, within: Within) -> Within:
    count, time, share, flags, depth = within
    if group.tag == "tuplet" and (own := ratio(group.get("num", "3"), group.get("numbase"))):
        count, time = min(count * own[0], MOST_IN_TUPLET), min(time * own[1], MOST_IN_TUPLET)
    elif group.tag == "graceGrp":
        flags |= GRACE
    elif group.tag in ("bTrem", "fTrem"):
        flags, share = flags | Ornament.TREMOLO.value, 0.5 if group.tag == "fTrem" else share
    return Within(count, time, share, flags, depth + 1)
