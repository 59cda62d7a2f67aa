"""What fitting says about a model: how it was made, and how far to trust it."""

import re
from dataclasses import dataclass
from typing import NamedTuple


class HeldOut(NamedTuple):
    """A labelled work, and its level from a fit that did not see it."""

    line: int  # in the sheet
    title: str
    files: tuple[str, ...]
    label: str
    level: str
    off: int  # levels above its label
    fitted: str  # its level from the model that was written, which did see it


@dataclass(frozen=True)
class FitSummary:
    method: str  # additive, rubricnet or dbn-elm
    base: str | None  # the rubric that was adapted
    source: str  # the labels, without any path of this machine
    related: tuple[str, ...]  # likewise, with their sizes
    pins: tuple[str, ...]
    seed: int
    counts: dict[str, int]  # works of each level, easiest first
    accuracy: float  # these three are averaged over levels, as folds.Agreement is
    within_one: float
    mse: float
    works: tuple[HeldOut, ...]  # the largest disagreements first
    notes: tuple[str, ...]
    guessed_tempos: int  # works whose tempo neither the file nor the sheet gives


def description_of(asked: str | None, of_base: str | None) -> str | None:
    """A designer's own description outlives a refit. One that an earlier fit made up does not."""
    return asked or (None if re.match(r"Fitted to \d+ (pieces|marks) of ", of_base or "") else of_base)
