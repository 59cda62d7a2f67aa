"""What MuseScore's text, dynamics and lines mean."""

from assessor.music.marks.kinds import Meaning, said_in_words
from assessor.music.marks.symbols import SYMBOLS
from assessor.music.readers.musicxml_signs import SPELLINGS, number
from assessor.music.readers.xml_loading import Element

# Version 2.0 gives these by their places in this list.
_OTTAVAS = {"8va": 12, "8vb": -12, "15ma": 24, "15mb": -24, "22ma": 36, "22mb": -36}
_WORDS_WITH_A_LINE = ("soft_pedal", "ritardando", "accelerando", "crescendo", "diminuendo")


def text_of(element: Element, tag: str = "text") -> str:
    """The words of an element, without their formatting, and with their symbols as characters."""
    text = element.find(tag)
    if text is None or not len(text):
        return "" if text is None else text.text or ""
    if tag != "text" and text.find("text") is not None:  # version 2 wraps the words of a line
        return text_of(text)
    for symbol in text.iter("sym"):
        symbol.text = SYMBOLS.get(symbol.text or "", "")
    for line_break in text.iter("br"):
        line_break.text = "\n"
    return "".join(map(str, text.itertext()))


def is_shown(element: Element) -> bool:
    return element.findtext("visible") != "0"


def annotation(element: Element) -> list[Meaning]:
    """The signs of a dynamic, a tempo or some text. What is hidden only steers playback."""
    found = []
    if element.tag == "Tempo" and element.findtext("type") not in ("aTempo", "tempoPrimo"):
        found.append(Meaning("playback_tempo", value=round(60 * number(element.findtext("tempo")), 2)))
    if (swing := element.find("swing")) is not None:
        found.append(Meaning("swing", stops=not swing.get("unit")))
    if not is_shown(element):
        return found
    words = text_of(element)
    if element.tag == "Dynamic":
        names = [element.findtext("subtype", ""), *words.split()]
        found += next((SPELLINGS[name] for name in names if _is_dynamic(name)), ())
        words = " ".join(word for word in words.split() if not _is_dynamic(word))
    return [*found, Meaning("words", text=words)] if words.strip() else found


def _is_dynamic(name: str) -> bool:
    return name in SPELLINGS and SPELLINGS[name][0].kind in ("dynamic", "sforzando")


def line(element: Element) -> Meaning | None:
    """The mark that a line starts, if any."""
    subtype = element.findtext("subtype", "0")
    if element.tag == "Ottava":  # even a hidden one moves the notes
        shifts = _OTTAVAS | {str(place): shift for place, shift in enumerate(_OTTAVAS.values())}
        return Meaning("ottava", value=shifts.get(subtype, 12))
    if not is_shown(element):
        return None
    if element.tag == "HairPin":
        return Meaning("diminuendo" if subtype in ("1", "3") else "crescendo")
    words = text_of(element, "beginText") or element.findtext("tempoChangeType", "")
    for kind in _WORDS_WITH_A_LINE if words else ():
        if (meaning := said_in_words(words, kind)) and not meaning.stops:
            return meaning
    if element.tag == "Pedal":
        return Meaning("pedal")
    return Meaning("words", text=words) if words.strip() else None
