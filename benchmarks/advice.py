"""Advice against instructors' remarks, professionals and planted habits: python -m benchmarks.advice ../shared/data"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from tabulate import tabulate

from assessor.listening.advice.advise import ranked
from assessor.listening.facts import TOPICS
from assessor.listening.grammar import Grammar, load_grammar
from assessor.listening.results import Review
from assessor.listening.review import review
from assessor.music.alignment import align
from assessor.music.reading import read
from refit import planted_expression, planted_habits
from refit.advice import SPARED, Case, amateurs, fit, fitting_cases, professionals, with_thresholds
from refit.recordings import Research

_GOOD_RATING = 4  # of 5

# The baseline raises a topic wherever a review lists a finding of one of its kinds.
_KINDS = {
    "notes": ("wrong", "slip"),
    "octave": ("octave",),
    "rhythm": ("rhythm",),
    "pauses": ("hesitation", "stop", "restart"),
}


def accuracies(cases: Sequence[Case], raised: Callable[[Case], set[str]]) -> list[float]:
    """The balanced accuracy of each topic, and their mean."""
    topics, column = [raised(case) for case in cases], []
    for topic in TOPICS:
        rows = [(topic in case.agreed, topic in said) for case, said in zip(cases, topics, strict=True)]
        agreed, said = np.array(rows)[[topic not in case.unsure for case in cases]].T
        column.append((said[agreed].mean() + 1 - said[~agreed].mean()) / 2)
    return [*column, float(np.mean(column))]


def any_finding(case: Case) -> set[str]:
    return {topic for topic, kinds in _KINDS.items() if case.heard.of_kind(*kinds)}


def remarks(data: Research, grammar: Grammar) -> None:
    known = fitting_cases(data, grammar)
    held_out = {
        piece: with_thresholds(
            grammar.advice, fit([one for one in known if one.piece != piece], grammar.advice)
        )
        for piece in {case.piece for case in known if not case.professional}
    }

    def advised(case: Case) -> set[str]:
        return {advice.topic for advice in ranked(case.heard, case.seen, held_out[case.piece])}

    rated = [case for case in known if not case.professional]
    ways = {
        "score, tempo": [case for case in rated if case.heard.context.asked_bpm],
        "score": [case for case in rated if case.heard.context.to_score and not case.heard.context.asked_bpm],
        "tempo": list(amateurs(data, grammar, score=False, tempo=True)),
        "neither": [case for case in rated if not case.heard.context.to_score],
    }
    columns = {"topic": [*TOPICS, "mean"]} | {way: accuracies(cases, advised) for way, cases in ways.items()}
    columns["any finding"] = accuracies(ways["score"], any_finding)
    print("Balanced accuracy against the instructors' remarks, leaving out one piece at a time")
    print(tabulate(columns, "keys", floatfmt=".2f"))


def spared(data: Research, grammar: Grammar) -> None:
    for score in (True, False):
        cases = list(professionals(data, grammar, score=score, test=True))
        topics = [{one.topic for one in ranked(case.heard, case.seen, grammar.advice)} for case in cases]
        print(
            f"{len(cases)} takes by professionals not fitted on, {'with' if score else 'without'} the score: "
            f"{np.mean([said.isdisjoint(SPARED) for said in topics]):.0%} get no advice on notes, rhythm or "
            f"pauses, and {np.mean([not said for said in topics]):.0%} none at all"
        )


def good_takes(data: Research, grammar: Grammar) -> Iterator[tuple[str, Review, float]]:
    """Amateurs rated 4 or more and every other professional of the test half, each asked for its own tempo."""
    rated = [row for row in data.rows("expert_novice") if float(row["rating"]) >= _GOOD_RATING]
    sets = (
        ("expert_novice", rated, "score_file"),
        ("vienna4x22", data.half("vienna4x22", test=True)[::2], "score"),
    )
    for source, rows, column in sets:
        for row in rows:
            take, score = data.piece(source, row["file"]), data.piece(source, row[column])
            tempo = (align(take, score).tempo_ratio or 1) * (score.tempo_bpm or 0)
            yield (
                source,
                review(take, grammar=grammar, score=read(score.file, tempo=tempo), tempo=tempo),
                tempo,
            )


def planted(data: Research, grammar: Grammar) -> None:
    results = defaultdict(list)
    for source, good, tempo in good_takes(data, grammar):
        assert good.alignment
        by_ear = review(good.take, grammar=grammar)
        for name, plant in (planted_habits.PLANTS | planted_expression.PLANTS).items():
            if (spoilt := plant.plant(good.alignment)) is None:
                continue
            for before in (good, by_ear)[: 1 + plant.by_ear]:
                after = review(
                    spoilt, grammar=grammar, score=before.score, tempo=tempo if before.score else None
                )
                named = plant.topic in [one.topic for one in after.advice[:2]]
                lower = bool(after.mark and before.mark and after.mark.total < before.mark.total)
                way = source if before.score else "by ear"
                for row in (name, "all"):
                    results[row, way].append((named, lower, named and lower))

    def cell(name: str, way: str) -> str:
        shares = np.mean(results[name, way], axis=0) if results[name, way] else ()
        return " ".join(f"{share:4.0%}" for share in shares)

    ways = ("expert_novice", "vienna4x22", "by ear")
    names = [*planted_habits.PLANTS, *planted_expression.PLANTS, "all"]
    print("Simulated habits in real takes: among the first two pieces of advice, lower the mark, and both")
    print(tabulate([[name, *(cell(name, way) for way in ways)] for name in names], ["habit", *ways]))
    print("Cases:", *(len(results["all", way]) for way in ways))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parts = {"remarks": remarks, "professionals": spared, "planted": planted}
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    data, grammar = Research(args.data), load_grammar()
    for name, part in parts.items():
        if args.only in (None, name):
            part(data, grammar)


if __name__ == "__main__":
    main()
