"""Every kind of mark, with the ways that files write it. A new mark is one more entry in KINDS."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

ALL_STAVES = -1
NO_NOTE = -1
PEDAL_DOWN = 127

VELOCITIES = {
    "pppp": 10, "ppp": 16, "pp": 33, "p": 49, "mp": 64, "mf": 80, "f": 96, "ff": 112, "fff": 126, "ffff": 127,
    "fp": 49, "sfp": 49,
}  # fmt: skip


class Kind(NamedTuple):
    """A format lists its spellings with spaces between. Those after " ... " end the mark.

    MusicXML's are `tag`, `tag:type` or `tag:type:size`, or `attribute=value` on a <sound>. Kern's are a
    note's signifier, an `*interpretation`, or `dynam:token`. ABC's are decorations. MEI's are an
    `artic`, a dynamic's text, `tag` or `tag:form`. Words are patterns for lower-case text.
    """

    scope: Literal["note", "voice", "staff", "piece"]  # which notes it governs
    musicxml: str = ""
    kern: str = ""
    words: str = ""
    until: tuple[str, ...] = ()  # where no end is printed, it lasts up to the next of these
    values: Mapping[str, float] = {}  # by spelling
    abc: str = ""
    mei: str = ""


_LOUDNESS = ("dynamic", "crescendo", "diminuendo")
_SUDDEN = "sf sfz sffz sfpp sfzp fz rf rfz"
_STEADY = ("tempo", "a_tempo", "metronome")
_PACE = (*_STEADY, "ritardando", "accelerando")
_TOUCH = ("legato", "sempre_staccato", "non_legato", "simile", "tempo")
_DYNAMICS = VELOCITIES | {f"dynam:{name}": velocity for name, velocity in VELOCITIES.items()}
_OCTAVES = {
    "octave-shift:down": 12, "octave-shift:up": -12, "octave-shift:down:15": 24, "octave-shift:up:15": -24,
    "*8va": 12, "*8ba": -12, "*15ma": 24, "*15ba": -24, "8va(": 12, "8vb(": -12, "15ma(": 24, "15mb(": -24,
}  # fmt: skip

KINDS = {
    "staccato": Kind(
        "note", "staccato detached-legato", "'", abc="staccato", mei="stacc ten-stacc marc-stacc dot"
    ),
    "staccatissimo": Kind("note", "staccatissimo spiccato", "`", abc="wedge", mei="stacciss spicc stroke"),
    "tenuto": Kind("note", "tenuto detached-legato", "~", abc="tenuto", mei="ten ten-stacc"),
    "accent": Kind("note", "accent", "^", abc="> accent emphasis", mei="acc"),
    "marcato": Kind("note", "strong-accent", "^^", abc="^ marcato", mei="marc marc-stacc"),
    "fermata": Kind("note", "fermata", ";", abc="fermata invertedfermata", mei="fermata"),
    "breath": Kind("note", "breath-mark caesura", ",", abc="breath", mei="breath caesura"),
    "slur": Kind("voice", "slur:start ... slur:stop", "( ... )", abc="( ... )", mei="slur"),
    "phrase": Kind("voice", kern="{ ... }", mei="phrase"),
    # Words for the touch. Each gives way to the next on its staff, and to signs that say otherwise.
    "legato": Kind(
        "staff",
        words=r"(?<!non\s)(?<!poco\s)(?<!quasi\s)\b(legat(o|is)|ligato|gebunden|lié\b)",
        until=(*_TOUCH, "staccato", "staccatissimo"),
    ),
    "sempre_staccato": Kind(
        "staff",
        words=r"(?<!non\s)(?<!poco\s)(?<!quasi\s)(?<!mezzo\s)\b(stacc(\b|at[oi])|gesto(ss|ß)en)",
        until=(*_TOUCH, "slur"),
    ),
    "non_legato": Kind("staff", words=r"non\s(legato|stacc) \bportato \bdétaché \bdetached", until=_TOUCH),
    "simile": Kind("staff", words=r"^\W*((sempre|e)\s)?sim(ile)?\W*(sempre\W*)?$", until=_TOUCH),
    # The value is the MIDI velocity at which it is rendered.
    "dynamic": Kind(
        "piece",
        " ".join(VELOCITIES),
        " ".join(f"dynam:{name}" for name in VELOCITIES),
        until=("dynamic",),
        values=_DYNAMICS,
        abc=" ".join(VELOCITIES),
        mei=" ".join(VELOCITIES),
    ),
    "sforzando": Kind(
        "piece", _SUDDEN, "z dynam:z dynam:sf dynam:sfz dynam:fz dynam:rf dynam:rfz", abc=_SUDDEN, mei=_SUDDEN
    ),
    "crescendo": Kind(
        "piece",
        "wedge:crescendo ... wedge:stop",
        "dynam:< ... dynam:[",
        r"\bcresc?",
        _LOUDNESS,
        abc="<( crescendo( ... <) crescendo)",
        mei="hairpin:cres",
    ),
    "diminuendo": Kind(
        "piece",
        "wedge:diminuendo ... wedge:stop",
        "dynam:> ... dynam:]",
        r"\bdim(in|\b) \bdecresc? \bcalando",
        _LOUDNESS,
        abc=">( diminuendo( ... >) diminuendo)",
        mei="hairpin:dim",
    ),
    "pedal": Kind(
        "piece",
        "pedal:start pedal:resume pedal:change ... pedal:stop pedal:change",
        "*ped ... *Xped",
        until=("pedal",),
        abc="ped ped( ... ped-up ped)",
        mei="sustain:down sustain:half sustain:bounce ... sustain:up sustain:bounce",
    ),
    "soft_pedal": Kind(
        "piece",
        "soft-pedal=yes ... soft-pedal=no",
        words=r"\buna\W+corda \bu\.\s?c\b \bmit\W+verschiebung"
        r" ... \b(tre|tutte(\W+le)?)\W+corde \bt\.\s?c\b \bohne\W+verschiebung",
        until=("soft_pedal",),
        mei="soft:down soft:half ... soft:up",
    ),
    # The value is how many semitones above the printed notes it sounds.
    "ottava": Kind(
        "staff",
        "octave-shift:down octave-shift:up octave-shift:down:15 octave-shift:up:15 ... octave-shift:stop",
        "*8va *8ba *15ma *15ba ... *X8va *X8ba *X15ma *X15ba",
        values=_OCTAVES,
        abc="8va( 8vb( 15ma( 15mb( ... 8va) 8vb) 15ma) 15mb)",
    ),
    "swing": Kind(
        "piece",
        "swing ... straight",
        words=r"(?<!no\s)\b(swing|swung|shuffle)\b ... \bstraight\b \bno\sswing\b",
        until=("swing",),
    ),
    "ritardando": Kind(
        "piece",
        words=r"\brit\b \brit(ard|en) \brall(ent|\b) \ballarg \bslentando \bc[eé]dez \breten(u|ant) \bcalando",
        until=_PACE,
    ),
    "accelerando": Kind(
        "piece", words=r"\baccel \bstring(endo|\.) \baffrett \bpressez \ben\s(serr|anim)ant", until=_PACE
    ),
    # These two are told from words by corpora/tempo-words.yaml.
    "tempo": Kind("piece", until=("tempo",)),
    "a_tempo": Kind("piece"),
    # The value of these two is in quarter notes a minute. A playback tempo is in the file but not on the page.
    "metronome": Kind("piece", until=("metronome",)),
    "playback_tempo": Kind("piece"),
    "words": Kind("piece"),  # any other text
}
TEMPO_SIGNS = ("words", "metronome", "playback_tempo")  # what a reader gives, for the tempo to be found from


class Meaning(NamedTuple):
    """What one spelling stands for."""

    kind: str
    stops: bool = False
    value: float = 0.0
    text: str = ""
    number: int = 0  # pairs a start with its stop. With 0, they must be on one staff


class Sign(NamedTuple):
    """A start or a stop as a reader meets it, beside the staves and not on a note."""

    measure: int
    offset_beats: float
    staff: int
    meaning: Meaning


class Mark(NamedTuple):
    kind: str  # a key of KINDS
    measure: int
    offset_beats: float
    end_measure: int  # a mark on notes lasts to the end of its last note
    end_offset_beats: float
    end_printed: bool  # False where the end is only the next mark that replaces this one
    staff: int  # from 0 at the top, or ALL_STAVES
    note: int  # the row of the note that it stands or starts on, or NO_NOTE
    value: float
    text: str


@cache
def spellings(format_name: Literal["musicxml", "kern", "abc", "mei"]) -> dict[str, tuple[Meaning, ...]]:
    """What each of a format's spellings means. One that both ends and begins a mark has the stop first."""
    found: dict[str, tuple[Meaning, ...]] = {}
    for name, kind in KINDS.items():
        starts, _, stops = getattr(kind, format_name).partition(" ... ")
        for spelling in stops.split():
            found[spelling] = (*found.get(spelling, ()), Meaning(name, stops=True))
        for spelling in starts.split():
            text = spelling.removeprefix("dynam:") if name == "dynamic" else ""
            meaning = Meaning(name, False, kind.values.get(spelling, 0.0), text)
            found[spelling] = (*found.get(spelling, ()), meaning)
    return found


def said_in_words(text: str, kind: str) -> Meaning | None:
    """Whether some printed words start or stop a kind of mark."""
    starts, stops = _patterns(kind)
    if starts.search(text):
        return Meaning(kind, text=text)
    return Meaning(kind, stops=True) if stops.search(text) else None


@cache
def _patterns(kind: str) -> tuple[re.Pattern[str], ...]:
    starts, _, stops = KINDS[kind].words.partition(" ... ")
    return tuple(re.compile("|".join(some.split()) or "(?!)", re.IGNORECASE) for some in (starts, stops))
