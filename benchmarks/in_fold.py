"""Verdicts with no row or constant chosen by us: python -m benchmarks.in_fold ../shared/data

For each piece, the other four choose the measures from all the metrics, with their directions, scales and weights,
the stiffness and the `same` band. Only the metrics' own definitions have seen every piece.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assessor.listening.catalogue import METRICS
from assessor.listening.grammar import load_grammar
from assessor.training.listening.evaluation import agreement
from assessor.training.listening.pairs import Measurer, read_pairs
from assessor.training.listening.verdict_fit import Example

STIFFNESSES = (0.03, 0.1, 0.3, 1.0)
BANDS = np.linspace(0.1, 1, 19)  # in rating points
MOST_MEASURES = 12


class Pairs(NamedTuple):
    changes: np.ndarray  # pairs by METRICS, on a log scale; 0 where either take lacks one
    gaps: np.ndarray
    verdicts: np.ndarray
    groups: np.ndarray

    def only(self, rows: np.ndarray) -> "Pairs":
        return Pairs(*(column[rows] for column in self))


def table_of(examples: Sequence[Example]) -> Pairs:
    values = np.array([[list(map(take.get, METRICS)) for take in one[:2]] for one in examples], float)
    old, new = np.arcsinh(values * [metric.scale for metric in METRICS.values()]).swapaxes(0, 1)
    columns = zip(*((one.gap, one.verdict, one.group) for one in examples), strict=True)
    return Pairs(np.nan_to_num(new - old), *map(np.array, columns))


def weights_of(pairs: Pairs, chosen: list[int], stiffness: float) -> np.ndarray:
    """Ridge regression, with each measure scaled by its spread in these pairs."""
    changes = pairs.changes[:, chosen]
    products = changes.T @ changes
    return np.linalg.solve(products + np.diag(stiffness * products.diagonal() + 1e-9), changes.T @ pairs.gaps)


def left_out(pairs: Pairs, chosen: list[int], stiffness: float) -> np.ndarray:
    changes = np.zeros(len(pairs.gaps))
    for group in np.unique(pairs.groups):
        tested = pairs.groups == group
        changes[tested] = pairs.changes[tested][:, chosen] @ weights_of(
            pairs.only(~tested), chosen, stiffness
        )
    return changes


def choose(pairs: Pairs) -> tuple[list[int], float, float]:
    """Measures, stiffness and band. A measure is added while it helps on pieces that are left out in turn."""
    chosen: list[int] = []
    least, stiffness = np.inf, STIFFNESSES[0]
    while len(chosen) < MOST_MEASURES:
        error, column, pull = min(
            (np.mean((left_out(pairs, [*chosen, column], pull) - pairs.gaps) ** 2), column, pull)
            for column in range(len(METRICS))
            if column not in chosen
            for pull in STIFFNESSES
        )
        if error >= least:
            break
        chosen, least, stiffness = [*chosen, column], error, pull
    changes = left_out(pairs, chosen, stiffness)
    return (
        chosen,
        stiffness,
        max(BANDS, key=lambda band: np.mean(verdicts_of(changes, band) == pairs.verdicts)),
    )


def verdicts_of(changes: np.ndarray, band: float) -> np.ndarray:
    return np.sign(changes) * (abs(changes) >= band)


def nested(examples: Sequence[Example]) -> tuple[np.ndarray, Counter[str]]:
    """Each pair's verdict and change, and how many folds chose each measure."""
    pairs, answers, picked = table_of(examples), np.zeros((len(examples), 2)), Counter[str]()
    for group in np.unique(pairs.groups):
        tested = pairs.groups == group
        chosen, stiffness, band = choose(training := pairs.only(~tested))
        changes = pairs.changes[tested][:, chosen] @ weights_of(training, chosen, stiffness)
        answers[tested] = np.column_stack([verdicts_of(changes, band), changes])
        picked.update(list(METRICS)[column] for column in chosen)
    return answers, picked


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    judged, measurer = read_pairs(parser.parse_args().data / "expert_novice"), Measurer(load_grammar())
    for with_score, said in ((True, "with the score"), (False, "without it")):
        found, counts = nested(measurer.examples(judged, with_score=with_score))
        agreed = agreement("", judged, found)
        print(f"{said}: order {agreed.order:.3f}, three classes {agreed.accuracy:.3f}")
        print("  chosen by most folds:", ", ".join(name for name, folds in counts.most_common() if folds > 2))
