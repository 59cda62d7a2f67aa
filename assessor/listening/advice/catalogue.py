"""Every habit, and everything that can be praised."""

from typing import Annotated

from assessor.listening.advice import (
    articulation,
    balance,
    dynamics,
    note_values,
    notes,
    octave,
    pauses,
    pedal,
    rhythm,
    tempo,
    tempo_marks,
)
from assessor.listening.advice.habit import Habit, Praise
from assessor.listening.advice.settings import AdviceSettings, Threshold
from assessor.specs.constraints import Field, one_of

# Each module ends in HABITS and PRAISE. Strengths are listed in this order.
_MODULES = (
    notes,
    octave,
    note_values,
    rhythm,
    pauses,
    tempo,
    articulation,
    dynamics,
    balance,
    tempo_marks,
    pedal,
)

HABITS: dict[str, Habit] = {habit.name: habit for module in _MODULES for habit in module.HABITS}
PRAISE: tuple[Praise, ...] = tuple(praise for module in _MODULES for praise in module.PRAISE)


class AdviceSection(AdviceSettings):
    """The settings as a grammar checks them, knowing the habits' names."""

    habits: dict[Annotated[str, one_of(HABITS)], Threshold] = Field(description="When each habit is raised.")
