"""Articulation, pedal and dynamics against listeners: python -m benchmarks.expression ../shared/data

Pianists are ranked within each passage, and Spearman's correlation is averaged over the passages.
`benchmarks.advice` holds the advice on these topics against instructors, professionals and planted habits.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tabulate import tabulate

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.evaluators.by_ear import touch
from assessor.listening.evaluators.evaluator import Context
from assessor.listening.grammar import load_grammar
from assessor.music.performance import Performance
from refit.recordings import Research, Row

CHOSEN_ON = ("Beethoven_WoO80", "Schubert_D960_mv2")  # the metrics were picked from candidates on these works
_FEWEST_PIANISTS = 5


class Scale(NamedTuple):
    column: str
    metric: str
    baseline_name: str
    baseline: Callable[[Performance], float]


def _presses(take: Performance) -> float:
    return float((np.diff((take.pedal["depth"] >= 64) * 1, prepend=0) > 0).sum())


SCALES = (
    Scale(
        "articulation_long",
        "note_seconds",
        "keys' time down",
        lambda take: take.notes["duration_seconds"].mean(),
    ),
    Scale("pedal_wet", "pedalled", "presses", _presses),
    Scale("pedal_blurred", "pedalled", "presses", _presses),
    Scale("pedal_blurred", "pedal_blur", "presses", _presses),
    Scale(
        "dynamic_large_range",
        "dynamic_range",
        "loudest less softest",
        lambda take: np.ptp(take.notes["velocity"]),
    ),
)


def _ranks(values: np.ndarray) -> np.ndarray:
    """Ties share their mean rank."""
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - counts / 2)[which]


def within_passages(rows: Sequence[Row], ours: Sequence[float | None], theirs: Sequence[float]) -> float:
    """A passage in which either side tells no pianist from another counts 0."""
    passages = defaultdict(list)
    for row, pair in zip(rows, np.array([ours, theirs], float).T, strict=True):
        if not np.isnan(pair).any():
            passages[row["passage"]].append(pair)
    ranked = [
        [_ranks(side) for side in np.transpose(pairs)]
        for pairs in passages.values()
        if len(pairs) >= _FEWEST_PIANISTS
    ]
    return float(np.mean([np.corrcoef(one)[0, 1] if np.ptp(one, axis=1).all() else 0 for one in ranked]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data, grammar, table = Research(parser.parse_args().data), load_grammar(), []
    ratings = defaultdict(list)
    for rating in data.rows("percepiano", "ratings.csv"):
        ratings[rating["file"]].append(rating)

    def half(row: Row, column: str, first: int) -> float:
        given = [float(one[column]) for one in ratings[row["file"]][first::2] if one[column]]
        return float(np.mean(given)) if given else np.nan

    for works, chosen in (("other works", False), ("works chosen on", True)):
        rows = [
            row
            for row in data.rows("percepiano")
            if row["human"] == "1" and (row["work"] in CHOSEN_ON) == chosen
        ]
        takes = [data.piece("percepiano", row["file"]) for row in rows]
        metrics = [touch.evaluate(Context(Hearing(take, grammar))).metrics for take in takes]
        for scale in SCALES:
            heard = [float(row[scale.column]) for row in rows]
            ours = within_passages(rows, [one[scale.metric] for one in metrics], heard)
            baseline = within_passages(rows, [scale.baseline(take) for take in takes], heard)
            halves = within_passages(
                rows, *([half(row, scale.column, first) for row in rows] for first in (0, 1))
            )
            table.append((works, scale.column, scale.metric, ours, scale.baseline_name, baseline, halves))
    headers = ("", "listeners", "metric", "Spearman", "baseline", "Spearman", "half against half")
    print(tabulate(table, headers, floatfmt=".2f"))


if __name__ == "__main__":
    main()
