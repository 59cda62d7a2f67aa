"""From two takes' measurements to worse, same or better. Swapping the takes negates every number here."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from assessor.listening.catalogue import METRICS
from assessor.listening.facts import VERDICTS, Verdict
from assessor.listening.results import Measures
from assessor.listening.verdict_settings import (
    PAPER_METRICS,
    SPEED,
    Points,
    Rule,
    Tree,
    VerdictSettings,
    parse_condition,
)
from assessor.music.windows import chance


class Judgement(NamedTuple):
    verdict: Verdict
    change: float
    confidence: float
    points: dict[str, float]  # they add up to `change`
    rule: Rule | None = None  # the tree's


def judge(old: Measures, new: Measures, settings: VerdictSettings, *, with_score: bool) -> Judgement:
    if settings.model == "tree" and settings.tree:
        return _by_tree(difference_vector(old, new), settings.tree)
    model = settings.with_score if with_score else settings.without_score
    points = earned(steps(old, new, model, settings), model, settings)
    change = math.fsum(points.values()) + 0.0
    verdict = verdict_of(change, settings.same_within)
    if not any(points.values()):
        return Judgement(verdict, change, 1.0, points)
    beyond = [
        float(chance((side - settings.same_within) / model.noise)) for side in (abs(change), -abs(change))
    ]
    return Judgement(verdict, change, 1 - sum(beyond) if verdict == "same" else beyond[0], points)


def verdict_of(change: float, same_within: float) -> Verdict:
    return "same" if abs(change) < same_within else "better" if change > 0 else "worse"


def steps(old: Measures, new: Measures, model: Points, settings: VerdictSettings) -> dict[str, float]:
    """Each term's change for the better, before weighting. One that either take lacks is 0.

    Five stops are noticed in ten minutes as they are in one, though less, so the scale of the terms that
    count single events shrinks with the root of a long take's length.
    """
    shaped = new.get("shaped") or 0.0
    length = math.sqrt(max(min(old["notes"] or 0, new["notes"] or 0) / settings.long_notes, 1))
    found = {}
    for name, term in model.terms.items():
        before, after = (take.get("pace" if name == "speed" else name) for take in (old, new))
        merit = METRICS[name].merit if name in METRICS else None
        if before is None or after is None:
            step = 0.0
        elif name == "speed":
            faster = math.log(after) - math.log(before)
            step = math.tanh(faster / (term.scale + shaped * term.expressive))
        elif merit and merit.more_is_better:
            step = math.tanh(after / term.scale) - math.tanh(before / term.scale)
        else:
            free = term.free + shaped * term.expressive
            scale = term.scale / (length if merit and merit.counts_events else 1)
            step = math.log1p(max(before - free, 0) / scale) - math.log1p(max(after - free, 0) / scale)
        found[name] = step
    return found


def earned(stepped: Mapping[str, float], model: Points, settings: VerdictSettings) -> dict[str, float]:
    """Points by term. Speed alone decides nothing, and speed that is bought with faults earns nothing."""
    points = {name: term.weight * stepped[name] for name, term in model.terms.items()}
    if "speed" in points:
        limit = settings.speed_limit * settings.same_within
        points["speed"] = max(-limit, min(points["speed"], limit))
    rest = math.fsum(value for name, value in points.items() if name not in SPEED)
    for name in SPEED:
        if points.get(name, 0.0) * rest < 0:
            points[name] *= max(1 - abs(rest) / (2 * settings.same_within), 0.0)
    return {name: value + 0.0 for name, value in points.items()}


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
    return Judgement(verdict, change, tree.accuracy, {"tree": change}, rule)
