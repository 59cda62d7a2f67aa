"""The figures that a grade lists among its skills, against model-labelled pieces.

python -m benchmarks.figures ../shared/data

A figure that a piece's row calls `arguable` counts neither way. The `held out` pieces were labelled before they
were run, and nothing has been tuned on them: before tuning on one, mark it `tuned`.
"""

import csv
import sys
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


def report(data: Path, name: str, rows: list[dict[str, str]], usual: set[str]) -> None:
    codes = [code for code, figure in figure_table().figures.items() if figure.descriptor]
    right, false, missed, baseline = Counter[str](), Counter[str](), Counter[str](), Counter[str]()
    for row in rows:
        present, arguable = set(row["present"].split()), set(row["arguable"].split())
        skills = skills_needed(profile(read(data / row["file"])))
        found = {skill.found.figure for skill in skills if skill.found}.intersection(codes)
        right.update(found & present)
        false.update(extra := found - present - arguable)
        missed.update(lacking := present - found)
        baseline.update(
            right=len(usual & present), false=len(usual - present - arguable), missed=len(present - usual)
        )
        if extra or lacking:
            print(
                row["file"],
                *(f"+{code}" for code in sorted(extra)),
                *(f"-{code}" for code in sorted(lacking)),
            )
    print(
        table(
            ("Figure", "Right", "False", "Missed"),
            [(one, right[one], false[one], missed[one]) for one in codes],
        )
    )
    print(f"{len(rows)} pieces, {name}: {score(right.total(), false.total(), missed.total())}")
    print(f"The {COMMONEST} commonest figures for every piece: {score(**baseline)}", end="\n\n")


def main(data: Path) -> None:
    with LABELS.open() as file:
        rows = list(csv.DictReader(file))
    sets = {name: [row for row in rows if row["set"] == name] for name in ("tuned", "held out")}
    counts = Counter(code for row in sets["tuned"] for code in sorted(row["present"].split()))
    for name, own in sets.items():
        report(data, name, own, {code for code, _ in counts.most_common(COMMONEST)})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
