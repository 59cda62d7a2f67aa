"""What stands beside MEI's staves and points at notes or beats: ties, slurs, dynamics, tempo and the like."""

import re
from bisect import bisect_left
from collections import defaultdict

from assessor.music.marks.kinds import ALL_STAVES, KINDS, Meaning, Sign
from assessor.music.marks.symbols import CODA, SEGNO
from assessor.music.notes import Ornament
from assessor.music.readers import navigation
from assessor.music.readers.builder import TIE_START, TIE_STOP
from assessor.music.readers.mei import layers as row
from assessor.music.readers.mei.edition import number, references, words
from assessor.music.readers.mei.events import SPELLINGS
from assessor.music.readers.mei.layers import Event
from assessor.music.readers.mei.measures import Walk
from assessor.music.readers.mei.staves import octaves
from assessor.music.readers.xml_loading import Element

_ORNAMENTS = {
    "trill": Ornament.TRILL,
    "mordent": Ornament.MORDENT,
    "turn": Ornament.TURN,
    "arpeg": Ornament.ARPEGGIO,
}
_JUMPS = {
    "dacapo": "D.C.",
    "dalsegno": "D.S.",
    "fine": "Fine",
    "tocoda": "To Coda",
    "segno": SEGNO,
    "coda": CODA,
}
# The music font's characters that stand in texts.
_GLYPHS = {
    **dict(zip(range(0xE520, 0xE527), "pmfrszn", strict=True)),
    **dict(zip(range(0xE529, 0xE532), ("pppp", "ppp", "pp", "mp", "mf", "pf", "ff", "fff", "ffff"), strict=True)),
    **dict(zip(range(0xE534, 0xE53E), ("fp", "fz", "sf", "sfp", "sfpp", "sfz", "sfzp", "sffz", "rf", "rfz"), strict=True)),
    **dict.fromkeys((0xE1D3, 0xECA3), "half"),
    **dict.fromkeys((0xE1D5, 0xECA5), "♩"),
    **dict.fromkeys((0xE1D7, 0xECA7), "♪"),
    **dict.fromkeys((0xE1E7, 0xECB7), "."),
}  # fmt: skip
_METRONOME = re.compile(r"\(?(M\. ?M\. ?)?(half|[^\w\s(]{1,3})?[ .]{0,4}=.*")
_NUMBERS = 64  # that tell apart the slurs and hairpins that are open at once
_MOST_AT_ONCE = 32  # notes that one sign can reach


class Controls:
    """Signs have the index of their staff among all the file's."""

    def __init__(self, walk: Walk) -> None:
        self.walk, self.layers = walk, walk.layers
        self.signs: list[Sign] = []
        for event, meaning in walk.layers.resting_signs:
            self._add(event, meaning)
        self.fingers: dict[int, int] = {}  # by row
        self.octave_lines: list[tuple[int, Event, Event, int]] = []  # staff, first note, last note, octaves
        self.open_ties: list[int] = []  # the rows that they start on
        self._count = 0
        self._places: dict[int, dict[tuple[int, float], list[int]]] = {}
        for element, bar in walk.controls:
            if bar < len(walk.starts) and (action := _ACTIONS.get(element.tag)):
                action(self, element, bar)

    def _struck(self, measure: int) -> dict[tuple[int, float], list[int]]:
        """The rows at each place of each staff."""
        if measure not in self._places:
            rows, found = self.layers.rows, self._places.setdefault(measure, defaultdict(list))
            for index in range(bisect_left(rows, (measure,)), bisect_left(rows, (measure + 1,))):
                found[rows[index][row.HOME], round(rows[index][row.OFFSET], 1)].append(index)
        return self._places[measure]

    def _stamped(self, element: Element, bar: int, stamp: float) -> Event:
        """The first beat of a bar is 1, and the bar line before it is 0."""
        bar = min(bar, len(self.walk.starts) - 1)
        measure = self.walk.starts[bar]
        offset = min(max(stamp - 1, 0) * 4 / self.walk.units[bar], self.walk.measures[measure].length_beats)
        staff = self.walk.staves.by_name.get(element.get("staff", "").partition(" ")[0])
        return Event(measure, offset, 0.0, staff.index if staff else ALL_STAVES, range(0))

    def _start(self, element: Element, bar: int) -> Event:
        return self.layers.pointed(element.get("startid")) or self._stamped(
            element, bar, number(element.get("tstamp"))
        )

    def _end(self, element: Element, bar: int) -> Event | None:
        if pointed := self.layers.pointed(element.get("endid")):
            return pointed
        found = re.fullmatch(r"\s*(?:([0-9]{1,5})m\s*\+)?\s*([0-9.]+)\s*", element.get("tstamp2", ""))
        return self._stamped(element, bar + int(found[1] or 0), number(found[2])) if found else None

    def _rows(self, event: Event | None, element: Element) -> list[int]:
        """The notes of an event, or those that are struck at its time stamp."""
        if event is None or event.rows or event.beats:
            return list(event.rows[:_MOST_AT_ONCE]) if event else []
        rows = self._struck(event.measure).get((max(event.staff, 0), round(event.offset, 1)), [])[
            :_MOST_AT_ONCE
        ]
        voice = self.layers.voices.get(element.get("layer", ""))
        main = [one for one in rows if self.layers.rows[one][row.DURATION]]
        return [one for one in main if self.layers.rows[one][row.VOICE] == voice] or main

    def _add(self, event: Event, *meanings: Meaning) -> None:
        offset = min(event.offset, self.walk.measures[event.measure].length_beats)
        self.signs += [Sign(event.measure, offset, event.staff, meaning) for meaning in meanings]

    def _numbered(self, meaning: Meaning) -> tuple[Meaning, Meaning]:
        self._count += 1
        pair = self._count % _NUMBERS + 10
        return Meaning(meaning.kind, False, meaning.value, "", pair), Meaning(
            meaning.kind, True, 0.0, "", pair
        )

    def _tie(self, element: Element, bar: int) -> None:
        first, second = (
            self._rows(self._start(element, bar), element),
            self._rows(self._end(element, bar), element),
        )
        if not second:
            self.open_ties += first
        elif len(first) > 1 or len(second) > 1:
            lines = [
                {self.layers.rows[one][row.STEP : row.OCTAVE + 1]: one for one in rows}
                for rows in (first, second)
            ]
            first, second = ([own[line] for line in lines[0] if line in lines[1]] for own in lines)
        for rows, flag in ((first, TIE_START), (second, TIE_STOP)):
            for one in rows:
                self.layers.flags[one] |= flag

    def _slur(self, element: Element, bar: int) -> None:
        first, last = (
            self._rows(self._start(element, bar), element),
            self._rows(self._end(element, bar), element),
        )
        if first and last:
            start, stop = self._numbered(SPELLINGS[element.tag][0])
            self.layers.sign(first[0], (start,))
            self.layers.sign(last[0], (stop,))

    def _pause(self, element: Element, bar: int) -> None:
        start = self._start(element, bar)
        if rows := self._rows(start, element):
            self.layers.sign(rows[0], SPELLINGS[element.tag])
        else:
            self._add(start, *SPELLINGS[element.tag])

    def _ornament(self, element: Element, bar: int) -> None:
        events = [event for name in references(element.get("plist")) if (event := self.layers.pointed(name))]
        flag = _ORNAMENTS.get(element.tag) or Ornament.TRILL * words(element).startswith("tr")
        for event in events or [self._start(element, bar)]:
            rows = self._rows(event, element)
            if flag == Ornament.ARPEGGIO and len(events) < 2 and event.rows:  # one note stands for its chord
                rows = self._rows(event._replace(rows=range(0), beats=0.0), element) or rows
            for one in rows:
                self.layers.flags[one] |= 0 if element.get("order") == "nonarp" else int(flag)

    def _finger(self, element: Element, bar: int) -> None:
        """A chord's fingers are stacked from the top. Of a change of finger, the first one strikes."""
        pointing = (
            element if element.get("startid") or element.get("tstamp") or not len(element) else element[0]
        )
        rows = self._rows(self._start(pointing, bar), pointing)
        rows.sort(
            key=lambda one: (self.layers.rows[one][row.OCTAVE], self.layers.rows[one][row.STEP]), reverse=True
        )
        fingers = re.findall(r"(?<![-\u20130-9])[1-5]", " ".join(map(str, element.itertext()))[:40])
        self.fingers.update(zip(rows, map(int, fingers), strict=False))

    def _hairpin(self, element: Element, bar: int) -> None:
        if found := SPELLINGS.get(f"hairpin:{element.get('form')}"):
            start, stop = self._numbered(found[0])
            self._add(self._start(element, bar), start)
            if end := self._end(element, bar):
                self._add(end, stop)

    def _pedal(self, element: Element, bar: int) -> None:
        found = SPELLINGS.get(f"{element.get('func', 'sustain')}:{element.get('dir')}", ())
        self._add(self._start(element, bar), *(meaning._replace(number=1) for meaning in found))
        if found and not found[-1].stops and (end := self._end(element, bar)):
            self._add(end, Meaning(found[-1].kind, stops=True, number=1))

    def _octave(self, element: Element, bar: int) -> None:
        start, end = self._start(element, bar), self._end(element, bar)
        shift = octaves(element.get("dis", "8"), element.get("dis.place"))
        if end and element.get("coll") != "coll":
            named = self._stamped(element, bar, 0).staff
            staff = max(start.staff, 0) if named == ALL_STAVES else named
            self.octave_lines.append((staff, start, end, shift))
            last = max((self.layers.rows[one][row.DURATION] for one in self._rows(end, element)), default=0)
            begin, stop = self._numbered(Meaning("ottava", value=12 * shift))
            self._add(start._replace(staff=staff), begin)
            self._add(end._replace(staff=staff, offset=end.offset + last), stop)

    def _words(self, element: Element, bar: int) -> None:
        """Dynamics, directions and the signs for jumps, which are often written as one another."""
        text, start = words(element).translate(_GLYPHS), self._start(element, bar)
        if element.get("mm"):  # which gives the metronome mark
            text = _METRONOME.sub("", text).strip()
        elif element.tag == "dynam":
            named = [one for word in re.findall(r"\w+", text) for one in SPELLINGS.get(word, ())]
            self._add(start, *(one for one in named if KINDS[one.kind].scope == "piece"))
            text = "" if text in SPELLINGS else text
        measure = self.walk.measures[start.measure]
        kind = (element.get("func") or element.get("type", "")).lower()
        for said in (text, _JUMPS.get(kind, "")):
            if said and not (said == CODA and (measure.to_coda or measure.jump)):
                navigation.mark_words(measure, said, at_start=not start.offset)
        if text:
            self._add(start, Meaning("words", text=text))

    def _tempo(self, element: Element, bar: int) -> None:
        start = self._start(element, bar)._replace(staff=ALL_STAVES)
        if element.tag == "tempo":
            self._words(element, bar)
        unit = number(element.get("mm.unit")) or self.walk.units[bar]
        dots = min(max(number(element.get("mm.dots")), 0), 9)
        microseconds = number(element.get("midi.mspb"))
        if (marked := number(element.get("mm")) * 4 / unit * (2 - 0.5**dots)) > 0:
            self._add(start, Meaning("metronome", value=marked))
        if (played := number(element.get("midi.bpm")) or (microseconds and 6e7 / microseconds)) > 0:
            self._add(start, Meaning("playback_tempo", value=played))


_ACTIONS = {
    "tie": Controls._tie,
    "hairpin": Controls._hairpin,
    "pedal": Controls._pedal,
    "octave": Controls._octave,
    **dict.fromkeys(("slur", "phrase"), Controls._slur),
    **dict.fromkeys(("fermata", "breath", "caesura"), Controls._pause),
    **dict.fromkeys((*_ORNAMENTS, "ornam"), Controls._ornament),
    **dict.fromkeys(("fing", "fingGrp"), Controls._finger),
    **dict.fromkeys(("dynam", "dir", "repeatMark"), Controls._words),
    **dict.fromkeys(("tempo", "scoreDef"), Controls._tempo),
}
