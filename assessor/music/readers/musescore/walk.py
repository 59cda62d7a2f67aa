"""The walk through a MuseScore file's measures, one staff after another.

From version 3 a measure holds voices, moves within them are relative, and a line says where it ends.
In version 2 a measure holds everything directly, moves are to a tick, and lines and tuplets have ids.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import ALL_STAVES, Meaning, Sign
from assessor.music.marks.symbols import SYMBOLS
from assessor.music.metre import bar_beats
from assessor.music.notes import Ornament
from assessor.music.readers import navigation
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.readers.musescore import signs
from assessor.music.readers.musescore.chords import (
    GRACE_AFTER,
    RUN_TAG,
    Chord,
    articulation,
    distance,
    fields_of,
    quarters,
)
from assessor.music.readers.musicxml_signs import number
from assessor.music.readers.xml_loading import Element
from assessor.music.score import SLACK_BEATS, Clef, Key, Measure

ROW_WIDTH = 8

_ANNOTATIONS = frozenset(
    ("Dynamic", "Tempo", "StaffText", "SystemText", "Expression", "PlayTechAnnotation", "Text", "TripletFeel")
)
_LINES = frozenset(("HairPin", "Pedal", "Ottava", "Volta", "Trill", "TextLine", "GradualTempoChange"))
_MARKERS = {
    **dict.fromkeys(("segno", "varsegno"), "segno"),
    **dict.fromkeys(("codab", "varcoda", "codetta"), "coda"),
    "coda": "to_coda",
    "fine": "fine",
}
_CLEF_LINES = {"G": 2, "F": 4, "C": 3, "G1": 1, "F_B": 3, "F_C": 5, "C1": 1, "C2": 2, "C4": 4, "C5": 5}
_CLEF_OCTAVES = {"8va": 1, "8vb": -1, "15ma": 2, "15mb": -2}
_MOST_IN_TUPLET = 999

Tuplet = tuple[int, int]  # so many notes, in the time of so many
_NO_TUPLET = (1, 1)


@dataclass
class Line:
    """A hairpin, a pedal or octave line, an ending's bracket, or words with a line after them."""

    meaning: Meaning | None  # None for an ending
    staff: int
    start: tuple[int, float]
    end: tuple[int, float] | None = None
    label: str | None = None  # by which version 2 names its end


class Walk:
    """Until the pianist's staves are known, a `staff` counts all the staves of the file."""

    def __init__(self, chords: list[Chord]) -> None:
        self.score = ScoreBuilder()
        self.chords = chords
        self.rows: list[
            float
        ] = []  # for each chord: its number, measure, offset, beats, staff, voice and tuplet
        self.lines: list[Line] = []
        self.line_ends: dict[str | None, tuple[int, float]] = {}  # by label
        self.keys: list[tuple[int, Key]] = []  # each with its staff
        self.markers: dict[str, list[Measure]] = {}  # by label
        self.jump_labels: dict[str, str] = {}  # the field of Measure that each label stands for
        self.ticks_per_beat = 480.0
        self._staff, self._index, self._elements = -1, -1, 0
        self._stand_ins: set[int] = set()  # elements that only draw several empty measures as one
        self._starts = [0.0]
        self._metre_beats, self._stretch, self._number = 4.0, 1.0, 0
        self._new_section = False
        self._heading = ""
        self._tuplets: dict[str | None, Tuplet] = {}
        self._signs: tuple[Meaning, ...] = ()  # these two wait for the next chord
        self._flags = 0

    def frame(self, element: Element, texts: list[str]) -> None:
        """A frame of text between measures."""
        self._heading = next(iter(texts), "") if self.score.measures else ""
        self._section_break(element)

    def measure(self, element: Element, staff: int) -> None:
        if staff != self._staff:
            self._staff, self._index, self._elements, self._stretch = staff, -1, 0, 1.0
        self._elements += 1
        is_new = self._index + 1 == len(self.score.measures)
        fields = fields_of(element) if is_new else {}
        if "multiMeasureRest" in fields:
            self._stand_ins.add(self._elements)
        if self._elements in self._stand_ins:
            return
        self._index += 1
        if is_new:
            self._begin(fields)
        measure = self.score.measures[self._index]
        try:
            self._voice(element, measure, 0)
            if is_new:
                measure.length_beats = quarters(element.get("len") or "0") or self._metre_beats
        except (ValueError, IndexError, OverflowError, ZeroDivisionError):
            raise Unreadable(f"is damaged: bar {measure.label} has a number that is not valid") from None
        if is_new:
            if not 0 < measure.length_beats < 1e6:
                raise Unreadable(f"is damaged: bar {measure.label} has no end")
            self._starts.append(self._starts[-1] + measure.length_beats)
            if "LayoutBreak" in fields:
                self._section_break(element)

    def _begin(self, fields: dict[str, str | None]) -> None:
        if offset := fields.get("noOffset"):
            self._number += int(number(offset)) * (-1 if "-" in offset else 1)
        self._number += fields.get("irregular", "0") == "0"
        measure = Measure(str(self._number), self._index, starts_movement=self._new_section)
        measure.opens_repeat = "startRepeat" in fields
        measure.times = max(int(number(fields["endRepeat"])), 2) if "endRepeat" in fields else 0
        measure.starts_trio = bool(self._heading) and navigation.names_trio(self._heading)
        self._new_section, self._heading = False, ""
        self.score.measures.append(measure)
        limits.check_bars(len(self.score.measures))

    def _section_break(self, element: Element) -> None:
        for one in element.iterchildren("LayoutBreak"):
            if one.findtext("subtype") == "section":
                self._new_section = True
                self._number *= one.findtext("startWithMeasureOne") == "0"

    def _voice(self, element: Element, measure: Measure, voice: int) -> None:
        now, voices = 0.0, 0
        tuplets = [_NO_TUPLET]
        for child in element:
            if (tag := child.tag) == RUN_TAG:
                now = self._run(child.text or "", now, voice, tuplets[-1])
            elif tag == "voice":
                self._voice(child, measure, min(voices, 3))
                voices += 1
            elif tag == "location":
                now = max(now + distance(child)[1], 0.0)
            elif tag == "tick":
                now = max(int(child.text or "") / self.ticks_per_beat - self._starts[self._index], 0.0)
            elif tag == "Tuplet":
                self._tuplet(child, tuplets)
            elif tag == "endTuplet":
                del tuplets[max(len(tuplets) - 1, 1) :]
            elif tag == "Spanner":
                if (
                    len(child) > 1
                    and child[0].tag in _LINES
                    and (end := child.find("next/location")) is not None
                ):
                    measures, beats = distance(end)
                    self._line(child[0], measure, now).end = (self._index + measures, now + beats)
            elif tag in _LINES:
                self._line(child, measure, now).label = child.get("id")
            elif tag == "endSpanner":
                self.line_ends[child.get("id")] = (self._index, now)
            elif tag in _ANNOTATIONS:
                for meaning in signs.annotation(child):
                    self.score.signs.append(Sign(self._index, now, self._staff, meaning))
                    if meaning.text and meaning.kind == "words":
                        navigation.mark_words(measure, meaning.text, at_start=not now)
            elif handle := self._HANDLERS.get(tag):
                handle(self, child, measure, now)
        if self._signs:  # a fermata on the bar line
            self.score.signs += [Sign(self._index, now, ALL_STAVES, meaning) for meaning in self._signs]
            self._signs = ()

    def _run(self, numbers: str, now: float, voice: int, outer: Tuplet) -> float:
        """Place some chords that follow one another, and return where they end."""
        rows, index, staff, chords = self.rows, self._index, self._staff, self.chords
        after: list[int] = []  # grace notes that follow a chord are written before it, from the last
        for which in map(int, numbers.split()):
            chord = chords[which]
            if not chord.beats:
                if chord.flags & GRACE_AFTER:
                    after.append(which)
                else:
                    rows += (which, index, now, 0, staff, voice + chord.voice, 1, 1)
                continue
            if self._signs or self._flags:
                which = self._with(chord, self._signs, self._flags)
                self._signs, self._flags = (), 0
            if chord.alternates:
                self._flags = Ornament.TREMOLO
            count, span = self._tuplets.get(chord.tuplet, outer) if chord.tuplet else outer
            beats = chord.beats * span / count / self._stretch
            rows += (which, index, now, beats, staff, voice + chord.voice, count, span)
            now += beats
            while after:
                rows += (after.pop(), index, now, 0, staff, voice + chord.voice, 1, 1)
        return now

    def _with(self, chord: Chord, more: tuple[Meaning, ...], ornaments: int = 0) -> int:
        """The number of a chord like this one, with signs that the file writes beside it."""
        tremolo = ornaments & Ornament.TREMOLO
        self.chords.append(
            chord._replace(
                signs=(*chord.signs[:32], *more[:8]),
                flags=chord.flags | tremolo,
                top_flags=chord.top_flags | ornaments,
            )
        )
        return len(self.chords) - 1

    def _tuplet(self, element: Element, open_tuplets: list[Tuplet]) -> None:
        fields = fields_of(element)
        outer = self._tuplets.get(fields.get("Tuplet"), open_tuplets[-1])
        count, span = (int(fields.get(tag) or "") for tag in ("actualNotes", "normalNotes"))
        tuplet = (count * outer[0], span * outer[1])
        if not 0 < min(tuplet) <= max(tuplet) <= _MOST_IN_TUPLET:
            raise ValueError(tuplet)
        if label := element.get("id"):
            self._tuplets[label] = tuplet
        else:
            open_tuplets.append(tuplet)

    def _line(self, element: Element, measure: Measure, now: float) -> Line:
        line = Line(None, self._staff, (self._index, now))
        if element.tag == "Trill":
            self._flags |= Ornament.TRILL if signs.is_shown(element) else 0
        elif element.tag == "Volta":
            measure.endings = navigation.ending(
                element.findtext("endings", ""), signs.text_of(element, "beginText")
            )
            self.lines.append(line)
        elif meaning := signs.line(element):
            line.meaning = meaning
            self.lines.append(line)
        return line

    def _clef(self, element: Element, _: Measure, now: float) -> None:
        self.score.clefs += clef_named(element.findtext("concertClefType", ""), self._index, now, self._staff)

    def _key(self, element: Element, _: Measure, now: float) -> None:
        fields = fields_of(element)
        fifths = int(fields.get("concertKey") or fields.get("accidental") or 0)
        mode = None if fields.get("mode") in (None, "none", "unknown") else str(fields["mode"])[:20]
        if fields.get("isCourtesy") != "1" and abs(fifths) < 100:
            self.keys.append((self._staff, Key(self._index, now, fifths, mode)))

    def _metre(self, element: Element, measure: Measure, now: float) -> None:
        fields = fields_of(element)
        metre = (int(fields.get("sigN") or ""), int(fields.get("sigD") or ""))
        # A staff with a time signature of its own is stretched to fit the others.
        stretch = int(fields.get("stretchN") or 1) / int(fields.get("stretchD") or 1)
        if not (0 < min(metre) <= max(metre) < 1000 and 0.01 < stretch < 100):
            raise ValueError(metre)
        if now < SLACK_BEATS:
            self._stretch, self._metre_beats = stretch, bar_beats(metre) / stretch
            measure.metre = (measure.metre or metre) if stretch == 1 else measure.metre

    def _fermata(self, element: Element, *_: object) -> None:
        if signs.is_shown(element):
            self._signs += articulation(element.findtext("subtype") or "fermata")[0]

    def _breath(self, element: Element, *_: object) -> None:
        if self.rows and signs.is_shown(element):
            self.rows[-ROW_WIDTH] = self._with(self.chords[int(self.rows[-ROW_WIDTH])], (Meaning("breath"),))

    def _marker(self, element: Element, measure: Measure, _: float) -> None:
        self.markers.setdefault(element.findtext("label", ""), []).append(measure)

    def _jump(self, element: Element, measure: Measure, _: float) -> None:
        target, until, then = (element.findtext(tag, "") for tag in ("jumpTo", "playUntil", "continueAt"))
        measure.jump, measure.jump_name = ("capo" if target in ("start", "") else "segno"), target
        measure.jump_with_repeats = element.findtext("playRepeats") == "1"
        self.jump_labels |= {target: "segno", until: "to_coda" if then else "fine", then: "coda"}

    def _symbol(self, element: Element, measure: Measure, now: float) -> None:
        name = element.findtext("name", "") if signs.is_shown(element) else ""
        if name in ("keyboardPedalPed", "keyboardPedalUp"):
            self.score.mark("pedal", self._index, now, staff=self._staff, stops=name.endswith("Up"))
        navigation.mark_words(measure, SYMBOLS.get(name, ""), at_start=not now)

    def _rehearsal(self, element: Element, measure: Measure, _: float) -> None:
        navigation.mark_words(measure, signs.text_of(element))

    def _repeat(self, element: Element, *_: object) -> None:
        """A sign that repeats two or four measures stands in one of them, and each knows its place."""
        back = min(int(element.findtext("subtype") or 1), 4) or 1
        place = next((one.findtext("measureRepeatCount") for one in element.iterancestors("Measure")), None)
        first = self._index + 1 - int(place or 1)
        self.score.measure_repeats += [(at, self._staff, back) for at in range(first, first + back)]

    _HANDLERS: ClassVar[dict[str, Callable[..., None]]] = {
        "Clef": _clef, "KeySig": _key, "TimeSig": _metre, "Fermata": _fermata, "Breath": _breath, "Jump": _jump,
        "Marker": _marker, "RehearsalMark": _rehearsal, "MeasureRepeat": _repeat, "RepeatMeasure": _repeat,
        "Symbol": _symbol,
    }  # fmt: skip

    def place_markers(self) -> None:
        """A marker is what a jump uses its label for, or else what the label usually means."""
        for label, measures in self.markers.items():
            field = (self.jump_labels.get(label) if label else None) or _MARKERS.get(label)
            for measure in measures if field else ():
                setattr(measure, str(field), True)
                measure.segno_name = label if field == "segno" else measure.segno_name


def clef_named(name: str, measure: int, offset: float, staff: int) -> list[Clef]:
    """The clef with a name such as G, F8vb or C4, if it is one for pitches."""
    if name[:1] not in _CLEF_LINES:
        return []
    octaves = next((shift for suffix, shift in _CLEF_OCTAVES.items() if suffix in name), 0)
    line = _CLEF_LINES.get(name) or _CLEF_LINES[name[0]]
    return [Clef(measure, offset, staff, name[0], line, octaves)]
