"""The figures that a grade lists among its skills, against model-labelled pieces.

python -m benchmarks.figures ../shared/data

A figure that a piece's row calls `arguable` counts neither way.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.profile import profile
from assessor.grading.skills import skills_needed
from assessor.music.reading import read
from assessor.reports.text import table

LABELS = Path(__file__).with_name("figure_labels.csv")
COMMONEST = 3  # figures that the baseline gives every piece


def score(right: int, false: int, missed: int) -> str:
    return f"precision {right / (right + false):.0%}, recall {right / (right + missed):.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--labels", type=Path, default=LABELS)
    args = parser.parse_args()
    with args.labels.open() as file:
        pieces = [
            (row["file"], set(row["present"].split()), set(row["arguable"].split()))
            for row in csv.DictReader(file)
        ]
    codes = [code for code, figure in figure_table().figures.items() if figure.descriptor]
    usual = {
        code
        for code, _ in Counter(code for _, present, _ in pieces for code in sorted(present)).most_common(
            COMMONEST
        )
    }
    right, false, missed, baseline = Counter[str](), Counter[str](), Counter[str](), Counter[str]()
    for name, present, arguable in pieces:
        skills = skills_needed(profile(read(args.data / name)))
        found = {skill.found.figure for skill in skills if skill.found}.intersection(codes)
        right.update(found & present)
        false.update(extra := found - present - arguable)
        missed.update(lacking := present - found)
        baseline.update(
            right=len(usual & present), false=len(usual - present - arguable), missed=len(present - usual)
        )
        if extra or lacking:
            print(name, *(f"+{code}" for code in sorted(extra)), *(f"-{code}" for code in sorted(lacking)))
    print(
        table(
            ("Figure", "Right", "False", "Missed"),
            [(one, right[one], false[one], missed[one]) for one in codes],
        )
    )
    print(f"{len(pieces)} pieces: {score(right.total(), false.total(), missed.total())}")
    print(f"The {COMMONEST} commonest figures for every piece: {score(**baseline)}")


if __name__ == "__main__":
    main()
