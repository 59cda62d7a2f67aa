"""Fitting what a style sounds like: its n-grams, and the cues that give a wrong note away."""

from collections.abc import Iterable

import numpy as np

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.analysis.ngrams import SYMBOLS, NgramTable, ngram_codes
from assessor.listening.grammar import Grammar
from assessor.music.performance import Performance
from assessor.training.listening.simulation import Faults, add_faults

_SLIPS = Faults(wrong=0.015, extra=0.005)
_MOST_WEIGHT = 20


def piece_ngrams(piece: Performance, grammar: Grammar) -> np.ndarray:
    """The code of each n-gram in a piece, heard just as a take is. Ornaments are left out."""
    hearing = Hearing(piece, grammar)
    codes = ngram_codes(hearing.symbols, hearing.before, grammar.pitch.order)
    return codes[~hearing.in_ornament & ~piece.notes["grace"]]


def count_ngrams(pieces: Iterable[np.ndarray], order: int) -> NgramTable:
    """Within one piece an n-gram counts as the root of its occurrences, so no ostinato swamps the style."""
    tallies = [np.unique(codes, return_counts=True) for codes in pieces]
    codes, rows = np.unique(np.concatenate([codes for codes, _ in tallies]), return_inverse=True)
    counts = np.bincount(rows, np.round(np.sqrt(np.concatenate([counts for _, counts in tallies]))))
    return NgramTable(order, codes, counts.astype(np.int32))


def fit_slips(
    takes: Iterable[Performance], grammar: Grammar, *, seed: int = 0
) -> tuple[float, dict[str, float]]:
    """The base and the cue weights that best pick simulated slips out of performances."""
    from sklearn.linear_model import LogisticRegression

    rng = np.random.default_rng(seed)
    names = [name for name, _ in grammar.slips.cues]
    rows, labels = [], []
    for take in takes:
        spoilt, bad = add_faults(take, _SLIPS, rng)
        cues = Hearing(spoilt, grammar).slip_cues
        rows.append(np.column_stack([cues[name] for name in names]))
        labels.append(bad)
    model = LogisticRegression(max_iter=1000).fit(np.concatenate(rows), np.concatenate(labels))
    return round(float(model.intercept_[0]), 2), dict(
        zip(names, model.coef_[0].round(2).tolist(), strict=True)
    )


def blend(own: NgramTable, parent: NgramTable) -> NgramTable:
    """A few pieces cannot show all that a style allows, so they are added to a larger table and weighted up."""
    weight = int(np.clip(parent.counts.sum() / own.counts.sum(), 1, _MOST_WEIGHT))
    together = np.concatenate([own.codes, parent.codes % SYMBOLS**own.order])
    codes, rows = np.unique(together, return_inverse=True)
    counts = np.bincount(rows, np.concatenate([weight * own.counts, parent.counts]))
    return NgramTable(own.order, codes, counts.astype(np.int32))
