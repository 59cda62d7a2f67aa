"""Note values by their British or American names, as the user chooses."""

import os
import re
from functools import lru_cache

NOTE_NAMES_VARIABLE = "ASSESS_NOTE_NAMES"  # in the environment: "american" for quarter notes, else crotchets

# By length in quarter notes: the British name and the American.
_VALUES = {
    8.0: ("breve", "double whole note"),
    4.0: ("semibreve", "whole note"),
    2.0: ("minim", "half note"),
    1.0: ("crotchet", "quarter note"),
    0.5: ("quaver", "eighth note"),
    0.25: ("semiquaver", "sixteenth note"),
    0.125: ("demisemiquaver", "thirty-second note"),
    0.0625: ("hemidemisemiquaver", "sixty-fourth note"),
}
_FORMS = {1.0: "", 1.5: "dotted ", 1.75: "double-dotted ", 2 / 3: "triplet "}
_PAIRS = {name: names for names in _VALUES.values() for name in names}
_NAME = rf"(?i)\b(an? )?({'|'.join(_PAIRS)})(?=s?\b)"


def is_american() -> bool:
    return os.environ.get(NOTE_NAMES_VARIABLE, "").strip().lower() == "american"


def in_note_names(text: str) -> str:
    """Our own words, written with either kind of name, in the user's.

    Call it when the words are shown, not before they are cached, and keep titles and file names out of it.
    """

    def renamed(found: re.Match[str]) -> str:
        name = _PAIRS[found[2].lower()][is_american()]
        if found[1]:
            name = f"{'an' if name.startswith('e') else 'a'} {name}"
        return name.capitalize() if found[0][0].isupper() else name

    return re.sub(_NAME, renamed, text, flags=re.ASCII)


def value_name(beats: float) -> str | None:
    """Such as "dotted crotchet", to which "s" makes the plural. None if no single note is that long."""
    names = value_names(beats)
    return names and names[is_american()]


@lru_cache(maxsize=256)
def value_names(beats: float) -> tuple[str, str] | None:
    """The British name and the American."""
    for factor, form in _FORMS.items():
        for length, names in _VALUES.items():
            if abs(beats / (factor * length) - 1) < 0.02:
                return form + names[0], form + names[1]
    return None
