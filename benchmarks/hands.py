"""The hand separator's accuracy on music that it was neither fitted nor tuned on, and its speed.

python -m benchmarks.hands ../shared/data
"""

import argparse
import csv
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from assessor.music.hands import infer_hands
from assessor.music.notes import LEFT, RIGHT
from assessor.music.reading import read
from assessor.reports.text import table
from refit.hand_examples import load_examples

UNKNOWN = -1


def asap_performances(data: Path) -> Iterator[np.ndarray]:
    """Each performance with the staff of the aligned score note as its hand."""
    for path in sorted(data.glob("asap/*/*.csv")):
        notes = read(path.with_suffix(".mid"), hands="right").notes.copy()
        notes["hand"] = UNKNOWN
        with path.open() as file:
            for row in csv.DictReader(file):
                if row["label"] == "match":
                    apart = abs(notes["onset_seconds"] - float(row["onset_s"])) + (
                        notes["pitch"] != int(row["pitch"])
                    )
                    if apart.min() < 0.005:
                        notes["hand"][apart.argmin()] = RIGHT if row["staff"] == "1" else LEFT
        yield notes


def accuracy_row(name: str, pieces: list[np.ndarray]) -> list[object]:
    right, split = [], []
    for notes in pieces:
        known = notes["hand"] != UNKNOWN
        right.append((infer_hands(notes) == notes["hand"])[known])
        split.append(((notes["pitch"] < 60) == (notes["hand"] == LEFT))[known])
    shares = (
        np.concatenate(right).mean(),
        np.mean([one.mean() for one in right]),
        np.concatenate(split).mean(),
    )
    return [name, len(pieces), sum(map(len, right)), *(f"{share:.1%}" for share in shares)]


def speed_row(notes: np.ndarray, count: int) -> list[object]:
    long = np.resize(notes, count)
    long["onset_seconds"] += np.arange(count) // len(notes) * (notes["onset_seconds"].max() + 1)
    runs = []
    for _ in range(5):
        start = time.process_time()
        infer_hands(long)
        runs.append(time.process_time() - start)
    return [count, f"{1000 * np.median(runs):.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    tests = [one for one in load_examples(data) if one.role == "test"]
    sets = {
        name: [one.notes for one in tests if one.source == name] for name in ("hannds", "mikrokosmos", "asap")
    }
    sets["asap, performed"] = list(asap_performances(data))
    for name in ("hannds", "mikrokosmos"):  # as if practised hands separately
        sets[f"{name}, one hand"] = [
            notes[notes["hand"] == hand] for notes in sets[name] for hand in (RIGHT, LEFT)
        ]
    headers = ("Set", "Files", "Notes", "By note", "By file", "Split at C4")
    print(table(headers, [accuracy_row(*entry) for entry in sets.items()], align="lrrrrr"), end="\n\n")
    speeds = [speed_row(sets["hannds"][0], count) for count in (300, 3000, 300_000)]
    print(table(("Notes", "CPU ms"), speeds, align="rr"))


if __name__ == "__main__":
    main()
