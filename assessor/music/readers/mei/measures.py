"""The walk through MEI's sections and measures."""

from collections import defaultdict
from itertools import chain

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.metre import bar_beats
from assessor.music.readers import navigation
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.readers.mei.edition import ID, number, references
from assessor.music.readers.mei.layers import DURATION, OFFSET, Layers
from assessor.music.readers.mei.staves import Staff, Staves
from assessor.music.readers.xml_loading import Element
from assessor.music.score import SLACK_BEATS, Measure

_EVENTS = ("note", "chord", "rest", "space")
_UNREAD = frozenset(
    ("harm", "mNum", "beamSpan", "sb", "pb", "annot", "tupletSpan", "reh", "lv", "bracketSpan")
)
_LONGEST_TUPLET = 64


class Walk:
    def __init__(self, score: ScoreBuilder) -> None:
        self.measures = score.measures
        self.staves = Staves()
        self.layers = Layers(self.staves)
        self.controls: list[tuple[Element, int]] = []  # each with its printed bar
        self.starts: list[int] = []  # each printed bar's first measure
        self.units: list[int] = []  # and the note value in which its time stamps count
        self.printed: dict[Element, int] = {}
        self._written: dict[tuple[int, int], list[tuple[str, range, float]]] = defaultdict(
            list
        )  # by measure, staff
        self._owed: dict[
            int, tuple[int, int]
        ] = {}  # by staff: how far back its repeat sign looks, and until when
        self._opens_repeat = False

    def read(self, body: Element) -> None:
        _spread_tuplets(body)
        movement = False
        for element in body.iter("measure", "scoreDef", "staffDef", "mdiv"):
            place, parent = (len(self.measures), 0.0), element.getparent()
            if element.tag == "measure":
                self._measure(element)
                self.measures[place[0]].starts_movement, movement = movement and place[0] > 0, False
            elif element.tag == "mdiv":
                movement = True
            elif element.tag == "scoreDef":
                self.staves.define_score(element, place)
                self.controls.append((element, len(self.starts)))
            elif parent is not None and parent.tag not in ("staffGrp", "measure", "staff"):
                self.staves.define(element, [self.staves.named(element.get("n", "1"))], place)
        for ending in body.iter("ending"):
            if inside := self.measures_in(ending):
                numbers = navigation.ending(ending.get("n", ""), ending.get("label", ""))
                first = self.measures[inside[0]]
                first.endings = numbers or frozenset({2 if self.measures[inside[0] - 1].closes_ending else 1})
                self.measures[inside[-1]].closes_ending = True

    def measures_in(self, element: Element) -> range:
        bars = [self.printed[measure] for measure in element.iter("measure")]
        if not bars:
            return range(0)
        after = bars[-1] + 1
        return range(
            self.starts[bars[0]], self.starts[after] if after < len(self.starts) else len(self.measures)
        )

    def numbers_layers_throughout(self) -> bool:
        """Whether a layer's number stands for one voice on whichever staff, and is not used again on each."""
        firsts = [(measure, layers[0][0]) for (measure, _), layers in self._written.items() if layers]
        return len(firsts) - len(set(firsts)) < len(self.measures) / 4 < len(firsts) - len(self.measures)

    def _measure(self, element: Element) -> None:
        index, printed, layers = len(self.measures), len(self.starts), self.layers
        layers.label = (element.get("n") or element.get("label") or "").strip()[:20] or str(printed + 1)
        measure = Measure(layers.label, printed)
        self.measures.append(measure)
        self.starts.append(index)
        self.printed[element] = printed
        first_row, turn, spans, longest = len(layers.rows), 0, [], 0.0
        for child in element:
            if (tag := child.tag) == "staff":
                turn += 1
                staff = self.staves.named(child.get("n") or str(turn))
                length, bars = self._staff(child, staff, index)
                longest = max(longest, length)
                spans.append(bars)
            elif tag == "staffDef":
                self.staves.define(child, [self.staves.named(child.get("n", "1"))], (index, 0.0))
            elif tag not in _UNREAD:
                self.controls.append((child, printed))
        metre = self.staves.metre
        measure.metre, self.staves.new_metre = metre if self.staves.new_metre else None, False
        self.units.append(metre[1] if metre else 4)
        full = bar_beats(metre or (4, 4))
        if metre and longest > full:  # only a note can overfill a bar, and not a rest or a spacer
            sounding = max((row[OFFSET] + row[DURATION] for row in layers.rows[first_row:]), default=0)
            longest = full if sounding < full + SLACK_BEATS else longest
        measure.length_beats = full if not longest or abs(longest - full) < SLACK_BEATS else longest
        if min(spans, default=1) > 1:
            self._further_bars(element, min(spans) - 1, full)
        limits.check_bars(len(self.measures))
        self._bar_lines(element.get("left"), element.get("right"), index)

    def _staff(self, element: Element, staff: Staff, index: int) -> tuple[float, int]:
        """Its length, and how many bars it stands for."""
        layers, longest, bars, turn = self.layers, 0.0, 1, 0
        for child in element:
            if (tag := child.tag) == "layer":
                turn += 1
                name, first = child.get("n") or str(turn), len(layers.rows)
                length = layers.add(child, name, staff, index)
                if layers.repeated_bars > 0:
                    if self._owed.get(staff.index, (0, 0))[1] <= index:
                        self._owed[staff.index] = (layers.repeated_bars, index + layers.repeated_bars)
                    length = self._repeat(
                        staff.index, index, layers.repeated_bars, name if len(element) > 1 else None
                    )
                self._written[index, staff.index].append((name, range(first, len(layers.rows)), length))
                longest, bars = max(longest, length), max(bars, layers.repeated_bars, layers.silent_bars)
            elif tag == "staffDef":
                self.staves.define(child, [staff], (index, 0.0))
            elif tag not in _UNREAD:
                self.controls.append((child, len(self.starts) - 1))
        return longest or self._pay(staff.index, index), bars

    def _repeat(self, staff: int, index: int, back: int, layer: str | None) -> float:
        """Write a staff's earlier bar again, or one layer of it, and give its length."""
        earlier = [
            one for one in self._written.get((index - back, staff), ())[:16] if layer in (None, one[0])
        ]
        for _, rows, _ in earlier:
            self.layers.repeat(rows, index)
        return max((length for _, _, length in earlier), default=0.0)

    def _pay(self, staff: int, index: int) -> float:
        """Fill an empty bar that a sign for repeating several bars still covers."""
        back, until = self._owed.get(staff, (0, 0))
        if index >= until:
            return 0.0
        first = len(self.layers.rows)
        length = self._repeat(staff, index, back, None)
        self._written[index, staff] = [("", range(first, len(self.layers.rows)), length)]
        return length

    def _further_bars(self, element: Element, count: int, full: float) -> None:
        """One <measure> may hold a rest or a repeat of several bars, unless empty ones follow for the repeat."""
        following = next(element.itersiblings("measure"), None)
        repeating = next(element.iter("multiRest"), None) is None
        if (
            repeating
            and following is not None
            and next(following.iter("note", "rest", "mRest", "mRpt2", "multiRpt"), None) is None
        ):
            return
        limits.check_bars(len(self.measures) + count)
        first = self.measures[-1]
        for turn in range(1, count + 1):
            lengths = [self._pay(staff, len(self.measures)) for staff in self._owed]
            label = str(int(first.label) + turn) if first.label.isdecimal() else first.label
            self.measures.append(Measure(label, first.printed, max(lengths, default=0) or full))

    def _bar_lines(self, left: str | None, right: str | None, index: int) -> None:
        self.measures[index].opens_repeat = self._opens_repeat or left in ("rptstart", "rptboth")
        self._opens_repeat = right in ("rptstart", "rptboth")
        if left in ("rptend", "rptboth") and index:
            self.measures[index - 1].times = 2
        if right in ("rptend", "rptboth"):
            self.measures[-1].times = 2

    def expansion(self, body: Element) -> list[int] | None:
        """The order of playing that the file lists, with any measures that it leaves out of account in place."""
        lists: dict[Element | None, Element] = {}
        for element in body.iter("expansion"):
            if element.get("type") != "norep":
                lists.setdefault(element.getparent(), element)
        if not lists:
            return None
        by_id = {element.get(ID): element for element in body.iter("section", "ending", "measure")}
        order: list[int] = []
        steps = 0

        def play(element: Element, depth: int) -> bool:
            nonlocal steps
            limits.check_bars(max(len(order), (steps := steps + 1) // 10))
            if depth > 50:
                raise Unreadable("is damaged: its order of sections goes round in a circle")
            if element.tag == "measure":
                order.extend(self.measures_in(element))
                return True
            if element in lists:
                parts = [by_id.get(name) for name in references(lists[element].get("plist"))]
                return all(part is not None and play(part, depth + 1) for part in parts)
            return all(play(child, depth + 1) for child in element if len(child) or child.tag == "measure")

        return order if play(body, 0) and len(set(order)) == len(self.measures) else None


def _spread_tuplets(body: Element) -> None:
    """Put the ratio of each <tupletSpan> on its notes, where MEI also allows it."""
    spans = list(body.iter("tupletSpan"))
    if not spans:
        return
    lines: dict[tuple[str | None, str | None], list[Element]] = defaultdict(list)
    places: dict[str | None, tuple[list[Element], int]] = {}
    for staff in body.iter("staff"):
        for layer in staff.iterchildren("layer"):
            line = lines[staff.get("n"), layer.get("n")]
            for event in layer.iter(*_EVENTS):
                if (parent := event.getparent()) is None or parent.tag != "chord":
                    line.append(event)
                places[event.get(ID)] = (line, len(line) - 1)
    for span in spans:
        named = chain.from_iterable(references(span.get(name)) for name in ("startid", "plist", "endid"))
        ends = [places[name] for name in named if name in places]
        if ends and number(span.get("num")) > 0:
            line = ends[0][0]
            indices = [index for own, index in ends if own is line]
            for event in line[min(indices) : min(max(indices) + 1, min(indices) + _LONGEST_TUPLET)]:
                event.set("num", span.get("num", ""))
                event.set("numbase", span.get("numbase", ""))
