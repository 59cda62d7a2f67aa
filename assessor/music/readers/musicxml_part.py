"""The measures of one MusicXML part, as signs and the places of its runs of notes."""

import re

from assessor.music.limits import Unreadable
from assessor.music.readers import repeats
from assessor.music.readers.musicxml_notes import RUN_TAG
from assessor.music.readers.score import VELOCITIES, Measure, TempoSign
from assessor.music.readers.xml_loading import Element

_UNIT_BEATS = {"breve": 8, "whole": 4, "half": 2, "quarter": 1, "eighth": 0.5, "16th": 0.25, "32nd": 0.125}
_PEDAL_DEPTHS = {"start": (127,), "resume": (127,), "stop": (0,), "change": (0, 127)}
_NUMBER = re.compile(r"\d{1,15}(?:\.\d+)?")


class Part:
    """Takes a part's measures in order."""

    def __init__(self, run_lengths: list[float]) -> None:
        # For each run: its number, measure, offset, divisions, transposition, and the <backup>s so far.
        self.runs: list[tuple[int, int, float, float, int, int]] = []
        self.lengths: list[float] = []
        self.tempos: list[TempoSign] = []
        self.dynamics: list[tuple[int, float, int]] = []
        self.pedal: list[tuple[int, float, int]] = []
        self.staves = 1
        self.extra_staves: set[int] = set()  # ossia and cue staves
        self.key_fifths: int | None = None
        self._run_lengths = run_lengths
        self._divisions = 1.0
        self._transposition = 0
        self._backups = 0

    def add(self, element: Element, measure: Measure) -> None:
        try:
            self._walk(element, measure)
        except (ValueError, IndexError, OverflowError):
            raise Unreadable(f"is damaged: bar {measure.label} has a number that is not valid") from None

    def _walk(self, element: Element, measure: Measure) -> None:
        index, now, end = len(self.lengths), 0.0, 0.0
        self._backups += 1
        for child in element:
            tag = child.tag
            if tag == RUN_TAG:
                run = int(child.text or "")
                self.runs.append((run, index, now, self._divisions, self._transposition, self._backups))
                now += self._run_lengths[run] / self._divisions
                end = max(end, now)
            elif tag == "direction":
                self._direction(child, measure, now)
            elif tag == "backup":
                now = max(now - self._beats(child), 0.0)
                self._backups += 1
            elif tag == "forward":
                now += self._beats(child)
                end = max(end, now)
            elif tag == "attributes":
                self._attributes(child, measure)
            elif tag == "barline":
                _barline(child, measure)
            elif tag == "sound":
                self._sound(child, measure, now)
        self.lengths.append(end)

    def _beats(self, element: Element) -> float:
        for child in element:
            if child.tag == "duration":
                return _number(child.text) / self._divisions
        return 0.0

    def _attributes(self, element: Element, measure: Measure) -> None:
        for child in element:
            if child.tag == "divisions":
                self._divisions = _number(child.text) or self._divisions
            elif child.tag == "staves":
                self.staves = max(self.staves, int(_number(child.text)))
            elif child.tag == "key" and self.key_fifths is None and (fifths := child.findtext("fifths")):
                self.key_fifths = int(fifths)
            elif child.tag == "time":
                count = sum(int(_number(term)) for term in child.findtext("beats", "").split("+"))
                if count and (unit := int(_number(child.findtext("beat-type")))):
                    measure.metre = (count, unit)
            elif child.tag == "transpose":
                semitones, octaves = (
                    float(child.findtext(tag) or 0) for tag in ("chromatic", "octave-change")
                )
                self._transposition = round(semitones + 12 * octaves)
            elif child.tag == "staff-details" and child.findtext("staff-type") in ("ossia", "cue"):
                self.extra_staves.add(int(child.get("number", "1")))

    def _direction(self, element: Element, measure: Measure, now: float) -> None:
        index, words = len(self.lengths), ""
        for kind in element:
            if kind.tag == "sound":
                self._sound(kind, measure, now)
            for child in kind:
                tag = child.tag
                if tag == "pedal":
                    self.pedal += [
                        (index, now, depth) for depth in _PEDAL_DEPTHS.get(child.get("type", ""), ())
                    ]
                elif tag == "dynamics":
                    self.dynamics += [
                        (index, now, VELOCITIES[sign.tag]) for sign in child if sign.tag in VELOCITIES
                    ]
                elif tag == "words":
                    words += child.text or ""
                elif tag == "metronome":
                    self.tempos.append(TempoSign(index, now, "", _metronome(child), True))
                elif tag == "segno":
                    measure.segno = True
                elif tag == "coda" and element.find("sound[@tocoda]") is None:
                    measure.coda, measure.to_coda = measure.coda or not now, measure.to_coda or now > 0
        if words:
            self.tempos.append(TempoSign(index, now, words))
            repeats.mark_words(measure, words)

    def _sound(self, element: Element, measure: Measure, now: float) -> None:
        for name, value in element.items():
            if name == "tempo":
                bpm = _number(str(value).replace(",", "."))
                self.tempos.append(TempoSign(len(self.lengths), now, "", bpm))
            elif name == "dacapo" and value == "yes":
                measure.jump = "capo"
            elif name == "dalsegno":
                measure.jump = "segno"
            elif name in ("segno", "coda", "fine"):
                setattr(measure, str(name), True)
            elif name == "tocoda":
                measure.to_coda = True
            elif name == "forward-repeat":
                measure.opens_repeat = True


def _barline(element: Element, measure: Measure) -> None:
    for child in element:
        if child.tag == "repeat" and child.get("direction") == "backward":
            measure.times = max(int(_number(child.get("times"))), 2)
        elif child.tag == "repeat":
            measure.opens_repeat = True
        elif child.tag == "ending" and child.get("type") == "start":
            numbers = re.findall(r"\d{1,3}", child.get("number", "").strip() or child.text or "")
            measure.endings = frozenset(map(int, numbers))
        elif child.tag == "ending":
            measure.closes_ending = True
        elif child.tag in ("segno", "coda"):
            setattr(measure, child.tag, True)


def _metronome(element: Element) -> float | None:
    """Quarter notes a minute. A range, such as 60-66, gives its middle."""
    rates = [float(rate) for rate in _NUMBER.findall(element.findtext("per-minute", ""))[:2]]
    unit = _UNIT_BEATS.get(element.findtext("beat-unit", "").strip())
    if not rates or not unit:
        return None
    return float(sum(rates) / len(rates) * unit * (2 - 0.5 ** len(element.findall("beat-unit-dot"))))


def _number(text: str | None) -> float:
    """The first number in some text, or 0."""
    found = _NUMBER.search(text or "")
    return float(found[0]) if found else 0.0
