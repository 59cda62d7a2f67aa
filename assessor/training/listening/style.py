"""Fitting what a style sounds like: the counts of its n-grams."""

from collections.abc import Iterable

import numpy as np

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.analysis.ngrams import SYMBOLS, NgramTable, ngram_codes
from assessor.listening.grammar import Grammar
from assessor.music.performance import Performance

_MOST_WEIGHT = 20


def piece_ngrams(piece: Performance, grammar: Grammar) -> np.ndarray:
    """The code of each n-gram in a piece, heard just as a take is. Ornaments are left out."""
    hearing = Hearing(piece, grammar)
    codes = ngram_codes(hearing.symbols, hearing.previous_in_voice, grammar.pitch.order)
    return codes[~hearing.in_ornament & ~piece.notes["grace"]]


def count_ngrams(pieces: Iterable[np.ndarray], order: int) -> NgramTable:
    """Within one piece an n-gram counts as the root of its occurrences, so no ostinato swamps the style."""
    tallies = [np.unique(codes, return_counts=True) for codes in pieces]
    codes, rows = np.unique(np.concatenate([codes for codes, _ in tallies]), return_inverse=True)
    counts = np.bincount(rows, np.round(np.sqrt(np.concatenate([counts for _, counts in tallies]))))
    return NgramTable(order, codes, counts.astype(np.int32))


def blend(own: NgramTable, parent: NgramTable) -> NgramTable:
    """A few pieces cannot show all that a style allows, so they are added to a larger table and weighted up."""
    weight = int(np.clip(parent.counts.sum() / own.counts.sum(), 1, _MOST_WEIGHT))
    together = np.concatenate([own.codes, parent.codes % SYMBOLS**own.order])
    codes, rows = np.unique(together, return_inverse=True)
    counts = np.bincount(rows, np.concatenate([weight * own.counts, parent.counts]))
    return NgramTable(own.order, codes, counts.astype(np.int32))
