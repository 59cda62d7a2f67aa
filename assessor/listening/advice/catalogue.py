"""Every habit, and everything that can be praised."""

from assessor.listening.advice.habit import Habit, Praise

# Each module ends in HABITS and PRAISE. Strengths are listed in this order.
_MODULES: tuple = ()

HABITS: dict[str, Habit] = {habit.name: habit for module in _MODULES for habit in module.HABITS}
PRAISE: tuple[Praise, ...] = tuple(praise for module in _MODULES for praise in module.PRAISE)
