"""Values as musicians write them: `C6`, `octave`, `semiquaver`, `6/8`, `E flat major`."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from itertools import product

from assessor.music.marks.kinds import VELOCITIES
from assessor.music.note_values import value_name, value_names
from assessor.music.notes import LETTERS, MAJOR_SCALE, pitch_name
from assessor.scoring.notation import Notation

_SIGNS = str.maketrans({"\N{MUSIC FLAT SIGN}": "b", "\N{MUSIC SHARP SIGN}": "#", "_": " ", "-": " "})
_SHORT = {"flat": "b", "sharp": "#", "maj": "major", "min": "minor", "note": "", "rest": ""}
_ORDINALS = {
    "second": "2nd", "third": "3rd", "fourth": "4th", "fifth": "5th", "sixth": "6th", "seventh": "7th",
    "eighth": "8th", "ninth": "9th", "tenth": "10th", "eleventh": "11th", "twelfth": "12th", "sixteenth": "16th",
}  # fmt: skip


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The same for `E flat major` and `Eb maj`, or for `sixteenth notes` and `16th`."""
    words = (
        word.removesuffix("s") or word
        for word in re.findall(r"[^\W\d]+|\d+\w*|\S", text.translate(_SIGNS).casefold())
    )
    return "".join(_SHORT.get(word, _ORDINALS.get(word, word)) for word in words)


_ordered = partial(Notation, fold=fold, least=0)


def _set_of(members: Iterable[str], expected: str, also: Mapping[str, str] = {}) -> Notation:
    """`also` has other words for a member, or for several with commas between them."""
    bits = {member: 1 << at for at, member in enumerate(members)}
    groups = {word: sum(bits[member] for member in group.split(", ")) for word, group in also.items()}
    return Notation(bits | groups, expected, is_set=True, fold=fold)


PITCH = _ordered(
    {pitch_name(key): key for key in range(12, 128)}
    | {
        f"{letter}{sign}{octave}": 12 * (octave + 1) + semitones + alter
        for octave, (letter, semitones), (sign, alter) in product(
            range(9), zip(LETTERS, MAJOR_SCALE, strict=True), (("#", 1), ("b", -1))
        )
    }
    | {"middle C": 60},
    "a note such as C6, where middle C is C4",
    least=21,
    most=108,
    is_spoken=True,
)

# An interval with no quality is major or perfect, so that `above: sixth` allows both sixths.
_INTERVALS = dict(
    zip(
        (
            "second",
            "third",
            "fourth",
            "fifth",
            "sixth",
            "seventh",
            "octave",
            "ninth",
            "tenth",
            "eleventh",
            "twelfth",
        ),
        (*MAJOR_SCALE[1:], *(12 + step for step in MAJOR_SCALE[:5])),
        strict=True,
    )
)
_PERFECT = {name: size for name, size in _INTERVALS.items() if size % 12 in (0, 5, 7)}
INTERVAL = _ordered(
    {"unison": 0, "semitone": 1, "tone": 2, "tritone": 6}
    | _INTERVALS
    | {f"perfect {name}": size for name, size in _PERFECT.items()}
    | {
        f"{quality} {name}": size - less
        for name, size in _INTERVALS.items()
        for quality, less in (("major", 0), ("minor", 1))
        if name not in _PERFECT
    }
    | {f"{count} octaves": 12 * count for count in range(1, 8)}
    | {f"{count} octaves": 12 * at for at, count in enumerate(("one", "two", "three", "four", "five"), 1)},
    "semitones, or an interval such as octave or minor tenth",
)

SHAPES = tuple(2.0**power for power in range(3, -5, -1))  # in quarter notes, from the breve down
WRITTEN_BEATS = tuple(shape * dots for shape in SHAPES for dots in (1, 1.5, 1.75))
_NAMES = {
    round(beats, 7): names
    for beats in (*WRITTEN_BEATS, *(2 / 3 * shape for shape in SHAPES))
    if (names := value_names(beats))
}
_LENGTHS = {name: beats for beats, names in _NAMES.items() for name in names}
_LENGTHS |= {"32nd note": SHAPES[-2], "64th note": SHAPES[-1]}


def _in_own_words(name: str) -> str:
    return value_name(_LENGTHS[name]) or name


LENGTH = _ordered(
    _LENGTHS, "quarter notes, or a note value such as semiquaver", is_spoken=True, respell=_in_own_words
)
NOTE_VALUES = Notation(
    {name: 1 << WRITTEN_BEATS.index(beats) for name, beats in _LENGTHS.items() if beats in WRITTEN_BEATS},
    "a note value such as dotted crotchet",
    is_set=True,
    fold=fold,
    respell=_in_own_words,
)

_COUNTS = {1: (1, 2, 3, 4), 2: (1, 2, 3, 4, 5, 6, 9), 4: (*range(1, 10), 12), 8: (*range(1, 14), 15)}
_COUNTS[16] = (2, 3, 4, 5, 6, 7, 9, 12, 18, 24)
METRES = _set_of(
    (*(f"{count}/{unit}" for unit, counts in _COUNTS.items() for count in counts), "other"),
    "a time signature such as 6/8",
    {"common time": "4/4", "cut time": "2/2", "alla breve": "2/2"},
)

MOST_FIFTHS = 7
TONICS = tuple(letter + sign for sign in ("b", "", "#") for letter in "FCGDAEB")  # round the circle of fifths
_MAJORS = [f"{tonic} major" for tonic in TONICS[1:16]]
_MINORS = [f"{tonic} minor" for tonic in TONICS[4:19]]
KEYS = _set_of(
    (*_MAJORS, *_MINORS),
    "a key such as E flat major or F# minor",
    {key.replace("b ", " flat ").replace("# ", " sharp "): key for key in (*_MAJORS, *_MINORS)}
    | {"major": ", ".join(_MAJORS), "minor": ", ".join(_MINORS)},
)
DEGREES = _set_of(
    (f"{sign} {degree}" for sign in ("flat", "sharp") for degree in range(1, 8)), "a degree such as sharp 4"
)
DYNAMICS = _set_of(VELOCITIES, "a dynamic such as mf", {"piano": "p", "forte": "f"})
TEMPO_WORDS = _set_of(
    (
        "grave", "largo", "larghetto", "lento", "adagio", "andante", "andantino", "moderato", "allegretto",
        "allegro", "vivace", "presto", "prestissimo", "other",
    ),
    "a tempo such as allegretto",
)  # fmt: skip
MARKS = _set_of(
    (
        "staccato", "staccatissimo", "tenuto", "accent", "marcato", "fermata", "breath", "slur", "phrase",
        "legato", "non legato", "sforzando", "crescendo", "diminuendo", "pedal", "soft pedal", "ottava", "swing",
        "ritardando", "accelerando", "a tempo", "trill", "mordent", "turn", "tremolo", "spread chord",
        "grace note", "repeat", "da capo", "dal segno",
    ),
    "a mark such as staccato, hairpin or fermata",
    {
        "hairpin": "crescendo, diminuendo", "ornament": "trill, mordent, turn, grace note", "pause": "fermata",
        "8va": "ottava", "rit": "ritardando", "rit.": "ritardando", "rall.": "ritardando", "accel.": "accelerando",
        "una corda": "soft pedal", "sustaining pedal": "pedal", "arpeggio": "spread chord", "sfz": "sforzando",
        "phrase mark": "phrase", "decrescendo": "diminuendo", "acciaccatura": "grace note",
    },
)  # fmt: skip

_NONE = {"none": 0}
YES_OR_NO = _ordered({"no": 0, "yes": 1}, "yes or no", most=1, whole=True, is_spoken=True)
AMOUNT = _ordered(_NONE)
COUNT = _ordered(_NONE, whole=True)
PERCENTAGE = _ordered(_NONE, "a percentage", most=100)
SIGNATURE = _ordered(_NONE, "a number of sharps or flats", most=MOST_FIFTHS, whole=True)
