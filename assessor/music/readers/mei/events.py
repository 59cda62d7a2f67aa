"""What one note, chord or rest says of itself. A score has few different ones, so each is understood once."""

from functools import lru_cache
from typing import Any, NamedTuple, cast

from assessor.music.marks.kinds import Meaning, spellings
from assessor.music.notes import Ornament
from assessor.music.readers.builder import GRACE, HIDDEN, TIE_START, TIE_STOP
from assessor.music.readers.mei.edition import ID, number
from assessor.music.readers.mei.staves import ALTERS, STEPS
from assessor.music.readers.xml_loading import Element

SPELLINGS = spellings("mei")
NOT_GIVEN = 99
MOST_IN_TUPLET = 999
VALUES = {"maxima": 32.0, "long": 16.0, "breve": 8.0} | {str(2**power): 4 / 2**power for power in range(12)}

_TIES = {"i": TIE_START, "m": TIE_START | TIE_STOP, "t": TIE_STOP}
# The letters of `ornam`, which MEI takes from Humdrum.
_ORNAMENTS = {"t": Ornament.TRILL, "m": Ornament.MORDENT, "w": Ornament.MORDENT, "s": Ornament.TURN}


class Written(NamedTuple):
    duration: str | None
    dots: int
    ticks: float  # below 0 if not given
    tuplet: tuple[int, int] | None  # where the event itself gives one
    flags: int
    signs: tuple[Meaning, ...]
    staff: str | None  # where it has crossed to
    step: int | None  # a drum's note has only a place on the staff
    octave: int | None
    accidentals: tuple[int, int, int]  # printed and sounding, and the sounding octave; or NOT_GIVEN


def described(element: Element) -> tuple[str | None, Written]:
    """An event's id, and all else about it."""
    given = cast(list[Any], element.items())
    name = given.pop(0)[1] if given and given[0][0] == ID else element.get(ID)
    if len(element):
        for child in element.iterchildren("accid", "artic", "dot"):
            given += [pair for pair in child.items() if pair[0][:3] in ("acc", "art")] or [(child.tag, "")]
    return name, _written(tuple(given))


def ratio(count: str | None, time: str | None) -> tuple[int, int] | None:
    """A tuplet that gives only its number is in the time of the usual one."""
    if (own := min(int(number(count)), MOST_IN_TUPLET)) < 1:
        return None
    usual = 3 if own in (2, 4) else 1 << max(own - 1, 1).bit_length() - 1
    return own, min(max(int(number(time)), 0), MOST_IN_TUPLET) or usual


@lru_cache(maxsize=1 << 13)
def _written(pairs: tuple[tuple[str, str], ...]) -> Written:
    get = dict(pairs).get
    signs = [
        one
        for name, value in pairs
        if name == "artic"
        for word in value.split()
        for one in SPELLINGS.get(word, ())
    ]
    signs += SPELLINGS["fermata"] if get("fermata") else ()
    for slur in get("slur", "").split():
        if slur[0] in "it":
            signs.append(Meaning("slur", stops=slur[0] == "t", number=int(number(slur[1:]))))
    flags = GRACE * bool(get("grace")) | HIDDEN * (get("visible") == "false")
    flags |= Ornament.TREMOLO.value * ("slash" in get("stem.mod", ""))
    for tie in get("tie", "").split():
        flags |= _TIES.get(tie, 0)
    for letter in get("ornam", "").lower():
        flags |= int(_ORNAMENTS.get(letter, 0))
    octave = get("oct") or get("oct.ges")
    return Written(
        get("dur"),
        min(max(int(number(get("dots"))), 0) or (pairs.count(("dot", "")) if get("dot") == "" else 0), 9),
        number(get("dur.ppq"), -1),
        ratio(get("num"), get("numbase")) or ((3, 2) if get("tuplet") else None),
        flags,
        tuple(signs),
        get("staff"),
        STEPS.get((get("pname") or get("pname.ges", "")).lower()),
        octave_number(octave) if octave else None,
        (
            ALTERS.get(get("accid", ""), NOT_GIVEN),
            ALTERS.get(get("accid.ges", ""), NOT_GIVEN),
            octave_number(get("oct.ges", "")) if get("oct.ges") else NOT_GIVEN,
        ),
    )


def octave_number(text: str) -> int:
    return int(min(max(number(text, 4), -9), 20))
