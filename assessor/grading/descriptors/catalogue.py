"""Every descriptor that a rubric can name."""

from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors import coordination, material, papers, technique
from assessor.grading.descriptors.figures import measures as figures
from assessor.grading.descriptors.measure import Measure

SIDES = ("right", "left", "either")
EACH_HAND = (*technique.EACH_HAND, *figures.EACH_HAND, *material.EACH_HAND, *papers.EACH_HAND)
BOTH_HANDS = (*coordination.BOTH_HANDS, *figures.BOTH_HANDS, *material.BOTH_HANDS, *papers.BOTH_HANDS)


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
        scope = {"either": "harder hand", "both": "together"}.get(self.scope, self.scope)
        return f"{self.measure.label}, {scope}"

    def hand(self, values: np.ndarray) -> str:
        """Whose value it is, in values that follow NAMES: right, left, or both if they are equal."""
        if self.scope != "either":
            return self.scope
        right, left, either = (values[COLUMN[f"{side}.{self.measure.key}"]] for side in SIDES)
        return "right" if right == either != left else "left" if left == either != right else "both"

    def figure(self, value: float | None) -> str:
        """A value without its unit."""
        if value is None:
            return "not measured"
        digits = 0 if value >= 20 or value == round(value) else 1 if value >= 2 else 2
        return f"{value:.{digits}f}"

    def text(self, value: float | None) -> str:
        """A value with its unit."""
        number, unit = self.figure(value), self.measure.unit
        if value is None:
            return number
        if number == "1" and unit.isalpha() and len(unit) > 1:
            unit = unit.removesuffix("s")
        return number + unit if unit == "%" else f"{number} {unit}"


CATALOGUE = {
    descriptor.name: descriptor
    for descriptor in (
        *(Descriptor(scope, measure) for measure in EACH_HAND for scope in SIDES),
        *(Descriptor("both", measure) for measure in BOTH_HANDS),
    )
}
NAMES = tuple(CATALOGUE)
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
