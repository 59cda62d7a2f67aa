"""The hardest passages against bars marked as hard: `python -m benchmarks.passages ../shared/data`.

Each piece is tested by a fit on the others.
"""

import sys
from pathlib import Path

import numpy as np

from assessor.grading.passages import passage_model
from assessor.reports.text import table
from refit.passages import SHARES, Marked, fit, marked_pieces


def densest(marked: Marked, share: float) -> np.ndarray:
    """The baseline: bars whose notes a second lie this share of the way from the mean to the peak."""
    piece = marked.piece
    edges = [*(bar.start_seconds for bar in piece.bars), marked.profile.passages[-1].end]
    notes = np.bincount(piece.notes["bar"], minlength=len(piece.bars))
    density = (notes / np.maximum(np.diff(edges), 0.1))[marked.bars]
    return np.asarray(density >= density.mean() + share * (density.max() - density.mean()))


def main(data: Path) -> None:
    pieces = list(marked_pieces(data))
    named: dict[str, list[np.ndarray]] = {"Ours": [], "Note density": [], "Every bar": []}
    for tested in pieces:
        others = [one for one in pieces if one is not tested]
        share = max([0, *SHARES], key=lambda share: sum(one.f_measure(densest(one, share)) for one in others))
        named["Ours"].append(tested.named(fit(others, passage_model())))
        named["Note density"].append(densest(tested, share))
        named["Every bar"].append(np.ones_like(tested.hard))
    hard, lines = np.concatenate([one.hard for one in pieces]), []
    for name, bars in named.items():
        each, found = list(map(Marked.f_measure, pieces, bars)), np.concatenate(bars)
        right = (found & hard).sum()
        pooled = (2 * right / (found.sum() + hard.sum()), right / found.sum(), right / hard.sum())
        lines.append((name, *(f"{figure:.2f}" for figure in (np.mean(each), *pooled))))
    print(f"{len(pieces)} pieces, with {hard.sum()} hard bars of {len(hard)}.")
    print(table(("Method", "F by piece", "F by bar", "Precision", "Recall"), lines))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
