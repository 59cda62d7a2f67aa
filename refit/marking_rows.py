"""The rows of a marking rubric, from pairs whose verdict is known without a judge."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import nnls

from assessor.listening.catalogue import METRICS
from assessor.listening.marking.rubric import Marking
from assessor.listening.marking.spec import MarkingRow
from assessor.listening.results import Measures
from assessor.scoring.scorer import rescale
from assessor.training.listening.marking_fit import in_marks, rounded, row_gains, rows_of, with_rows
from assessor.training.listening.pairs import SAME_RATING
from assessor.training.listening.verdict_fit import Example
from refit.spoilt_pairs import SLIGHT

WEAKEST = 0.05  # the share of professionals who may fall short of `good` in a merit, or of the top band

_LEAST = 0.25  # the least weight of a row, in times the `same` band
_PULL = 0.1  # on each weight, toward the least
_CLEARLY = 0.005  # the share by which a log scale must lessen the miss
_FAR = 0.5  # in times the `same` band: beyond this a miss counts in proportion, and not by its square
_ROUNDS = 12  # of finding which faults still cost too little
_GOOD = 0.25  # of the way from clean playing to `poor`, so that clean playing earns 97%


def from_known(marking: Marking, known: Sequence[Example], professionals: Sequence[Measures]) -> Marking:
    """Each row's ends, scale and weight, from the known pairs."""
    forms = [placed(marking, known, professionals, log=log) for log in (False, True)]
    tables = np.array([row_gains(form, known) for form in forms]).transpose(0, 3, 1, 2)
    weigh, rows = _Weigher(known), np.arange(len(marking.scorer.rows))
    chosen = np.zeros(len(rows), int)
    for row in np.tile(rows, 2):
        tried = [np.where(rows == row, log, chosen) for log in (0, 1)]
        linear, log = (weigh(*tables[one, rows].transpose(1, 2, 0))[1] for one in tried)
        chosen = tried[bool(log < (1 - _CLEARLY) * linear)]
    measures = {
        name: forms[form].spec.measures[name] for name, form in zip(marking.scorer.rows, chosen, strict=True)
    }
    return least_weights(marking.changed(measures=measures), known)


def placed(
    marking: Marking, known: Sequence[Example], professionals: Sequence[Measures], *, log: bool
) -> Marking:
    """`poor` is a measure's median under the fault that moves it most. A merit is `good` where professionals are."""
    faulty = [
        [one.new for one in known if one.group == kind]
        for kind in {one.group for one in known if one.verdict}
    ]
    clean = [one.old for one in known if one.gap == -SLIGHT]

    def place(name: str, row: MarkingRow) -> MarkingRow:
        spoilt = [float(np.median(values)) for takes in faulty if (values := values_of(name, takes))]
        usual = float(np.median(values_of(name, clean) or 0))
        if merit := row.good > row.poor:
            poor, good = min(spoilt), float(np.quantile(values_of(name, professionals), WEAKEST))
        else:
            poor = max(spoilt, default=0) or METRICS[name].scale  # a share that no case has is poor at 100%
            between = np.interp(_GOOD, [0, 1], rescale(np.array([usual, poor]), np.array(log)))
            good = float(np.expm1(between) if log else between)
        changes = {"poor": rounded(poor), "good": rounded(good), "log": log and not merit}
        return row.model_copy(update=changes)

    return marking.changed(measures={name: place(name, row) for name, row in marking.spec.measures.items()})


class _Weigher:
    """The smallest weights under which each fault costs enough, and takes that are alike do not differ."""

    def __init__(self, known: Sequence[Example]) -> None:
        self.due = np.array([one.gap for one in known]) / SAME_RATING
        kinds = np.unique([one.group for one in known], return_inverse=True)[1]
        self.each = np.bincount(kinds)[kinds] ** -0.5  # every kind of pair counts equally

    def __call__(self, gains: np.ndarray, measured: np.ndarray) -> tuple[np.ndarray, float]:
        """The weights, in times the `same` band, and how far they miss."""
        count = gains.shape[1]
        weights, heeded = np.full(count, _LEAST), self.each
        for _ in range(_ROUNDS):
            shared = in_marks(gains, measured, weights)
            wanted = np.append((self.due - _LEAST * shared.sum(axis=1)) * heeded, np.zeros(count))
            weights = _LEAST + nnls(np.vstack([shared * heeded[:, None], _PULL * np.eye(count)]), wanted)[0]
            misses = shared @ weights - self.due
            misses = np.where(self.due == 0, abs(misses), misses.clip(min=0))
            # A fault that no row notices would draw the weights after it without end, so far misses count less.
            far = np.hypot(1, misses / _FAR)
            heeded = self.each * (misses > 0) / np.sqrt(far)
        loss = 2 * _FAR**2 * self.each**2 @ (far - 1) + _PULL**2 * np.sum((weights - _LEAST) ** 2)
        return weights, float(np.sqrt(loss))


def least_weights(marking: Marking, known: Sequence[Example]) -> Marking:
    gains, measured = row_gains(marking, known)
    weights, _ = _Weigher(known)(gains, measured)
    # In a single phrase one row stands for these two.
    phrase, wrong, missed = map(
        list(marking.spec.measures).index, ("phrase_errors", "wrong_notes", "missed_notes")
    )
    weights[phrase] = max(weights[phrase], weights[wrong] + weights[missed])
    band = marking.spec.out_of / np.mean(measured @ weights)
    return with_rows(marking, replace(rows_of(marking), weights=weights * band), same_within=rounded(band))


def values_of(name: str, takes: Iterable[Measures]) -> list[float]:
    """In the unit of rubrics, for the takes in which it was measured."""
    return [value * METRICS[name].scale for take in takes if (value := take.get(name)) is not None]
