"""From two takes' measurements to worse, same or better. Swapping the takes negates every number here."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from assessor.listening.award import Award
from assessor.listening.facts import VERDICTS, Verdict
from assessor.listening.grammar import Grammar
from assessor.listening.results import Measures
from assessor.listening.verdict_settings import (
    PAPER_METRICS,
    Rule,
    Tree,
    parse_condition,
)
from assessor.music.windows import chance


class Judgement(NamedTuple):
    verdict: Verdict
    change: float
    confidence: float
    points: dict[str, float]  # they add up to `change`
    marks: tuple[Award, Award] | None = None
    rule: Rule | None = None  # the tree's


def judge(old: Measures, new: Measures, grammar: Grammar, *, with_score: bool) -> Judgement:
    """The change is the difference of the two marks, in times the marking rubric's `same_within`."""
    settings, marker = grammar.verdict, grammar.marker(with_score=with_score)
    if settings.model == "tree" and settings.tree:
        return _by_tree(difference_vector(old, new), settings.tree)
    before, after = marker.award(old, beside=new), marker.award(new, beside=old)
    marks = (before, after) if before and after else None
    band = marker.same_within(old, new)
    lines = zip(marks[0].lines, marks[1].lines, strict=True) if marks else ()
    points = {one.metric.name: (other.points - one.points) / band + 0.0 for one, other in lines}
    change = math.fsum(points.values()) + 0.0
    verdict = verdict_of(change, settings.same_within)
    if not any(points.values()):
        return Judgement(verdict, change, 1.0, points, marks)
    odds = chances(np.array(abs(change)), settings.same_within, settings.judging(with_score=with_score).noise)
    return Judgement(verdict, change, float(odds[1 if verdict == "same" else 2]), points, marks)


def chances(change: np.ndarray, same_within: float, noise: float) -> np.ndarray:
    """That a judge says worse, same and better."""
    worse, better = chance((-change - same_within) / noise), chance((change - same_within) / noise)
    return np.array([worse, 1 - worse - better, better])


def verdict_of(change: float, same_within: float) -> Verdict:
    return "same" if abs(change) < same_within else "better" if change > 0 else "worse"


def difference_vector(old: Measures, new: Measures) -> dict[str, float]:
    """New minus old for the paper's six metrics."""
    pairs = {name: (old.get(name), new.get(name)) for name in PAPER_METRICS}
    return {name: 0.0 if a is None or b is None else b - a for name, (a, b) in pairs.items()}


def matching_rule(difference: Mapping[str, float], tree: Tree) -> Rule | None:
    for rule in tree.rules:
        if all((difference[name] > bound) == above for name, above, bound in map(parse_condition, rule.when)):
            return rule
    return None


def _by_tree(difference: dict[str, float], tree: Tree) -> Judgement:
    """A fitted tree is not symmetric, so it is asked both ways round and the answers are averaged."""
    rules = [
        matching_rule({name: sign * value for name, value in difference.items()}, tree) for sign in (1, -1)
    ]
    forth, back = (VERDICTS.index(rule.then) - 1 if rule else 0 for rule in rules)
    change = (forth - back) / 2
    verdict = verdict_of(change, 0.25)
    rule = rules[0] if rules[0] and rules[0].then == verdict else None
    return Judgement(verdict, change, tree.accuracy, {"tree": change}, rule=rule)
