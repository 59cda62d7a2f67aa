"""How a grammar leans on the rows of whichever marking rubric is in use."""

from assessor.specs.constraints import Field
from assessor.specs.fields import Strict


class Emphasis(Strict):
    """A row that is named counts, even if the rubric keeps it for the other way of hearing."""

    weight: float = Field(default=1, ge=0, le=1e5, description="Times the row's weight.")
    scale: float = Field(
        default=1, gt=0, le=1e12, description="Times the amount that it takes to be noticed."
    )
    free: float = Field(
        default=0, ge=-1e9, le=1e9, description="A further amount that costs nothing, as in JSON."
    )
