"""What MEI's definitions say of each staff: its player, key, clef, metre and transposition."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.metre import Metre
from assessor.music.names import signature_alter
from assessor.music.notes import LETTERS
from assessor.music.readers.ensemble import Player
from assessor.music.readers.mei.edition import number, words
from assessor.music.readers.xml_loading import Element
from assessor.music.score import Clef, Key

STEPS = {letter: step for step, letter in enumerate(LETTERS.lower())}
# A quarter tone is played on the key that its sign is drawn from.
ALTERS = {
    "n": 0, "s": 1, "f": -1, "ss": 2, "x": 2, "ff": -2, "xs": 3, "sx": 3, "ts": 3, "tf": -3, "nf": -1, "ns": 1,
    "su": 1, "sd": 1, "fu": -1, "fd": -1, "nu": 0, "nd": 0, "1qf": 0, "1qs": 0, "3qf": -1, "3qs": 1,
}  # fmt: skip
_MOST_DEFINITIONS = 300_000
_CLEF_LINES = {"G": 2, "F": 4, "C": 3}
_OCTAVES = {"8": 1, "15": 2, "22": 3}
_METRE_SIGNS = {"common": (4, 4), "cut": (2, 2)}

Place = tuple[int, float]  # measure, offset


@dataclass
class Staff:
    index: int  # in the order in which they were defined
    alters: list[int]  # the key signature's, for each letter from C
    semitones: int = 0
    usual_duration: str = "4"
    usual_octave: str = "4"
    ticks: float = 0  # in a quarter note
    drum_clef: bool = False
    keys: list[Key] = field(default_factory=list)
    clefs: list[Clef] = field(default_factory=list)

    @property
    def pitched(self) -> bool:
        return bool(self.clefs) or not self.drum_clef


class Staves:
    def __init__(self) -> None:
        self._every = Staff(-1, [0] * len(STEPS))  # what a staff starts with
        self.by_name: dict[str, Staff] = {}
        self.players: list[tuple[Player, list[Staff]]] = []
        self.metre: Metre | None = None
        self.new_metre = False
        self._definitions = 0

    def named(self, name: str) -> Staff:
        if (staff := self.by_name.get(name)) is None:
            staff = replace(self._every, index=len(self.by_name), keys=self._every.keys[-1:], clefs=[])
            self.by_name[name] = staff
            limits.check_parts(len(self.by_name))
        return staff

    def define_score(self, element: Element, place: Place) -> None:
        self.define(element, [self._every, *self.by_name.values()], place)
        for turn, definition in enumerate(element.iter("staffDef"), 1):
            self.define(definition, [self.named(definition.get("n") or str(turn))], place)
        if not self.players:
            for part, definitions in _parts(element):
                staves = [
                    self.by_name[name] for one in definitions if (name := one.get("n", "")) in self.by_name
                ]
                self.players.append((_player(part, definitions), staves))

    def define(self, element: Element, staves: list[Staff], place: Place) -> None:
        """A definition gives a setting as an attribute, such as `clef.line`, or as a child, such as <clef>."""
        self._definitions += len(staves) * (1 + len(element))
        if self._definitions > _MOST_DEFINITIONS:
            raise Unreadable(f"has more than the limit of {_MOST_DEFINITIONS:,} settings of staves")
        given: dict[str, dict[str, str]] = {"clef": {}, "key": {}, "meter": {}}
        for name, value in element.items():
            group, _, setting = str(name).replace("keysig", "key.sig").partition(".")
            given.get(group, {})[setting] = str(value)
        self._set_metre([given["meter"]])
        for staff in staves:
            _set_clef(staff, given["clef"], place)
            _set_key(staff, given["key"], place)
            staff.semitones = round(number(element.get("trans.semi"), staff.semitones))
            staff.usual_duration = element.get("dur.default", staff.usual_duration)
            staff.usual_octave = element.get("oct.default") or element.get(
                "octave.default", staff.usual_octave
            )
            staff.ticks = number(element.get("ppq"), staff.ticks)
            for child in element.iterchildren("clef", "clefGrp", "keySig", "meterSig", "meterSigGrp"):
                self.change(child, staff, place)

    def change(self, sign: Element, staff: Staff, place: Place) -> None:
        """A clef, key or time signature."""
        if sign.tag == "keySig":
            _set_key(staff, _attributes(sign), place)
            if listed := sign.findall("keyAccid"):
                staff.alters = [0] * len(STEPS)
                for one in listed:
                    if (step := STEPS.get(one.get("pname", ""))) is not None:
                        staff.alters[step] = ALTERS.get(one.get("accid", ""), 0)
        elif sign.tag.startswith("clef"):
            _set_clef(staff, _attributes(next(sign.iter("clef"), sign)), place)
        else:
            metres = [_attributes(one) for one in sign.iter("meterSig")]
            self._set_metre(metres if sign.get("func") == "mixed" else metres[:1])

    def _set_metre(self, terms: list[dict[str, str]]) -> None:
        metres = []
        for given in terms:
            count = sum(int(number(term)) for term in given.get("count", "").split("+"))
            unit = int(number(given.get("unit"), self.metre[1] if self.metre else 4))
            if metre := (count, unit) if min(count, unit) > 0 else _METRE_SIGNS.get(given.get("sym", "")):
                metres.append(metre)
        if metres:
            unit = max(unit for _, unit in metres)
            self.metre, self.new_metre = (sum(top * unit // bottom for top, bottom in metres), unit), True


def _attributes(element: Element) -> dict[str, str]:
    return {str(name): str(value) for name, value in element.items()}


def octaves(distance: str | None, place: str | None) -> int:
    """How far above its notes an octave sign or a clef's little 8 says to play."""
    return _OCTAVES.get(distance or "", 0) * (-1 if place == "below" else 1)


def _set_clef(staff: Staff, given: dict[str, str], place: Place) -> None:
    shape = given.get("shape", "")
    staff.drum_clef |= shape == "perc"
    if shape[:1] in _CLEF_LINES:
        shift = octaves(given.get("dis"), given.get("dis.place")) - (shape == "GG")
        staff.clefs.append(
            Clef(*place, 0, shape[0], int(number(given.get("line"), _CLEF_LINES[shape[0]])), shift)
        )


def _set_key(staff: Staff, given: dict[str, str], place: Place) -> None:
    if found := re.fullmatch("([0-9]{1,2})([sf]?)", given.get("sig", "")):
        fifths = int(found[1]) * (-1 if found[2] == "f" else 1)
        staff.alters = [signature_alter(step, fifths) for step in STEPS.values()]
        tonic = given.get("pname", "")[:1].upper() + {"s": "#", "f": "b"}.get(given.get("accid", ""), "")
        if staff.keys and staff.keys[-1][:2] == place:
            staff.keys.pop()
        staff.keys.append(Key(*place, fifths, given.get("mode", "")[:20] or None, tonic or None))


def _parts(group: Element) -> Iterator[tuple[Element, list[Element]]]:
    """What names each player, with that player's staves. A brace, or one name for them all, joins staves."""
    members = list(group.iterchildren("staffGrp", "staffDef"))
    braced = group.get("symbol") == "brace" or group.find("grpSym[@symbol='brace']") is not None
    flat = members and all(member.tag == "staffDef" for member in members)
    if flat and (braced or (_label(group) and not any(map(_label, members)))):
        yield group, members
        return
    for member in members:
        yield from _parts(member) if member.tag == "staffGrp" else [(member, [member])]


def _label(element: Element) -> str:
    return (words(element.find("label")) or element.get("label", "").strip())[:60]


def _player(part: Element, definitions: list[Element]) -> Player:
    instrument = next(part.iter("instrDef"), part)
    program = int(number(instrument.get("midi.instrnum"), -1))
    return Player(
        _label(part) or _label(definitions[0]),
        instrument.get("midi.instrname", "").replace("_", " ")[:60],
        program if 0 <= program < 128 else None,
        len(definitions),
    )
