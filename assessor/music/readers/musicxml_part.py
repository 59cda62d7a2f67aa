"""The measures of one MusicXML part, as signs and the places of its runs of notes."""

import re
from collections.abc import Iterable
from functools import lru_cache

from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import ALL_STAVES, Meaning, Sign
from assessor.music.marks.symbols import CODA, SEGNO, SYMBOLS
from assessor.music.readers import navigation
from assessor.music.readers.musicxml_notes import MOST_STAVES, RUN_TAG
from assessor.music.readers.musicxml_signs import MARK_TAGS, SPELLINGS, meanings, metronome, number
from assessor.music.readers.xml_loading import Element
from assessor.music.score import Clef, Key, Measure

_CLEF_LINES = {"G": 2, "F": 4, "C": 3}  # where a file gives no line
_FIFTHS = re.compile(r"\s*([-+]?[0-9]{1,2})\s*")


class Part:
    """Takes a part's measures in order."""

    def __init__(self, run_lengths: list[float], measures: list[Measure]) -> None:
        # For each run: its number, measure, offset, divisions, transposition, and the <backup>s so far.
        self.runs: list[tuple[int, int, float, float, int, int]] = []
        self.lengths: list[float] = []
        self.signs: list[Sign] = []
        self.keys: list[Key] = []
        self.clefs: list[Clef] = []
        self.staves = 1
        self.extra_staves: set[int] = set()  # ossia and cue staves
        # From this measure on, this staff repeats the measure so many before; 0 ends that.
        self.measure_repeats: list[tuple[int, int, int]] = []
        self._measures = measures  # shared by the parts, with a spare one at the end
        self._final_bar_line = self._final_repeat = -2  # the last measure that ended with each
        self._run_lengths = run_lengths
        self._divisions = 1.0
        self._transposition = 0
        self._backups = 0

    def add(self, element: Element) -> None:
        measure = self._measures[len(self.lengths)]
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
                end = now if now > end else end
            elif tag == "direction":
                self._direction(child, measure, now)
            elif tag == "backup":
                now = max(now - self._beats(child), 0.0)
                self._backups += 1
            elif tag == "forward":
                now += self._beats(child)
                end = max(end, now)
            elif tag == "attributes":
                self._attributes(child, measure, now)
            elif tag == "barline":
                self._barline(child, now)
                self._add(
                    now,
                    ALL_STAVES,
                    [one for sign in child if sign.tag in MARK_TAGS for one in meanings(sign)],
                )
            elif tag == "sound":
                self._sound(child, measure, now)
        self.lengths.append(end)

    def _beats(self, element: Element) -> float:
        for child in element:
            if child.tag == "duration":
                return number(child.text) / self._divisions
        return 0.0

    def _attributes(self, element: Element, measure: Measure, now: float) -> None:
        for child in element:
            if child.tag == "divisions":
                self._divisions = number(child.text) or self._divisions
            elif child.tag == "staves":
                self.staves = max(self.staves, int(number(child.text)))
            elif child.tag == "key" and (fifths := _FIFTHS.fullmatch(child.findtext("fifths", ""))):
                mode = child.findtext("mode", "").strip().lower()[:20]
                self.keys.append(
                    Key(len(self.lengths), now, int(fifths[1]), None if mode in ("", "none") else mode)
                )
            elif child.tag == "clef" and (letter := child.findtext("sign", "").strip()) in _CLEF_LINES:
                line = int(number(child.findtext("line"))) or _CLEF_LINES[letter]
                shift = round(_signed(child.findtext("clef-octave-change", "")))
                self.clefs.append(
                    Clef(len(self.lengths), now, _staff(child.get("number")), letter, line, shift)
                )
            elif child.tag == "time":
                count = sum(int(number(term)) for term in child.findtext("beats", "").split("+"))
                if count and (unit := int(number(child.findtext("beat-type")))):
                    measure.metre = (count, unit)
                    measure.starts_movement |= self._final_bar_line == len(self.lengths) - 1
            elif child.tag == "measure-style" and (sign := child.find("measure-repeat")) is not None:
                back = (int(number(sign.text)) or 1) if sign.get("type") == "start" else 0
                staff = _staff(child.get("number")) if child.get("number") else ALL_STAVES
                self.measure_repeats.append((len(self.lengths), staff, back))
            elif child.tag == "transpose":
                semitones, octaves = (
                    float(child.findtext(tag) or 0) for tag in ("chromatic", "octave-change")
                )
                self._transposition = round(semitones + 12 * octaves)
            elif child.tag == "staff-details" and child.findtext("staff-type") in ("ossia", "cue"):
                self.extra_staves.add(_staff(child.get("number")))

    def _add(self, offset: float, staff: int, found: Iterable[Meaning]) -> None:
        index = len(self.lengths)
        self.signs += [Sign(index, offset, staff, meaning) for meaning in found]

    def _direction(self, element: Element, measure: Measure, now: float) -> None:
        found: list[Meaning] = []
        words, staff, shift, hairpin = "", 0, "", False
        for kind in element:
            if (tag := kind.tag) == "staff":
                staff = _staff(kind.text)
            elif tag == "offset":
                shift = kind.text or ""
            elif tag == "sound":
                self._sound(kind, measure, now)
            elif tag == "direction-type":
                for child in kind:
                    if (tag := child.tag) in MARK_TAGS:
                        found += meanings(child)
                        hairpin = tag == "wedge"
                    elif tag == "dynamics":
                        found += [one for sign in child for one in SPELLINGS.get(sign.tag, ())]
                    elif tag == "words":
                        words += child.text or ""
                    elif tag == "metronome":
                        self._add(now, ALL_STAVES, [metronome(child)])
                    elif tag == "symbol":
                        words += SYMBOLS.get((child.text or "").strip(), "")
                    elif tag == "segno" or (tag == "coda" and element.find("sound[@tocoda]") is None):
                        words += SYMBOLS[tag]
                    elif tag == "rehearsal":
                        navigation.mark_words(measure, child.text or "")
        if shift and hairpin and len(found) == 1:  # an offset only moves the ink, but a hairpin is its ink
            self._add(max(now + _signed(shift) / self._divisions, 0.0), staff, found)
        elif found:
            self._add(now, staff, found)
        if words:
            self._words(words, measure, now, staff)

    def _words(self, words: str, measure: Measure, now: float, staff: int) -> None:
        if words.strip(SEGNO + CODA):
            self._add(now, staff, [Meaning("words", text=words)])
        navigation.mark_words(measure, words, at_start=not now)
        if not now and len(self.lengths) - 1 in (self._final_bar_line, self._final_repeat):
            measure.starts_movement |= navigation.names_movement(words)

    def _sound(self, element: Element, measure: Measure, now: float) -> None:
        for swing in element:
            if swing.tag == "swing":
                self._add(
                    now, ALL_STAVES, meanings(swing[0] if swing.find("straight") is not None else swing)
                )
        for name, value in element.items():
            if name == "tempo":
                self._add(
                    now, ALL_STAVES, [Meaning("playback_tempo", value=number(str(value).replace(",", ".")))]
                )
            elif found := SPELLINGS.get(f"{name!s}={value!s}"):
                self._add(now, ALL_STAVES, found)
            elif name == "dacapo" and value == "yes":
                measure.jump = "capo"
            elif name == "dalsegno":
                measure.jump, measure.jump_name = "segno", str(value)
            elif name == "segno":
                measure.segno, measure.segno_name = True, str(value)
            elif name in ("coda", "fine"):
                setattr(measure, str(name), True)
            elif name == "tocoda":
                measure.to_coda = True
            elif name == "forward-repeat":
                measure.opens_repeat = True

    def _barline(self, element: Element, now: float) -> None:
        """A sign on a bar line may be written with the measure on either side of it."""
        index, side = len(self.lengths), element.get("location", "right" if now else "")
        ends = index - (side == "left" and not now and index > 0)
        before, after = self._measures[ends], self._measures[index + (side == "right" and now > 0)]
        for child in element:
            if child.tag == "repeat" and child.get("direction") == "backward":
                before.times = max(int(number(child.get("times"))), 2)
                before.repeats_after_jump = child.get("after-jump") == "yes"
                self._final_bar_line, self._final_repeat = -2, ends
            elif child.tag == "repeat":
                after.opens_repeat = True
            elif child.tag == "bar-style" and child.text == "light-heavy":
                self._final_bar_line = ends
            elif child.tag == "ending" and child.get("type") == "start":
                after.endings = navigation.ending(child.get("number", ""), child.text or "")
            elif child.tag == "ending":
                before.closes_ending = True
            elif child.tag in ("segno", "coda"):
                setattr(after, child.tag, True)


@lru_cache(maxsize=64)
def _staff(text: str | None) -> int:
    """From 0. Files count from 1."""
    return min(max(int(number(text)), 1), MOST_STAVES) - 1


def _signed(text: str) -> float:
    return -number(text) if "-" in text else number(text)
