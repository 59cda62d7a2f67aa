"""Every descriptor that a rubric can name."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors import (
    coordination,
    material,
    notations,
    papers,
    patterns,
    positions,
    technique,
    tonality,
    written_rhythm,
)
from assessor.grading.descriptors.figures import measures as figures
from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.printed import reading as printed
from assessor.grading.descriptors.printed.page import Printed
from assessor.music.note_values import in_note_names
from assessor.scoring.notation import Notation

SIDES = ("right", "left", "either")
EACH_HAND = (
    *technique.EACH_HAND,
    *figures.EACH_HAND,
    *positions.EACH_HAND,
    *material.EACH_HAND,
    *patterns.EACH_HAND,
    *papers.EACH_HAND,
)
BOTH_HANDS = (
    *coordination.BOTH_HANDS,
    *figures.BOTH_HANDS,
    *positions.BOTH_HANDS,
    *material.BOTH_HANDS,
    *patterns.BOTH_HANDS,
    *tonality.BOTH_HANDS,
    *written_rhythm.BOTH_HANDS,
    *papers.BOTH_HANDS,
)

_BY_UNIT = {"MIDI key": notations.PITCH, "semitones": notations.INTERVAL, "%": notations.PERCENTAGE}
_UNSAID_UNITS = ("bits", "per 10 s", "per 10 notes")  # to a musician, these values are only an index
_BY_KEY = {
    "average_pitch": replace(notations.PITCH, is_spoken=False),
    "beat": replace(notations.AMOUNT, about="metronome speed bpm"),
    "chord_size": replace(notations.AMOUNT, most=5),
    "keys_used": replace(notations.COUNT, most=88, absent=0),  # a silent hand uses none
    "length": replace(notations.AMOUNT, about="duration seconds"),
    "stretch": replace(notations.INTERVAL, most=technique.TENTH),
    "widest_chord": replace(notations.INTERVAL, whole=True, about="span reach hand size"),
}


class Descriptor(NamedTuple):
    """A measure of the `right` hand, the `left`, `either` (whichever has it harder) or `both` together."""

    scope: str
    measure: Measure

    @property
    def name(self) -> str:
        return f"{self.scope}.{self.measure.key}"

    @property
    def label(self) -> str:
        """Such as "peak speed, left"."""
        if self.scope == "both" and (
            isinstance(self.measure, Printed) or f"either.{self.measure.key}" not in CATALOGUE
        ):
            return in_note_names(self.measure.label)
        scope = {"either": "harder hand", "both": "together"}.get(self.scope, self.scope)
        return f"{in_note_names(self.measure.label)}, {scope}"

    @property
    def unit(self) -> str:
        """As it is said beside a value."""
        return "" if self.measure.unit in _UNSAID_UNITS else self.measure.unit

    @property
    def notation(self) -> Notation:
        """How a rule writes its values."""
        measure = self.measure
        if isinstance(measure, Printed):
            notation = replace(measure.notation, about=measure.also)
        else:
            notation = _BY_KEY.get(measure.key) or _BY_UNIT.get(measure.unit, notations.AMOUNT)
        meaning = measure.meaning + f" ({measure.unit})" * bool(measure.unit)
        return replace(
            notation, unit=measure.unit, about=f"{measure.label}, {notation.about}", meaning=meaning
        )

    @property
    def adds_up(self) -> bool:
        """Whether it is a count or a share, to which each bar adds, and not the most or least of something."""
        return (
            self.measure.combine is np.add if isinstance(self.measure, Printed) else self.measure.unit == "%"
        )

    def hand(self, values: np.ndarray | list[float]) -> str:
        """Whose value it is, in values that follow NAMES: right, left, or both if they are equal."""
        if self.scope != "either":
            return self.scope
        column = COLUMN[f"right.{self.measure.key}"]
        right, left, either = values[column : column + len(SIDES)]
        return "right" if right == either != left else "left" if left == either != right else "both"

    def figure(self, value: float | None) -> str:
        """A value without its unit."""
        if value is None:
            return "not measured"
        digits = 0 if value >= 20 or value == round(value) else 1 if value >= 2 else 2
        return f"{value:.{digits}f}"

    def text(self, value: float | None) -> str:
        """A value with its unit."""
        number, unit = self.figure(value), self.unit
        if value is None:
            return number
        if word := NOTATIONS[self.name].word(value):
            return word
        if unit == "MIDI key":
            return f"about {notations.PITCH.word(round(value))}"
        if number == "1" and unit.isalpha() and len(unit) > 1:
            unit = unit.removesuffix("s")
        elif number == "1":
            unit = unit.replace("sharps or flats", "sharp or flat")
        return number + unit if unit in ("%", "") else f"{number} {in_note_names(unit)}"


CATALOGUE = {
    descriptor.name: descriptor
    for descriptor in (
        *(Descriptor(scope, measure) for measure in EACH_HAND for scope in SIDES),
        *(Descriptor("both", measure) for measure in BOTH_HANDS),
        *(Descriptor(scope, measure) for measure in printed.EACH_HAND for scope in SIDES),
        *(Descriptor("both", measure) for measure in printed.BOTH_HANDS),
    )
}
NAMES = tuple(CATALOGUE)
NOTATIONS = {name: descriptor.notation for name, descriptor in CATALOGUE.items()}
NUMBERS = tuple(name for name in NAMES if not NOTATIONS[name].is_set)  # which can be rows
COLUMN = {name: column for column, name in enumerate(NAMES)}

RUBRICNET = tuple(f"{hand}.{measure.key}" for measure in papers.EACH_HAND for hand in ("right", "left"))
DBN_ELM_EARLIER = (
    "both.beat",
    "both.pitch_entropy",
    "either.average_ioi",
    "both.length",
    "both.altered_notes",
    "either.displacement_rate",
)
DBN_ELM_NEW = (
    "both.pitch_range",
    "both.highest_pitch",
    "both.largest_interval",
    "both.polyphony",
    "both.chord_change_speed",
    "both.rhythm_complexity",
    "both.simultaneous_notes",
    "both.repetition",
)
