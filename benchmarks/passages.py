"""Whether concert pianists slip more in the passages that we call hardest.

`python -m benchmarks.passages ../shared/data/asap`
"""

import csv
import sys
from pathlib import Path

import numpy as np

import assessor


def slip_rates(folder: Path, row: dict[str, str]) -> tuple[float, float]:
    """The share of the played notes that are not in the score, inside a performance's hardest passages and outside them."""
    with (folder / row["alignment"]).open(encoding="utf-8") as stream:
        notes = list(csv.DictReader(stream))
    slipped = np.array([note["label"] != "match" for note in notes])
    seconds = np.array([float(note["onset_s"] or "nan") for note in notes])
    played = np.array([note["label"] != "missed" for note in notes])  # a missed note has no time
    inside = np.zeros(len(notes), bool)
    for passage in assessor.grade(folder / row["file"]).hardest:
        inside |= (passage.start <= seconds) & (seconds < passage.end)
    return slipped[inside & played].mean(), slipped[~inside & played].mean()


def main(folder: Path) -> None:
    with (folder / "index.csv").open(encoding="utf-8") as stream:
        inside, outside = np.array([slip_rates(folder, row) for row in csv.DictReader(stream)]).T
    print(
        f"Extra or wrong notes: {inside.mean():.1%} in the hardest passages, {outside.mean():.1%} elsewhere."
    )
    print(f"The share is higher there in {(inside > outside).sum()} of {len(inside)} performances.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
