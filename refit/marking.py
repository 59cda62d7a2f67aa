"""The built-in marking rubrics. `unfitted` sees no rating, and `instructors` adds what the ratings ask for.

Which rows there are, which way each points, and the rules are read from `unfitted`. Every other number is fitted.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import nnls

from assessor.listening.catalogue import METRICS
from assessor.listening.grammar import Grammar, load_grammar
from assessor.listening.marking.rubric import Marking
from assessor.listening.marking.spec import DEFAULT_MARKING, MARKING, UNFITTED, MarkingRow
from assessor.listening.results import Measures
from assessor.listening.review import HeardTake
from assessor.reports.marking_file import marking_text
from assessor.scoring.scorer import rescale
from assessor.specs.builtin import data_folder
from assessor.specs.loading import find
from assessor.specs.saving import OWN, save
from assessor.training.listening.marking_fit import fit_to_pairs, rounded, row_gains, rows_of, with_rows
from assessor.training.listening.pairs import Measurer, read_pairs
from assessor.training.listening.verdict_fit import Example, fit_judging
from refit.editing import editing
from refit.recordings import Research
from refit.spoilt_pairs import SLIGHT, known_pairs

# In times the `same` band: what a clear fault and a slight one should cost, and the least weight of a row.
_CLEAR, _SLIGHT, _LEAST = 2.0, 0.5, 0.25
_PULL = 0.15  # on each weight, toward the least
_ROUNDS = 8  # of finding which faults still cost too little
_GOOD = 0.25  # of the way from clean playing to `poor`, so that clean playing earns 97%
_WEAKEST = 0.05  # the share of professionals who may fall short of `good` in a merit, or of the top band
_BAND_WIDTH = 2  # in times the `same` band


def refit_marks(data: Research) -> None:
    """Both rubrics, and how sure a verdict is."""
    grammar = load_grammar(marking=UNFITTED)
    known, professionals = known_pairs(data, grammar), professional_measures(data, grammar)
    unfitted = least_weights(placed(grammar.marking, known, professionals), known)
    _save(
        banded(grammar.marked_by(unfitted), professionals),
        UNFITTED,
        "Out of 100, fitted to no one's ratings; the fit of the default starts here",
        "simulated faults in good takes, and takes that should be judged alike",
    )
    pairs, measurer = read_pairs(data.folder / "expert_novice"), Measurer(grammar)
    heard = {
        way: measurer.examples(pairs, with_score=way == "with_score")
        for way in ("without_score", "with_score")
    }
    fitted = grammar.marked_by(
        fit_to_pairs(unfitted, [one for examples in heard.values() for one in examples])
    )
    _save(
        banded(fitted, professionals),
        DEFAULT_MARKING,
        "The default for marks: out of 100, fitted to four instructors' ratings",
        f"the rubric {UNFITTED}, and the ratings of expert_novice",
    )
    with editing(data_folder("grammars") / "classical.yaml") as entries:
        for way, examples in heard.items():
            entries["verdict"][way]["noise"] = fit_judging(examples, fitted, pull=1e4).noise


def professional_measures(data: Research, grammar: Grammar) -> list[Measures]:
    return [
        HeardTake(data.piece("vienna4x22", row["file"]), grammar)
        .review(data.piece("vienna4x22", row["score"]))
        .metrics
        for row in data.half("vienna4x22", test=False)
    ]


def placed(marking: Marking, known: Sequence[Example], professionals: Sequence[Measures]) -> Marking:
    """`poor` is a measure's median under the fault that moves it most. A merit is `good` where professionals are."""
    faulty = [
        [one.new for one in known if one.group == kind]
        for kind in {one.group for one in known if one.verdict}
    ]
    clean = [one.old for one in known if one.group in SLIGHT]

    def place(name: str, row: MarkingRow) -> MarkingRow:
        spoilt = [float(np.median(values)) for takes in faulty if (values := _values(name, takes))]
        if row.good > row.poor:
            poor, good = min(spoilt), float(np.quantile(_values(name, professionals), _WEAKEST))
        else:
            poor = max(spoilt, default=METRICS[name].scale)  # a share that no case has is poor at 100%
            ends = rescale(np.array([np.median(_values(name, clean) or 0), poor]), np.array(row.log))
            between = np.interp(_GOOD, [0, 1], ends)
            good = float(np.expm1(between) if row.log else between)
        return row.model_copy(update={"poor": rounded(poor), "good": rounded(good)})

    return _changed(marking, measures={name: place(name, row) for name, row in marking.spec.measures.items()})


def least_weights(marking: Marking, known: Sequence[Example]) -> Marking:
    """The smallest weights under which each fault costs enough, and takes that are alike do not differ."""
    gains, measured = row_gains(marking, known)
    costs = np.array([one.verdict * (_SLIGHT if one.group in SLIGHT else _CLEAR) for one in known])
    kinds = np.unique([one.group for one in known], return_inverse=True)[1]
    each, count = np.bincount(kinds)[kinds] ** -0.5, gains.shape[1]  # every kind of pair counts equally
    wanted, unmet = costs - _LEAST * gains.sum(axis=1), np.ones(len(known), bool)
    for _ in range(_ROUNDS):
        table = np.vstack([(gains * each[:, None])[unmet], _PULL * np.eye(count)])
        weights = _LEAST + nnls(table, np.append((wanted * each)[unmet], np.zeros(count)))[0]
        unmet = (costs == 0) | (gains @ weights > costs)
    # In a single phrase one row stands for these two.
    phrase, wrong, missed = map(
        list(marking.spec.measures).index, ("phrase_errors", "wrong_notes", "missed_notes")
    )
    weights[phrase] = max(weights[phrase], weights[wrong] + weights[missed])
    band = marking.spec.out_of / np.mean(measured @ weights)
    return with_rows(marking, replace(rows_of(marking), weights=weights * band), same_within=rounded(band))


def banded(grammar: Grammar, professionals: Sequence[Measures]) -> Marking:
    """The top band holds nearly all professionals, and those below it are equally wide."""
    marker, spec = grammar.marker(with_score=True), grammar.marking.spec
    top = np.quantile([mark.total for take in professionals if (mark := marker.award(take))], _WEAKEST)
    lowest, *names = spec.bands
    starts = int(top) - round(_BAND_WIDTH * spec.same_within) * np.arange(len(names))[::-1]
    return _changed(grammar.marking, bands={lowest: 0} | dict(zip(names, starts.tolist(), strict=True)))


def _values(name: str, takes: Iterable[Measures]) -> list[float]:
    return [value * METRICS[name].scale for take in takes if (value := take.get(name)) is not None]


def _changed(marking: Marking, **changes: object) -> Marking:
    return Marking(marking.spec.model_copy(update=changes), marking.name)


def _save(marking: Marking, name: str, description: str, source: str) -> None:
    spec = marking.spec.model_copy(update={"description": description})
    header = [
        f"Written by `python -m refit`, from {source}. The choice of rows and the rules are set by judgement."
    ]
    save(find(MARKING, name), marking_text(spec, header=header), OWN, overwrite=True)
