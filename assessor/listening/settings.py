"""What the sections of a grammar are built from, and the one section that belongs to no analysis."""

from typing import Annotated, Any

from assessor.music.performance import Performance
from assessor.specs.constraints import AfterValidator, Field
from assessor.specs.fields import Strict


def rising(pair: list[Any]) -> list[Any]:
    if pair[0] > pair[1]:
        raise ValueError("give the lower value first")
    return pair


Positive = Annotated[float, Field(gt=0, le=1000)]
Weight = Annotated[float, Field(ge=-1000, le=1000)]
Span = Annotated[list[Positive], Field(min_length=2, max_length=2), AfterValidator(rising)]
"""Two values: where something begins to count, and where it counts in full."""
Reach = Annotated[int, Field(ge=1, le=200)]


class Shortest(Strict):
    notes: int = Field(ge=4, description="A take with fewer notes is too short to judge without a score.")
    recognised: int = Field(
        ge=4, description="With fewer notes than this, one piece is not told from another."
    )
    cases: int = Field(ge=1, description="A mean of fewer cases is reported as not measured.")
    velocities: int = Field(ge=2, description="With fewer distinct velocities, dynamics are not judged.")

    def is_phrase(self, score: Performance | None) -> bool:
        """Whether a score is so short that any attempt at it is judged, and against the whole of it."""
        return score is not None and len(score.notes) < self.recognised
