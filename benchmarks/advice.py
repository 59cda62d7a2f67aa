"""Advice against instructors' remarks, professionals and planted habits: python -m benchmarks.advice ../shared/data"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from tabulate import tabulate

from assessor.listening.advice.advise import ranked
from assessor.listening.facts import TOPICS
from assessor.listening.grammar import Grammar, load_grammar
from refit.advice import thresholds
from refit.advice_cases import (
    PLANTS,
    SPARED,
    Case,
    amateurs,
    concerts,
    correct_takes,
    fitting_cases,
    planted,
    professionals,
)
from refit.recordings import Research

Adviser = Callable[[Case], list[str]]  # the topics that are raised, in order

# The baseline raises a topic wherever a review lists a finding of one of its kinds.
_KINDS = {
    "notes": ("wrong", "slip"),
    "octave": ("octave",),
    "rhythm": ("rhythm",),
    "pauses": ("hesitation", "stop", "restart"),
}


def accuracies(cases: Sequence[Case], raised: Adviser) -> list[float]:
    """The balanced accuracy of each topic, and their mean."""
    topics, column = [raised(case) for case in cases], []
    for topic in TOPICS:
        rows = [(topic in case.agreed, topic in said) for case, said in zip(cases, topics, strict=True)]
        agreed, said = np.array(rows)[[topic not in case.unsure for case in cases]].T
        column.append((said[agreed].mean() + 1 - said[~agreed].mean()) / 2)
    return [*column, float(np.mean(column))]


def any_finding(case: Case) -> list[str]:
    return [topic for topic, kinds in _KINDS.items() if case.heard.of_kind(*kinds)]


def held_out(data: Research, grammar: Grammar, known: Sequence[Case]) -> Adviser:
    """A rated piece is advised on by what is fitted without it, and any other by what ships."""
    folds = {
        piece: grammar.advice.model_copy(update={"habits": thresholds(data, known, without=piece)})
        for piece in {case.piece for case in known if case.source == "rated"}
    }
    return lambda case: [
        one.topic for one in ranked(case.heard, case.seen, folds.get(case.piece, grammar.advice))
    ]


def remarks(data: Research, grammar: Grammar, advised: Adviser) -> None:
    ways = {
        "score, tempo": (True, True),
        "score": (True, False),
        "tempo": (False, True),
        "neither": (False, False),
    }
    columns: dict[str, Sequence] = {"topic": [*TOPICS, "mean"]}
    for way, (score, tempo) in ways.items():
        cases = list(amateurs(data, grammar, score=score, tempo=tempo))
        columns[way] = accuracies(cases, advised)
        if not tempo:
            columns["any finding" if score else "any by ear"] = accuracies(cases, any_finding)
    print("Balanced accuracy against the instructors' remarks, leaving out one piece at a time")
    print(tabulate(columns, "keys", floatfmt=".2f"))


def spared(data: Research, grammar: Grammar, advised: Adviser) -> None:
    correct = list(correct_takes(data, grammar, test=True))
    vienna = partial(professionals, data, grammar, test=True)
    sets = {
        "Vienna, score": vienna(score=True),
        "Vienna, by ear": vienna(score=False),
        "concerts, score": concerts(data, grammar, test=True),
        "simulated, score": (case for case in correct if case.with_score),
        "simulated, by ear": (case for case in correct if not case.with_score),
    }
    table, topics = [], (*sorted(SPARED), "too_slow")
    for name, cases in sets.items():
        said = [set(advised(case)) - case.unsure for case in cases]
        shares = np.mean(
            [[not one, SPARED.isdisjoint(one), *(topic in one for topic in topics)] for one in said], 0
        )
        table.append((name, len(said), *shares))
    print("Good takes that were not fitted on. `Spared` is no advice on notes, rhythm or pauses")
    print(tabulate(table, ("", "takes", "no advice", "spared", *topics), floatfmt=".0%"))


def habits(cases: Sequence[Case], advised: Adviser, rated: set[str]) -> None:
    results = defaultdict(list)
    for case in cases:
        assert case.before
        named, lower = bool(case.agreed & set(advised(case)[:2])), case.mark < case.before.mark
        way = "by ear" if not case.with_score else "amateurs" if case.piece in rated else "professionals"
        for row in (case.plant, "all"):
            results[row, way].append((named, lower, named and lower))

    def cell(name: str, way: str) -> str:
        shares = np.mean(results[name, way], axis=0) if results[name, way] else ()
        return " ".join(f"{share:4.0%}" for share in shares)

    ways = ("amateurs", "professionals", "by ear")
    print("Simulated habits in real takes: among the first two pieces of advice, lower the mark, and both")
    print(
        tabulate([[name, *(cell(name, way) for way in ways)] for name in (*PLANTS, "all")], ["habit", *ways])
    )
    print("Cases:", *(len(results["all", way]) for way in ways))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data, grammar = Research(parser.parse_args().data), load_grammar()
    known = fitting_cases(data, grammar)
    advised = held_out(data, grammar, known)
    remarks(data, grammar, advised)
    spared(data, grammar, advised)
    rated = {case.piece for case in known if case.source == "rated"}
    in_amateurs = [case for case in known if case.plant and case.piece in rated]
    habits([*in_amateurs, *planted(data, grammar, "vienna4x22", test=True)], advised, rated)


if __name__ == "__main__":
    main()
