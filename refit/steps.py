"""Everything fitted that ships, in the order in which it is refitted: a step may stand on those above it."""

import csv
import sys
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from assessor.errors import AssessError
from refit.editions import keeping_released
from refit.recordings import Research


class Step(NamedTuple):
    """A need is a pattern of files in the data folder, or a sheet and one of its columns."""

    function: str  # takes the Research, and saves into this tree's corpora, grammars or rubrics
    needs: tuple[str, ...] = ()
    better_with: tuple[str, ...] = ()  # it runs without these, but what ships was fitted with them


_LEVELS = "graded/index.csv level"
_MISTAKES, _RATINGS = "expert_novice/mistakes.csv", "expert_novice/pairs.csv"
_PROFESSIONALS = "vienna4x22/index.csv"
_SCALES = (_LEVELS, "mikrokosmos/index.csv", "mikrokosmos/syllabus.csv", "easy/index.csv")

STEPS = {
    "hands": Step(
        "refit.hands:refit_hands",
        ("hannds/midi/*.mid", "graded/scores/*/*"),
        better_with=("mikrokosmos/*.mxl", "asap/*/score.mxl"),
    ),
    "levels": Step("refit.levels:refit_levels", _SCALES),
    "beginner": Step("refit.levels:refit_beginner", ("easy/index.csv source_level",), better_with=_SCALES),
    "typical": Step("refit.levels:refit_typical", (_LEVELS,)),
    "passages": Step("refit.passages:refit_passages", ("hard_bars/index.csv",)),
    "tables": Step("refit.grammars:refit_tables", ("graded/index.csv composer",)),
    "slips": Step("refit.grammars:refit_slips", (_LEVELS, "asap/index.csv")),
    "trouble": Step("refit.grammars:refit_trouble", (_MISTAKES, _PROFESSIONALS)),
    "advice": Step(
        "refit.advice:refit_advice",
        ("expert_novice/remarks.csv", _PROFESSIONALS, "asap/index.csv", "easy/index.csv"),
    ),
    "marks": Step(
        "refit.marking:refit_marks",
        (_RATINGS, _PROFESSIONALS, _LEVELS, "tominaga/index.csv", "haptic_retention/index.csv"),
    ),
    "tree": Step("refit.grammars:refit_tree", (_RATINGS, _PROFESSIONALS, "tominaga/index.csv")),
    "examples": Step("refit.example_lessons:refit_examples"),
}


def lacking(data: Path, needs: tuple[str, ...]) -> list[str]:
    """Those of the needs that the data folder does not meet, in words."""
    lacks = []
    for pattern, _, column in (need.partition(" ") for need in needs):
        if not any(data.glob(pattern)):
            lacks.append(pattern)
        elif column:
            with (data / pattern).open(encoding="utf-8") as stream:
                if not any(row.get(column) for row in csv.DictReader(stream)):
                    lacks.append(f"the {column} column of {pattern}")
    return lacks


if __name__ == "__main__":  # one step, as `python -m refit` starts it
    name, folder = sys.argv[1:]
    try:
        with keeping_released():
            resolve_name(STEPS[name].function)(Research(Path(folder)))
    except AssessError as error:
        sys.exit(str(error))
    except ModuleNotFoundError as error:
        sys.exit(f"{name} needs {error.name}; install the train extra")
