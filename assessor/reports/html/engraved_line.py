"""One line of verovio's SVG, rebuilt from plain shapes and text, with the marked bars coloured.

A score can put links, images and styles into that SVG. None of it is copied: only what is listed here is.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from lxml import etree
from lxml.builder import E
from markupsafe import Markup

from assessor.music.readers.xml_loading import Element
from assessor.reports.html.faulty_notes import FaultyNote, drawn_on
from assessor.reports.html.geometry import PIN_WIDTH, WIDTH, Frame, Pin
from assessor.reports.text import printable
from assessor.reports.views.highlights import Highlight, MarkedBars

TEXT_FONT = "Leipzig"  # for signs within words, such as the note of a metronome mark

_SHAPES = {"g", "path", "rect", "ellipse", "polygon", "polyline", "text", "tspan", "use"}
_ATTRIBUTES = {
    "d", "points", "x", "y", "cx", "cy", "rx", "ry", "width", "height", "transform", "visibility",
    "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray", "stroke-opacity", "fill-opacity",
    "font-size", "font-style", "font-weight", "text-anchor", "letter-spacing",
}  # fmt: skip
_STYLED = {"ending", "fing", "reh", "tempo", "dir", "dynam", "mNum"}
_PLAIN = re.compile(r"[\w\s.,()+%-]*", re.ASCII)
_NUMBER = re.compile(r"-?\d+")
_HEADROOM = 20  # for the passages' numbers


class Line(NamedTuple):
    width: float
    height: float
    top: float  # room above the staves
    frames: list[Frame]
    ink: Markup
    pins: list[Pin]


class Lines:
    """Draws the lines of one score. They share their glyphs, which are then given once."""

    def __init__(
        self,
        answer: Mapping[str, Any],
        labels: Mapping[int, str],
        marks: MarkedBars,
        faults: Sequence[FaultyNote],
        prefix: str,
    ) -> None:
        """`answer` is the engraver's."""
        self._bars: Mapping[str, list[int]] = answer["bars"]
        self._degrees, self._faults, self._labels, self._prefix = answer["degrees"], faults, labels, prefix
        self._marks: dict[int, list[Highlight]] = {}
        for mark in marks:
            for printed in marks[mark]:
                self._marks.setdefault(printed, []).append(mark)
        self._glyphs: dict[str, Element] = {}
        self.needs_font = self.faults_drawn = False

    def draw(self, svg: str) -> Line:
        parser = etree.XMLParser(recover=True, resolve_entities=False, no_network=True)
        root = etree.fromstring(svg.encode(errors="replace"), parser)
        for glyph in root.iterfind("{*}defs/{*}g"):
            if name := self._glyph(glyph.get("id", "")):
                self._glyphs.setdefault(name, E("g", *self._inside(glyph), id=name))
        (music,) = root.iterfind("{*}svg")
        _, _, width, height = map(float, music.get("viewBox", "").split())
        (margin,) = music.iterfind("{*}g")
        scale = WIDTH / width
        measures = [group for group in margin.iterfind(".//{*}g[@class]") if "measure" in _classes(group)]
        for measure in measures:
            self._number(measure)
        offset = float(_NUMBER.findall(margin.get("transform", "0"))[0])
        frames, pins = self._highlights(measures, offset, scale, height * scale)
        ink = E("g", *self._copy(margin), {"transform": f"scale({scale:.6f})", "class": "ink"})
        origin = _NUMBER.findall(margin.get("transform", "0 0"))
        ink.append(E("g", *self._faults_in(measures), transform=f"translate({' '.join(origin)})"))
        return Line(WIDTH, height * scale, _HEADROOM if pins else 4, frames, _markup(ink), pins)

    def _faults_in(self, measures: list[Element]) -> Iterator[Element]:
        for measure in measures:
            held = self._bars.get(measure.get("id", ""), [])
            if faults := [fault for fault in self._faults if fault.printed in held]:
                for mark in drawn_on(measure, faults, self._degrees):
                    self.faults_drawn = True
                    yield mark

    def glyphs(self) -> Markup:
        return _markup(E("defs", *self._glyphs.values()))

    def _number(self, measure: Element) -> None:
        """Make a printed bar number the one that the rest of the page uses."""
        held = self._bars.get(measure.get("id", ""))
        for number in (child for child in measure if "mNum" in _classes(child)):
            for words in number.iter("{*}tspan"):
                if words.text and held and held[0] in self._labels:
                    words.text = printable(self._labels[held[0]])

    def _highlights(
        self, measures: list[Element], offset: float, scale: float, height: float
    ) -> tuple[list[Frame], list[Pin]]:
        """A frame behind each run of marked bars, and a passage's number wherever it starts on the line."""
        frames, pins = [], []
        before: list[Highlight] = []
        for marks, run in groupby(measures, self._marks_of):
            staves = (staff for measure in run for staff in measure if "staff" in _classes(staff))
            lines = (line.get("d", "") for staff in staves for line in staff.iterfind("{*}path"))
            ends = [(offset + int(at)) * scale for line in lines for at in _NUMBER.findall(line)[::2]]
            if marks and ends:
                left, width = min(ends), max(ends) - min(ends)
                tone = next((mark.tone for mark in marks if mark.tone != "fixed"), "fixed")
                frames.append(Frame(left, 0, width, height, tone))
                fresh = [mark for mark in marks if mark.label and mark not in before]
                pins += [
                    Pin(mark.label, left + 8 + PIN_WIDTH * row, -9, mark.tone)
                    for row, mark in enumerate(fresh)
                ]
            before = marks
        return frames, pins

    def _marks_of(self, measure: Element) -> list[Highlight]:
        held = self._bars.get(measure.get("id", ""), [])
        return list(dict.fromkeys(mark for printed in held for mark in self._marks.get(printed, [])))

    def _glyph(self, reference: str) -> str | None:
        found = re.match(r"#?([0-9A-F]{4,5})-", reference)
        return f"{self._prefix}-{found[1]}" if found else None

    def _copy(self, element: Element) -> list[Element | str]:
        name = etree.QName(element).localname if isinstance(element.tag, str) else ""
        classes = _classes(element)
        if name not in {*_SHAPES, "a"} or classes & {"placeholder", "fig", "svg"}:
            return []
        listed = ((str(key), str(value)) for key, value in element.items() if key in _ATTRIBUTES)
        kept = {key: value for key, value in listed if _PLAIN.fullmatch(value)}
        kept |= {paint: "none" for paint in ("fill", "stroke") if element.get(paint) == "none"}
        styles = classes & _STYLED
        if element.get("font-family") == TEXT_FONT:
            styles.add("signs")
            self.needs_font = True
        if "measure" in classes and (marks := self._marks_of(element)):
            styles.add("marked")
            kept["data-bar"] = " ".join(map(str, self._bars[element.get("id", "")]))
            kept["data-passage"] = " ".join(mark.label for mark in marks)
        if styles:
            kept["class"] = " ".join(sorted(styles))
        if name == "use":
            glyph = self._glyph(element.get("href", ""))
            return [E("use", kept, href=f"#{glyph}")] if glyph in self._glyphs else []
        inside = self._inside(element, words=name in ("text", "tspan"))
        return inside if name == "a" or (name == "g" and not (kept and inside)) else [E(name, kept, *inside)]

    def _inside(self, element: Element, *, words: bool = False) -> list[Element | str]:
        """Copies of the children and, with `words`, of the text around them."""
        inside: list[Element | str] = [printable(element.text)] if words and element.text else []
        for child in element:
            inside += self._copy(child)
            if words and child.tail:
                inside.append(printable(child.tail))
        return inside


def _markup(element: Element) -> Markup:
    return Markup(etree.tostring(element, encoding="unicode"))


def _classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())
