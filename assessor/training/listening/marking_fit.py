"""Fitting a marking rubric to judged pairs of takes."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from assessor.listening.marking.rubric import Marker, Marking
from assessor.listening.results import Measures
from assessor.music.windows import chance
from assessor.training.listening.verdict_fit import Example
from assessor.training.rubrics.additive import Rows, Stiffness
from assessor.training.rubrics.marks import fit_marks, share_earned

STIFFNESS = Stiffness(weight=30.0, centre=30.0, slope=60.0)
_STRAY = 0.35  # how far a take's mean rating lies from what any measure explains
_SOFT_EDGE = 0.15  # of the band, as a log: pairs this near to it count on both sides, so that none decides it
_BAND_PULL = 80.0  # pairs that a band e times as wide must gain
_BANDS = np.exp(np.linspace(-1.5, 1.5, 121))  # times the rubric's own


def fit_to_pairs(base: Marking, examples: Sequence[Example]) -> Marking:
    """Rows under which the marks differ as the ratings do, and the band that then gives most verdicts rightly."""
    prior = rows_of(base)
    old = inputs(base, [(one.old, one.new, one.with_score) for one in examples])
    new = inputs(base, [(one.new, one.old, one.with_score) for one in examples])
    gaps, verdicts = np.array([(one.gap, one.verdict) for one in examples]).T
    groups = np.unique([f"{one.group} {one.with_score}" for one in examples], return_inverse=True)[1]
    # The n(n - 1)/2 pairs of n takes hold no more than those n ratings do.
    deviation = _STRAY * np.sqrt(0.5 + np.sqrt(0.25 + 2 * np.bincount(groups)[groups]))

    def differences(rows: Rows) -> np.ndarray:
        return share_earned(rows, new) - share_earned(rows, old)

    rows, _ = fit_marks(
        prior,
        lambda rows, gain: (gain * differences(rows) - gaps) / deviation,
        [5],
        STIFFNESS,
        strictness=1e3,
    )
    marks = differences(rows) * (base.spec.out_of - base.spec.attempt)
    bands = base.spec.same_within * _BANDS
    beyond = chance(np.log(np.maximum(abs(marks), 1e-9) / bands[:, None]) / _SOFT_EDGE)
    right = (
        beyond @ (marks * verdicts > 0) + (1 - beyond) @ (verdicts == 0) - _BAND_PULL * np.log(_BANDS) ** 2
    )
    return with_rows(base, rows, same_within=rounded(bands[right.argmax()]))


def rows_of(marking: Marking, pinned: Mapping[str, float] | None = None) -> Rows:
    scorer, pinned = marking.scorer, pinned or {}
    weights = np.array(
        [pinned.get(name, weight) for name, weight in zip(scorer.rows, scorer.weights, strict=True)]
    )
    fixed, unlimited = np.isin(scorer.rows, list(pinned)), np.full(len(weights), np.inf)
    return Rows(scorer.columns, scorer.log, weights, scorer.centres, scorer.slopes, fixed, unlimited)


def inputs(marking: Marking, takes: Iterable[tuple[Measures, Measures, bool]]) -> np.ndarray:
    """For each take, the one beside it and whether there is a score: each row's input, or NaN if it is left out."""
    markers = [Marker(marking, {}, with_score=with_score) for with_score in (False, True)]
    values, counted = zip(
        *(
            (markers[scored].values(take), markers[scored].measured(take, beside) & markers[scored].counts)
            for take, beside, scored in takes
        ),
        strict=True,
    )
    return np.where(counted, rows_of(marking).inputs(np.array(values)), np.nan)


def with_rows(base: Marking, rows: Rows, **changes: object) -> Marking:
    ends = np.where(rows.log, np.expm1(rows.ends * rows.log), rows.ends)
    measures = {
        name: row.model_copy(update={"weight": rounded(weight), "poor": rounded(poor), "good": rounded(good)})
        for (name, row), weight, poor, good in zip(
            base.spec.measures.items(), rows.weights, *ends, strict=True
        )
    }
    return Marking(base.spec.model_copy(update={"measures": measures, **changes}), base.name)


def rounded(number: float) -> float:
    return float(f"{number:.3g}")
