"""The built-in rubrics' accuracy on works left out of the fit: `python -m benchmarks.levels ../shared/data`.

Five folds by group, with three seeds. The baseline is a straight line on the logarithms of two numbers: the notes to
learn, and the keys struck a second.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from assessor.grading.descriptors.catalogue import COLUMN
from assessor.reports.text import table
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.folds import agreement, group_folds, level_weights
from assessor.training.datasets.study import FOLDS, SEEDS
from assessor.training.rubrics.fitting import Recipe, fit_once
from refit.levels import COURSES, EXAMS, Data

TESTED = {
    "henle": ("henle",),
    "syllabus": EXAMS,
    "beginner": ("steps",),
}


def baseline(trained: Corpus, tested: Corpus) -> np.ndarray:
    def inputs(corpus: Corpus) -> np.ndarray:
        values = corpus.stacked[:, [COLUMN["both.notes_to_learn"], COLUMN["both.density"]]]
        return np.column_stack([np.log1p(corpus.of_works(values)), np.ones(len(corpus))])

    weights = np.sqrt(level_weights(trained.levels))
    line = np.linalg.lstsq(inputs(trained) * weights[:, None], trained.levels * weights)[0]
    return np.rint(inputs(tested) @ line).clip(0, len(trained.level_names) - 1)


def held_out(corpus: Corpus, recipe: Recipe, seed: int) -> np.ndarray:
    """Each work's level by our fitter, then by the baseline."""
    folds = group_folds(corpus.levels, corpus.groups, folds=FOLDS, seed=seed)
    levels = np.zeros((2, len(corpus)), int)
    for fold in range(FOLDS):
        trained, tested = corpus.subset(folds != fold), corpus.subset(folds == fold)
        rows, thresholds = fit_once(trained, recipe.without(tested.groups))
        ours = np.searchsorted(thresholds, rows.scores(tested), side="right")
        levels[:, folds == fold] = ours, baseline(trained, tested)
    return levels


def lines(data: Data, name: str) -> Iterator[tuple[object, ...]]:
    corpus, recipe = data.task(name)
    rounds = np.array([held_out(corpus, recipe, seed) for seed in range(SEEDS)])
    ends = np.cumsum([len(data.labels[source]) for source in TESTED[name]])
    for source, works in zip(TESTED[name], np.split(np.arange(len(corpus)), ends), strict=False):
        for model, levels in zip((name, "baseline"), rounds.swapaxes(0, 1), strict=True):
            figures = np.array([agreement(corpus.levels[works], one[works]) for one in levels])
            right, mse, within_one = figures.mean(axis=0)
            spread = f"{figures[:, 1].min():.2f}-{figures[:, 1].max():.2f}"
            yield source, len(works), model, f"{right:.1%}", f"{within_one:.1%}", f"{mse:.2f}", spread


def book_orders(data: Data) -> Iterator[tuple[object, ...]]:
    """How well `beginner` follows each book's order, when none of that book's pieces is in the fit."""
    steps, recipe = data.task("beginner")
    for book in COURSES:
        tested, order = data.stages(book), [label.level for label in data.labels[book]]
        trained = steps.subset(~np.isin(steps.groups, tested.groups))
        rows, thresholds = fit_once(trained, recipe.without(tested.groups))
        scores, notes = rows.scores(tested), tested.stacked[:, COLUMN["both.notes_to_learn"]]
        counts = np.bincount(np.searchsorted(thresholds, scores), minlength=len(steps.level_names))
        yield (
            book,
            *(f"{spearmanr(order, one)[0]:.2f}" for one in (scores, notes)),
            " ".join(map(str, counts)),
        )


def main(folder: Path) -> None:
    data = Data(folder)
    rows = [line for name in TESTED for line in lines(data, name)]
    print(table(("Labels", "Works", "Model", "Right", "Within one", "MSE", "By seed"), rows), end="\n\n")
    print(table(("Book", "Spearman", "By notes alone", "Pieces at each step"), list(book_orders(data))))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
