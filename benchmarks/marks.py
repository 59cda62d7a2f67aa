"""Marks against the instructors' ratings, and for professionals: python -m benchmarks.marks ../shared/data

`assess evaluate ../shared/data/expert_novice` measures the verdicts that are their differences.
"""

import argparse
from collections import Counter
from itertools import combinations, product
from pathlib import Path

import numpy as np

from assessor.listening.award import Award
from assessor.listening.grammar import Grammar, load_grammar
from assessor.listening.marking.rubric import load_marking
from assessor.listening.marking.spec import UNFITTED
from assessor.listening.results import Measures
from assessor.listening.review import HeardTake
from assessor.training.listening.evaluation import agreement, judged, refitted
from assessor.training.listening.pairs import SAME_RATING, Measurer, read_pairs
from refit.marking import professional_measures
from refit.marking_bands import banded
from refit.recordings import Research

WAYS = {True: "with the score", False: "without it"}


def heard(
    data: Research, grammar: Grammar, source: str, rows: list[dict[str, str]], score: str
) -> dict[bool, list[Measures]]:
    takes = [
        (HeardTake(data.piece(source, row["file"]), grammar), data.piece(source, row[score])) for row in rows
    ]
    return {way: [take.review(piece if way else None).metrics for take, piece in takes] for way in WAYS}


class Rated:
    """The rated takes and their pairs, as one grammar hears them in each way."""

    def __init__(self, data: Research, grammar: Grammar) -> None:
        self.rows, self.pairs = data.rows("expert_novice"), read_pairs(data.folder / "expert_novice")
        self.ratings, measurer = [float(row["rating"]) for row in self.rows], Measurer(grammar)
        self.takes = heard(data, grammar, "expert_novice", self.rows, "score_file")
        self.examples = {way: measurer.examples(self.pairs, with_score=way) for way in WAYS}

    def fits(self, start: Grammar) -> dict[str, Grammar]:
        """For each piece, a fit to the others."""
        every = [one for examples in self.examples.values() for one in examples]
        return {
            piece: refitted([one for one in every if one.group != piece], start)
            for piece in {row["piece"] for row in self.rows}
        }

    def awards(self, fits: dict[str, Grammar], way: bool) -> list[Award]:
        return [
            fits[row["piece"]].marker(with_score=way).award(take)
            for row, take in zip(self.rows, self.takes[way], strict=True)
        ]

    def figures(self, fits: dict[str, Grammar], way: bool) -> dict[str, float]:
        answers = np.concatenate([judged([one], fits[one.group]) for one in self.examples[way]])
        agreed, totals = agreement("", self.pairs, answers), [one.total for one in self.awards(fits, way)]
        return {"order": agreed.order, "three classes": agreed.accuracy, "r": self.r(totals)}

    def r(self, values: list[float]) -> float:
        return float(np.corrcoef(values, self.ratings)[0, 1])


def instructors(data: Research) -> None:
    """Each piece is marked by a fit to the other four, which starts from a rubric that has seen no rating."""
    start = load_grammar(marking=UNFITTED)
    rated = Rated(data, start)
    fits = rated.fits(start)
    for name, grammars in (("the other pieces", fits), ("no ratings", dict.fromkeys(fits, start))):
        for way, said in WAYS.items():
            figures = (f"{figure} {value:.3f}" for figure, value in rated.figures(grammars, way).items())
            print(f"fitted to {name}, {said}: {', '.join(figures)}")
    rules(rated, fits, professional_measures(data, start))
    one_instructor(rated.rows)
    print(
        f"notes a second: r {rated.r([take['notes'] / take['seconds'] for take in rated.takes[False]]):.3f}"
    )
    for name in ("instructors", "exam"):
        grammar = load_grammar(marking=name)
        bands = [one.band for one in rated.awards(dict.fromkeys(fits, grammar), True)]
        for band in grammar.marking.spec.bands:
            within = [rating for rating, given in zip(rated.ratings, bands, strict=True) if given == band]
            print(f"{name}, {band}: {len(within)} takes, rated {np.mean(within or [np.nan]):.1f} on average")


def rules(rated: Rated, fits: dict[str, Grammar], known: list[Measures]) -> None:
    """Whether the rules that cap a band bring it nearer to the ratings. Each take has the fit without its piece."""
    bands = list(load_marking().spec.bands)
    for (way, said), (name, changes) in product(WAYS.items(), (("with", {}), ("without", {"rules": []}))):
        marked = {piece: fit.marked_by(banded(fit, known).changed(**changes)) for piece, fit in fits.items()}
        given = [bands.index(one.band) for one in rated.awards(marked, way)]
        print(f"band {name} the rules, {said}: r {rated.r(given):.3f}")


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
    takes = heard(data, load_grammar(), "vienna4x22", data.half("vienna4x22", test=True), "score")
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
