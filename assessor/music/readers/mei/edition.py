"""An MEI document as one plain text of the music: a reading is chosen, and copies are written out."""

import re
from copy import deepcopy
from functools import lru_cache
from typing import cast

from lxml import etree

from assessor.music.limits import Unreadable
from assessor.music.marks.symbols import SYMBOLS
from assessor.music.readers.xml_loading import Element, parsed

ID = "xml_id"  # libxml2 refuses an xml:id that is repeated or starts with a digit, as many in real files do

# Of each element's alternatives, the one to play: the first with one of these tags, or else the first.
_CHOICES = {
    "app": ("lem",),
    "choice": ("corr", "reg", "expan"),
    "subst": ("add",),
    "ossia": ("measure", "staff", "layer"),
}
_WRAPPERS = (
    *_CHOICES,
    *("lem", "rdg", "rdgGrp", "corr", "sic", "reg", "orig", "expan", "abbr", "add", "supplied", "unclear"),
    *("restore", "damage"),
)
_NAMESPACE = "http://www.music-encoding.org/ns/mei"
_MOST_COPIED = 300_000  # elements
_SHARED = ("note", "chord", "beam", "tuplet", "rest", "layer")  # may be `sameas` another, and hold nothing


def document(data: bytes) -> Element:
    """The root, with no namespace in any tag."""
    data = data.replace(b"xml:id=", b"xml_id=")
    root = parsed(data.replace(f'xmlns="{_NAMESPACE}"'.encode(), b"", 1))
    if "}" in root.tag or next(root.iter(f"{{{_NAMESPACE}}}*"), None) is not None:
        for element in root.iter(etree.Element):
            element.tag = element.tag.rpartition("}")[2]
    if root.getroottree().docinfo.doctype:  # type: ignore[attr-defined]
        etree.strip_elements(root, etree.Entity, with_tail=False)
    return root


def words(element: Element | None) -> str:
    if element is None:
        return ""
    for line_break in element.iter("lb") if len(element) else ():
        line_break.text = " "
    for symbol in element.iter("symbol") if len(element) else ():
        symbol.text = SYMBOLS.get(symbol.get("glyph.name") or symbol.get("glyphname", ""))
    return " ".join("".join(map(str, element.itertext()))[:400].split())


@lru_cache(maxsize=1 << 10)
def number(text: str | None, otherwise: float = 0) -> float:
    found = re.match(r"\s*[-+]?([0-9]{1,9}(\.[0-9]*)?|\.[0-9]+)", text) if text else None
    return float(found[0]) if found else otherwise


def references(text: str | None) -> list[str]:
    return text.replace("#", "").split() if text else []


def choose_readings(body: Element) -> None:
    marked = list(body.iter("del", *_WRAPPERS))
    for element in marked:
        if (wanted := _CHOICES.get(element.tag)) and len(element):
            # Before version 5, an ossia's alternative is told by having no number.
            liked = [child for child in element if child.tag in wanted]
            chosen = next((child for child in liked if child.get("n")), (liked or element)[0])
            for child in element:
                if child is not chosen:
                    child.tag = "del"
        elif element.tag == "restore":
            for child in element.iterchildren("del"):
                child.tag = "add"
    if marked:
        etree.strip_elements(body, "del", with_tail=False)
        etree.strip_tags(body, *_WRAPPERS)


def write_out_copies(body: Element) -> None:
    """An element that is a `copyof` another gets its content, and any attributes that it lacks."""
    by_id: dict[str | None, Element] = {}
    copied = 0
    for turn, element in enumerate(cast(list[Element], body.xpath("descendant::*[@copyof or @sameas]"))):
        bare = element.tag in _SHARED and not len(element) and not element.get("pname")
        pointer = element.get("copyof") or (element.get("sameas") if bare else None)
        if not (names := references(pointer)):
            continue
        by_id = by_id or {one.get(ID): one for one in body.iter(etree.Element)}
        source = by_id.get(names[0])
        if source is None or source is element or source.tag != element.tag:
            continue
        for name, value in source.items():
            if element.get(name) is None and name not in (ID, "copyof", "sameas"):
                element.set(name, value)
        if not len(element):
            copy = deepcopy(source)
            inside = list(copy.iterdescendants(etree.Element))
            if (copied := copied + len(inside)) > _MOST_COPIED:
                raise Unreadable(f"has more than the limit of {_MOST_COPIED:,} copied elements")
            _rename(inside, turn)
            element.text = element.text or source.text
            element.extend(copy)


def _rename(elements: list[Element], turn: int) -> None:
    """A copy's slurs and ties lead to its own notes."""
    own = {name: f"{turn}-{place}" for place, element in enumerate(elements) if (name := element.get(ID))}
    for element in elements:
        for name in (ID, "startid", "endid", "plist"):
            if value := element.get(name):
                element.set(name, " ".join(own.get(one, one) for one in references(value)))
