"""Marks against the instructors' ratings, and for professionals: python -m benchmarks.marks ../shared/data

`assess evaluate ../shared/data/expert_novice` measures the verdicts that are their differences.
"""

import argparse
from collections import Counter
from itertools import combinations, product
from pathlib import Path

import numpy as np

from assessor.listening.grammar import Grammar, load_grammar
from assessor.listening.marking.rubric import load_marking
from assessor.listening.marking.spec import UNFITTED
from assessor.listening.results import Measures
from assessor.listening.review import HeardTake
from assessor.training.listening.evaluation import agreement, held_out, judged, refitted
from assessor.training.listening.pairs import SAME_RATING, Measurer, read_pairs
from refit.marking import professional_measures
from refit.marking_bands import banded
from refit.recordings import Research

WAYS = {True: "with the score", False: "without it"}


def heard(data: Research, source: str, rows: list[dict[str, str]], score: str) -> dict[bool, list[Measures]]:
    grammar = load_grammar()
    takes = [
        (HeardTake(data.piece(source, row["file"]), grammar), data.piece(source, row[score])) for row in rows
    ]
    return {way: [take.review(piece if way else None).metrics for take, piece in takes] for way in WAYS}


def instructors(data: Research) -> None:
    """Each piece is marked by a fit to the other four, which starts from a rubric that has seen no rating."""
    rows, start = data.rows("expert_novice"), load_grammar(marking=UNFITTED)
    pairs, measurer = read_pairs(data.folder / "expert_novice"), Measurer(start)
    examples = [one for way in WAYS for one in measurer.examples(pairs, with_score=way)]
    takes, ratings = heard(data, "expert_novice", rows, "score_file"), [float(row["rating"]) for row in rows]
    fits = {
        piece: refitted([one for one in examples if one.group != piece], start)
        for piece in {row["piece"] for row in rows}
    }
    for name, grammars, judgements in (
        ("fitted to the other pieces", fits, held_out(examples, start)),
        ("fitted to no ratings", dict.fromkeys(fits, start), judged(examples, start)),
    ):
        for (way, said), answers in zip(WAYS.items(), np.split(judgements, 2), strict=True):
            totals = [
                grammars[row["piece"]].marker(with_score=way).award(take).total
                for row, take in zip(rows, takes[way], strict=True)
            ]
            agreed, r = agreement("", pairs, answers), np.corrcoef(totals, ratings)[0, 1]
            print(f"{name}, {said}: r {r:.3f}, order {agreed.order:.3f}, three classes {agreed.accuracy:.3f}")
    rules(data, fits, rows, takes)
    one_instructor(rows)
    speeds = [take["notes"] / take["seconds"] for take in takes[False]]
    print(f"notes a second: r {np.corrcoef(speeds, ratings)[0, 1]:.3f}")
    for name in ("instructors", "exam"):
        marker = start.marked_by(load_marking(name)).marker(with_score=True)
        bands = [marker.award(take).band for take in takes[True]]
        for band in marker.marking.spec.bands:
            rated = [rating for rating, given in zip(ratings, bands, strict=True) if given == band]
            print(f"{name}, {band}: {len(rated)} takes, rated {np.mean(rated or [np.nan]):.1f} on average")


def rules(
    data: Research, fits: dict[str, Grammar], rows: list[dict[str, str]], takes: dict[bool, list[Measures]]
) -> None:
    """Whether the rules that cap a band bring it nearer to the ratings. Each take has the fit without its piece."""
    known = professional_measures(data, load_grammar(marking=UNFITTED))
    markings = {piece: banded(fit, known) for piece, fit in fits.items()}
    ratings = [float(row["rating"]) for row in rows]
    for (way, said), (name, changes) in product(WAYS.items(), (("with", {}), ("without", {"rules": []}))):
        bands = []
        for row, take in zip(rows, takes[way], strict=True):
            marking = markings[row["piece"]].changed(**changes)
            award = fits[row["piece"]].marked_by(marking).marker(with_score=way).award(take)
            bands.append(list(marking.spec.bands).index(award.band))
        print(f"band {name} the rules, {said}: r {np.corrcoef(bands, ratings)[0, 1]:.3f}")


def one_instructor(rows: list[dict[str, str]]) -> None:
    def verdict(gap: float) -> float:
        return np.sign(gap) * (abs(gap) >= SAME_RATING)

    agrees = []
    for old, new in combinations(rows, 2):
        if old["piece"] == new["piece"]:
            gaps = [float(new[f"instructor{n}"]) - float(old[f"instructor{n}"]) for n in range(1, 5)]
            agrees += [verdict(gap) == verdict((sum(gaps) - gap) / 3) for gap in gaps]
    print(f"one instructor against the other three: three classes {np.mean(agrees):.3f}")


def professionals(data: Research) -> None:
    takes = heard(data, "vienna4x22", data.half("vienna4x22", test=True), "score")
    for name in ("instructors", "exam"):
        grammar = load_grammar(marking=name)
        for way, said in WAYS.items():
            bands = Counter(grammar.marker(with_score=way).award(take).band for take in takes[way])
            print(f"vienna4x22, {name}, {said}: {dict(bands.most_common())}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    research = Research(parser.parse_args().data)
    instructors(research)
    professionals(research)
