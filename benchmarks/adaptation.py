"""Does adapting a rubric to a few labels beat fitting one from scratch?

    python -m benchmarks.adaptation ../shared/data [--labels 30 60 100] [--draws 20]

The base is fitted here on `graded` alone, because the shipped rubrics have seen Mikrokosmos. Each draw
fits on some of Mikrokosmos's pieces and is measured on all the others.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from assessor.grading.rubric import Rubric
from assessor.reports.text import table
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.folds import agreement
from assessor.training.datasets.labels import load_corpora, load_corpus
from assessor.training.rubrics.fitting import Recipe, fit_rubric

FIRST_OF_BOOKS = (37, 67, 97, 122, 140)  # Bartok's numbers at which books 2 to 6 start


def base_rubric(data: Path) -> Rubric:
    graded = load_corpora(data / "graded", scale="henle")
    return Rubric(fit_rubric(graded.corpus, Recipe(related=graded.related)).spec, "base")


def scales(folder: Path) -> dict[str, Corpus]:
    """The same pieces under three curricula."""
    henle = load_corpus(folder, column="henle")
    numbers = [int(Path(files[0]).stem) for files in henle.files]
    books = replace(
        henle, level_names=tuple("123456"), levels=np.searchsorted(FIRST_OF_BOOKS, numbers, "right")
    )
    return {"3 classes": load_corpus(folder, column="level3"), "6 books": books, "Henle": henle}


def held_out(corpus: Corpus, base: Rubric | None, *, labels: int, seed: int) -> tuple[float, ...]:
    """Agreement on the pieces that were not drawn. The seed alone decides the draw."""
    drawn = np.random.default_rng(seed).permutation(len(corpus)) < labels
    rubric = Rubric(fit_rubric(corpus.subset(drawn), Recipe(base=base, seed=seed)).spec, "")
    rest = corpus.subset(~drawn)
    return agreement(rest.levels, rest.graded(rubric))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--labels", type=int, nargs="+", default=[30])
    parser.add_argument("--draws", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    base, seeds, rows = base_rubric(args.data), range(args.first_seed, args.first_seed + args.draws), []
    for name, corpus in scales(args.data / "mikrokosmos").items():
        for labels in args.labels:
            adapted, scratch = (
                np.array([held_out(corpus, start, labels=labels, seed=seed) for seed in seeds])
                for start in (base, None)
            )
            gain = adapted - scratch
            error = gain.std(axis=0, ddof=1) / np.sqrt(len(gain))
            for fit, found in (("adapted", adapted), ("from scratch", scratch)):
                accuracy, mse, _ = found.mean(axis=0)
                rows.append((name, labels, fit, f"{accuracy:.1%}", f"{mse:.3f}"))
            accuracy, mse, _ = gain.mean(axis=0)
            rows.append(
                (
                    "",
                    "",
                    "difference",
                    f"{100 * accuracy:+.1f} ± {100 * error[0]:.1f}",
                    f"{mse:+.3f} ± {error[1]:.3f}",
                )
            )
    print(table(("Scale", "Labels", "Fit", "Accuracy", "MSE"), rows, align="lrlrr"))
    print(f"Means of {args.draws} draws, each level counting equally; ± is the paired standard error.")


if __name__ == "__main__":
    main()
