"""A labelled corpus with the splits on which models are tested: its own, or else folds by group."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from pydantic import TypeAdapter, ValidationError

from assessor.errors import InputError
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.folds import group_folds
from assessor.training.datasets.labels import Corpora

FOLDS, SEEDS = 5, 3
FEWEST_GROUPS = 10


class Split(NamedTuple):
    """Masks over the corpus."""

    train: np.ndarray
    test: np.ndarray
    tuning: np.ndarray | None = None  # the training works that the corpus sets aside for validation
    seed: int = 0

    @property
    def validation(self) -> np.ndarray | None:
        """`tuning` as a mask over the training works."""
        return None if self.tuning is None else self.tuning[self.train]


Round = list[Split]  # its test works are pooled into one set of figures


@dataclass(frozen=True, eq=False)
class Study:
    name: str
    corpus: Corpus
    related: tuple[Corpus, ...] = ()  # on other scales
    own_splits: tuple[Split, ...] = ()
    assumed: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        groups = len(set(self.corpus.groups))
        if groups < FEWEST_GROUPS:
            raise InputError(
                self.name, f"has {groups} separate works; testing needs at least {FEWEST_GROUPS}"
            )
        if len(set(self.corpus.levels)) < 2:
            raise InputError(self.name, "has only one level")

    @property
    def has_notes(self) -> bool:
        return any(self.corpus.files)

    def rounds(self, seeds: int | None = None) -> tuple[list[Round], str]:
        """The rounds of testing, and a sentence that describes them. By default there are 15 fits or more."""
        seeds = seeds or -(-FOLDS * SEEDS // (len(self.own_splits) or FOLDS))
        repeats = "1 seed" if seeds == 1 else f"{seeds} seeds"
        tuned = "Models are fitted and tuned without the test works."
        if self.own_splits:
            rounds = [[split._replace(seed=seed)] for seed in range(seeds) for split in self.own_splits]
            count = len(self.own_splits)
            return rounds, f"A round is one of the corpus's own {count} splits, with {repeats} each. {tuned}"
        rounds = []
        for seed in range(seeds):
            folds = group_folds(self.corpus.levels, self.corpus.groups, folds=FOLDS, seed=seed)
            rounds.append([Split(folds != fold, folds == fold, seed=seed) for fold in range(FOLDS)])
        return rounds, f"A round is {FOLDS} folds by group, with {repeats} in all. {tuned}"


def labelled_study(corpora: Corpora) -> Study:
    """A sheet's works. A splits.json beside the sheet lists each split's test pieces, by file name."""
    sheet, scale = corpora.labels.sheet, corpora.labels.scale
    listing = sheet.with_name("splits.json")
    splits = _listed_splits(listing, corpora.corpus) if listing.is_file() else ()
    assumed = (f"{len(corpora.skipped)} unusable rows were left out.",) if corpora.skipped else ()
    return Study(
        f"{sheet} ({scale})" if scale else str(sheet), corpora.corpus, corpora.related, splits, assumed
    )


def _listed_splits(path: Path, corpus: Corpus) -> tuple[Split, ...]:
    try:
        listed = TypeAdapter(list[list[int | str]]).validate_json(path.read_text("utf-8-sig"))
    except (ValidationError, UnicodeDecodeError) as error:
        raise InputError(
            path, "expected a JSON list of splits, each a list of its test pieces' names"
        ) from error
    names = [{Path(files[0]).stem, Path(files[0]).name} for files in corpus.files]
    splits = []
    for number, pieces in enumerate(listed, 1):
        tested = set(map(str, pieces))
        test = np.array([bool(name & tested) for name in names])
        train = ~np.isin(corpus.groups, corpus.groups[test])
        if not test.any() or not train.any():
            raise InputError(
                path, f"split {number} names {'all' if test.any() else 'none'} of the labelled pieces"
            )
        splits.append(Split(train, test))
    return tuple(splits)
