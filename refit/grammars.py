"""What the built-in grammars hold: n-gram tables, the cues of a slip, trouble settings and the paper's tree."""

from collections.abc import Iterable
from itertools import cycle

import numpy as np
from sklearn.linear_model import LogisticRegression

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.grammar import Grammar, load_grammar
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.specs.builtin import data_folder
from assessor.specs.saving import ARRAYS, save
from assessor.specs.writing import block
from assessor.training.listening.evaluation import held_out
from assessor.training.listening.own_grammar import tree_entry
from assessor.training.listening.pairs import Measurer, read_pairs
from assessor.training.listening.simulation import CLEAR_FAULTS, Faults, add_faults, perform
from assessor.training.listening.style import count_ngrams, piece_ngrams
from assessor.training.listening.verdict_fit import fit_rules
from refit import trouble
from refit.editing import editing, laid_out
from refit.recordings import STYLES, Research

_CLASSICAL = data_folder("grammars") / "classical.yaml"
_SLIPS = Faults(wrong=0.015, extra=0.005)


def refit_tables(data: Research) -> None:
    grammar = load_grammar()
    for style in STYLES:
        files = data.style_scores(style)
        table = count_ngrams((piece_ngrams(read(file), grammar) for file in files), grammar.pitch.order)
        save(data_folder("corpora") / "ngrams" / f"{style}.npz", table.to_bytes(), ARRAYS, overwrite=True)
        print(f"{style}: {len(table.codes):,} n-grams from {len(files)} files")


def fit_slips(
    takes: Iterable[Performance], grammar: Grammar, *, seed: int = 0
) -> tuple[float, dict[str, float]]:
    """The base and the cue weights that best pick simulated slips out of performances."""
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


def refit_trouble(data: Research) -> None:
    choice = trouble.best(trouble.trials(data, load_grammar()))
    with editing(_CLASSICAL) as entries:
        entries["rhythm"]["error_seconds"][:] = choice.rhythm()["error_seconds"]
        entries["rhythm"].update(local_gaps=choice.local_gaps, tolerance=choice.tolerance)
        entries["trouble"].update(choice.grouping())
        entries["trouble"]["weights"]["slip"] = choice.slip


def refit_slips(data: Research) -> None:
    """On concert performances, and on simulated performances of the easy music that pupils play."""
    rng = np.random.default_rng(0)
    takes = data.concert_takes(every=10) + [perform(score, rng) for score in data.easy_scores()]
    base, cues = fit_slips(takes, load_grammar())
    with editing(_CLASSICAL) as entries:
        entries["slips"]["base"] = base
        entries["slips"]["cues"].update(cues)


def refit_tree(data: Research) -> None:
    """On the rated pairs, repeated takes, and those takes with simulated faults."""
    grammar, rng = load_grammar("objective-ear"), np.random.default_rng(0)
    measurer = Measurer(grammar)
    rated = measurer.examples(read_pairs(data.folder / "expert_novice"), with_score=False)
    accuracy = np.mean(held_out(rated, grammar)[:, 0] == [one.verdict for one in rated])
    alike = data.repeated_takes(test=False)[::50] + data.professionals(test=False)[::4]
    spoilt = [
        pair._replace(new=add_faults(pair.new, faults, rng)[0], gap=-1)
        for pair, faults in zip(alike, cycle(CLEAR_FAULTS.values()))
    ]
    rules = fit_rules(rated + measurer.examples(alike + spoilt, with_score=False))
    tree = "\n".join(block(tree_entry(rules, float(accuracy))))
    with editing(data_folder("grammars") / "objective-ear.yaml") as entries:
        entries["verdict"]["tree"] = laid_out(tree)
