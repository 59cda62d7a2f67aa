"""How descriptors relate to levels and to each other, on plain arrays."""

import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import cdist, squareform
from scipy.special import logsumexp, softmax

from assessor.grading.belief_network import min_max

RELIEF_KERNEL_WIDTH = 0.25  # in weighted distance between works scaled from 0 to 1
RELIEF_ROUNDS, RELIEF_TOLERANCE = 30, 1e-3
RELIEF_MOST_JUDGED = 1000  # each is compared with every work, so a large corpus is sampled
_BLOCK = 1 << 20  # comparisons of two works in one descriptor, held at a time


def tau_c(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Kendall's rank correlation for heavily tied rankings, of each column of one table with each of another.

    It is NaN where either never varies. SciPy's takes one pair at a time, and there may be 40,000 pairs.
    """
    works, agreeing = len(first), np.zeros((first.shape[1], second.shape[1]))
    step = max(_BLOCK // max(first.size, second.size), 1)
    for start in range(0, works, step):
        one, other = (
            np.sign(table[start : start + step, None] - table).astype(np.float32).reshape(-1, table.shape[1])
            for table in (first, second)
        )
        agreeing += one.T @ other  # each pair of works counts twice
    distinct = (
        1 + np.count_nonzero(np.diff(np.sort(table, axis=0), axis=0), axis=0) for table in (first, second)
    )
    classes = np.minimum.outer(*distinct)
    return agreeing / np.where(classes > 1, works**2 * (classes - 1) / classes, np.nan)


def conditional_correlations(values: np.ndarray, levels: np.ndarray) -> np.ndarray:
    """Tau-c of each pair of descriptors among works of one level, averaged over the levels that have one."""
    taus = np.array([tau_c(*[values[levels == level]] * 2) for level in np.unique(levels)])
    known = (~np.isnan(taus)).sum(axis=0)
    matrix = np.nansum(taus, axis=0) / np.where(known, known, np.nan)
    np.fill_diagonal(matrix, 1)
    return matrix


def cluster(correlations: np.ndarray) -> np.ndarray:
    """SciPy's linkage matrix for average-distance clustering, where distance is 1 - |correlation|."""
    return linkage(squareform(1 - abs(np.nan_to_num(correlations)), checks=False).clip(0), "average")


def relief_weights(values: np.ndarray, levels: np.ndarray) -> np.ndarray:
    """I-RELIEF: weights, of length 1, under which works lie nearer to their own level than to others.

    Nearness depends on the weights, so the two are updated in turn. Likely outliers count for less.
    """
    scaled = min_max(values, values.min(axis=0), values.max(axis=0))
    judged = np.flatnonzero(np.bincount(levels)[levels] > 1)  # a work alone in its level has no hit
    judged = judged[:: 1 + len(judged) // RELIEF_MOST_JUDGED]
    misses = levels[judged, None] != levels
    hits = ~misses & (judged[:, None] != np.arange(len(levels)))
    weights = np.full(values.shape[1], values.shape[1] ** -0.5)
    for _ in range(RELIEF_ROUNDS):
        closeness = -cdist(scaled[judged] * weights, scaled * weights, "cityblock") / RELIEF_KERNEL_WIDTH
        to_hits, to_misses = np.where(hits, closeness, -np.inf), np.where(misses, closeness, -np.inf)
        typical = softmax([logsumexp(to_hits, axis=1), logsumexp(to_misses, axis=1)], axis=0)[0]
        pull = typical[:, None] * (softmax(to_misses, axis=1) - softmax(to_hits, axis=1))
        margins = np.array([np.vdot(pull, abs(column[judged, None] - column)) for column in scaled.T]).clip(0)
        if not margins.any():
            return margins
        # Going only half way keeps two descriptors that matter together from swapping places for ever.
        halfway = weights + margins / np.linalg.norm(margins)
        previous, weights = weights, halfway / np.linalg.norm(halfway)
        if np.linalg.norm(weights - previous) < RELIEF_TOLERANCE:
            break
    return weights
