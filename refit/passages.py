"""Refit corpora/passages.yaml."""

import csv
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from assessor.grading.passages import PassageModel, difficulty_along, passage_model
from assessor.grading.profile import Profile, profile
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.specs.builtin import data_folder
from refit.editing import editing
from refit.recordings import Research

USUAL_WEIGHT, STIFFNESS = 0.5, 0.005
LEAST_WEIGHT = 0.3  # a demand that the marked pieces happen to lack is still a demand
UNFITTED = "either.small_notes"  # no marked piece has a cadenza in grace notes
SHARES = np.arange(0.1, 0.6, 0.05).round(2)


class Marked(NamedTuple):
    """A piece's printed bars, each as it is first played."""

    piece: Performance
    profile: Profile
    bars: np.ndarray  # indices into piece.bars
    hard: np.ndarray

    @property
    def seconds(self) -> np.ndarray:
        return np.array([self.piece.bars[bar].start_seconds for bar in self.bars]) + 1e-6

    def named(self, model: PassageModel) -> np.ndarray:
        """Which bars lie in a passage that a grade lists."""
        seconds, found = self.seconds, difficulty_along(self.profile, model)[1]
        return np.any([(one.start <= seconds) & (seconds < one.end) for one in found], axis=0)

    def f_measure(self, named: np.ndarray) -> float:
        return float(2 * (named & self.hard).sum() / (named.sum() + self.hard.sum()))


def marked_pieces(data: Path) -> Iterator[Marked]:
    """The pieces whose bars can be matched with the marked ones. A bar is hard if any pass of it is marked."""
    with (data / "hard_bars" / "index.csv").open(encoding="utf-8") as stream:
        for row in csv.DictReader(stream):
            piece, count = read(data / row["derived_score_file"]), int(row["total_bars"])
            marks = np.isin(np.arange(1, count + 2), [int(bar) for bar in row["hard_bars"].split()])
            if (hard := _as_played(marks, piece, count)) is not None:
                printed = np.array([bar.printed for bar in piece.bars])
                places, firsts = np.unique(printed, return_index=True)
                yield Marked(piece, profile(piece), firsts, np.isin(places, printed[hard]))


def _as_played(marks: np.ndarray, piece: Performance, count: int) -> np.ndarray | None:
    """The marks count bars with the repeats written out."""
    played = len(piece.bars)
    whole = np.cumsum([0, *(one.label != other.label for one, other in pairwise(piece.bars))])
    if played == count:
        return marks[:played]
    if abs(whole[-1] + 1 - count) <= 1:  # a bar that a repeat sign splits counts once
        return marks[whole]
    if abs(2 * played - count) <= 1:  # a file without its two repeats: the halves meet where the passes agree
        passes = [
            marks[
                [np.r_[:half, 2 * half : half + played], np.r_[half : 2 * half, half + played : 2 * played]]
            ]
            for half in range(1, played)
        ]
        return np.asarray(max(passes, key=lambda both: both.all(axis=0).sum()).any(axis=0))
    return None


def fit(pieces: Sequence[Marked], model: PassageModel) -> PassageModel:
    """Logistic regression on each bar's rise above its piece's mean, with every piece counting equally."""
    rubric, rises = model.rubric(), []
    for one in pieces:
        passage = np.searchsorted([passage.start for passage in one.profile.passages], one.seconds) - 1
        shares = rubric.shares(one.profile.local)[passage]
        rises.append(np.column_stack([shares - shares.mean(axis=0), np.ones(len(shares))]))
    inputs, hard = np.concatenate(rises), np.concatenate([one.hard for one in pieces])
    importance = np.concatenate([np.full(len(one.hard), 1 / len(one.hard)) for one in pieces])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds, moved = inputs @ weights, np.append(weights[:-1] - USUAL_WEIGHT, 0)
        total = importance @ (np.logaddexp(0, odds) - hard * odds) + STIFFNESS * moved @ moved
        return total, (importance * (expit(odds) - hard)) @ inputs + 2 * STIFFNESS * moved

    bounds = [
        (row.weight, row.weight) if name == UNFITTED else (LEAST_WEIGHT, None)
        for name, row in model.descriptors.items()
    ]
    weights = minimize(loss, np.ones(len(bounds) + 1), jac=True, bounds=[*bounds, (None, None)]).x.round(2)
    rows = {
        name: row.model_copy(update={"weight": float(weight)})
        for (name, row), weight in zip(model.descriptors.items(), weights[:-1], strict=True)
    }
    options = [model.model_copy(update={"descriptors": rows, "stands_out": float(share)}) for share in SHARES]
    return max(options, key=lambda option: sum(one.f_measure(one.named(option)) for one in pieces))


def refit_passages(data: Research) -> None:
    model = fit(list(marked_pieces(data.folder)), passage_model())
    with editing(data_folder("corpora") / "passages.yaml") as entries:
        entries["stands_out"] = model.stands_out
        for name, row in model.descriptors.items():
            entries["descriptors"][name]["weight"] = row.weight
