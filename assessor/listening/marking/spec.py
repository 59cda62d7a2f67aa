"""The file format of a marking rubric."""

from typing import Literal, Self

from assessor.listening.catalogue import METRICS
from assessor.scoring.kind import Vocabulary, additive_kind
from assessor.scoring.notation import Notation
from assessor.scoring.spec import Number, Row, Rule
from assessor.specs.builtin import Builtin
from assessor.specs.constraints import Field, model_validator
from assessor.specs.fields import Strict, Text


class MarkingRow(Strict):
    """A measure earns weight * (1 + tanh(z)) / 2 points, where z is -1 at `poor` and +1 at `good`."""

    criterion: Text = Field(min_length=1, description="The heading that it counts under, such as notes.")
    weight: float = Field(ge=0, le=1e9, description="Its share of the marks, against the other rows'.")
    poor: Number = Field(description="The value that earns 12% of the weight, in the unit that reports show.")
    good: Number = Field(description="The value that earns 88% of the weight.")
    log: bool = Field(default=False, description="Place values between poor and good by log(1 + value).")
    only: Literal["with_score", "without_score"] | None = Field(
        default=None, description="Counts only when the take is heard in this way."
    )

    @model_validator(mode="after")
    def _has_a_slope(self) -> Self:
        if abs(self.poor - self.good) < 1e-9:
            raise ValueError("poor and good must differ")
        if self.log and min(self.poor, self.good) <= -1:
            raise ValueError("on a log scale, poor and good must be above -1")
        return self

    @property
    def scored(self) -> Row:
        return Row.model_construct(weight=self.weight, easy=self.poor, hard=self.good, log=self.log)

    def counts(self, *, with_score: bool) -> bool:
        return self.only != ("without_score" if with_score else "with_score")


class MarkingSpec(Strict):
    """A marking rubric."""

    description: Text = Field(default="", description="One line on what the rubric is for.")
    out_of: float = Field(ge=1, le=1e6, description="Full marks, shared among the rows that can be measured.")
    attempt: float = Field(default=0, ge=0, description="The marks that any attempt gets.")
    same_within: float = Field(gt=0, le=1e6, description="Takes that are fewer marks apart are the same.")
    measures: dict[str, MarkingRow] = Field(min_length=1, description="The rows, by metric name.")
    bands: dict[str, Number] = Field(
        min_length=2, max_length=100, description="The mark at which each band starts. The first is 0."
    )
    rules: list[Rule] = Field(
        default=[], max_length=1000, description="Added to the rules of the rubric that this one extends."
    )

    @model_validator(mode="after")
    def _leaves_marks_to_earn(self) -> Self:
        if self.attempt >= self.out_of:
            raise ValueError("attempt must be less than out_of")
        if not any(row.weight for row in self.measures.values()):
            raise ValueError("every weight is 0")
        return self


WORDS = Vocabulary("measure", "band")
MEASURES = {name: Notation(about=metric.label, meaning=metric.label) for name, metric in METRICS.items()}
MARKING = additive_kind("marking rubric", "rubrics/marking", MarkingSpec, WORDS, MEASURES)
DEFAULT_MARKING: str = Builtin("instructors")
UNFITTED = Builtin("unfitted")  # where the default's fit starts
