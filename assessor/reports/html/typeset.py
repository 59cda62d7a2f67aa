"""A Score written out as MEI, for the formats that verovio cannot draw from their own files."""

from collections import defaultdict
from itertools import groupby
from typing import Any

import numpy as np
from lxml import etree

from assessor.music.marks.kinds import NO_NOTE, Mark
from assessor.music.metre import Metre
from assessor.music.names import spelt
from assessor.music.notes import LETTERS, Ornament
from assessor.music.readers.xml_loading import Element
from assessor.music.score import NO_STEP, SLACK_BEATS, Clef, Score
from assessor.reports.html.notation import XML_ID, Notation
from assessor.reports.html.typeset_layers import Event, fill, layers, tie

_ACCIDENTALS = {-2: "ff", -1: "f", 0: "n", 1: "s", 2: "x"}
_ARTICULATIONS = {
    "staccato": "stacc", "staccatissimo": "stacciss", "tenuto": "ten", "accent": "acc", "marcato": "marc",
}  # fmt: skip
_ORNAMENTS = {
    Ornament.TRILL: "trill",
    Ornament.MORDENT: "mordent",
    Ornament.TURN: "turn",
    Ornament.ARPEGGIO: "arpeg",
}
_HAIRPINS = {"crescendo": "cres", "diminuendo": "dim"}


def typeset(score: Score) -> Notation:
    return _Page(score).notation()


class _Page:
    def __init__(self, score: Score) -> None:
        self.score, notes = score, score.notes
        used = {
            *notes["staff"].tolist(),
            *notes["hand_staff"].tolist(),
            *(clef.staff for clef in score.clefs),
        }
        self.staves = {staff: str(number) for number, staff in enumerate(sorted(used), 1)}
        self.bars = [
            list(run) for _, run in groupby(range(len(score.measures)), lambda at: score.measures[at].printed)
        ]
        # For each measure: its printed bar, where it starts in that, and the time signature in force.
        self.places = [
            (bar, float(score.measure_starts[at] - score.measure_starts[run[0]]))
            for bar, run in enumerate(self.bars)
            for at in run
        ]
        self.metres: list[Metre] = []
        for run in self.bars:
            self.metres.append(score.measures[run[0]].metre or (self.metres[-1] if self.metres else (4, 4)))
        self.onsets = score.measure_starts[notes["measure"]] + notes["offset_beats"]
        self.octaves = np.zeros(len(notes), int)  # by which each note is printed below its sound
        self.articulations: dict[int, list[str]] = defaultdict(list)
        self.beside: dict[int, list[Element]] = defaultdict(list)  # by bar
        self.spread: dict[tuple[int, int, float], list[str]] = defaultdict(list)  # the notes of each arpeggio
        self.ends = {  # the note of each voice that ends at each place
            (staff, voice, measure, round(offset + beats, 2)): row
            for row, (staff, voice, measure, offset, beats, grace) in enumerate(
                notes[["hand_staff", "voice", "measure", "offset_beats", "duration_beats", "grace"]].tolist()
            )
            if not grace
        }
        for mark in score.marks:
            self._mark(mark)

    def notation(self) -> Notation:
        root = etree.Element("mei", meiversion="5.0", xmlns="http://www.music-encoding.org/ns/mei")
        etree.SubElement(parent := root, "meiHead")
        for tag in ("music", "body", "mdiv", "score"):
            parent = etree.SubElement(parent, tag)
        group = etree.SubElement(self._signatures(parent, 0), "staffGrp", {"bar.thru": "true"})
        if len(self.staves) > 1:
            group.set("symbol", "brace")
        clefs: dict[tuple[int, int], list[tuple[float, Element]]] = defaultdict(list)
        opening = {clef.staff: clef for clef in self.score.clefs if clef[:2] == (0, 0)}
        for staff, number in self.staves.items():
            usual = Clef(0, 0.0, staff, *(("F", 4) if number != "1" else ("G", 2)))
            etree.SubElement(group, "staffDef", n=number, lines="5").append(_clef(opening.get(staff, usual)))
        for clef in self.score.clefs:
            if clef[:2] != (0, 0):
                bar, start = self.places[clef.measure]
                clefs[bar, clef.staff].append((start + clef.offset_beats, _clef(clef)))
        events = self._events()
        for (bar, _, _), members in self.spread.items():
            self._add(bar, "arpeg", plist=" ".join(members))
        section = parent = etree.SubElement(parent, "section")
        for bar, run in enumerate(self.bars):
            first, last = self.score.measures[run[0]], self.score.measures[run[-1]]
            if first.endings:
                parent = etree.SubElement(section, "ending", n=", ".join(map(str, sorted(first.endings))))
            if bar:
                self._signatures(parent, bar)
            self._measure(parent, bar, events[bar], clefs)
            if last.closes_ending or last.times or 1 not in {int(n) for n in parent.get("n", "0").split(",")}:
                parent = section
        return Notation("mei", etree.tostring(root, encoding="unicode"), len(self.bars), [])

    def _signatures(self, parent: Element, bar: int) -> Element:
        """The key and the time, where they change."""
        run, definition = self.bars[bar], etree.Element("scoreDef")
        for key in [key for key in self.score.keys if run[0] <= key.measure <= run[-1]][-1:]:
            definition.set(
                "keysig", f"{min(abs(key.fifths), 7)}{'sf'[key.fifths < 0]}" if key.fifths else "0"
            )
        if metre := self.score.metres.get(run[0]):
            definition.attrib.update({"meter.count": str(metre[0]), "meter.unit": str(metre[1])})
        if definition.attrib or not bar:
            parent.append(definition)
        return definition

    def _measure(
        self,
        parent: Element,
        bar: int,
        voices: dict[tuple[int, int], list[Event]],
        clefs: dict[tuple[int, int], list[tuple[float, Element]]],
    ) -> None:
        own = [self.score.measures[at] for at in self.bars[bar]]
        label = "".join(filter(str.isprintable, own[0].label))
        measure = etree.SubElement(parent, "measure", {XML_ID: f"printed-{own[0].printed}", "n": label})
        if any(one.opens_repeat for one in own):
            measure.set("left", "rptstart")
        if any(one.times for one in own) or bar == len(self.bars) - 1:
            measure.set("right", "rptend" if any(one.times for one in own) else "end")
        length, (count, unit) = sum(one.length_beats for one in own), self.metres[bar]
        beat = 12 / unit if unit > 4 and count % 3 == 0 else 1.0
        for staff, number in self.staves.items():
            holder = etree.SubElement(measure, "staff", n=number)
            lines = [
                line
                for (home, _), events in sorted(voices.items())
                if home == staff
                for line in layers(events)
            ]
            for turn, line in enumerate(lines or [[]]):
                layer = etree.SubElement(holder, "layer", n=str(turn + 1))
                changes = [] if turn else clefs[bar, staff]
                if line or changes or length < 4 * count / unit:
                    fill(layer, line, length, beat, changes, "space" if turn else "rest")
                else:
                    etree.SubElement(layer, "mRest")
        for sign in ("segno", "coda"):
            if getattr(own[0], sign):
                etree.SubElement(measure, "repeatMark", func=sign, staff="1", tstamp="0")
        measure.extend(self.beside[bar])

    def _events(self) -> dict[int, dict[tuple[int, int], list[Event]]]:
        """By bar, and then by staff and voice."""
        notes, names = self.score.notes, self.score.notes.dtype.names or ()
        found: dict[int, dict[tuple[int, int], list[Event]]] = defaultdict(lambda: defaultdict(list))
        for row in np.lexsort((~notes["grace"], self.onsets.round(3))).tolist():
            note = dict(zip(names, notes[row].tolist(), strict=True))
            bar, start = self.places[note["measure"]]
            tuplet = (
                (note["tuplet"], note["tuplet_of"]) if min(note["tuplet"], note["tuplet_of"]) > 0 else (1, 1)
            )
            head = self._head(row, note, bar)
            event = Event(
                start + note["offset_beats"],
                note["duration_beats"],
                note["value"],
                note["dots"],
                tuplet,
                [head],
            )
            voice = found[bar][note["hand_staff"], note["voice"]]
            if voice and event.beats and np.allclose(voice[-1][:2], event[:2], atol=SLACK_BEATS / 2):
                voice[-1].heads.append(head)
            else:
                voice.append(event)
        return found

    def _head(self, row: int, note: dict[str, Any], bar: int) -> dict[str, str]:
        step, alter = spelt(note["pitch"]) if note["step"] == NO_STEP else (note["step"], note["alter"])
        octave = round((note["pitch"] - alter - 12 * step / 7) / 12) - 1 - self.octaves[row]
        head = {XML_ID: f"n{row}", "pname": LETTERS[step].lower(), "oct": str(min(max(octave, 0), 9))}
        if self.octaves[row]:
            head["oct.ges"] = str(min(max(octave + self.octaves[row], 0), 9))
        head |= tie(note["tie_start"], note["tie_stop"])
        if note["accidental"] or (note["step"] == NO_STEP and alter):
            head["accid"] = _ACCIDENTALS.get(alter, "n")
        if note["staff"] != note["hand_staff"]:
            head["staff"] = self.staves[note["staff"]]
        if row in self.articulations:
            head["artic"] = " ".join(self.articulations[row])
        if note["hidden"]:
            head["visible"] = "false"
        if note["ornament"] & Ornament.TREMOLO:
            head["stem.mod"] = "3slash"
        for flag, tag in _ORNAMENTS.items() if note["ornament"] else ():
            if note["ornament"] & flag == Ornament.ARPEGGIO:
                self.spread[bar, note["hand_staff"], round(note["offset_beats"], 2)].append(f"#n{row}")
            elif note["ornament"] & flag:
                self._add(bar, tag, startid=f"#n{row}")
        if note["finger"]:
            self._add(bar, "fing", str(note["finger"]), startid=f"#n{row}", staff=self.staves[note["staff"]])
        return head

    def _add(self, bar: int, tag: str, text: str = "", **attributes: str) -> None:
        element = etree.Element(tag, {name.replace("_", "."): value for name, value in attributes.items()})
        element.text = "".join(filter(str.isprintable, text)) or None
        self.beside[bar].append(element)

    def _stamp(self, measure: int, offset: float) -> tuple[int, str]:
        bar, start = self.places[measure]
        return bar, f"{1 + (start + offset) * self.metres[bar][1] / 4:.4f}"

    def _mark(self, mark: Mark) -> None:
        (bar, stamp), (end_bar, end_stamp) = self._stamp(*mark[1:3]), self._stamp(*mark[3:5])
        staff, notes = self.staves.get(mark.staff, "1"), self.score.notes
        if mark.kind in _ARTICULATIONS:
            self.articulations[mark.note].append(_ARTICULATIONS[mark.kind])
        elif mark.kind == "fermata":
            self._add(bar, "fermata", staff=staff, tstamp=stamp)
        elif mark.kind in ("slur", "phrase") and mark.note != NO_NOTE:
            home, voice = notes[["hand_staff", "voice"]][mark.note].tolist()
            last = self.ends.get((home, voice, mark.end_measure, round(mark.end_offset_beats, 2)), mark.note)
            if last != mark.note:
                self._add(bar, "slur", startid=f"#n{mark.note}", endid=f"#n{last}")
        elif mark.kind in ("dynamic", "sforzando"):
            self._add(bar, "dynam", mark.text or "sf", staff=staff, tstamp=stamp, place="below")
        elif mark.kind in _HAIRPINS and not mark.text:
            until = f"{end_bar - bar}m+{end_stamp}"
            self._add(bar, "hairpin", form=_HAIRPINS[mark.kind], staff=staff, tstamp=stamp, tstamp2=until)
        elif mark.kind == "pedal":
            lowest = str(len(self.staves))
            self._add(bar, "pedal", dir="down", staff=lowest, tstamp=stamp)
            if mark.end_printed:
                self._add(end_bar, "pedal", dir="up", staff=lowest, tstamp=end_stamp)
        elif mark.kind == "ottava":
            self._ottava(mark, bar, staff)
        elif mark.kind == "metronome" and mark.value:
            self._add(bar, "tempo", f"♩ = {mark.value:.0f}", staff="1", tstamp=stamp)
        elif mark.text and not any(one.text == mark.text for one in self.beside[bar][-3:]):
            self._add(bar, "tempo" if mark.kind == "tempo" else "dir", mark.text, staff=staff, tstamp=stamp)
            if (
                mark.offset_beats >= self.score.measures[mark.measure].length_beats
            ):  # such as Fine, on a bar line
                words = self.beside[bar][-1]
                etree.SubElement(words, "rend", halign="right").text, words.text = words.text, None
                words.set("place", "above")

    def _ottava(self, mark: Mark, bar: int, staff: str) -> None:
        starts = self.score.measure_starts - SLACK_BEATS
        begin, end = (
            starts[mark.measure] + mark.offset_beats,
            starts[mark.end_measure] + mark.end_offset_beats,
        )
        rows = np.flatnonzero(
            (self.score.notes["staff"] == mark.staff) & (self.onsets > begin) & (self.onsets < end)
        )
        if len(rows) and mark.value:
            rows = rows[np.argsort(self.onsets[rows], kind="stable")]
            self.octaves[rows] = round(mark.value / 12)
            size, place = "8" if abs(mark.value) == 12 else "15", "above" if mark.value > 0 else "below"
            self._add(
                bar,
                "octave",
                staff=staff,
                startid=f"#n{rows[0]}",
                endid=f"#n{rows[-1]}",
                dis=size,
                dis_place=place,
            )


def _clef(clef: Clef) -> Element:
    element = etree.Element("clef", shape=clef.sign, line=str(clef.line))
    if clef.octaves:
        element.set("dis", "8" if abs(clef.octaves) == 1 else "15")
        element.set("dis.place", "above" if clef.octaves > 0 else "below")
    return element
