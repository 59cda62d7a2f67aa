"""Slips located against the score, and false alarms: python -m benchmarks.slips ../shared/data"""

import argparse
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import numpy as np

from assessor.listening.grammar import DEFAULT_GRAMMAR, Grammar, load_grammar
from assessor.listening.results import Finding
from assessor.listening.review import review
from assessor.music.reading import read
from assessor.reports.text import table
from benchmarks.aligned_sets import entries, rows_of

_KINDS = ("wrong", "missed", "extra")
_TOLERANCES_SECONDS = (0.1, 1.0)
_read_score = cache(read)


def _hits(findings: list[Finding], labels: list[dict[str, str]], tolerance: float) -> int:
    """Findings and labels of one kind, paired one to one. A label of a missed note spans its neighbours."""
    left = list(findings)
    for label in sorted(labels, key=lambda label: float(label["start_s"])):
        start = float(label["start_s"])
        end = float(label["end_s"]) if label["type"] == "missed" else start
        near = [
            one
            for one in left
            if one.kind == label["type"] and start - tolerance <= one.start <= end + tolerance
        ]
        if near:
            left.remove(near[0])
    return len(findings) - len(left)


def slips(data: Path, grammar: Grammar) -> str:
    """The settings were chosen on the players with even numbers."""
    folder = data / "tominaga"
    labels = defaultdict(list)
    for row in rows_of(folder / "mistakes.csv"):
        labels[row["file"]].append(row)
    counts: dict[str, Counter[str | float]] = {"left out": Counter(), "tuned on": Counter()}
    for row in rows_of(folder / "index.csv"):
        if row["label_status"] != "unlocated":
            heard = review(
                read(folder / row["file"]), grammar=grammar, score=_read_score(folder / row["score_file"])
            )
            found, marked = [one for one in heard.findings if one.kind in _KINDS], labels[row["file"]]
            count = counts["left out" if int(row["performer"][-2:]) % 2 else "tuned on"]
            count.update({"takes": 1, "found": len(found), "marked": len(marked)})
            count.update({tolerance: _hits(found, marked, tolerance) for tolerance in _TOLERANCES_SECONDS})
    rows = [
        (
            players,
            *(count[key] for key in ("takes", "marked", "found")),
            *(f"{2 * count[key] / (count['found'] + count['marked']):.3f}" for key in _TOLERANCES_SECONDS),
        )
        for players, count in counts.items()
    ]
    headers = ("Players", "Takes", "Slips", "Found", *(f"F at {key:g} s" for key in _TOLERANCES_SECONDS))
    return table(headers, rows, align="lrrrrr")


def professionals(data: Path, grammar: Grammar) -> str:
    spots, minutes = Counter[tuple[str, bool]](), defaultdict[tuple[str, bool], float](float)
    for entry in entries(data, "vienna4x22"):
        take, key = read(entry.take), (entry.piece, entry.tuned_on)
        spots[key] += len(review(take, grammar=grammar, score=_read_score(entry.score)).trouble)
        minutes[key] += np.ptp(take.notes["onset_seconds"]) / 60
    rows = [
        (piece, "tuned on" if tuned else "left out", f"{total:.0f}", f"{2 * spots[piece, tuned] / total:.2f}")
        for (piece, tuned), total in minutes.items()
    ]
    return table(("Professionals", "Piece", "Minutes", "Trouble spots in two minutes"), rows, align="llrr")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data, grammar = parser.parse_args().data, load_grammar(DEFAULT_GRAMMAR)
    print(slips(data, grammar), professionals(data, grammar), sep="\n\n")


if __name__ == "__main__":
    main()
