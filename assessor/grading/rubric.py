"""Difficulty rubrics: the additive scorer over the descriptor catalogue."""

import json
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from assessor.grading.descriptors.catalogue import NAMES, NOTATIONS
from assessor.music.notes import HAND_NAMES
from assessor.scoring.kind import rubric_kind
from assessor.scoring.scorer import Scorer
from assessor.scoring.spec import RubricSpec
from assessor.specs.builtin import DEFAULT_RUBRIC, data_folder
from assessor.specs.loading import load

RUBRIC = rubric_kind(NOTATIONS)
HENLE_LEVELS = 9


class Rubric(Scorer):
    def __init__(self, spec: RubricSpec, name: str) -> None:
        super().__init__(spec, NOTATIONS)
        self.name = name

    @cached_property
    def needs(self) -> tuple[str, ...]:
        """The descriptors that a brief grade depends on. Rules also ask which hands play."""
        tested = [test.name for tests in self.conditions.of_rule for test in tests]
        return (*self.rows, *tested, *(f"{hand}.notes" for hand in HAND_NAMES if tested))

    @cached_property
    def typical(self) -> np.ndarray:
        """The typical piece of each level, as values.

        Where the file gives none, it is the point on the shipped ladder that scores mid-level.
        A row that the ladder lacks climbs it evenly, from `easy` to `hard`.
        """
        ladder = typical_ladder().copy()
        for row, column in zip(self.spec.descriptors.values(), self.columns, strict=True):
            if np.isnan(ladder[:, column]).any():
                ladder[:, column] = np.linspace(row.easy, row.hard, HENLE_LEVELS)
        scores = self.score(ladder)
        order = np.argsort(scores, kind="stable")
        ends = np.append(self.starts[1:], 2 * self.starts[-1] - self.starts[-2])
        values = np.full((len(self.levels), len(NAMES)), np.nan)
        for name, column in zip(self.rows, self.columns, strict=True):
            given = self.spec.typical.get(name)
            values[:, column] = given or np.interp(
                (self.starts + ends) / 2, scores[order], ladder[order, column]
            )
        return values


@cache
def typical_ladder() -> np.ndarray:
    """Each descriptor's median at each Henle level, as levels by catalogue.NAMES; NaN if none is recorded."""
    table = json.loads((data_folder("corpora") / "typical.json").read_bytes())
    return np.array([table.get(name, [np.nan] * HENLE_LEVELS) for name in NAMES]).T


def load_rubric(name_or_path: str | Path = DEFAULT_RUBRIC) -> Rubric:
    """Compile a built-in rubric or a user's file."""
    return Rubric(load(RUBRIC, name_or_path), str(name_or_path))
