"""Accuracy on works that played no part in designing the descriptors or the fitter's settings.

`python -m benchmarks.held_back ../shared/data`
"""

import csv
import sys
import zlib
from pathlib import Path

import numpy as np

from assessor.grading.rubric import Rubric
from assessor.reports.text import table
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.folds import agreement
from assessor.training.datasets.labels import load_corpora
from assessor.training.rubrics.fitting import Recipe, fit_rubric


def held_back_files(index: Path) -> set[str]:
    """The first movements of a fifth of the groups."""
    with index.open(encoding="utf-8") as stream:
        rows = [row for row in csv.DictReader(stream) if zlib.crc32(row["group"].encode()) % 5 == 0]
    return {str((index.parent / row["files"].split(";")[0]).resolve()) for row in rows}


def line(name: str, tested: Corpus, rubric: Rubric) -> tuple[object, ...]:
    levels = tested.graded(rubric)
    accuracy, mse, within_one = agreement(tested.levels, levels)
    gap = (levels - tested.levels).mean()
    return name, len(tested), f"{accuracy:.1%}", f"{within_one:.1%}", f"{mse:.2f}", f"{gap:+.2f}"


def main(data: Path) -> None:
    held_back, lines = held_back_files(data / "graded" / "index.csv"), []
    for scale in ("henle", "syllabus"):
        corpora = load_corpora(data / "graded", scale=scale, also=[data / "mikrokosmos"])
        corpus, related = corpora.corpus, corpora.related
        groups = corpus.groups[[str(Path(files[0]).resolve()) in held_back for files in corpus.files]]
        tested = np.isin(corpus.groups, groups)
        spec = fit_rubric(corpus.subset(~tested), Recipe(related=related).without(groups)).spec
        lines.append(line(f"{scale}, held back", corpus.subset(tested), Rubric(spec, scale)))
    corpora = load_corpora(data / "graded", scale="henle", also=[data / "mikrokosmos"])
    bartok = corpora.related[-1]
    for name, tested in (
        ("every third Mikrokosmos piece", np.arange(len(bartok)) % 3 == 0),
        ("all Mikrokosmos", bartok.levels >= 0),
    ):
        spec = fit_rubric(corpora.corpus, Recipe(related=corpora.related).without(bartok.groups[tested])).spec
        lines.append(line(f"henle, {name} left out", bartok.subset(tested), Rubric(spec, "henle")))
    print(table(("Test", "Works", "Right", "Within one", "MSE", "Mean gap"), lines))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
