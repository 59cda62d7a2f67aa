"""How every reader fills in a Score."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from assessor.music import limits
from assessor.music.assumptions import Assumption
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import ALL_STAVES, KINDS, Meaning, Sign
from assessor.music.rendering.repeats import playing_order
from assessor.music.score import NO_STEP, WRITTEN_NOTE, Clef, Document, Key, Measure, Score
from assessor.words import counted

# A reader that gathers its notes in bulk may keep Ornament flags in one number, with these above them.
ORNAMENTS, GRACE, TIE_START, TIE_STOP, HIDDEN, ACCIDENTAL = 31, 32, 64, 128, 256, 512
_FLAGS = {
    "grace": GRACE,
    "tie_start": TIE_START,
    "tie_stop": TIE_STOP,
    "hidden": HIDDEN,
    "accidental": ACCIDENTAL,
}

_LONGEST_BEATS = 1e6
_LONGEST_NAME = 200
_FIFTHS_OF_STEP = np.array([1, 3, 5, 0, 2, 4, 6])  # each letter's place in F C G D A E B
_BLANK_NOTE = dict.fromkeys(WRITTEN_NOTE.names or (), 0) | {"step": NO_STEP}


@dataclass
class ScoreBuilder:
    """Append to the lists, call `note` and `mark` in any order, and then `finish`."""

    title: str = ""
    composer: str = ""
    headings: list[str] = field(default_factory=list)
    measures: list[Measure] = field(default_factory=list)
    order: list[int] | None = None  # where the file lists it; else it follows from the repeat signs
    keys: list[Key] = field(default_factory=list)
    clefs: list[Clef] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)
    hand_of_staff: dict[int, int] = field(default_factory=dict)
    untold: set[str] = field(default_factory=set)
    document: Document | None = None
    assumptions: list[Assumption] = field(default_factory=list)
    implies_accidentals: bool = False  # the format leaves it to the key and the bar which ones are printed
    notes: np.ndarray = field(default_factory=lambda: np.zeros(0, WRITTEN_NOTE))  # those gathered in bulk
    # Signs that repeat a bar: the measure, the staff, and how many measures back its notes are.
    measure_repeats: list[tuple[int, int, int]] = field(default_factory=list)
    note_signs: dict[tuple[Meaning, ...], int] = field(default_factory=lambda: {(): 0})
    _single_notes: list[tuple[Any, ...]] = field(default_factory=list)

    def note(
        self, measure: int, offset: float, duration: float, pitch: int, *signs: Meaning, **fields: float
    ) -> None:
        """`signs` stand on the note, such as `Meaning("staccato")`. `fields` are those of WRITTEN_NOTE."""
        row = _BLANK_NOTE | {"id": len(self._single_notes), "hand_staff": fields.get("staff", 0)} | fields
        row |= {"measure": measure, "offset_beats": offset, "duration_beats": duration}
        row |= {"pitch": min(max(pitch, -1), 128), "signs": self.number_of(signs)}
        self._single_notes.append(tuple(row.values()))
        limits.check_notes(len(self._single_notes))

    def mark(
        self, kind: str, measure: int, offset: float, *, staff: int = ALL_STAVES, **meaning: Any
    ) -> None:
        """A sign beside the staves, with the fields of `Meaning`. Give all printed text as "words"."""
        if kind not in KINDS:
            raise KeyError(kind)
        self.signs.append(Sign(measure, offset, staff, Meaning(kind, **meaning)))

    def assume(self, code: str, fact: str) -> None:
        self.assumptions.append(Assumption(code, fact))

    def number_of(self, signs: tuple[Meaning, ...]) -> int:
        """What goes in the `signs` field of a note that has these."""
        return self.note_signs.setdefault(signs, len(self.note_signs))

    def finish(self, file: str) -> Score:
        notes = self.notes
        if self._single_notes:
            notes = np.concatenate((notes, np.array(self._single_notes, WRITTEN_NOTE)))
        notes = self._printed(notes)
        if self.measure_repeats:
            notes = _with_repeated_measures(notes, self.measure_repeats)
        if not (notes["offset_beats"] + notes["duration_beats"] < _LONGEST_BEATS).all():
            raise Unreadable("is damaged: it has a note that never ends")
        order = self.order or playing_order(self.measures, self.assumptions)
        limits.check_bars(len(order))
        if len(order) > len(self.measures):
            played = Counter(order)
            limits.check_marks(sum(played[sign.measure] for sign in self.signs))
        keys = _changes_of_key(self.keys)
        if self.implies_accidentals:
            _imply_accidentals(notes, keys, self.measures)
        return Score(
            file=file,
            title=" ".join(self.title.split())[:_LONGEST_NAME],
            composer=" ".join(self.composer.split())[:_LONGEST_NAME],
            headings=tuple(self.headings),
            measures=tuple(self.measures),
            order=tuple(order),
            notes=notes,
            keys=keys,
            clefs=_changes_of_clef(self.clefs),
            hand_of_staff=self.hand_of_staff,
            untold=frozenset(self.untold),
            document=self.document,
            assumptions=tuple(self.assumptions),
            signs=tuple(self.signs),
            note_signs=tuple(self.note_signs),
        )

    def _printed(self, notes: np.ndarray) -> np.ndarray:
        """The notes that a pianist would see and could play."""
        on_keys = (notes["pitch"] >= 0) & (notes["pitch"] <= 127)
        if not on_keys.all():
            count = counted(int((~on_keys).sum()), "note")
            self.assume("notes_left_out", f"Left out {count} far beyond the keyboard.")
            notes = notes.compress(on_keys)
        if not len(notes):
            raise Unreadable("has no notes")
        hidden = notes["hidden"] & ~notes["tie_start"] & ~notes["tie_stop"]
        if hidden.any() and not hidden.all():
            count = counted(int(hidden.sum()), "hidden note")
            self.assume("notes_left_out", f"Left out {count}, which the page does not show.")
            return notes.compress(~hidden)
        return notes


def written_notes(flags: np.ndarray, **columns: np.ndarray) -> np.ndarray:
    """A WRITTEN_NOTE array from whole columns. Fields that are not given are 0."""
    notes = np.zeros(len(flags), WRITTEN_NOTE)
    for name, column in (columns | {"pitch": columns["pitch"].clip(-1, 128)}).items():
        notes[name] = column
    for name, flag in _FLAGS.items():
        notes[name] = flags & flag
    notes["ornament"] = flags & ORNAMENTS
    return notes


def _with_repeated_measures(notes: np.ndarray, repeats: list[tuple[int, int, int]]) -> np.ndarray:
    """Fill in the measures under a repeat sign, unless the file has written their notes out."""
    rows: dict[tuple[int, int], list[int]] = {}
    for row, place in enumerate(notes[["measure", "hand_staff"]].tolist()):
        rows.setdefault(place, []).append(row)
    sources: list[int] = []
    measures: list[int] = []
    for measure, staff, back in sorted(repeats):
        if (measure, staff) not in rows:
            rows[measure, staff] = copied = rows.get((measure - back, staff), [])
            sources += copied
            measures += [measure] * len(copied)
            limits.check_notes(len(notes) + len(sources))
    copies = notes.take(np.array(sources, np.intp))
    copies["measure"] = measures
    return np.concatenate((notes, copies))


def _changes_of_key(keys: list[Key]) -> tuple[Key, ...]:
    """Files give a key once for each staff, and some again on each line."""
    changes: list[Key] = []
    for key in sorted(keys, key=lambda key: key[:2]):
        if not changes or (key[:2] != changes[-1][:2] and key[2:] != changes[-1][2:]):
            changes.append(key)
    return tuple(changes)


def _changes_of_clef(clefs: list[Clef]) -> tuple[Clef, ...]:
    changes = []
    current: dict[int, tuple[str, int, int]] = {}
    for clef in sorted(clefs, key=lambda clef: clef[:3]):
        if current.get(clef.staff) != clef[3:]:
            changes.append(clef)
            current[clef.staff] = clef[3:]
    return tuple(changes)


def _imply_accidentals(notes: np.ndarray, keys: tuple[Key, ...], measures: list[Measure]) -> None:
    """A note needs one where it differs from the last on its line in the bar, or else from the key."""
    rows = np.flatnonzero(~notes["tie_stop"])
    measure, step, alter = notes["measure"][rows], notes["step"][rows], notes["alter"][rows]
    places = measure * _LONGEST_BEATS + notes["offset_beats"][rows]
    in_force = np.searchsorted(
        [key.measure * _LONGEST_BEATS + key.offset_beats for key in keys], places, "right"
    )
    expected = (np.array([0, *(key.fifths for key in keys)])[in_force] - _FIFTHS_OF_STEP[step] + 6) // 7
    bars = np.array([one.printed for one in measures])[measure]
    lines = (bars * limits.PARTS + notes["staff"][rows]) * 1024 + notes["pitch"][rows] - alter
    order = np.lexsort((places, lines))
    again = np.flatnonzero(np.diff(lines[order]) == 0)
    expected[order[again + 1]] = alter[order[again]]
    notes["accidental"][rows] |= alter != expected
