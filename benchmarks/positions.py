"""Hand shifts against printed fingering: `python -m benchmarks.positions ../shared/data/fingered`.

A case is six strikes of one staff, in which most keys have a printed finger. The hand moved if those fingers are
out of order, or one finger has two keys, or one key has two fingers.
"""

import csv
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np

from assessor.grading.descriptors.positions import lies_under_hand
from assessor.reports.text import table

STRIKES, FINGERED_SHARE = 6, 0.6
FEWEST_CASES = 10  # a piece with fewer counts for less than the others


def cases(path: Path) -> Iterator[tuple[bool, bool, bool]]:
    """Whether the hand moved: by the fingering, by `shifts`, and by `position_changes`."""
    with path.open(encoding="utf-8") as stream:
        notes = [note for note in csv.DictReader(stream) if note["tied_from_previous"] == "0"]
    for staff, way in (("1", 1), ("2", -1)):
        own = sorted(
            (note for note in notes if note["staff"] == staff), key=lambda note: float(note["onset"])
        )
        strikes = [list(strike) for _, strike in groupby(own, lambda note: note["onset"])]
        for first in range(0, len(strikes) - STRIKES + 1, STRIKES // 2):
            some = [note for strike in strikes[first : first + STRIKES] for note in strike]
            keys = {int(note["pitch"]) for note in some}
            held = {
                (int(note["pitch"]), int(note["finger"])) for note in some if note["finger"] in set("12345")
            }
            if len({key for key, _ in held}) >= max(2, FINGERED_SHARE * len(keys)):
                moved = any(np.sign(a[0] - b[0]) * way != np.sign(a[1] - b[1]) for a in held for b in held)
                stays = lies_under_hand(sum(1 << key for key in keys), left=way < 0)
                yield moved, not stays, max(keys) - min(keys) > 7


def main(folder: Path) -> None:
    with (folder / "index.csv").open(encoding="utf-8") as stream:
        pieces = [list(cases(folder / row["notes_csv"])) for row in csv.DictReader(stream)]
    moved, *answers = np.array([case for piece in pieces for case in piece]).T
    weights = np.array([1 / max(len(piece), FEWEST_CASES) for piece in pieces for _ in piece])
    lines = [
        (
            name,
            *(
                f"{np.average((said != moved)[among], weights=weights[among]):.0%}"
                for among in (~moved, moved)
            ),
        )
        for name, said in zip(("shifts", "position_changes"), answers, strict=True)
    ]
    print(f"{len(moved)} cases in {sum(map(bool, pieces))} pieces.")
    print(table(("Descriptor", "Moves seen where there is none", "Moves missed"), lines))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
