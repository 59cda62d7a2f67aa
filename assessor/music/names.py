"""What musicians call a note value, a key on the page, and a key signature."""

from assessor.music.notes import LETTERS, MAJOR_SCALE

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
_ACCIDENTALS = {-2: " double flat", -1: " flat", 0: "", 1: " sharp", 2: " double sharp"}
_SHARPS = "FCGDAEB"


def value_name(beats: float, *, american: bool = False) -> str | None:
    """Such as "dotted crotchet", to which "s" makes the plural. None if no single note is that long."""
    for factor, form in _FORMS.items():
        for length, names in _VALUES.items():
            if abs(beats / (factor * length) - 1) < 0.02:
                return form + names[american]
    return None


def note_name(step: int, alter: int, *, natural: bool = False) -> str:
    """Such as "F sharp". `step` is the letter, from 0 for C. With `natural`, a plain letter says so."""
    return LETTERS[step] + (_ACCIDENTALS.get(alter, "") or " natural" * natural)


def signature_alter(step: int, fifths: int) -> int:
    """The semitones that a key signature adds to a letter."""
    return (fifths - _SHARPS.index(LETTERS[step]) + 6) // 7


def spelt(pitch: int, fifths: int = 0, *, near_step: int | None = None) -> tuple[int, int]:
    """The letter and accidental by which a key would be written under a key signature.

    `near_step` is the letter of the note that it was struck for, which it keeps if it is the same note with
    its accidental dropped, or with one added that the key signature does not explain.
    """

    def alter(step: int) -> int:
        return (pitch - MAJOR_SCALE[step] + 6) % 12 - 6

    def remoteness(step: int) -> tuple[bool, bool, float]:
        """In the key first, then a white key, then the nearest to the key on the circle of fifths."""
        place = _SHARPS.index(LETTERS[step]) + 7 * alter(step)
        plain = alter(step) in (0, signature_alter(step, fifths))
        return not plain, step != near_step or abs(alter(step)) > 1, abs(place - fifths - 3.4)

    step = min(range(len(LETTERS)), key=remoteness)
    return step, alter(step)
