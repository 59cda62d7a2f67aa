"""The measures of one MusicXML part, as notes and signs."""

import re

from assessor.music.limits import Unreadable
from assessor.music.notes import Ornament
from assessor.music.readers import repeats
from assessor.music.readers.score import (
    GRACE,
    HIDDEN,
    TIE_START,
    TIE_STOP,
    VELOCITIES,
    Measure,
    TempoSign,
)
from assessor.music.readers.xml_loading import Element

CUE = 512
# A row has the columns of Score.notes, with the printed staff as its line, and then these. A run is a
# stretch of notes with no <backup> in it.
VOICE, RUN, COLUMNS = 6, 7, 8

_STEPS = {"C": 12, "D": 14, "E": 16, "F": 17, "G": 19, "A": 21, "B": 23}
_TIES = {"start": TIE_START, "stop": TIE_STOP, "continue": TIE_START | TIE_STOP}
_FLAGS = {
    "cue": CUE,
    **dict.fromkeys(("trill-mark", "shake"), int(Ornament.TRILL)),
    **dict.fromkeys(("mordent", "inverted-mordent"), int(Ornament.MORDENT)),
    **dict.fromkeys(
        ("turn", "inverted-turn", "delayed-turn", "delayed-inverted-turn", "vertical-turn"),
        int(Ornament.TURN),
    ),
    "tremolo": int(Ornament.TREMOLO),
    "arpeggiate": int(Ornament.ARPEGGIO),
}
_TAGS = (
    *("note", "duration", "voice", "staff", "step", "octave", "alter", "chord", "grace", "tie", "tied"),
    *("backup", "forward", "direction", "sound", "attributes", "barline", "figured-bass", "harmony", *_FLAGS),
)
_UNIT_BEATS = {"breve": 8, "whole": 4, "half": 2, "quarter": 1, "eighth": 0.5, "16th": 0.25, "32nd": 0.125}
_PEDAL_DEPTHS = {"start": (127,), "resume": (127,), "stop": (0,), "change": (0, 127)}
_NUMBER = re.compile(r"\d{1,15}(?:\.\d+)?")


class Part:
    """Takes a part's measures in order."""

    def __init__(self) -> None:
        self.rows: list[float] = []  # COLUMNS numbers for each note
        self.lengths: list[float] = []
        self.tempos: list[TempoSign] = []
        self.dynamics: list[tuple[int, float, int]] = []
        self.pedal: list[tuple[int, float, int]] = []
        self.staves = 1
        self.extra_staves: set[int] = set()  # ossia and cue staves
        self.key_fifths: int | None = None
        self.first_clef = ""
        self._divisions = 1.0
        self._transposition = 0
        self._voices: dict[str | None, int] = {}
        self._run = 0

    def add(self, element: Element, measure: Measure) -> None:
        try:
            self._walk(element, measure)
        except (ValueError, TypeError, KeyError, OverflowError, AttributeError):
            raise Unreadable(
                f"is damaged: bar {measure.label} has a pitch or a number that is not valid"
            ) from None

    def _walk(self, element: Element, measure: Measure) -> None:
        # Reading time is spent here. lxml filters the descendants in C, and they come in document order,
        # so each tag belongs to the note, backup or forward that came last.
        index, rows, voices = len(self.lengths), self.rows, self._voices
        divisions, run = self._divisions, self._run + 1
        now = end = onset = previous = length = 0.0
        pitch = flags = voice = advance = 0
        staff, pitched = 1, False
        for child in element.iter(*_TAGS):
            tag = child.tag
            if tag == "note":
                if pitched:
                    rows += (index, onset, length, pitch + self._transposition, staff, flags, voice, run)
                previous, onset, length = onset, now, 0.0
                pitch, staff, pitched, advance = 0, 1, False, 1
                flags = HIDDEN if child.get("print-object") == "no" else 0
            elif tag == "duration":
                if not flags & GRACE:
                    beats = float(child.text) / divisions  # type: ignore[arg-type]
                    if advance < 0:
                        now = max(now - beats, 0.0)
                        continue
                    length = beats
                    if advance and (now := now + beats) > end:
                        end = now
            elif tag == "voice":
                voice = voices.setdefault(child.text, len(voices))
            elif tag == "staff":
                staff = int(child.text)  # type: ignore[arg-type]
            elif tag == "step":
                pitch += _STEPS.get(child.text) or _STEPS[child.text.strip().upper()]  # type: ignore
            elif tag == "octave":
                pitch += 12 * int(child.text)  # type: ignore[arg-type]
                pitched = True
            elif tag == "alter":
                pitch += round(float(child.text or 0))
            elif tag == "chord":
                onset, advance = previous, 0
            elif tag == "tie" or tag == "tied":
                flags |= _TIES.get(child.get("type", ""), 0)
            elif tag == "grace":
                flags |= GRACE
            elif tag in _FLAGS:
                flags |= _FLAGS[tag]
            else:
                if pitched:
                    rows += (index, onset, length, pitch + self._transposition, staff, flags, voice, run)
                pitched, flags, advance = False, 0, 0
                if tag == "backup":
                    advance, run = -1, run + 1
                elif tag == "forward":
                    advance = 1
                elif tag == "direction":
                    self._direction(child, measure, now)
                elif tag == "sound":
                    self._sound(child, measure, now)
                elif tag == "attributes":
                    self._attributes(child, measure)
                    divisions = self._divisions
                elif tag == "barline":
                    _barline(child, measure)
        if pitched:
            rows += (index, onset, length, pitch + self._transposition, staff, flags, voice, run)
        self._run = run
        self.lengths.append(end)

    def _attributes(self, element: Element, measure: Measure) -> None:
        for child in element:
            if child.tag == "divisions":
                self._divisions = _number(child.text) or self._divisions
            elif child.tag == "staves":
                self.staves = max(self.staves, int(_number(child.text)))
            elif child.tag == "clef":
                self.first_clef = self.first_clef or child.findtext("sign", "")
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
            if kind.tag != "direction-type":
                continue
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
