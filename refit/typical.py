"""Refit corpora/typical.json: `python -m refit.typical ../shared/data/graded`."""

import json
import sys
from pathlib import Path

import numpy as np

from assessor.grading.descriptors.catalogue import NAMES
from assessor.specs.builtin import data_folder
from assessor.specs.saving import JSON, save
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.labels import load_corpus


def ladder_text(corpus: Corpus) -> str:
    """Each descriptor's median at each level, as JSON with a line for each descriptor."""
    levels = range(len(corpus.level_names))
    medians = np.array(
        [np.nanmedian(corpus.subset(corpus.levels == level).stacked, axis=0) for level in levels]
    )
    rows = ([float(f"{value:.3g}") for value in column] for column in medians.T)
    lines = (
        f"  {json.dumps(name)}: {json.dumps(row, allow_nan=False)}"
        for name, row in zip(NAMES, rows, strict=True)
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    text = ladder_text(load_corpus(Path(sys.argv[1]), scale="henle"))
    save(data_folder("corpora") / "typical.json", text, JSON, overwrite=True)
