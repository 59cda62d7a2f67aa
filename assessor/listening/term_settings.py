"""A grammar's `term` section. The default values live in `grammars/classical.yaml` and nowhere else."""

from typing import Annotated

from assessor.specs.constraints import Field
from assessor.specs.defaults import DefaultedSection

_Share = Annotated[float, Field(ge=0, le=1)]
_Count = Annotated[int, Field(ge=1, le=100_000)]


class TermSettings(DefaultedSection):
    """How takes add up to a trend, a working level, lasting habits and a call for attention."""

    section = "term"

    one_hand: _Share = Field(description="A take is of one hand if this share of its notes is played alone.")
    more_of_piece: _Share = Field(description="This much more of a piece is a milestone, and not comparable.")
    in_order: _Share = Field(
        description="In a trend, this share more of the pairs of takes go its way than not."
    )
    well: _Share = Field(description="A piece is played well from this share of full marks,")
    most_of_piece: _Share = Field(description="with both hands, in a take of this much of it.")
    recent_takes: _Count = Field(description="A piece's last so many takes show its habits and its standard.")
    habit_pieces: _Count = Field(description="A habit is lasting if it stays in this many pieces.")
    current_days: _Count = Field(description="A piece is current this long before the pupil's latest take.")
    quiet_days: _Count = Field(description="A pupil this far behind the median pupil is missed.")
    stuck_takes: _Count = Field(description="A piece is stuck if this many takes gain nothing,")
    stuck_days: _Count = Field(description="over this long, and it is not yet played well.")
