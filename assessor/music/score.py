"""What is printed, before the repeats are played out. Times are quarter notes from the start of a measure."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from assessor.music.assumptions import Assumption
from assessor.music.marks.kinds import ALL_STAVES, KINDS, NO_NOTE, Mark, Meaning, Sign
from assessor.music.metre import Metre

NO_STEP = -1
SLACK_BEATS = 0.02  # exporters round the lengths of tuplets

WRITTEN_NOTE = np.dtype(
    [
        ("offset_beats", "f8"),
        ("duration_beats", "f8"),  # 0 for a grace note
        ("id", "i4"),  # its place among the file's pitched notes, from 0, counting those left out
        ("measure", "i4"),  # index into Score.measures
        ("signs", "i4"),  # index into Score.note_signs
        ("value", "f4"),  # the note's shape in quarter notes, such as 0.5 for an eighth; 0 if not given
        ("dots", "i1"),
        ("tuplet", "i2"),  # so many notes; 0 outside a tuplet
        ("tuplet_of", "i2"),  # in the time of so many
        ("pitch", "i2"),  # MIDI number, as it sounds
        ("step", "i1"),  # the letter, from 0 for C to 6 for B, or NO_STEP
        ("alter", "i1"),  # semitones above the letter
        ("accidental", "?"),  # the sign for `alter` is printed before the note
        ("staff", "i2"),  # where it is printed, from 0 at the top
        ("hand_staff", "i2"),  # the staff of its hand, which differs where a voice crosses over
        ("voice", "i2"),  # tells apart the voices of one hand's staff
        ("finger", "i1"),  # 1 to 5, or 0
        ("velocity", "i2"),  # only where the file gives each note one, as MIDI does
        ("tie_start", "?"),
        ("tie_stop", "?"),
        ("grace", "?"),
        ("hidden", "?"),  # not drawn, and kept only since it carries a tie
        ("ornament", "u1"),  # Ornament flags
        ("passes", "u1"),  # a bit for each time through on which it is played, from the lowest; 0 for all
    ]
)

# What `Score.tells` can be asked, beside the kinds of mark.
ASPECTS = (
    "spelling",
    "values",
    "voices",
    "fingering",
    "ties",
    "ornaments",
    "repeats",
    "keys",
    "metres",
    "clefs",
)


@dataclass(slots=True)
class Measure:
    """A printed bar, or the part of one on either side of a section boundary, with its repeat signs."""

    label: str
    printed: int
    length_beats: float = 0.0
    metre: Metre | None = None  # where a time signature is printed
    opens_repeat: bool = False
    times: int = 0  # how often the repeat that closes here is played in all
    endings: frozenset[int] = frozenset()  # the passes of the volta that starts here
    closes_ending: bool = False
    segno: bool = False
    coda: bool = False  # starts here
    to_coda: bool = False  # leaves after this measure
    fine: bool = False
    jump: str = ""  # "capo" or "segno"
    segno_name: str = ""  # of the segno here, where a piece has several
    jump_name: str = ""  # of the segno that the jump leads to
    jump_with_repeats: bool = False
    repeats_after_jump: bool = False  # the repeat that closes here is taken after a jump too
    starts_movement: bool = False
    starts_trio: bool = False


class Key(NamedTuple):
    measure: int
    offset_beats: float
    fifths: int  # sharps, or flats if negative
    mode: str | None = None  # "major", "minor", "dorian" and so on, where the file says
    tonic: str | None = None  # such as "Bb", where the file names it


class Clef(NamedTuple):
    measure: int
    offset_beats: float
    staff: int
    sign: str  # G, F or C
    line: int  # from 1 at the bottom
    octaves: int = 0  # above the plain clef


class Document(NamedTuple):
    """The source of a score, kept for engraving."""

    format: Literal["musicxml", "kern", "mei"]
    data: bytes  # MusicXML may be zipped


@dataclass(frozen=True, eq=False)
class Score:
    """The pianist's part. Readers make one with a `ScoreBuilder`, and `render` plays it."""

    file: str
    title: str
    composer: str
    headings: tuple[str, ...]  # titles that may name a tempo or a dance
    measures: tuple[Measure, ...]
    order: tuple[int, ...]  # the measures as they are played
    notes: np.ndarray  # WRITTEN_NOTE, in the order of the file and never empty
    keys: tuple[Key, ...]  # the first, and each change
    clefs: tuple[Clef, ...]  # the first of each staff, and each change
    hand_of_staff: Mapping[int, int]  # for the staves whose hand the file states
    untold: frozenset[str]  # the ASPECTS and kinds of mark that this file cannot show
    document: Document | None
    assumptions: tuple[Assumption, ...]
    # What `marks` is made from, when it is first asked for.
    signs: tuple[Sign, ...]
    note_signs: tuple[tuple[Meaning, ...], ...]

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        """Every mark, in the order of the page."""
        from assessor.music.marks.pairing import paired

        end = (len(self.measures) - 1, self.measures[-1].length_beats)
        return paired(self.signs, self.notes, self.note_signs, end)

    @cached_property
    def metres(self) -> dict[int, Metre]:
        """The first time signature and each change, by measure."""
        printed = [(index, measure.metre) for index, measure in enumerate(self.measures) if measure.metre]
        return {at: metre for n, (at, metre) in enumerate(printed) if not n or metre != printed[n - 1][1]}

    @cached_property
    def measure_starts(self) -> np.ndarray:
        """Quarter notes to each measure and to the end, with no repeat taken."""
        return np.cumsum([0.0, *(measure.length_beats for measure in self.measures)])

    def tells(self, what: str) -> bool:
        """Whether the file could show one of ASPECTS or a kind of mark. If not, its absence means nothing."""
        if what not in ASPECTS and what not in KINDS:
            raise KeyError(what)
        return what not in self.untold

    def under(self, *kinds: str, to_the_end: bool = True) -> np.ndarray:
        """Which notes a mark of these kinds governs. Without `to_the_end`, each mark's last note is left out."""
        notes, starts = self.notes, self.measure_starts
        onsets = starts[notes["measure"]] + notes["offset_beats"]
        must_reach = onsets if to_the_end else onsets + notes["duration_beats"]
        found = np.zeros(len(notes), bool)
        for among, spans in self._spans(kinds).items():
            rows = np.ones(len(notes), bool)
            for field, value in among:
                rows &= notes[field] == value
            begins, ends = np.array(spans).T
            latest = np.searchsorted(begins, onsets[rows] + SLACK_BEATS) - 1
            found[rows] |= (latest >= 0) & (
                np.maximum.accumulate(ends)[latest] > must_reach[rows] + SLACK_BEATS
            )
        return found

    def _spans(self, kinds: tuple[str, ...]) -> dict[tuple[tuple[str, int], ...], list[tuple[float, float]]]:
        """The beats from and to which marks hold, grouped by the fields that their notes must match."""
        scopes = {kind: KINDS[kind].scope for kind in kinds}
        starts = self.measure_starts.tolist()
        spans: dict[tuple[tuple[str, int], ...], list[tuple[float, float]]] = {}
        for mark in self.marks:
            if (scope := scopes.get(mark.kind)) is None:
                continue
            begin, end = (
                starts[mark.measure] + mark.offset_beats,
                starts[mark.end_measure] + mark.end_offset_beats,
            )
            among: tuple[tuple[str, int], ...] = ()
            if scope == "staff" and mark.staff != ALL_STAVES:
                among = (("staff", mark.staff),)
            if scope in ("note", "voice"):
                if mark.note == NO_NOTE:  # a rest or a bar line
                    continue
                fields = ("hand_staff", "voice", "grace") if scope == "note" else ("hand_staff", "voice")
                among = tuple((field, int(self.notes[field][mark.note])) for field in fields)
            spans.setdefault(among, []).append((begin, max(end, begin + 2 * SLACK_BEATS)))
        return spans
