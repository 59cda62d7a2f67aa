"""What printed words say about the way through a piece: jumps, their targets, endings and headings."""

import re

from assessor.music.marks.symbols import CODA, SEGNO
from assessor.music.score import Measure

_GLYPHS = str.maketrans(
    dict.fromkeys("\ue047\ue04a\ue04b", SEGNO)
    | dict.fromkeys("\ue048\ue049⊕", CODA)
    | dict.fromkeys("\ue045𝄉", "D.S.")
    | dict.fromkeys("\ue046𝄊", "D.C.")
)
# The letters that the music fonts of Finale and Sibelius draw as these signs.
_LETTERS = {"%": SEGNO, "$": SEGNO, "§": SEGNO, "Þ": CODA, "ﬁ": CODA, "Ø": CODA}

_JUMP = re.compile(
    r"(?P<segno>\bd\. ?s\b(\.? ?s\b)?|^ds\b|\bd(al|all|\.)\W*?(segno|signo|s\b|𝄋)|\b(vom|ab) zeichen|\bdu signe)"
    r"|\bd\. ?c\b|^dc\b|\bda ?capo\b|\bvon (vorne?|anfang)\b",
    re.IGNORECASE,
)
# An instruction may name its section, as in "Menuetto D.C.". A remark leads up to the jump with one of these.
_LEADS_A_REMARK = re.compile(
    r"\b(on|upon|at|in|for|after|before|during|the|of|no|not|without|until|till|see|if|when|from|with"
    r"|bei|beim|im|nach|vor|dem|der|ohne|kein|au|à|après|avant|le|du|sans|pour"
    r"|al|nel|sul|per|dopo|del|il|senza|en|el|sin)\W*$"
)
_GOES_ON = re.compile(
    r"\W*($|\d|(al+a?|a|ad|sin\w*|fin\w*|senza|con|col|ma|e|ed|poi|dal|del+[ao]?|il|la|segno|coda|with\w*|no|to"
    r"|until|and|then|take|bis|ohne|mit|und|jusqu\w*|sans|avec|puis|et|hasta|y|rep\w*|rip\w*)\b)"
)
_REMARK = re.compile(r"\b(only|tacet|omit|skip|8va|8vb|nur|seulement|soltanto|solo)\b")
_WITH_REPEATS = re.compile(
    r"\b(with|take|con|col+[ae]?|mit|avec)( (all|the|le|la|les))? (r[eéi]p|wiederh|wdh)"
)
_TO_CODA = re.compile(r"^\W*((\w+ ){0,3}to|al|alla|zur|à la|a la) ?(the )?(coda|koda|𝄌)")
_FINE = re.compile(r"\W*(il |\w+ time )?(fine|fin|ende)\W*")
_TRIO = re.compile(
    r"\W*((trio|minore|maggiore|alternativo)( [i\d]+)?|(m[ei]nuet\w*|gavott\w|bourr\w+) (ii|2))\W*"
)
_MOVEMENT = re.compile(r"([IVX]{2,4}|V|X)\.( |$)|(No|Nr|N°)\.? ?\d+\b|(?i:.*\b(movement|satz|mouvement)\b)")
_PASSES = re.compile(r"(\d{1,3})(?:\W{0,2}(?:[-\u2010-\u2015~]|to|bis)\W{0,2}(\d{1,3}))?")
_LONGEST = 200


def mark_words(measure: Measure, words: str, *, at_start: bool = True) -> None:
    """Set the sign, if any, that some printed words stand for. `at_start` is whether they open the measure."""
    printed = " ".join(re.sub("<[^<>]*>", "", words[:_LONGEST]).translate(_GLYPHS).split())
    printed = _LETTERS.get(printed, printed)
    words = printed.lower()
    if jump := _JUMP.search(printed):
        if _is_instruction(printed[: jump.start()].lower(), printed[jump.end() :]):
            to_segno = any(one["segno"] for one in _JUMP.finditer(printed))
            measure.jump = "segno" if to_segno else measure.jump or "capo"
            measure.jump_with_repeats |= bool(_WITH_REPEATS.search(words))
    elif _TO_CODA.match(words) or (words == CODA and not at_start):
        measure.to_coda = True
    elif _FINE.fullmatch(words):
        measure.fine = True
    elif words == CODA or words.strip(f" .{CODA}") == "coda":
        measure.coda = True
    elif words.strip(" .") in (SEGNO, SEGNO * 2, "segno"):
        measure.segno = True
    elif names_trio(words):
        measure.starts_trio = True


def _is_instruction(before: str, after: str) -> bool:
    if len(before.split()) > 5 or _LEADS_A_REMARK.search(before) or _REMARK.search(before + after.lower()):
        return False
    return bool(_GOES_ON.match(after.lower())) or after.lstrip(" .")[:1].isupper()


def names_trio(words: str) -> bool:
    """Whether a heading is that of a middle section, after which the first is played again."""
    return bool(_TRIO.fullmatch(words[:_LONGEST].lower()))


def names_movement(words: str) -> bool:
    """Whether a heading is like "II. Andante" or "No. 4"."""
    return bool(_MOVEMENT.match(words[:_LONGEST].strip()))


def ending(numbers: str, text: str) -> frozenset[int]:
    """The passes of an ending, from its playback numbers and its printed text.

    People retype the text and leave the numbers as they were. Numbers that go higher were set on purpose.
    """
    played, printed = passes(numbers), passes(text)
    return played if max(played, default=0) > max(printed, default=0) else printed


def passes(text: str) -> frozenset[int]:
    """The times through that "1, 2", "1.-3." and the like stand for."""
    spans = _PASSES.findall(text[:_LONGEST])
    return frozenset(turn for low, high in spans for turn in (int(low), *range(int(low), int(high or 0) + 1)))
