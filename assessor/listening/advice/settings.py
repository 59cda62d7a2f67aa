"""A grammar's `advice` section."""

from assessor.listening.settings import Span
from assessor.specs.constraints import Field
from assessor.specs.defaults import DefaultedSection
from assessor.specs.fields import Strict


class Threshold(Strict):
    least: float = Field(gt=0, description="The habit is raised from this amount, in its own unit.")
    room: float = Field(default=1, ge=1, description="Shaped playing is allowed this many times as much.")
    weight: float = Field(
        ge=0, le=1000, description="How much it matters beside the others; 0 never raises it."
    )

    def excess(self, amount: float, freedom: float) -> float:
        """1 where an amount just raises the habit. `freedom` is as in `Heard.freedom`."""
        return float(amount / (self.least * self.room**freedom))


class NoteWeights(Strict):
    """How far a faulty note stands out, where a wrong one in the tune counts 1."""

    under_tune: float = Field(ge=0, le=1, description="A wrong note under the tune.")
    fits_chord: float = Field(ge=0, le=1, description="One that belongs to the chord.")
    missed_in_tune: float = Field(ge=0, le=1, description="A note of the tune that is left out.")
    added_beside: float = Field(ge=0, le=1, description="A foreign key struck beside a written one.")
    hidden: float = Field(ge=0, le=1, description="Any other note that is added or left out.")
    beside_semitones: int = Field(ge=1, description="A key this near to another is beside it.")


class AdviceSettings(DefaultedSection):
    section = "advice"

    most: int = Field(ge=0, description="No more pieces of advice than this are given.")
    most_strengths: int = Field(ge=0, description="Nor more strengths than this.")
    clear: float = Field(
        gt=0, le=1, description="A topic is praised only under this share of its thresholds."
    )
    throughout: float = Field(
        gt=0, le=1, description="What happens this share of the time happens throughout."
    )
    recurs: int = Field(ge=1, description="A pattern is named from this many cases.")
    common: float = Field(ge=0, le=1, description="A rhythmic figure is judged from this share of the gaps.")
    long_notes: int = Field(ge=1, description="In a take with more notes, wrong ones count by their share.")
    near_seconds: float = Field(ge=0, description="Without bars, cases this close are one place.")
    leap_semitones: int = Field(ge=1, description="A hand that moves this far leaps.")
    tempo_by_ear: Span = Field(
        description="Without a score, a tempo is known only within these shares of --tempo."
    )
    exact: float = Field(
        ge=0, description="A length within this share of double is counted so, and is no hesitation."
    )
    notes: NoteWeights = Field(description="How far each kind of faulty note stands out.")
    habits: dict[str, Threshold] = Field(description="When each habit is raised.")
