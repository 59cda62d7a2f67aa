"""MEI. music21 reads the notes; tempo marks, endings and jumps, which it drops, are taken from the XML."""

import re

import numpy as np
from lxml import etree

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.readers import navigation
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.readers.via_music21 import convert
from assessor.music.readers.xml_loading import Element, as_bytes_of_ascii, parsed
from assessor.music.score import Document

_MEI = "{http://www.music-encoding.org/ns/mei}"
_COUNTS = ("dots", "num", "numbase", "meter.unit")


def read_mei(data: bytes) -> ScoreBuilder:
    limits.check_size(len(data), "MEI")
    # libxml2 refuses an xml:id that is repeated or starts with a digit, as many in real files do.
    root = parsed(as_bytes_of_ascii(data).replace(b"xml:id=", b"unchecked-id="))
    music = root.find(f"{_MEI}music")
    if music is None:
        raise Unreadable("has no notes")
    # music21 parses the text again, so it gets the bare element: no DOCTYPE and no entity is left in it.
    etree.strip_elements(root, etree.Entity, with_tail=False)
    if any(len(element.get(name, "")) > 3 for element in music.iter(f"{_MEI}*") for name in _COUNTS):
        raise Unreadable("is damaged: it has a count of dots, beats or bars that no music has")
    endings = list(music.iter(f"{_MEI}ending"))
    for ending in endings:
        ending.tag = f"{_MEI}section"
    left_out = _drop_other_players(music)
    score = convert(etree.tostring(root, encoding="unicode").replace("unchecked-id=", "xml:id="), "MEI")
    if left_out:
        score.assume("parts_left_out", "Only the piano's staves, which are joined by a brace, were read.")
    score.title = _text(root.find(f"{_MEI}meiHead//{_MEI}title"))
    score.composer = _text(root.find(f"{_MEI}meiHead//{_MEI}composer"))
    score.document = Document("mei", data)
    score.headings = [score.title]
    measures = dict(zip(music.iter(f"{_MEI}measure"), score.measures, strict=False))
    for ending in endings:
        if inside := [measures[element] for element in ending.iter(f"{_MEI}measure") if element in measures]:
            inside[0].endings = frozenset(map(int, re.findall(r"[0-9]{1,3}", ending.get("n", ""))))
            inside[-1].closes_ending = True
    if (definition := music.find(f".//{_MEI}scoreDef")) is not None:
        _add_tempo(score, definition, 0, "")
    ends = np.zeros(len(score.measures))
    notes = score.notes
    np.maximum.at(ends, notes["measure"], notes["offset_beats"] + notes["duration_beats"])
    for element, measure in measures.items():
        if element.get("metcon") == "false" or element.get("n") == "0":  # music21 pads a short bar
            measure.length_beats = float(ends[measure.printed]) or measure.length_beats
        measure.opens_repeat |= element.get("left") == "rptstart"
        for sign in element.iter(f"{_MEI}tempo"):
            _add_tempo(score, sign, measure.printed, _text(sign))
        for sign in element.iter(f"{_MEI}dir", f"{_MEI}repeatMark"):
            navigation.mark_words(measure, _text(sign) or sign.get("func", ""))
            measure.segno |= sign.get("func") == "segno"
    return score


def _drop_other_players(music: Element) -> bool:
    """Remove the staves outside the first brace, and say whether there were any."""
    for group in music.iter(f"{_MEI}staffGrp"):
        if group.get("symbol") == "brace" or group.find(f"{_MEI}grpSym[@symbol='brace']") is not None:
            piano = {staff.get("n") for staff in group.iter(f"{_MEI}staffDef")}
            staves = music.iter(f"{_MEI}staffDef", f"{_MEI}staff")
            others = [staff for staff in staves if piano and staff.get("n") not in piano]
            for staff in others:
                staff.tag = "left-out"
            etree.strip_elements(music, "left-out")
            return bool(others)
    return False


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(map(str, element.itertext())).split())


def _add_tempo(score: ScoreBuilder, element: Element, measure: int, words: str) -> None:
    def number(name: str) -> float:
        found = re.match(r"[0-9]{1,4}(\.[0-9]+)?", element.get(name, ""))
        return float(found[0]) if found else 0.0

    marked = number("mm") * 4 / (number("mm.unit") or 4) * (2 - 0.5 ** number("mm.dots"))
    if words:
        score.mark("words", measure, 0.0, text=words)
    if bpm := marked or number("midi.bpm"):
        score.mark("metronome" if marked else "playback_tempo", measure, 0.0, value=bpm)
