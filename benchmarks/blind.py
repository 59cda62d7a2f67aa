"""Marks and advice without our choice of thresholds or rows: python -m benchmarks.blind ../shared/data

The listening thresholds were set with every rated piece in view. So each trial draws them all afresh, from two thirds
to one and a half times ours, and refits the marking and the advice. One marking has our rows, and one has a row for
every share that is measured. A piece is judged by fits that saw none of its ratings or remarks.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from tabulate import tabulate

from assessor.listening.catalogue import METRICS
from assessor.listening.grammar import Grammar, load_grammar
from assessor.listening.marking.rubric import Marking
from assessor.listening.marking.spec import UNFITTED, MarkingRow
from assessor.specs.fields import Strict
from benchmarks import advice, marks
from refit.advice_cases import amateurs, fitting_cases
from refit.marking import professional_measures
from refit.marking_rows import from_known
from refit.recordings import Research
from refit.spoilt_pairs import known_pairs

WIDEST = 1.5
SECTIONS = (
    "rhythm",
    "phrases",
    "rubato",
    "continuity",
    "score",
    "expression",
    "trouble",
    "advice",
    "comparison",
)
# Facts of music or of a recording, and what is fitted afterwards.
_KEPT = {"ratios", "long_values", "bar_pulses", "swing_ratio", "widest_step", "least_trust", "habits"}
_RATIOS = {"most", "differs", "waits", "change", "fermata", "misread_step", "word_within", "tempo_by_ear"}
_RANKS = {"long_note_rank", "whole_share", "complete_share", "throughout", "least_blame", "fluent_mark"}
_NO_FAULTS = ("tempo_of_mark", "coverage", "pedalled")  # shares of which less is no better


def drawn(section: Strict, rng: np.random.Generator) -> dict[str, Any]:
    """A section's settings, each moved by its own factor."""
    return {name: _moved(name, value, rng) for name, value in section if name not in _KEPT}


def _moved(name: str, value: Any, rng: np.random.Generator) -> Any:
    if isinstance(value, Strict):
        return value.model_copy(update=drawn(value, rng))
    if isinstance(value, dict):
        return {key: _moved(key, one, rng) for key, one in value.items()}
    factor = WIDEST ** rng.uniform(-1, 1)

    def one(number: float) -> float:
        if isinstance(number, float) and (name in _RATIOS or name.endswith("_ratio")):
            return float(number**factor)
        if name in _RANKS:
            return 1 - (1 - number) * factor
        moved = number * factor
        return round(moved) if isinstance(number, int) else min(moved, 1.0) if number < 1 else moved

    return (
        value if isinstance(value, bool) else type(value)(map(one, value)) if np.ndim(value) else one(value)
    )


def with_every_share(marking: Marking) -> Marking:
    fault = MarkingRow(criterion="other", weight=1, poor=100, good=0)
    shares = [name for name, metric in METRICS.items() if metric.scale == 100 and name not in _NO_FAULTS]
    return marking.changed(measures=dict.fromkeys(shares, fault) | marking.spec.measures)


def trial(folder: Path, seed: int) -> dict[str, float]:
    """Seed 0 keeps our thresholds."""
    data, grammar, rng = Research(folder), load_grammar(marking=UNFITTED), np.random.default_rng(seed)
    if seed:
        grammar = redrawn(grammar, rng)
    known, professionals, figures = known_pairs(data, grammar), professional_measures(data, grammar), {}
    rated = marks.Rated(data, grammar)
    for rows, start in (("our rows", grammar.marking), ("every share", with_every_share(grammar.marking))):
        fits = rated.fits(grammar.marked_by(from_known(start, known, professionals)))
        for way, said in marks.WAYS.items():
            figures |= {f"{rows}, {said}: {name}": one for name, one in rated.figures(fits, way).items()}
    advised = advice.held_out(data, grammar, fitting_cases(data, grammar))
    for said, tempo in (("advice, with the score", False), ("advice, with the tempo too", True)):
        figures[said] = advice.accuracies(list(amateurs(data, grammar, score=True, tempo=tempo)), advised)[-1]
    return figures


def redrawn(grammar: Grammar, rng: np.random.Generator) -> Grammar:
    sections = {name: getattr(grammar, name) for name in SECTIONS}
    return grammar.model_copy(
        update={name: section.model_copy(update=drawn(section, rng)) for name, section in sections.items()}
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--trials", type=int, default=20, help="each takes about a minute")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        ours, *others = pool.map(partial(trial, args.data), range(args.trials + 1))
    rows = [(name, ours[name], *np.quantile([one[name] for one in others], [0.5, 0, 1])) for name in ours]
    print(tabulate(rows, ("", "our thresholds", "drawn: median", "lowest", "highest"), floatfmt=".3f"))


if __name__ == "__main__":
    main()
