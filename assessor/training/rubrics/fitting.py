"""Fit a rubric to a corpus: choose its rows, shape them, and calibrate its levels and likely range."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from assessor.errors import UsageError
from assessor.scoring.scorer import Scorer, rescale
from assessor.scoring.spec import Row, RubricSpec
from assessor.training.datasets.corpus import Column, Corpus
from assessor.training.datasets.folds import group_folds, level_weights
from assessor.training.rubrics.additive import Rows, Scale, Stiffness, fit_rows, fit_thresholds

MOST_ROWS = 30
COVERAGE = 0.8  # of the likely range
FOLDS = 5

_FROM_SCRATCH = Stiffness(0.4, 6.0, 12.0)
_FROM_BASE = Stiffness(10.0, 1.5, 4.0)  # a few labels can move a row's values, but hardly its weight
_LEAST_WORTH = 0.03  # points; a row that varies less than this from piece to piece is left out
_SPACING = 30.0
_SAME_SCALE_IMPORTANCE = 0.5  # of a related work on the same scale


@dataclass(frozen=True)
class Recipe:
    """What a designer can say about a fit."""

    base: Scorer | None = None  # adapt this rubric's rows; without it they are chosen from the candidates
    related: Sequence[Corpus] = ()  # further works, on any scale, which help to shape the rows
    weights: Mapping[str, float] = field(default_factory=dict)  # pinned; 0 leaves a descriptor out
    directions: Mapping[str, int] = field(default_factory=dict)  # 1 if more is harder, -1 if less is
    seed: int = 0
    stiffness: Stiffness | None = None  # in place of the usual one
    related_importance: float = 0.5  # of a work on another scale
    balance: float = 0.8  # in placing the levels: at 1 each level counts equally, and at 0 each work does

    def without(self, groups: np.ndarray) -> "Recipe":
        """The recipe for a fit that is to be tested on these groups."""
        related = [corpus.subset(~np.isin(corpus.groups, groups)) for corpus in self.related]
        return replace(self, related=[corpus for corpus in related if len(corpus)])


@dataclass(frozen=True)
class Fit:
    spec: RubricSpec
    held_out_levels: np.ndarray  # each work's level index from a fit that did not see its group


def fit_rubric(
    corpus: Corpus, recipe: Recipe, *, on_step: Callable[[int, int], None] = lambda done, total: None
) -> Fit:
    """Cross-validation inside the corpus measures the agreement and the likely range."""
    fold_count = min(FOLDS, len(set(corpus.groups)))
    folds = group_folds(corpus.levels, corpus.groups, folds=fold_count, seed=recipe.seed)
    misses = np.zeros(len(corpus))  # points by which a work falls outside its level
    levels = np.zeros(len(corpus), int)
    for fold in np.unique(folds):
        held = folds == fold
        tested = corpus.subset(held)
        rows, thresholds = fit_once(corpus.subset(~held), recipe.without(tested.groups))
        scores = rows.scores(tested)
        misses[held] = tested.misses(scores, thresholds)
        levels[held] = np.searchsorted(thresholds, scores, side="right")
        on_step(int(fold) + 1, fold_count + 1)
    rows, thresholds = fit_once(corpus, recipe)
    on_step(fold_count + 1, fold_count + 1)
    return Fit(_spec(rows, thresholds, likely_spread(misses), corpus), levels)


def likely_spread(misses: np.ndarray) -> float:
    """The points either side of a score that take in the true level of most works."""
    return round(float(np.quantile(misses, COVERAGE, method="higher")), 3)


def _scale(corpus: Corpus, *, balance: float, importance: float = 1.0) -> Scale:
    """At a balance of 1 each level counts equally."""
    weights = level_weights(corpus.levels) ** balance
    return Scale(corpus, importance * weights / weights.mean())


def fit_once(corpus: Corpus, recipe: Recipe) -> tuple[Rows, np.ndarray]:
    """The rows, and the scores at which the levels after the first start."""
    stiffness = recipe.stiffness or (_FROM_BASE if recipe.base else _FROM_SCRATCH)
    scales = [_scale(corpus, balance=0.5)]
    for other in recipe.related:
        if corpus.shares_levels_with(other):
            importance = np.append(scales[0].importance, np.full(len(other), _SAME_SCALE_IMPORTANCE))
            scales[0] = Scale(scales[0].corpus.joined(other), importance)
        else:
            scales.append(_scale(other, balance=0.5, importance=recipe.related_importance))
    values = np.concatenate([scale.corpus.stacked for scale in scales])
    prior = _prior(values, corpus.columns, recipe)
    rows = fit_rows(prior, scales, stiffness, free_gain=recipe.base is not None)
    while recipe.base is None:
        worth = np.where(rows.pinned, np.inf, rows.points(values).std(axis=0))
        count = min(
            max(MOST_ROWS, int(0.75 * len(worth))),
            max(1, np.count_nonzero(worth > min(_LEAST_WORTH, worth.max() / 10))),
        )
        if count == len(worth):
            break
        chosen = np.sort(np.argsort(-worth, kind="stable")[:count])
        prior = prior.keep(chosen)
        rows = fit_rows(prior, scales, stiffness, start=rows.keep(chosen))
    return rows, fit_thresholds(rows.scores(corpus), _scale(corpus, balance=recipe.balance), spacing=_SPACING)


def _prior(values: np.ndarray, columns: Mapping[str, Column], recipe: Recipe) -> Rows:
    """The base's rows, or every candidate with no weight, centred on the corpus."""
    base = recipe.base
    usual = base.rows if base else [name for name, measure in columns.items() if measure.candidate]
    names = [
        name
        for name in dict.fromkeys([*usual, *recipe.weights, *recipe.directions])
        if recipe.weights.get(name) != 0
    ]
    table = []
    for name in names:
        measure, row = columns[name], base.rows.index(name) if base and name in base.rows else None
        direction = recipe.directions.get(name)
        log = measure.log if base is None or row is None else base.log[row]
        column = list(columns).index(name)
        seen = values[:, column]
        seen = seen[np.isfinite(seen)] if np.isfinite(seen).any() else np.zeros(1)
        highest = rescale(np.array(measure.highest or max(1.25 * seen.max(), 1)), np.array(log))
        if base and row is not None:
            weight, centre, slope = base.weights[row], base.centres[row], base.slopes[row]
            slope = abs(slope) * direction if direction else slope
            highest = max(highest, centre + 1 / abs(slope))
        else:
            seen = rescale(seen, np.array(log))
            slope = (direction or measure.direction or 1) * 0.45 / (seen.std() if seen.std() > 1e-6 else 1)
            # Centred above the mean, a row keeps rising for the pieces that are extreme in that one way.
            weight, centre = 0.0, seen.mean() + 0.5 / slope
        table.append(
            (column, log, recipe.weights.get(name, weight), centre, slope, name in recipe.weights, highest)
        )
    if not table:
        raise UsageError("every descriptor is pinned to a weight of 0")
    return Rows(*map(np.array, zip(*table, strict=True))).within_limits()


def _rounded(number: float, digits: int = 3) -> float:
    return float(f"{number:.{digits}g}")


def _spec(rows: Rows, thresholds: np.ndarray, spread: float, corpus: Corpus) -> RubricSpec:
    ends = np.where(rows.log, np.expm1(rows.ends * rows.log), rows.ends).round(6) + 0.0  # no -0
    names = np.array(list(corpus.columns))[rows.columns]
    descriptors = {
        str(name): Row(weight=_rounded(weight), easy=_rounded(easy, 4), hard=_rounded(hard, 4), log=bool(log))
        for name, weight, easy, hard, log in zip(names, rows.weights, *ends, rows.log, strict=True)
    }
    return rubric_spec(descriptors, thresholds, corpus, spread=spread)


def rubric_spec(
    descriptors: dict[str, Row], thresholds: np.ndarray, corpus: Corpus, *, spread: float
) -> RubricSpec:
    """Fitted rows and thresholds as a valid rubric, with the corpus's typical piece of each level."""
    count, most = len(thresholds), sum(row.weight for row in descriptors.values())
    gap = min(0.01, most / (count + 1))
    room = gap * np.arange(1, count + 1)  # keeps every level reachable and in order
    starts = np.maximum.accumulate(np.clip(thresholds - room, 0, most - gap * (count + 1))) + room
    levels = dict(zip(corpus.level_names, [0.0, *starts.round(3).tolist()], strict=True))
    spec = RubricSpec(descriptors=descriptors, levels=levels, spread=spread)
    scorer = Scorer(spec, list(corpus.columns))
    hardest = np.array([values[np.argmax(scorer.score(values))] for values in corpus.movements])
    typical = {}
    for name in descriptors:
        column = hardest[:, scorer.column[name]]
        seen = np.unique(corpus.levels[np.isfinite(column)])
        if len(seen):
            medians = [np.nanmedian(column[corpus.levels == level]) for level in seen]
            typical[name] = [_rounded(value) for value in np.interp(range(count + 1), seen, medians)]
    return spec.model_copy(update={"typical": typical})
