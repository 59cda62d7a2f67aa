"""The built-in rubrics' accuracy on works left out of the fit: `python -m benchmarks.levels ../shared/data`.

Five folds by group, with three seeds or `--seeds N`. The baseline is a straight line on the logarithms of two
numbers: the notes to learn, and the keys struck a second.

With `--notation`, each fold may also choose rows from what is printed. A file that cannot show one earns nothing
for it, as in any rubric. Since notation also reveals a file's source, the trial is repeated on the scores alone, and
with whole sources left out. Two more rows are told from the notes and bar lines, so a MIDI file has them too.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from assessor.grading.descriptors.catalogue import COLUMN
from assessor.music.reading import read
from assessor.reports.text import table
from assessor.training.datasets.corpus import Column, Corpus
from assessor.training.datasets.folds import agreement, group_folds, level_weights
from assessor.training.datasets.study import FOLDS, SEEDS
from assessor.training.rubrics.additive import Rows
from assessor.training.rubrics.fitting import Recipe, fit_once
from benchmarks.notation import ASPECTS, OF_THE_MUSIC, notation_of
from refit.levels import COURSES, EXAMS, WRITTEN_RHYTHM, Data

TESTED = {
    "henle": ("henle",),
    "syllabus": EXAMS,
    "beginner": ("steps",),
}
TRIALS = {"none": {}, "of the music": OF_THE_MUSIC, "all": ASPECTS, "by bar lines": WRITTEN_RHYTHM}
IN_MIDI = ("keys", "metres")


def baseline(trained: Corpus, tested: Corpus) -> np.ndarray:
    def inputs(corpus: Corpus) -> np.ndarray:
        values = corpus.stacked[:, [COLUMN["both.notes_to_learn"], COLUMN["both.density"]]]
        return np.column_stack([np.log1p(corpus.of_works(values)), np.ones(len(corpus))])

    weights = np.sqrt(level_weights(trained.levels))
    line = np.linalg.lstsq(inputs(trained) * weights[:, None], trained.levels * weights)[0]
    return np.rint(inputs(tested) @ line).clip(0, len(trained.level_names) - 1)


def fits(corpus: Corpus, recipe: Recipe, seed: int) -> Iterator[tuple[np.ndarray, Rows, np.ndarray]]:
    """Each fold's works, with the rows and thresholds from a fit without them."""
    folds = group_folds(corpus.levels, corpus.groups, folds=FOLDS, seed=seed)
    for fold in range(FOLDS):
        tested = folds == fold
        yield tested, *fit_once(corpus.subset(~tested), recipe.without(corpus.groups[tested]))


def held_out(corpus: Corpus, recipe: Recipe, seed: int) -> np.ndarray:
    """Each work's level by our fitter, then by the baseline."""
    levels = np.zeros((2, len(corpus)), int)
    for tested, rows, thresholds in fits(corpus, recipe, seed):
        ours = np.searchsorted(thresholds, rows.scores(corpus)[tested], side="right")
        levels[:, tested] = ours, baseline(corpus.subset(~tested), corpus.subset(tested))
    return levels


def lines(data: Data, name: str, seeds: int) -> Iterator[tuple[object, ...]]:
    corpus, recipe = data.task(name)
    rounds = np.array([held_out(corpus, recipe, seed) for seed in range(seeds)])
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


def with_notation(corpus: Corpus, notation: dict[str, np.ndarray]) -> Corpus:
    movements = tuple(
        np.column_stack([values, [notation[file] for file in files]])
        for values, files in zip(corpus.movements, corpus.files, strict=True)
    )
    columns = dict.fromkeys(ASPECTS, Column(direction=1, log=True, candidate=False))
    return replace(corpus, movements=movements, columns={**corpus.columns, **columns})


def without_notation(corpus: Corpus) -> Corpus:
    """The same notes, without what a MIDI file cannot hold, and without the bar lines that a recording lacks."""
    lost = [*(name for name, aspect in ASPECTS.items() if aspect.needs not in IN_MIDI), *WRITTEN_RHYTHM]
    hidden = np.isin(list(corpus.columns), lost)
    return replace(corpus, movements=tuple(np.where(hidden, np.nan, values) for values in corpus.movements))


def scores_alone(corpus: Corpus) -> Corpus:
    return corpus.subset(np.array([not files[0].endswith(".mid") for files in corpus.files]))


def by_source(corpus: Corpus) -> Corpus:
    """With the folder that a work came in as its group."""
    return replace(corpus, groups=np.array([str(Path(files[0]).parent) for files in corpus.files]))


def trial(corpus: Corpus, recipe: Recipe) -> tuple[np.ndarray, Counter[str]]:
    """The held-out levels with the notation and without, by seed, and how many fits chose each row."""
    levels, chosen = np.zeros((2, SEEDS, len(corpus)), int), Counter[str]()
    for seed in range(SEEDS):
        for tested, rows, thresholds in fits(corpus, recipe, seed):
            scores = np.array([rows.scores(corpus), rows.scores(without_notation(corpus))])
            levels[:, seed, tested] = np.searchsorted(thresholds, scores[:, tested], side="right")
            chosen.update(
                name for name in np.array(list(corpus.columns))[rows.columns] if name in recipe.directions
            )
    return levels, chosen


def notation_lines(data: Data, name: str, notation: dict[str, np.ndarray]) -> Iterator[tuple[object, ...]]:
    plain, recipe = data.task(name)
    corpus, *related = (with_notation(one, notation) for one in (plain, *recipe.related))

    def mse(tested: Corpus, by_seed: np.ndarray) -> str:
        return f"{np.mean([agreement(tested.levels, levels).mse for levels in by_seed]):.2f}"

    for offered, aspects in TRIALS.items():
        recipe = replace(recipe, related=related, directions=dict.fromkeys(aspects, 1))
        (levels, hidden), chosen = trial(corpus, recipe)
        checks = []
        for change in (scores_alone, by_source):
            others = [other for other in map(change, related) if len(other)]
            checks.append(mse(change(corpus), trial(change(corpus), replace(recipe, related=others))[0][0]))
        usual = ", ".join(row for row, count in chosen.most_common() if 2 * count > SEEDS * FOLDS)
        near = f"{np.mean(abs(levels - hidden) <= 1):.0%}"
        yield name, offered, mse(corpus, levels), *checks, mse(corpus, hidden), near, usual


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--notation", action="store_true", help="run the trial of notation instead")
    parser.add_argument("--seeds", type=int, default=SEEDS, metavar="N", help="ways to split the works")
    args = parser.parse_args()
    data = Data(args.data)
    if args.notation:
        notation = {str(file): notation_of(read(file).score) for file in data.values}
        rows = [line for name in ("henle", "syllabus") for line in notation_lines(data, name, notation)]
        print(table(("Rubric", "Offered", "MSE", "Scores", "Sources", "Hidden", "Near", "Chosen"), rows))
        print("\nThe MSE of all files, of scores alone, with sources left out, and with the notation hidden.")
        print("Near: within a level once it is hidden. Chosen: in most folds.")
        return
    rows = [line for name in TESTED for line in lines(data, name, args.seeds)]
    print(table(("Labels", "Works", "Model", "Right", "Within one", "MSE", "By seed"), rows), end="\n\n")
    print(table(("Book", "Spearman", "By notes alone", "Pieces at each step"), list(book_orders(data))))


if __name__ == "__main__":
    main()
