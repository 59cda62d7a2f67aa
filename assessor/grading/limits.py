"""The rules that a piece breaks, with their bars, and the rules that its file cannot answer."""

from itertools import compress
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors.catalogue import CATALOGUE, COLUMN
from assessor.grading.profile import Profile
from assessor.grading.rubric import Rubric
from assessor.music.assumptions import Assumption
from assessor.music.note_values import in_note_names
from assessor.music.notes import HAND_NAMES
from assessor.scoring.conditions import Test
from assessor.scoring.spec import Rule
from assessor.words import counted, listed

_MOST_STRETCHES = 6


class Evidence(NamedTuple):
    descriptor: str
    value: float  # of a set, only the members that the rule is about
    hand: str  # right, left or both

    def phrase(self, reason: str = "") -> str:
        """Without the descriptor's label, or its value too, if the reason that it follows already has them."""
        descriptor = CATALOGUE[self.descriptor]
        label = "" if descriptor.measure.label in reason else f"{descriptor.measure.label}: "
        value = descriptor.text(self.value)
        if self.hand != "both":
            return f"{label}{value}, {self.hand} hand"
        is_said = (value == "yes" and not label) or (descriptor.notation.is_set and value in reason)
        return "" if is_said else label + value


class Limit(NamedTuple):
    """A rule that applies to a piece."""

    rule: Rule
    found: tuple[Evidence, ...]  # one for each descriptor that the rule tests
    bars: tuple[tuple[str, str], ...]  # the first and last of each stretch; none where it has no one place
    throughout: bool = False

    @property
    def level(self) -> str:
        return self.rule.level

    @property
    def name(self) -> str:
        return self.rule.label

    @property
    def where(self) -> str:
        """Such as "bars 3, 7-8". Empty if it has no one place."""
        if self.throughout or not self.bars:
            return "throughout" * self.throughout
        stretches = [first if first == last else f"{first}-{last}" for first, last in self.bars]
        if (more := len(stretches) - _MOST_STRETCHES) > 1:
            return f"bars {', '.join(stretches[:_MOST_STRETCHES])} and {more} more places"
        several = len(stretches) > 1 or self.bars[0][0] != self.bars[0][1]
        return f"bar{'s' * several} {', '.join(stretches)}"

    @property
    def sentence(self) -> str:
        level = f"Level {self.level}" if self.level.isdigit() else self.level
        bound = "at most" if self.rule.at_least is None else "at least"
        reason = self.rule.because or self.rule.name
        found = "; ".join(filter(None, (one.phrase(reason) for one in self.found)))
        said = in_note_names(f"{reason} ({found})" if reason and found else reason or found)
        return f"{level} {bound}: {said}{self.where and ', '}{self.where}."


def broken_limits(profile: Profile, rubric: Rubric, level: str | None = None) -> tuple[Limit, ...]:
    """The rules that keep a piece out of a level, by default the first. Those for the highest level come first."""
    rules, place = rubric.spec.rules, 0 if level is None else rubric.levels.index(level)
    ranks = [rubric.levels.index(rule.level) for rule in rules]
    broken = [
        at
        for at in np.flatnonzero(rubric.conditions.hold(profile.values)).tolist()
        if (ranks[at] < place if rules[at].at_least is None else ranks[at] > place)
    ]
    if not broken:
        return ()
    by_bar = profile.along.by_bar.values()
    return tuple(_limit(at, profile, rubric, by_bar) for at in sorted(broken, key=lambda at: -ranks[at]))


def unanswered_rules(profile: Profile, rubric: Rubric) -> tuple[Rule, ...]:
    """The rules that might apply, but ask about what the file does not show."""
    if not rubric.spec.rules:
        return ()
    silent = [hand for hand in HAND_NAMES if not profile.value(f"{hand}.notes")]
    return tuple(
        rubric.spec.rules[at]
        for at in np.flatnonzero(rubric.conditions.undecided(profile.values)).tolist()
        if not any(CATALOGUE[name].scope in silent for name in _unmeasured(rubric.spec.rules[at], profile))
    )


def unanswered_caution(profile: Profile, rubric: Rubric) -> tuple[Assumption, ...]:
    """For a listing, which has no room to name the rules."""
    if not (rules := unanswered_rules(profile, rubric)):
        return ()
    fact = f"The file cannot answer {counted(len(rules), 'rule')}, which may change the level."
    return (Assumption("rules_unanswered", fact),)


def _unmeasured(rule: Rule, profile: Profile) -> list[str]:
    return [name for condition in rule.conditions for name in condition.names if profile.value(name) is None]


def not_shown(rules: tuple[Rule, ...], profile: Profile) -> str:
    """What these rules ask about and the file does not show."""
    names = (name for rule in rules for name in _unmeasured(rule, profile))
    return in_note_names(listed(list(dict.fromkeys(CATALOGUE[name].measure.label for name in names))))


def first_found(rule: Rule, profile: Profile, rubric: Rubric) -> Evidence:
    """What the first test of a rule that applies has found."""
    return _evidence(rubric.conditions.of_rule[rubric.spec.rules.index(rule)][0], profile)


def _limit(at: int, profile: Profile, rubric: Rubric, by_bar: dict[str, np.ndarray]) -> Limit:
    tests = rubric.conditions.of_rule[at]
    found = tuple(dict.fromkeys(_evidence(test, profile) for test in tests))
    places = [bars for test in tests if (bars := _bars(test, profile, by_bar)).any()]
    if not places:
        return Limit(rubric.spec.rules[at], found, ())
    shared = np.logical_and.reduce(places)
    bars = shared if shared.any() else np.logical_or.reduce(places)
    stretches = profile.along.by_bar.stretches(bars)
    return Limit(rubric.spec.rules[at], found, stretches, throughout=len(bars) > 1 and bool(bars.all()))


def _evidence(test: Test, profile: Profile) -> Evidence:
    value = profile.value(test.name) or 0
    sources = [CATALOGUE[name].scope for name in _sources(test, profile)]
    hand = sources[0] if len(sources) == 1 else "both"
    return Evidence(test.name, int(value) & test.mask if test.notation.is_set else value, hand)


def _sources(test: Test, profile: Profile) -> list[str]:
    """The descriptor itself or, if it is that of either hand, those of the hands that pass."""
    scope, measure = CATALOGUE[test.name]
    if scope != "either":
        return [test.name]
    names = [f"{hand}.{measure.key}" for hand in HAND_NAMES]
    return [name for name in names if test.passes(profile.values[COLUMN[name]])]


def _bars(test: Test, profile: Profile, by_bar: dict[str, np.ndarray]) -> np.ndarray:
    """The bars that pass the test by themselves or, for a count or a share, that add to it."""
    bars = np.zeros(len(profile.along.by_bar.labels), bool)
    for name in _sources(test, profile) if by_bar else ():
        descriptor = CATALOGUE[name]
        of_hands = [f"{hand}.{descriptor.measure.key}" for hand in HAND_NAMES if descriptor.scope == "both"]
        rows = [by_bar[one] for one in ([name] if name in by_bar else of_hands) if one in by_bar]
        for row in rows:
            if descriptor.adds_up:
                bars |= (row > 0) & ~test.passes(0)
            else:
                bars |= test.passes(row if test.notation.is_set else row.round(7))
        if descriptor.measure.demand and not rows:
            place = {label: at for at, label in enumerate(profile.along.by_bar.labels)}
            for passage in compress(profile.passages, test.passes(profile.local[:, COLUMN[name]])):
                bars[place[str(passage.first_bar)] : place[str(passage.last_bar)] + 1] = True
    return bars
