"""A score's document made ready for verovio, in a way that lets each drawn bar be traced to `Bar.printed`."""

import re
from collections import defaultdict
from importlib.util import find_spec
from typing import NamedTuple

from lxml import etree

from assessor.music.readers.xml_loading import Element, finished_elements, unzipped
from assessor.music.score import Document

_MEI = "{http://www.music-encoding.org/ns/mei}"
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"


class Notation(NamedTuple):
    """In XML each measure has the id `printed-N`. Humdrum has no ids, so its bars are known by their lines."""

    format: str  # as verovio names it
    text: str
    bar_count: int
    bar_lines: list[int]  # the line on which each bar's first note or rest stands, from 1


def can_engrave() -> bool:
    return find_spec("verovio") is not None


def notation(document: Document) -> Notation:
    """Raises Unreadable as the readers do."""
    if document.format == "kern":
        return _kern(document.data)
    data = unzipped(document.data) if document.data.startswith(b"PK") else document.data
    *_, root = finished_elements(data, ("score-partwise", "score-timewise", f"{_MEI}mei"))
    etree.strip_elements(root, etree.Entity, with_tail=False)
    return _mei(root) if root.tag == f"{_MEI}mei" else _musicxml(root)


def _musicxml(root: Element) -> Notation:
    if root.tag == "score-timewise":
        _to_partwise(root)
    # Verovio would draw a long rest as one bar, and the page has its own title and its own line breaks.
    etree.strip_elements(root, "multiple-rest", "credit", "print", "image", "part-abbreviation")
    parts = [part.findall("measure") for part in root.findall("part")]
    for measures in parts:
        for printed, measure in enumerate(measures):
            measure.set("id", f"printed-{printed}")
    if len(parts) == 1:
        etree.strip_elements(root, "part-name", "part-name-display", "part-abbreviation-display")
    return Notation("musicxml", etree.tostring(root, encoding="unicode"), max(map(len, parts), default=0), [])


def _to_partwise(root: Element) -> None:
    parts: dict[str, list[Element]] = defaultdict(list)
    for measure in root.findall("measure"):
        root.remove(measure)
        for content in measure.findall("part"):
            parts[content.get("id", "")].append(content)
            content.tag = "measure"
            content.attrib.update(measure.items())
    for name, measures in parts.items():
        etree.SubElement(root, "part", id=name).extend(measures)
    root.tag = "score-partwise"


def _mei(root: Element) -> Notation:
    measures = root.findall(f"{_MEI}music//{_MEI}measure")
    for printed, measure in enumerate(measures):
        measure.set(XML_ID, f"printed-{printed}")
    etree.strip_elements(root, f"{_MEI}expansion", f"{_MEI}facsimile", f"{_MEI}graphic", f"{_MEI}fig")
    return Notation("mei", etree.tostring(root, encoding="unicode"), len(measures), [])


def _kern(data: bytes) -> Notation:
    """Comments on the whole file are dropped, since some are commands that cut, reorder or restyle bars."""
    lines = [
        re.sub("\t+", "\t", line.strip())
        for line in data.decode("utf-8-sig", errors="replace").splitlines()
        if line.strip() and (not line.startswith("!!") or line.startswith(("!!!RDF", "!!!OMD", "!!LO:TX")))
    ]
    bar_lines, begun = [], False
    for number, line in enumerate(lines, 1):
        if line.startswith("="):
            begun = False
        elif not begun and not line.startswith(("!", "*")) and line.strip(".\t"):
            bar_lines.append(number)
            begun = True
    return Notation("humdrum", "\n".join(lines) + "\n", len(bar_lines), bar_lines)
